import{createRequire as jt}from"module";var bs={21916:(function(S,P){var t;t=!0,P.Io=t=void 0;var m=new Uint32Array(65536),_=function(g,h){for(var l=g.length,c=h.length,i=1<<l-1,n=-1,e=0,r=l,o=l;o--;)
m[g.charCodeAt(o)]|=1<<o;for(o=0;o<c;o++){var s=m[h.charCodeAt(o)],a=s|e;s|=(s&n)+n^n,e|=~(s|n),n&=s,e&i&&r++,n&i&&r--,e=e<<1|1,n=n<<1|~(a|e),e&=a}for(o=l;o--;)m[g.charCodeAt(o)]=0;return r},y=function(g,h){
for(var l=h.length,c=g.length,i=[],n=[],e=Math.ceil(l/32),r=Math.ceil(c/32),o=0;o<e;o++)n[o]=-1,i[o]=0;for(var s=0;s<r-1;s++){for(var a=0,u=-1,E=s*32,f=Math.min(32,c)+E,d=E;d<f;d++)m[g.charCodeAt(d)]|=
1<<d;for(var o=0;o<l;o++){var p=m[h.charCodeAt(o)],b=n[o/32|0]>>>o&1,M=i[o/32|0]>>>o&1,v=p|a,T=((p|M)&u)+u^u|p|M,D=a|~(T|u),j=u&T;D>>>31^b&&(n[o/32|0]^=1<<o),j>>>31^M&&(i[o/32|0]^=1<<o),D=D<<1|b,j=j<<
1|M,u=j|~(v|D),a=D&v}for(var d=E;d<f;d++)m[g.charCodeAt(d)]=0}for(var W=0,B=-1,V=s*32,J=Math.min(32,c-V)+V,d=V;d<J;d++)m[g.charCodeAt(d)]|=1<<d;for(var dt=c,o=0;o<l;o++){var p=m[h.charCodeAt(o)],b=n[o/
32|0]>>>o&1,M=i[o/32|0]>>>o&1,v=p|W,T=((p|M)&B)+B^B|p|M,D=W|~(T|B),j=B&T;dt+=D>>>c-1&1,dt-=j>>>c-1&1,D>>>31^b&&(n[o/32|0]^=1<<o),j>>>31^M&&(i[o/32|0]^=1<<o),D=D<<1|b,j=j<<1|M,B=j|~(v|D),W=D&v}for(var d=V;d<
J;d++)m[g.charCodeAt(d)]=0;return dt},O=function(g,h){if(g.length<h.length){var l=h;h=g,g=l}return h.length===0?g.length:g.length<=32?_(g,h):y(g,h)};P.Io=O;var w=function(g,h){for(var l=1/0,c=0,i=0;i<
h.length;i++){var n=O(g,h[i]);n<l&&(l=n,c=i)}return h[c]};t=w}),42613:(function(S){S.exports=jt(import.meta.url)("assert")}),20181:(function(S){S.exports=jt(import.meta.url)("buffer")}),24434:(function(S){
S.exports=jt(import.meta.url)("events")}),79896:(function(S){S.exports=jt(import.meta.url)("fs")}),58611:(function(S){S.exports=jt(import.meta.url)("http")}),65692:(function(S){S.exports=jt(import.meta.
url)("https")}),73339:(function(S){S.exports=jt(import.meta.url)("module")}),69278:(function(S){S.exports=jt(import.meta.url)("net")}),34589:(function(S){S.exports=jt(import.meta.url)("node:assert")}),
16698:(function(S){S.exports=jt(import.meta.url)("node:async_hooks")}),4573:(function(S){S.exports=jt(import.meta.url)("node:buffer")}),31421:(function(S){S.exports=jt(import.meta.url)("node:child_pro\
cess")}),37540:(function(S){S.exports=jt(import.meta.url)("node:console")}),77598:(function(S){S.exports=jt(import.meta.url)("node:crypto")}),53053:(function(S){S.exports=jt(import.meta.url)("node:dia\
gnostics_channel")}),40610:(function(S){S.exports=jt(import.meta.url)("node:dns")}),78474:(function(S){S.exports=jt(import.meta.url)("node:events")}),73024:(function(S){S.exports=jt(import.meta.url)("\
node:fs")}),51455:(function(S){S.exports=jt(import.meta.url)("node:fs/promises")}),37067:(function(S){S.exports=jt(import.meta.url)("node:http")}),32467:(function(S){S.exports=jt(import.meta.url)("nod\
e:http2")}),77030:(function(S){S.exports=jt(import.meta.url)("node:net")}),76760:(function(S){S.exports=jt(import.meta.url)("node:path")}),643:(function(S){S.exports=jt(import.meta.url)("node:perf_hoo\
ks")}),1708:(function(S){S.exports=jt(import.meta.url)("node:process")}),41792:(function(S){S.exports=jt(import.meta.url)("node:querystring")}),57075:(function(S){S.exports=jt(import.meta.url)("node:s\
tream")}),38321:(function(S){S.exports=jt(import.meta.url)("node:stream/consumers")}),46466:(function(S){S.exports=jt(import.meta.url)("node:stream/promises")}),58500:(function(S){S.exports=jt(import.meta.
url)("node:timers/promises")}),41692:(function(S){S.exports=jt(import.meta.url)("node:tls")}),73136:(function(S){S.exports=jt(import.meta.url)("node:url")}),57975:(function(S){S.exports=jt(import.meta.
url)("node:util")}),73429:(function(S){S.exports=jt(import.meta.url)("node:util/types")}),30714:(function(S){S.exports=jt(import.meta.url)("node:vm")}),75919:(function(S){S.exports=jt(import.meta.url)(
"node:worker_threads")}),38522:(function(S){S.exports=jt(import.meta.url)("node:zlib")}),70857:(function(S){S.exports=jt(import.meta.url)("os")}),932:(function(S){S.exports=jt(import.meta.url)("proces\
s")}),2203:(function(S){S.exports=jt(import.meta.url)("stream")}),13193:(function(S){S.exports=jt(import.meta.url)("string_decoder")}),64756:(function(S){S.exports=jt(import.meta.url)("tls")}),39023:(function(S){
S.exports=jt(import.meta.url)("util")}),43106:(function(S){S.exports=jt(import.meta.url)("zlib")}),61790:(function(S,P,t){t.d(P,{H:()=>i,f:()=>e});var m=t(1766),_=t(21628),y=t(34765),O=t(56566),w=t(38877),
g=t(76570);function h(r){return y.Mz.stop("error","invalid-end-state",{message:r,hint:"Record `ended` as true or false: true only if the stream reached its end."})}function l(r){return y.Mz.stop("erro\
r","invalid-text-chunks",{message:r,hint:"Record `chunks` as a list of strings, in the order they came."})}function c(r,o="never ended"){return y.Mz.stop("pending","incomplete",{message:o,detail:(0,_.
RT)(r),hint:g.DU})}function i({unanswered:r,text:o}){const s=r==="user"?"a message from the user":"a tool's result";return y.Mz.stop("pending","incomplete",{message:`never ended: its conversation stop\
s at ${s}, with no reply`,detail:(0,_.RT)(o)||void 0,hint:'Record it again. If the conversation is meant to end there, add `"ended": true` to the record.'})}function n(r,o){if(!Array.isArray(r))return l(
`has ${(0,m.go)(r)} for \`chunks\`, not a list`);const s=r.findIndex(u=>typeof u!="string");if(s>=0){const u=(0,m.go)(r[s]);return l(`has ${u} at \`/chunks/${s}\`, not text`)}if(o===void 0)return h("d\
oes not say whether its stream ended");if(typeof o!="boolean")return h(`has ${(0,_.aY)((0,_.VH)(o))} for \`ended\``);const a=r.join("");return o?{text:a}:c(a,`never ended: its stream stops after ${(0,O.
hS)(r.length,"chunk")}`)}function e({role:r,value:o=null,ended:s}){if(r==="answer")return s===!1?c(""):void 0;if(r==="chunks")return n(o,s);const a=r==="response"?(0,w.uh)(o):{text:o};return a instanceof
y.Mz?a:s===!1?c(a.text):a.unanswered?s===!0?{text:a.text,calls:a.calls??[]}:a.calls?.length?a:i(a):a}}),32045:(function(S,P,t){t.d(P,{AK:()=>i,Ci:()=>s,j1:()=>u,o6:()=>E,pj:()=>c});var m=t(21628),_=t(
34765),y=t(58295),O=t(40136),w=t(56566),g=t(8858);const h=120;function l(f,d,p){return _.Mz.stop("fail","no-match",{message:f,detail:(0,m.RT)(d,h),hint:p})}const c={written:"reasoning",apply:g.S},i={written:"\
fence",apply(f){const d=(0,g.C)(f);return d.length<2?d[0]??f:l(`has ${d.length} code fences, and \`fence\` takes one`,f,`To take the last, write ${(0,m.aY)("extract: '/```\\w*\\n(.*?)\\n```/s'")}`)}},
n=[c,i],e=/^\/(.+)\/([gimsu]*)$/s,r="Valid choices, one to a line: reasoning, fence, or /pattern/ with any of the flags i, m and s.";function o(f){const d=y.Qq.read(f),p=n.map(v=>v.written);if(p.includes(
d)||e.test(d))return d;const b=(0,w.pA)(d,p),M=b?`Did you mean \`${b}\`? `:"";throw(0,y.Qm)(f,"",M+r)}const s=(0,y.c3)({schema:{type:"string"},read:o},/[\r\n]/);async function a(f){const[,d,p=""]=e.exec(
f)??[];if(d===void 0)return n.find(M=>M.written===f);const{compilePattern:b}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638));try{const M=b(d,p);return{written:f,apply:v=>M.lastMatch(v)??l(
`has no match for ${(0,m.aY)(f)}`,v)}}catch(M){throw new y.FQ(`has a pattern that is not valid: ${(0,m.aY)((0,O.bD)(M))}`,"Patterns have RE2 syntax, which has no lookaround or backreferences.")}}function u(f){
return Promise.all(f.map(a))}function E(f,d){let p=d;for(const b of f){const M=b.apply(p);if(typeof M!="string")return M;p=M}return p}}),38877:(function(S,P,t){t.d(P,{TD:()=>_,gF:()=>w,uh:()=>O});let m;
function _(){if(!m)return t.e(151).then(t.bind(t,21911)).then(g=>{m=g})}function y(){if(!m)throw new Error("a response was read before the providers were loaded");return m}function O(g){return y().assembleResponse(
g)}function w(g){return y().tokensIn(g)}}),76570:(function(S,P,t){t.d(P,{DU:()=>g,Wp:()=>i,gZ:()=>h,m$:()=>c});var m=t(4424),_=t(1766),y=t(21628),O=t(34765),w=t(15471);const g="Record it again. An unf\
inished output is not graded, even if its text would pass.",h=O.Mz.stop("fail","too-deep",{message:`is nested more than ${_.lr} levels deep`});function l(n,{problem:e,offset:r}){if(n.trim()==="")return O.
Mz.stop("fail","parse-error",{message:"is not valid JSON: the text is empty"});const{line:o,column:s,excerpt:a}=(0,w.Nu)(n,r),u=`is not valid JSON: ${e} (line ${o}, column ${s} of the text)`;return O.
Mz.stop("fail","parse-error",{message:u,detail:a,offset:r})}function c(n,e=""){return O.Mz.stop("fail","duplicate-key",{message:`repeats the key ${(0,y.aY)(n,80)}${e}`,hint:"Parsers disagree on which \
value wins, so a repeated key never passes."})}function i(n,e){if(e==="text")return n;const r=(0,m.q)(n);return r.tooDeep?h:r.ok?r.repeatedKey===void 0?r.value:c(r.repeatedKey):e==="json-or-text"?n:l(
n,r)}}),8858:(function(S,P,t){t.d(P,{C:()=>h,S:()=>_});function m(l){const c=/<\/?think(?:ing)?>/.exec(l);return c?.[0].startsWith("</")?l.slice(c.index+c[0].length).trimStart():l}function _(l){const[
c,i]=/^\s*<(think|thinking)>/.exec(l)??[];if(!c)return m(l);const n=`</${i}>`,e=l.indexOf(n,c.length);return e<0?"":l.slice(e+n.length).trimStart()}const y=/^\s*(`{3,}(?=[^`]*$)|~{3,})|(?<!`)(`{3,})[\w+#-]*\s*$/,
O=/^```(?:json\b)?([^`\n]+)```$/i;function w(l){const[,c,i]=y.exec(l)??[];return c??i}function g(l,c){const i=l.trim();return i.startsWith(c)&&/^(?:`+|~+)$/.test(i)}function h(l){const c=O.exec(l.trim())?.[1];
if(c)return[c.trim()];const i=[],n=l.split(`
`);let e;const r=(s,a)=>n.slice(s,a).join(`
`);for(const[s,a]of n.entries())if(e)g(a,e.fence)&&(i.push(r(e.from,s).replace(/\r$/,"")),e=void 0);else{const u=w(a);u&&(e={fence:u,from:s+1})}if(!e)return i;const o=r(e.from,n.length).trimEnd();return o.
endsWith(e.fence)&&i.push(o.slice(0,-e.fence.length)),i}}),25343:(function(S,P,t){t.d(P,{R:()=>ze});var m=t(32133),_=t(8044),y=t(87239),O=t(57020),w=t(40136),g=t(9259),h=t(87177),l=t(44432),c=t(14039),
i=t(2274),n=t(26285),e=t(21628),r=t(18144),o=t(56566),s=t(54281);async function a(ht,gt,Ot){const _t=ht.folder?`the store in the folder ${(0,e.aY)(ht.folder)}`:"the store",vt="One is saved when this s\
tep runs on a push to the default branch, which under `store: git` needs `contents: write`, or by `gradegate store`";if(!await ht.isEmpty()){const Tt=`${Ot.label} or the ${s.B} commits before it`;return`${_t}\
 has no run of ${Tt}. ${vt}`}return`${_t} has no earlier run of ${(0,e.aY)(gt)}. ${vt}. Changes after that are compared with it, and old failures no longer block. To let failures through until then, s\
et \`min-pass-rate\` or add a waiver`}async function u(ht,gt){const{today:Ot,before:_t,head:vt,committed:Tt,untracked:St,workspace:Rt}=ht,ft=await s.$.of(_t.store===void 0?Ot:_t,Rt);if(!ft)return;const A=ft.
runsFrom(gt.commit),{value:k}=await A.next();if(!k)return{whyNone:await a(ft,Ot.name,gt)};const{commit:X,distance:rt}=k,lt=(Tt?.cases.length??0)>0&&vt.cases.every(({path:Mt})=>!St.has(Mt)),bt=`${(0,o.
m_)(X)}, ${(0,o.hS)(rt,"commit")} before ${gt.label}`;return{commit:X,label:rt===0?gt.label:bt,shelf:ft,nearest:k,earlier:A,committed:rt>0&&lt&&_t.outputs.length>0?Tt:void 0,areCasesTracked:lt}}const E=3,
f={whyNone:"`baseline-outputs` matches no file"};function d(ht,{head:gt,workspace:Ot}){if(ht.length===0)return;const _t=new Set((0,n.$w)(gt).map(vt=>Ot.identityOf(vt)));return ht.find(vt=>_t.has(Ot.identityOf(
vt)))}async function p(ht){const{today:gt,workspace:Ot,notes:_t}=ht,vt=(0,n.wI)(gt,Ot),{paths:Tt,unmatched:St}=await(0,r.lY)(gt.baselineOutputs,Ot.files,vt);St.length>0&&_t.push({message:`\`baseline-ou\
tputs\`: no file matches ${(0,e.E5)(St)} yet.`});const Rt=d(Tt,ht);if(Rt)throw new w.yo(`${(0,e.aY)(Rt)} holds today's outputs and is in \`baseline-outputs\` too, so it would be compared with itself`,
"Keep the baseline's outputs in files of their own, and narrow the patterns.",gt.placeOf(["baseline-outputs"]));return(0,n.nG)(Ot.files,Tt)}async function b(ht){const{before:gt,isDropped:Ot,at:_t,workspace:vt}=ht;
if("whyNone"in _t||Ot&&!gt.from)return[];const Tt=(0,n.wI)(gt,vt),{paths:St}=await(0,r.lY)(gt.baselineOutputs,vt.files,Tt);return d(St,ht)?[]:(0,n.nG)(vt.files,St)}function M(ht,{at:gt,committed:Ot,head:_t}){
return"commit"in gt&&Ot&&Ot.cases.length>0?{commit:gt.commit,label:gt.label,cases:Ot.cases,outputs:ht,standsIn:!0}:{commit:null,label:"the baseline",cases:_t.cases,outputs:ht,standsIn:!0}}function v(ht,{
before:gt,isDropped:Ot}){return ht.cases.length===0?!1:!(gt.outputs.length>0&&!Ot)||ht.outputs.length>0}function T({before:ht,committed:gt,workspace:Ot}){const _t=new Set(gt&&(0,n.$w)(gt));return!(0,n.
HA)(ht).map((0,n.wI)(ht,Ot)).every(Tt=>_t.has(Tt))}function D({nearest:ht},{committed:gt,generated:Ot}){const _t=new Set(gt&&(0,n.$w)(gt));return ht.distance>0&&Ot.every(vt=>_t.has(vt))}async function j(ht){
const{today:gt,isDropped:Ot,committed:_t,generated:vt,at:Tt}=ht,St=gt.baselineOutputs.length>0&&!Ot,Rt=await(St?p(ht):b(ht));if(Rt.length>0)return M(Rt,ht);if("whyNone"in Tt)return St?f:Tt;const ft=_t!==
void 0&&v(_t,ht),k=vt.length>0||!ft||T(ht)?await u(ht,Tt):void 0;if(k&&"shelf"in k){if(!ft||!D(k,ht))return k}else if(St&&vt.length>0)return k??f;if(ft){const{cases:lt,outputs:bt}=_t;return{commit:Tt.
commit,label:Tt.label,cases:lt,outputs:bt,standsIn:!1}}if(k&&await(0,n.qH)(ht.head,ht.workspace))return k;if(vt.length===0)return{whyNone:`the suite's files are not on ${Tt.label}. Once they are, old \
failures no longer block`};const X=(0,e.E5)(vt,E);return k??{whyNone:`git does not track ${X} (commit the outputs, or give \`store: git\`)`}}var W=t(44045),B=t(50804),V=t(19756);async function J(ht,{today:gt,
before:Ot,workspace:_t}){const vt=ft=>(0,r.lY)(ft.sources,ht,(0,n.wI)(ft,_t),r.IM),Tt=await vt(gt);if(Ot===gt)return Tt;const St=await vt(Ot);return{paths:[...new Set([...Tt.paths,...St.paths])],unmatched:Tt.
unmatched}}async function dt({today:ht,before:gt,workspace:Ot}){return!gt.task||ht.task?[]:(0,B.h)(gt,gt.task.line,Ot)}async function it(ht){const{today:gt,commit:Ot,holders:_t,workspace:vt}=ht,{repository:Tt}=vt,
St=Ot&&Tt?await J(Tt.filesAt(Ot),ht):{paths:[],unmatched:gt.sources.filter(lt=>!(0,r.VB)(lt))},{paths:Rt}=await J(vt.files,ht),ft=[...Rt,...await dt(ht)];if(await(0,n.PO)("sources",St.unmatched,gt,vt,
r.IM),!Tt||!Ot)return[];if(_t.now.length===0)return[];if(St.paths.length===0&&ft.length===0)return[];const A=new Set(await Tt.untracked(ft)),k=ft.filter(lt=>!A.has(lt)),X=await(0,V.Y)(vt,Ot,[...St.paths,
...k]);return X.length===0?[]:(await(0,V.Y)(vt,Ot,[..._t.before,..._t.now])).length===0?X:[]}async function mt({cases:ht,outputs:gt},{repository:Ot},_t){const vt=new Set([...ht,...gt].map(({path:Tt})=>Tt));
return await Ot?.untracked([...vt],_t)??[]}async function et(ht,gt,Ot){const{today:_t,before:vt,at:Tt}=ht,St="commit"in Tt?Tt.commit:void 0,Rt=St!==void 0||_t.baselineOutputs.length>0,ft=new Set(Rt?await mt(
gt,Ot,St):[]),A=(0,n.$w)(gt).filter(Bt=>ft.has(Bt)),k=St?await(0,W.q)(ht,gt,ft,St,Ot):void 0,X=[...k?.notes??[]],rt={...ht,head:gt,committed:k,untracked:ft,generated:A,workspace:Ot,notes:X},lt=await j(
rt),bt={before:k?(0,n.$w)(k):[],now:(0,n.$w)(gt).filter(Bt=>!ft.has(Bt))},Mt="shelf"in lt||"standsIn"in lt&&lt.standsIn,kt={today:_t,before:vt,commit:St,holders:bt,workspace:Ot};return{baseline:lt,committed:k,
untracked:Rt?[...ft]:void 0,withoutHistory:Mt?[]:A,staleSources:ht.isDropped?[]:await it(kt),notes:X}}var K=t(68854),H=t(5096),I=t(10806),x=t(43213),F=t(5862),Y=t(1766),N=t(79167),q=t(87131),C=t(84679),
z=t(23194);const U=({criteria:ht})=>ht&&(0,F.$N)(ht.value()),Z=({check:ht})=>/^([\w-]+): /.exec(ht)?.[1];function $(ht,gt){const Ot=new Set(gt.shownTrial.checks().map(({check:_t})=>_t));return new Set(
ht.shownTrial.checks().filter(({check:_t})=>!Ot.has(_t)))}function*R(ht,gt){for(const Ot of ht){const _t=gt(Ot);_t!==void 0&&(yield[_t,Ot])}}function tt({check:ht,criteria:gt}){const Ot=gt?.value()?.expected;
return ht===q.aD&&(0,Y.Gv)(Ot)&&Ot.type===q.aD}function ct(ht,gt){const Ot=(0,z.qS)(gt),_t=({status:vt,details:Tt})=>vt==="pending"||Tt?.explanation()?.detail===q.I3;return Ot.filter(({check:vt})=>vt===
ht).every(_t)}function ot(ht,gt){const Ot=$(gt,ht),_t=$(ht,gt),vt=new Map;for(const Tt of[U,Z]){const St=(0,N.oC)(R(_t,Tt));for(const[Rt,ft]of(0,N.oC)(R(Ot,Tt))){const A=St.get(Rt);!ft||!A||(vt.set(ft.
check,A.check),Ot.delete(ft),_t.delete(A))}}for(const Tt of Ot)(ht.status==="pass"&&ct(Tt.check,gt)||tt(Tt))&&vt.set(Tt.check,z.Db);return vt}function Q(ht,gt,Ot){const _t=new Map;for(const Tt of gt.cases()){
const St=ht.get(Tt.id),Rt=St&&ot(Tt,St);Rt?.size&&_t.set(Tt.id,Rt)}if(_t.size===0)return ht;const vt=Tt=>ht.get(Tt);return(0,C.wr)(Ot,(0,C.UX)(ht),vt,Tt=>_t.get(Tt))}var ut=t(24464),pt=t(89161);class yt{constructor(){
this.kept=new WeakMap}get(gt,Ot,_t){const vt=this.kept.get(gt)??new Map;this.kept.set(gt,vt);const Tt=JSON.stringify(Ot),St=vt.get(Tt)??_t();return vt.set(Tt,St),St}}var Pt=t(4093),xt=t(25803);const Dt=()=>!0;
async function Nt(ht,gt,Ot,_t){if(await ht.isBehindBrokenLink(gt,Ot))return Dt;const vt=ht.filesAt(gt),Tt=new Set([await(0,Pt.y)(ht,gt,Ot)??Ot,..._t]),Rt=!await vt.has(Ot)?await ht.yamlFilesWith(gt,["\
rule","reason"]):[],ft=new Set;let A="";for(const k of new Set([...Tt,...Rt])){if(!await vt.has(k))continue;const X=await(0,pt.Mb)({source:vt,path:k}),rt=typeof X=="string",lt=rt?await(0,xt.dU)(X,k).catch(
()=>{}):void 0;for(const bt of lt??[])ft.add((0,xt.cu)(bt));if(!(lt||!Tt.has(k))){if(!rt)return Dt;A+=X}}return k=>ft.has((0,xt.cu)(k))||A.includes(k.reason)}const Yt=60,te=new yt,Zt=new yt;function se(ht,gt){
return(0,n.wI)(ht,gt)(ht.waivers??xt.y0)}async function re(ht,gt,Ot){const{today:_t,before:vt,workspace:Tt}=Ot,{repository:St}=Tt,Rt=[se(vt,Tt),(0,n.wI)(_t,Tt)(xt.y0)],ft=async(lt,bt)=>{if(!bt||!St)return{
waivers:lt,at:bt};const Mt=await Zt.get(Tt,[bt.commit,gt,...Rt],()=>Nt(St,bt.commit,gt,Rt));return{waivers:lt.filter(Mt),at:bt}};if(ht.length===0)return[];const A=await ft(ht,Ot.at),k=new Set(A.waivers),
X=ht.filter(lt=>!k.has(lt)),rt=X.length>0?await Ot.findStartOfChange?.():void 0;return!rt||!("commit"in rt)?[A]:[A,await ft(X,rt)]}function Ft(ht,gt,Ot){const[_t]=ht;if(!_t)return[];const vt=_t.id===void 0?
"":` of ${(0,e.aY)(_t.id,Yt)}`,Tt=`for \`${_t.rule}\`${vt}`,St=(0,o.hS)(ht.length,"waiver");return[{message:ht.length===1?`${St} (${Tt}) ${gt}`:`${St} (the first is ${Tt}) ${Ot}`,location:_t.location}]}
function Vt(ht){return Ft(ht,"has expired, and can be deleted.","have expired, and can be deleted.")}function oe({waivers:ht,at:gt}){if(!gt){const Ot="no `until`, and with no baseline commit only date\
d waivers count.";return Ft(ht,`has ${Ot}`,`have ${Ot}`)}return Ft(ht,`is spent, since ${gt.label} has it too. Delete it.`,`are spent, since ${gt.label} has them too. Delete them.`)}function fe({location:ht,
...gt}){return gt}async function we(ht){const{today:gt,date:Ot,workspace:_t}=ht,vt=se(gt,_t);if(!await _t.files.has(vt)){if(gt.waivers===void 0||ht.mayBeNew)return{file:vt,waivers:[],notes:[]};throw new w.
yo(`\`waivers\`: there is no file ${(0,e.aY)(gt.waivers)}`,"Mend the path, or create the file: it may be empty.",gt.placeOf(["waivers"]))}const St=(await te.get(_t,[vt],async()=>(0,xt.dU)(await(0,pt.Bl)(
{source:_t.files,path:vt}),vt))).filter(({suite:X})=>X===void 0||X===gt.name),Rt=St.filter(({until:X})=>X!==void 0&&X<Ot),ft=St.filter(({until:X})=>X===void 0),A=await re(ft,vt,ht),k=new Set([...Rt,...A.
flatMap(({waivers:X})=>X)]);return{file:vt,waivers:St.filter(X=>!k.has(X)).map(fe),notes:[...Vt(Rt),...A.flatMap(oe)]}}var de=t(92465),ee=t(75632),le=t(44506),Re=t(96083);async function Ae(ht,{committed:gt},Ot,_t){
const{at:vt}=ht;if(!("commit"in vt)||!gt||gt.cases.length===0)return;const Tt=gt.cases.map(({path:A})=>A),St=Ot?.job.cases.map(({path:A})=>A);if(Tt.join("\0")===St?.join("\0")&&await _t.workspace.repository?.
areUnchanged(Tt,vt.commit))return;const ft={...vt,cases:gt.cases,outputs:[],standsIn:!1};return(0,de.Z)(ht,ft,void 0,{..._t,tracedId:void 0})}function Oe(ht,gt){const Ot=!ht.hasOwnIds&&gt?.hasOwnIds===
!0;return{hasPositionalIds:ht.hasPositionalIds,hasOtherIds:Ot}}function ie(ht,gt,Ot,_t,vt){const Tt=_t.pairing==="assumed"&&Ot.commit===null,St=ht.today.from!==void 0&&gt.withoutHistory.length>0;return{
mayLackCases:!("commit"in ht.at)||_t.isCutShort===!0||St,mayLackOutputs:_t.skippedCount>0||gt.committed?.lacksOutputFile===!0,mayBeUnfinished:Ot.standsIn,isOrderInDoubt:Tt||_t.pairing==="contradicted",
...Oe(_t,vt)}}async function Le(ht,gt,Ot,_t,vt){const{commit:Tt,label:St,nearest:Rt,areCasesTracked:ft}=gt,A=await new Re.W(ht,gt,vt).grade(Ot,_t),X={holdsUntrackedFiles:!0,mayBeUnfinished:!0,mayLackCases:A.
isCutShort===!0||Rt.distance>0&&!ft,isOrderInDoubt:A.pairing==="contradicted",...Oe(A,Ot)};return{about:{commit:Tt,label:St},graded:A,gaps:X}}async function $e(ht,gt,Ot,_t,vt){const Tt=gt.baseline,St=_t?
Ot:void 0;if("whyNone"in Tt){const k=await Ae(ht,gt,St,vt);return{about:Tt,graded:k,gaps:{}}}if("shelf"in Tt)return Le(ht,Tt,Ot,St,vt);const Rt=await(0,de.Z)(ht,Tt,St,vt),ft=ie(ht,gt,Tt,Rt,Ot);return{
about:Rt.pairing==="miscounted"&&Ot?{whyNone:`the outputs on ${Tt.label} cannot be matched with its cases`}:{commit:Tt.commit,label:Tt.label},graded:Rt,gaps:ft}}const Ce={cases:[],outputs:[]};function Ee({
written:ht,redact:gt}){const Ot=Object.entries((0,_.M)(ht,gt)).filter(([_t])=>_t in I.s0);return Object.fromEntries(Ot.map(([_t,vt])=>[_t,(0,F.$N)(vt)]).sort())}function Be({today:ht}){if(ht.listsChecks)
return ht.from?[]:ht.checks.map(({name:gt,graderName:Ot})=>({name:gt,grader:Ot}))}function je(ht,gt){const Ot=new Set([...ht,...gt].filter(H.cP).map(({name:_t})=>_t));return ht.map(({name:_t})=>_t).filter(
_t=>Ot.has(_t))}async function Ne(ht,gt,Ot){const{today:_t,before:vt,findStartOfChange:Tt}=ht,{workspace:St,date:Rt}=Ot,ft="commit"in ht.at?ht.at:void 0,A=gt??Ce,k=Ot.isWaiving||!gt,X=await we({today:_t,
before:vt,at:ft,findStartOfChange:Tt,date:Rt,mayBeNew:k,workspace:St}),rt=await et(ht,A,St);await(0,de.p)(rt,St);const lt=gt&&await(0,le.q7)(_t,gt,Ot),bt=gt?.binder.usedFiles??[],Mt={notes:ft?await(0,i.
T)(St,ft.commit,bt):[]},Bt=(0,F.$N)(vt.written)===(0,F.$N)(_t.written)&&Mt.notes.length===0,Ut={...Ot,headAliases:lt?.aliases},Jt=await $e(ht,rt,lt,Bt,Ut),qt=lt!==void 0&&lt.run.passed<lt.run.total,Wt=rt.
untracked??(qt?await mt(A,St):[]),Qt=[ht,Mt,rt,lt,Jt.graded,X],ce={name:_t.name,grader:(0,x.Iy)(_t),checks:Be(ht),terms:(0,ee.w)(_t),isImported:_t.from!==void 0,classifiers:je(gt?.checks??[],Jt.graded?.
job.checks??[]),acceptableChecks:_t.from?[]:(0,K.R)(gt?.checks??[]),options:Ee(_t),rules:gt?_t.rules:{..._t.rules,metrics:[]},baseline:Jt.about,gaps:Jt.gaps,notes:Qt.flatMap(rs=>rs?.notes??[]),untracked:Wt,
withoutHistory:rt.withoutHistory,staleSources:rt.staleSources,recording:Ot.recordings?.get(_t.name),waivers:X.waivers,waiving:{file:X.file,suite:_t.name,since:ft?.commit}},Pe=Jt.graded?.run,ss=_t.from&&
lt&&Pe,Xe={facts:ce,head:lt?.run??(0,ut.d)(St),baseline:ss?Q(Pe,lt.run,St):Pe,traces:{head:lt?.traces??[],baseline:Jt.graded?.traces??[]}},{task:Ze}=_t;if(!Ze||!lt)return Xe;const{withTaskFacts:ns}=await Promise.
all([t.e(843),t.e(919)]).then(t.bind(t,26130));return ns(Xe,{..._t,task:Ze},lt.job,St)}var be=t(80258),he=t(77915),ye=t(99969);async function Se({repository:ht},gt){const Ot=await ht?.head();if(!Ot)throw new w.
yo("no commit is checked out","Run actions/checkout first, or commit something.");if(gt&&gt!==Ot){const _t=`the checkout is ${(0,o.m_)(Ot)}, and not the commit that was pushed`;throw new w.yo(_t,"Remo\
ve `ref` from the checkout step, and commit nothing before this one.")}return Ot}function ve(ht,gt){const{problem:Ot,remedy:_t,location:vt}=(0,w.NR)(gt);return new w.yo(`${ht}: ${Ot}`,_t,vt)}async function me(ht,gt,Ot){
const[_t]=await(0,V.Y)(Ot,gt,(0,n.$w)(ht));if(_t===void 0)return;const vt="git tracks this file, so its committed copy is the baseline";throw new w.yo(vt,"Run `git rm --cached` on it, and add it to .g\
itignore.",{file:_t})}async function ae(ht,gt,Ot,_t){const vt=_t.repository.filesAt(Ot),St=[...gt.outputs.length>0?ht.cases:[],...ht.sources],{paths:Rt}=await(0,r.lY)(St,vt,(0,n.wI)(ht,_t),!0),[ft]=await(0,V.
Y)(_t,Ot,Rt);if(ft===void 0)return;const A="this file has uncommitted changes, so the outputs may not be those of `HEAD`";throw new w.yo(A,"Commit or stash them, and make the outputs again.",{file:ft})}
function pe(ht){if(ht!==0)throw new w.yo((0,ye.GV)(ht),"Run `gradegate record` first.")}async function Ie(ht,gt,{shard:Ot,pushed:_t,isFinished:vt,staleCount:Tt,outputsToStore:St}){const Rt={suite:ht.name,
done:void 0,fault:void 0};if(ht.store===void 0)return Rt;try{const ft=await(0,n.kw)(ht,gt),A=await Se(gt,_t);if(!await(0,n.qH)(ft,gt))return await me(ft,A,gt),Rt;_t||(await ae(ht,ft,A,gt),pe(Tt));const k=await s.
$.of(ht,gt),X=St?[St]:ft.outputs,rt=await k.save({cases:ft.cases,outputs:X},A,Ot);Rt.done=`Stored the outputs of ${(0,e.aY)(ht.name)} for ${(0,o.m_)(A)}.`,await k.prune(rt,vt)}catch(ft){const A=Rt.done?
"old runs could not be deleted from the store":"the outputs could not be stored";Rt.fault=ve(A,ft)}return Rt}function Ue(ht,gt){const{given:Ot,typed:_t=Ot,trigger:vt}=ht,Tt=vt?.pullRequest?.baseBranch,
St=!vt||Tt!==void 0&&Tt===vt.defaultBranch,Rt=gt.every(({today:k})=>k.baseline==="auto"),ft=gt[0]?.at,A=(0,_.M)(_t.written,gt.flatMap(({today:k})=>k.redact));return St||!Rt||!ft||!("commit"in ft)?(0,y.
Y)(A):(0,y.Y)({...A,baseline:ft.commit})}async function We(ht,gt){const{given:Ot,workspace:_t,trigger:vt,fastPath:Tt=new c.O}=ht,{options:St}=Ot,Rt=await(0,m.kG)(Ot,_t),ft=Rt.filter(({name:Mt})=>St.suite?.
includes(Mt)??!0),A=await(0,be.C)(ft,{workspace:_t,trigger:vt,shard:St.shard}),k=new Map;for(const Mt of ft)k.set(Mt.name,await(0,le.QG)(Mt,_t));const X=({name:Mt})=>k.get(Mt)?.binder.usedFiles??[],rt=await new m.
xB(Rt,X,Ot,_t,vt).plan(ft);rt.some(({today:Mt})=>Mt.redact.length>0)&&_t.hushPrograms();const lt={workspace:_t,date:gt,tracedId:St.case,shard:St.shard,isWaiving:St.reason!==void 0,fastPath:Tt,recordings:A},
bt=[];for(const Mt of rt){const kt=await Ne(Mt,k.get(Mt.today.name),lt);bt.push(await(0,he.C)(kt,Mt.today,_t))}return{suites:bt,chosen:ft,arguments:Ue(ht,rt)}}async function Ke(ht,gt){const{mergeReports:Ot}=await t.
e(0).then(t.bind(t,65315));return Ot(gt,ht.given,ht.workspace,ht.trigger)}function Fe(ht){const gt=new Set,Ot=_t=>{const vt=JSON.stringify(_t),Tt=gt.has(vt);return gt.add(vt),!Tt};return ht.map(_t=>({
..._t,notes:_t.notes.filter(vt=>vt.location?.file!==_t.waiving.file||Ot(vt))}))}function He(ht){const gt={...ht.facts.rules,failOn:[],criticalTags:[],metrics:[],alpha:0};return{...ht,facts:{...ht.facts,
rules:gt}}}async function Ge(ht,gt){const Ot=await ht.repository?.head().catch(w.NR);if(!(Ot instanceof w.yo))return Ot??null;const _t=`A shard could not record its commit, so the merge cannot tell wh\
ether it is left over from another run: ${Ot.problem}`;return gt[0]?.facts.notes.push({message:_t}),null}async function Me(ht,{chosen:gt=[],suites:Ot},_t){const{given:vt,workspace:Tt,trigger:St,savesOutputs:Rt}=ht;
if(!Rt&&!(St&&(0,g.J)(St)))return[];const ft=[];for(const A of gt){const{facts:k,outputsToStore:X}=Ot.find(kt=>kt.facts.name===A.name),rt=k.staleCases?.length??0,{counts:lt}=_t.find(({name:kt})=>kt===
A.name),bt=lt.pending+lt.error+rt===0,Mt={shard:vt.options.shard,pushed:St?.sha,isFinished:bt,staleCount:rt,outputsToStore:X};ft.push(await Ie(A,Tt,Mt))}return ft}function Ve(ht,gt){const Ot=gt.find(_t=>_t.
suite===ht.name)?.fault;return Ot?{...ht,notes:[(0,O.$)(Ot),...ht.notes]}:ht}async function ze(ht){const{given:gt,workspace:Ot,now:_t}=ht,{shard:vt,"merge-reports":Tt=[]}=gt.options,St=_t.toISOString().
slice(0,10),Rt=Tt.length>0?await Ke(ht,Tt):await We(ht,St),ft=vt?await Ge(Ot,Rt.suites):null,A=vt?Rt.suites.map(He):Rt.suites,k=Fe(await Promise.all(A.map(l.S))),X=await Me(ht,Rt,k),rt=k.map(Bt=>Ve(Bt,
X)),bt={verdict:rt.some(h.lT)?"blocked":"pass",suites:rt,date:St,savings:X,arguments:Rt.arguments};if(!vt)return bt;const{shardLines:Mt}=await t.e(0).then(t.bind(t,94875)),kt={shard:vt,commit:ft,arguments:Rt.
arguments};return{...bt,shard:{...vt,lines:()=>Mt(kt,Rt.suites)}}}}),92465:(function(S,P,t){t.d(P,{Z:()=>b,p:()=>d});var m=t(29061),_=t(21628),y=t(15471),O=t(11651),w=t(40136),g=t(56566),h=t(49411),l=t(
30473),c=t(6249),i=t(34765);const n=i.Mz.stop("error","grader-error",{message:"has no grader"}),e=i.Mz.pass({pass:!0});function r({name:M,graderName:v,tags:T,fields:D},j){return{name:M,graderName:v,graderOptions:{},
tags:T,fields:D,grader:{reads:"text",needsExpected:!1,grade:()=>j},...{extract:[],extractExpected:[]}}}class o{constructor(v,T,D){this.planned=v,this.notes=[];const j=T&&D.repository?.filesAt(T),W=j?[
j,D.files]:[D.files];this.oldBinder=new l.v(D,W,v.before.directory),this.todaysBinder=new l.v(D,[D.files],v.today.directory)}get usedFiles(){return this.oldBinder.usedFiles}counterpartOf(v){const{today:T,
isDropped:D}=this.planned;if(!D&&!(T.from&&!this.planned.before.from))return T.checks.find(({name:j,isListed:W})=>j===v.name||!W&&!v.isListed)}bindAsItWas(v,T){const D={...v,name:T.name};return(0,h.WV)(
v.graderName)&&(0,h.WV)(T.graderName)?this.todaysBinder.bind({...D,graderName:T.graderName}):this.oldBinder.bind(D)}async bindKept(v,T){try{return await this.bindAsItWas(v,T)}catch(D){if(!(D instanceof
w.yo))throw D;const j=this.planned.isInHistory?"The commit's own grader cannot be set up, so today's grades it: ":"The baseline's grader cannot be set up, so today's grades both sides: ";return this.notes.
push({message:j+(0,_.aY)(D.problem)}),this.todaysBinder.bind({...T,tags:v.tags})}}async bindLost(v){try{if(v.graderName!=="command")return await this.oldBinder.bind(v)}catch(D){if(!(D instanceof w.yo))
throw D}if(this.planned.isDropped)return r(v,n);if(this.planned.isInHistory)return this.notes.push({message:`The commit's check ${(0,_.aY)(v.name)} is not run, so it is unknown whether the cases that \
have it passed.`}),r(v,n);const T=`The baseline's check ${(0,_.aY)(v.name)} is not run, and is taken to have passed.`;return this.notes.push({message:T}),r(v,e)}async bind(){const{before:v}=this.planned,
T=[];for(const D of v.checks){const j=this.counterpartOf(D);T.push(await(j?this.bindKept(D,j):this.bindLost(D)))}return{checks:T,readOwnChecks:(0,c.q)(v,this.oldBinder)}}}var s=t(44506),a=t(92429);function u(M,v,T){
if(!M?.location)return[];const D=`${(0,g.hS)(v,"record")} on ${T} could not be read`,j=v>1?"were skipped. The first":"was skipped",W=(0,_.aY)(`${(0,y.j$)(M.location)}: ${M.problem}`,300);return[{message:`${D}\
, and ${j}: ${W}`}]}function E({cases:M,outputs:v}){return[...M,...v].map(({path:T})=>T)}async function f(M,v,{repository:T}){if(!M.commit||M.standsIn||M.isStored||!T)return!1;const D=E(v);return D.join(
"\0")!==E(M).join("\0")?!1:T.areUnchanged(D,M.commit)}async function d({baseline:M},{repository:v}){!("cases"in M)||!M.commit||await v?.readAhead(E(M),M.commit)}function p({before:M,today:v}){const T=(0,m.
Eh)(v.outputFields??v.fields);return{...M,rules:v.rules,redact:v.redact,fields:{...T,...M.fields},outputFields:M.outputFields&&{...T,...M.outputFields}}}async function b(M,v,T,D,j){const{workspace:W,tracedId:B,
fastPath:V,headAliases:J}=D;if(T&&B===void 0&&await f(v,T.job,W))return{...T,notes:[],skippedCount:0};M.today.redact.length>0&&W.hushPrograms();const it=new o(M,v.commit,W);let mt,et=0;const K=(0,s.vw)(
p(M),{...v,...await it.bind()},D),H={...K,cases:K.importing&&v.standsIn?v.outputs:v.cases,importing:K.importing&&{...K.importing,isBaseline:!0,headAliases:J},isJoined:v.standsIn||(v.isStored?v:M.before).
outputs.length>0,isWanted:j,skipsUnanswered:v.commit===null,onUnreadable(I){mt??=(0,O.Qh)(I,M.today.redact),et++}};try{const I=await(0,a.b)(H,V?.hook(T)),x=u(mt,et,v.label),{notes:F,usedFiles:Y}=it;return{
...I,notes:[...F,...x],skippedCount:et,usedFiles:Y}}catch(I){if(!(I instanceof w.yo)||M.isInHistory)throw I;const x=`at the baseline, ${v.label}, ${I.problem}`;throw new w.yo(x,I.remedy,I.location)}}}),
75632:(function(S,P,t){t.d(P,{w:()=>O});var m=t(31094),_=t(57621);function y(w){return(0,_.f)({...w,at:w.at&&(0,m.$2)(w.at),hasConstant:w.expected!==void 0,isNegated:w.isNegated===!0,extracts:w.extract.
length>0})}function O({from:w,checks:g}){return w?[]:g.map(h=>[h.name,y(h)])}}),19045:(function(S,P,t){t.d(P,{E:()=>y,q:()=>O});var m=t(40136),_=t(67648);async function y(w,g){if(!(w instanceof m.IO))
return w;const h=g.find(({path:c})=>c===w.location?.file),l=h&&await(0,_.bo)(h);return l?new m.IO(w.problem,l,w.location):w}async function O({job:w,run:g}){const[h]=w.cases,l=g.passed===0&&g.at(0)?.status===
"error",c=h&&l&&!w.importing?await(0,_.bo)(h):"";return h&&c?[{message:c,location:{file:h.path}}]:[]}}),44506:(function(S,P,t){t.d(P,{QG:()=>r,R3:()=>e,ZB:()=>s,q7:()=>a,vw:()=>o});var m=t(30473),_=t(
6249),y=t(8044),O=t(19057),w=t(26285),g=t(5862),h=t(70886),l=t(11651),c=t(23194),i=t(19045),n=t(92429);async function e(u,E){u.redact.length>0&&E.hushPrograms();const f=new m.v(E,[E.files],u.directory),
d=[];for(const b of u.checks)d.push(await f.bind(b));const p=(0,_.q)(u,f);return!p&&!u.from&&(0,O.TB)(u,d.map(({name:b})=>b)),{binder:f,checks:d,readOwnChecks:p}}async function r(u,E){return{...await e(
u,E),...await(0,w.kw)(u,E)}}function o(u,{cases:E,outputs:f,checks:d,readOwnChecks:p},{workspace:b,shard:M,tracedId:v}){const T=et=>{throw(0,l.Qh)(et,u.redact)},{fields:D,outputFields:j,encoding:W,cellLists:B,
trialsRequired:V}=u,J=[...u.cases,...u.outputs,...u.baselineOutputs],dt=new Set(J.map((0,w.wI)(u,b))),it={fields:D,outputFields:j,trialsRequired:V,shard:M,tracedId:v,workspace:b},mt={encoding:W,cellLists:B,
namedPaths:dt};return{cases:E,outputs:f,isJoined:f.length>0,isRecorded:u.task!==void 0,checks:d,readOwnChecks:p,importing:u.from&&{tool:u.from,directory:b.resolve(u.directory),redacted:u.redact},watches:(0,h.
Jw)(u.rules.metrics??[]),...it,...mt,onUnreadable:T}}function s({redact:u,written:E},{binder:f}){if(u.length===0)return f.warnings();const d=(0,g.As)((0,y.M)(E,u)),p=b=>b.split(/[`: ]+/).every(M=>d.includes(
M));return f.warnings().map(b=>(0,l.X)(b,p))}async function a(u,E,f){const d=o(u,E,f),p=await(0,n.b)(d,f.fastPath?.hook()).catch(async M=>{throw u.from?M:await(0,i.E)(M,E.cases)});if((E.readOwnChecks||
u.from)&&!f.shard){const M=p.run.checkNames.filter(T=>T!==c.Db),v=u.from?[]:E.checks.map(({name:T})=>T);(0,O.TB)(u,[...new Set([...v,...M])])}const b=s(u,E).map(M=>({message:M,isOfEveryCase:!0}));return{
...p,notes:[...await(0,i.q)(p),...p.notes,...b]}}}),80258:(function(S,P,t){t.d(P,{C:()=>_});var m=t(44506);async function _(y,O){const w=y.filter(({records:l})=>l);if(w.length===0)return new Map;for(const l of y)
await(0,m.R3)(l,O.workspace);const{recordSuites:g}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,86843)),h=await g(w,O);return new Map(h.map(({suite:l,made:c,reused:i})=>[l.name,{made:c,reused:i}]))}}),
92429:(function(S,P,t){t.d(P,{b:()=>_});var m=t(17576);async function _(y,O){if(!y.importing)return(0,m.R)(y,O);const{importFiles:w}=await t.e(312).then(t.bind(t,4206));return w(y,y.importing)}}),96083:(function(S,P,t){
t.d(P,{W:()=>s});var m=t(63282),_=t(56566),y=t(84679),O=t(92465),w=t(22085),g=t(45764);function h(a,u){return a.status!=="error"?a.status!=="pending":!u&&a.role!==void 0}function l(a,u){if((0,g.O2)(a,
g.cG).length===0)return!1;const E=new Set((0,g.O2)(a,g.YX)),f=new Set(u.flatMap(p=>(0,g.O2)(p,g.cG))),d=p=>!E.has(p)&&!f.has(p);return u.some(p=>(0,g.O2)(p,g.YX).some(d))}class c{constructor(u,E,f){this.
trialsNow=E,this.isImported=f,this.finished=[],this.added=[],this.passesNeeded=1,this.isMended=!1,u&&this.add(u),this.isMended=!1}get hasTrials(){return this.base!==void 0}get isWhole(){return this.finished.
length>=Math.max(this.base?.trialCount??1,this.trialsNow)}add(u){if(l(u,this.added))return;this.added.push(u);const E=u.trials().filter(b=>h(b,this.isImported));if(E.length===0)return;this.base||(this.
passesNeeded=u.passesNeeded),this.base??=u;const f=Math.max(this.base.trialCount,Math.min(this.trialsNow,u.trialCount)),d=E.slice(0,Math.max(0,f-this.finished.length));this.finished=[...this.finished,
...d],this.isMended||=d.length>0,d.length>0&&f>this.base.trialCount&&this.base.status!=="pass"&&(this.passesNeeded=u.passesNeeded)}toCase(){const u=this.base,f=u.trials().filter(p=>!h(p,this.isImported)).
slice(0,Math.max(0,u.trialCount-this.finished.length)),d=[...this.finished,...f];return{at:u.at,tags:u.tags,passesNeeded:this.passesNeeded,trials:()=>d}}}const i=5;function n({shownResult:a}){return a.
details?.explanation()?.detail?.replace(/\n.*|\d+/gs,"")}function e(a,u){return(0,g.wy)(a,u)&&n(a)===n(u)}class r{constructor(u,E,f){this.head=u,this.nearest=E,this.areCasesTracked=f,this.mended=new Map,
this.sought=new Map,this.fullerRuns=[],this.runsSearched=0,this.mayLackCases=!f&&E.isCutShort===!0;const d=E.job.importing!==void 0;for(const p of u.run.cases()){const b=E.run.get(p.id),M=!f&&(E.isCutShort||
p.status!=="pass");if(b?e(p,b):!M)continue;const v=new c(b,p.trialCount,d);if(v.isWhole)continue;const T=(0,g.wy)(p,b);this.sought.set(p.id,{asked:b??p,isAbsent:!b,isSkipped:T,mended:v})}}get isOver(){
return this.sought.size===0&&!this.mayLackCases}isSought(u){return this.sought.has(u)||this.mayLackCases&&this.isInNeither(u)}isInNeither(u){return!this.head.run.get(u)&&!this.nearest.run.get(u)}removedCase(u){
if(this.isInNeither(u))return this.fullerRuns.find(E=>E.get(u))?.get(u)}searchIn({run:u,isCutShort:E}){this.mayLackCases&&this.fullerRuns.push(u),this.mayLackCases&&=E===!0,E||this.runsSearched++;const f=this.
runsSearched>=i;for(const[d,{asked:p,isAbsent:b,isSkipped:M,mended:v}]of this.sought){const T=u.get(d),D=T!==void 0&&(0,w.Mv)(p,T);D&&v.add(T),v.isMended&&this.mended.set(d,v);const j=T?!D:this.areCasesTracked,
W=v.hasTrials||M||b&&!T;(v.isWhole||j||f&&W)&&this.sought.delete(d)}}}function o(a,u){return a===0?[]:[{message:`${(0,_.hS)(a,"case lacks","cases lack")} finished outputs on ${u}, so earlier runs stan\
d in for those.`}]}class s{constructor(u,E,f){this.planned=u,this.stored=E,this.context=f,this.commit="commit"in u.at?u.at.commit:null}async gradePart(u,E,f){const{shard:d}=u,{shelf:p,label:b}=this.stored,
M={...await p.open(u),commit:this.commit,label:b,standsIn:!1,isStored:!0},v=d&&(T=>(0,m.O)(T,d)&&(f?.(T)??!0));return(0,O.Z)(this.planned,M,E,this.context,v??f)}async gradeRun({parts:u},E,f){const{shard:d,
workspace:p}=this.context,b=u.length===d?.count?u[d.index-1]:void 0,M=[];for(const D of b?[b]:u)M.push(await this.gradePart(D,E,f));const[v]=M;if(M.length===1)return v;const T=M.map(({run:D})=>D);return{
...v,run:(0,y.wr)(p,(0,y.UX)(...T),D=>T.find(j=>j.get(D))?.get(D)),traces:M.flatMap(({traces:D})=>D),skippedCount:Math.max(...M.map(({skippedCount:D})=>D)),isCutShort:M.some(({isCutShort:D})=>D)}}async start(u){
const{committed:E,label:f,nearest:d,earlier:p}=this.stored;if(!E)return[await this.gradeRun(d,u),p];const b={...E,commit:this.commit,label:f,standsIn:!1};async function*M(){yield d,yield*p}return[await(0,O.
Z)(this.planned,b,void 0,this.context),M()]}async grade(u,E){const{areCasesTracked:f,nearest:d,label:p}=this.stored,[b,M]=await this.start(E);if(!u)return b;const v=new r(u,b,f),{mended:T,fullerRuns:D}=v,
{tracedId:j="",workspace:W,shard:B}=this.context;let{traces:V}=b,J=0;for await(const et of v.isOver?[]:M){const K=T.has(j),H=await this.gradeRun(et,void 0,I=>v.isSought(I));if(v.searchIn(H),!K&&T.has(
j)&&(V=H.traces),et===d&&(J=T.size),v.isOver)break}if(T.size===0&&D.length===0&&!B)return b;const dt=(0,y.UX)(b.run,u.run,...D),it=(0,y.wr)(W,dt,et=>T.get(et)?.toCase()??b.run.get(et)??v.removedCase(et)),
mt=[...b.notes,...o(T.size-J,p)];return{...b,run:it,traces:V,notes:mt}}}}),77915:(function(S,P,t){t.d(P,{C:()=>O,V:()=>_});var m=t(22085);async function _(w,g,h){if(g.redact.length===0)return w;const{
copyWithoutValues:l}=await t.e(72).then(t.bind(t,77525));return l(w,g,h)}function y(w,g){const h=[];for(const l of w.cases()){const c=g.get(l.id),i=c?(0,m.F9)(l,c):m.qG;i!==m.qG&&h.push([l.id,i])}return h}
async function O(w,g,h){if(g.redact.length===0)return w;const{facts:l,head:c,baseline:i}=w,n=await _(c,g,h),e=i!==void 0&&i!==c;return{facts:{...l,redactedEdits:e?y(c,i):[]},outputsToStore:w.outputsToStore,
head:n,baseline:e?await _(i,g,h):i&&n}}}),19756:(function(S,P,t){t.d(P,{Y:()=>y});function m(O,w){return Array.from(O,([h,l])=>({path:h,contentId:l})).filter(({path:h})=>!w.has(h))}function _(O,w){const g=new Set(
w.map(({contentId:h})=>h));return O.filter(({contentId:h})=>!g.has(h)).map(({path:h})=>h)}async function y({repository:O,files:w},g,h){if(!O)return[];const l=O.filesAt(g),c=[],i=[],n=[];for(const E of new Set(
h))await l.has(E)?c.push(E):i.push(E),await w.has(E)&&n.push(E);const e=await O.formerPaths(g,i);for(const{path:E,isGuess:f}of e.values())!f&&!c.includes(E)&&c.push(E);const[r,o]=await Promise.all([O.
contentIds(c,g),O.contentIds(n)]),s=n.filter(E=>r.has(E)&&r.get(E)!==o.get(E)),a=m(o,r),u=m(r,o);return[...s,..._(a,u),..._(u,a)]}}),51004:(function(S,P,t){t.d(P,{Fo:()=>h,QQ:()=>O,tw:()=>c,v1:()=>l,wW:()=>g});
var m=t(21628),_=t(40136),y=t(56566);const O="Name a revision with `baseline`, or give `baseline: none`.",w=60;function g(i,n){return!n||i.startsWith(n)?{commit:i,label:(0,y.m_)(i)}:{commit:i,label:`${(0,m.
aY)(n,w)} (${(0,y.m_)(i)})`}}async function h(i,n,e){const r=await i.obtain(n);if(r)return g(r,e);throw new _.yo(`the baseline ${(0,m.aY)(n)} is not in this clone, and could not be fetched`,"Check its\
 spelling. If it is right, push it, or check out with `fetch-depth: 0`.")}async function l(i,n,e){const[r]=await i.parentsOf(n);return r?h(i,r,e):{whyNone:"this is the first commit"}}async function c(i,n,e){
const r=await i.tipOf(e);if(!r){const s=`the branch ${(0,m.aY)(e)} was not found, so there is nothing to compare with`;throw new _.yo(s,O)}const o=await i.mergeBase(n,r);return o?g(o,e):{whyNone:`this\
 branch shares no history with ${(0,m.aY)(e)}`}}}),44045:(function(S,P,t){t.d(P,{q:()=>f});var m=t(76760),_=t(26285),y=t(21628),O=t(18144),w=t(11502),g=t(84e3),h=t(62531),l=t(57146),c=t(6875),i=t(97996);
const n={expected:!1,readings:{expected:"text",answer:"text"}};async function e(d,p,b){if(p.from){const{caseKeysIn:W}=await t.e(312).then(t.bind(t,76514));return{keys:await W(d,p.from,p.encoding),hasExpected:!0,
hasOutput:!0}}const M=b==="outputs"?p.outputFields??p.fields:p.fields,v=b==="outputs"?"outputs":"both",T=new g.Y({fields:M,option:"fields",holds:v,needs:n}),D=new w.l(T,()=>!1),j={keys:new Set,hasExpected:!1,
hasOutput:!1};return await(0,i.w)(d,{encoding:p.encoding,sought:T.sought,shortcut:void 0,progress:void 0,unreadable:()=>{},visit(W,B){const V=T.typed(W),J=T.trialOf(V,B),dt=D.idOf(V,J,B);T.idOf(V,B)===
void 0&&T.inputOf(V)===void 0||j.keys.add(JSON.stringify([dt,J])),j.hasExpected||=T.expectationOf(V).expected!==void 0,j.hasOutput||=T.outputsOf(V).some(({role:mt})=>mt!==void 0)}}),j}function r(d,p,b){
return b==="outputs"?d.hasOutput:d.hasExpected===p.hasExpected&&(p.hasExpected||d.hasOutput===p.hasOutput)}async function o(d,p,b,M,v){if(b.length===0||v.length===0)return[];const T=await e(b,p,d),D=T.
keys.size>0,j=T.keys;for(const J of(await e(M,p,d)).keys)j.delete(J);if(D&&j.size===0)return[];const W=new Set(b.map(({path:J})=>(0,h.V)(J))),B=v.filter(({path:J})=>W.has((0,h.V)(J))),V=[];for(const J of new Set(
[...B,...D?v:[]])){const dt=await e([J],p,d),it=[...dt.keys].filter(mt=>j.has(mt));if(!(!r(dt,T,d)||D&&it.length===0)){for(const mt of it)j.delete(mt);V.push(J)}}return V}async function s(d,p,b,M){const v=new Set(
[...b.cases,...b.outputs].map(({path:j})=>j)),T=j=>(0,c.bx)(j)||d.from!==void 0&&l.wl.test(j),D=M.filter(({path:j})=>T(j)&&!v.has(j));return{cases:await o("cases",d,p.cases,b.cases,D),outputs:await o(
"outputs",d,p.outputs,b.outputs,D)}}function a(d,{oldPath:p,newPath:b}){const M=m.posix.relative(`/${m.posix.dirname(b)}`,`/${d}`),v=m.posix.join(m.posix.dirname(p),M);return v==="."?"":v}async function u(d,p,b){
const M=D=>a(b.resolve(D),p),{paths:v}=await(0,O.lY)(d,b.committed,M),T=[];for(const D of v)await b.workingTree.has(D)||T.push(D);return T}async function E(d,p,b){const{paths:M,unmatched:v}=await(0,O.
lY)(d,b.committed,b.resolve),T=v.length>0,D=[];for(const{path:J}of p){const dt=b.formerPaths.get(J);!dt||dt.isGuess&&!T||D.push({oldPath:dt.path,newPath:J})}const[j]=D,W=[...v,...d.filter(O.VB)],B=j?await u(
W,j,b):[],V=D.map(({oldPath:J})=>J);return(0,_.nG)(b.committed,new Set([...M,...V,...B]))}async function f({today:d,before:p,isInHistory:b},M,v,T,D){const{repository:j}=D;if(!j)return;const W=j.filesAt(
T),B=new Set;for(const{path:N}of[...M.cases,...M.outputs])await W.has(N)||B.add(N);const V=[...B].filter(N=>!v.has(N)),J={committed:W,workingTree:D.files,resolve:(0,_.wI)(p,D),formerPaths:await j.formerPaths(
T,V)},dt=p.outputs.length>0,it={cases:await E(p.cases,M.cases,J),outputs:dt?await E(p.outputs,M.outputs,J):[]},mt=({path:N})=>B.has(N),et={cases:M.cases.filter(mt),outputs:M.outputs.filter(mt)},H=p===
d&&B.size>0?(0,_.nG)(W,await j.deletedSince(T)):[],I=await s(d,et,it,H),x=b?"the suite":"the baseline",F=[...I.cases,...I.outputs].map(({path:N})=>({message:`${(0,y.aY)(N)} is gone, and is taken as pa\
rt of ${x}, since new files hold its cases.`})),Y=({path:N})=>!J.formerPaths.has(N);return{cases:[...it.cases,...I.cases],outputs:[...it.outputs,...I.outputs],lacksOutputFile:et.outputs.some(Y),notes:F}}}),
6414:(function(S,P,t){t.d(P,{M:()=>u,r:()=>E});var m=t(21628),_=t(40136),y=t(9259),O=t(51004);async function w(f,d,{sha:p,pullRequest:b}){if(!b)throw new _.yo("the event names no pull request",O.QQ);const{
baseBranch:M}=b,v=d===b.head,T=d===p,[,D]=await f.parentsOf(d);if(!v&&D&&(T||D===b.head))return(0,O.v1)(f,d,M);const W=await(0,O.tw)(f,d,M);if(!("commit"in W&&W.commit===d))return W;if(v){const V=await(0,O.
Fo)(f,b.base),J=await f.mergeBase(d,V.commit);return(0,O.wW)(J??V.commit,M)}if(T)return(0,O.v1)(f,d,M);throw new _.yo(`the checkout is the base branch ${(0,m.aY)(M)}, not the pull request`,"Remove `re\
f` from the checkout step.")}async function g(f,d,{previous:p,defaultBranch:b}){const v=p&&/[^0]/.test(p)?await f.obtain(p):void 0;return v&&v!==d?(0,O.wW)(v,b):(0,O.v1)(f,d,b)}async function h(f,d,{queuedFor:p,
defaultBranch:b,previous:M}){const v=p??b;if(!v)throw new _.yo("the event names no branch to merge into",O.QQ);const T=await(0,O.tw)(f,d,v);return"commit"in T&&T.commit===d?(0,O.Fo)(f,M??`${d}^`,v):T}
function l(){return new _.yo("the working directory is not a git checkout, so the baseline cannot be read","Run actions/checkout first, with git installed. If it has a `path`, set `working-directory` \
to it. Or give `baseline: none`.")}function c({event:f}){return new _.yo(`on \`${f}\` the checkout is not the pull request, so its changes would not be graded`,"Run on `pull_request`. Or check the pul\
l request out with the checkout step's `ref`, and name the branch to compare with in `baseline`.")}function i({event:f}){return f==="pull_request_target"||f==="workflow_run"}async function n({repository:f,
trigger:d},p){const b=d?/^refs\/heads\/(.+)/.exec(d.ref)?.[1]:await f.branch();return b!==void 0&&b!==p}async function e(f){const{repository:d,head:p,trigger:b}=f,M=b?.defaultBranch??await d.defaultBranch();
if(!M)throw new _.yo("the default branch could not be told",O.QQ);const v=await(0,O.tw)(d,p,M);if(!("commit"in v)||v.commit!==p)return v;if(b?.isAboutPullRequest)throw c(b);return!await f.isUntouched(
p)||await n(f,M)?v:(0,O.v1)(d,p,M)}function r(f){const{event:d,pullRequest:p}=f;return d==="pull_request"||p?w:d==="merge_group"?h:(0,y.J)(f)?g:void 0}async function o(f){const{repository:d,trigger:p}=f;
if(p&&i(p))throw c(p);const b=p&&r(p),M=await d?.head();if(d&&M)return p&&b?b(d,M,p):e({...f,repository:d,head:M});if(b)throw l();return{whyNone:d?"the repository has no commit yet":"this is not a git\
 repository"}}async function s(f,d){const{repository:p,head:b}=f,{event:M,sha:v,pullRequest:T,defaultBranch:D,isAboutPullRequest:j}=d,W=T?.baseBranch??D;if(M!=="pull_request_target"&&!j||b!==v||b===T?.
head||!W)return!1;const[,B]=await p.parentsOf(b);if(B&&B===T?.head)return!1;const V=await(0,O.tw)(p,b,W);return"commit"in V&&V.commit===b&&f.isUntouched(b)}async function a(f,d){const{repository:p,trigger:b}=d,
M=await p?.head();if(!p||!M)throw l();const v=await(0,O.Fo)(p,f,f);if(b&&await s({...d,repository:p,head:M},b))throw c(b);if(v.commit!==M||!await d.isUntouched(M))return v;if(b)return o(d);const T=`Th\
e baseline ${(0,m.aY)(f)} is the checked-out commit, and the suite's files are untouched, so they are compared with themselves. Leave \`--baseline\` out, or name another.`;return{...v,warning:T}}async function u(f,d){
return f==="none"?{whyNone:"`baseline` is `none`"}:f==="auto"?o(d):a(f,d)}async function E(f){const{repository:d,trigger:p}=f,b=await d?.head(),M=p?.pullRequest?.baseBranch??p?.defaultBranch;return p&&
i(p)&&d&&b&&M?(0,O.tw)(d,b,M):o(f)}}),4093:(function(S,P,t){t.d(P,{y:()=>m});async function m(_,y,O){return await _.filesAt(y).has(O)?O:(await _.formerPaths(y,[O])).get(O)?.path}}),69397:(function(S,P,t){
t.d(P,{B:()=>c,H:()=>l});var m=t(76760),_=t(79772),y=t(89161),O=t(26285),w=t(40136),g=t(18144),h=t(4093);const l={suites:[]};class c{constructor(n,e,r,o,s){this.file=n,this.todaysSuites=e,this.given=r,
this.workspace=o,this.repository=s,this.byCommit=new Map}async parse(n,e){const r=await(0,y.Mb)({source:n,path:e});if(typeof r!="string")return{suites:[],fault:r};try{return{suites:await(0,_.o4)(r,e,this.
given)}}catch(o){if(!(o instanceof w.yo))throw o;return{suites:[],fault:o}}}sharesSuite({suites:n}){return n.some(({name:e})=>this.todaysSuites.some(r=>r.name===e))}async formerPath(n){const e=this.repository.
filesAt(n),r=await(0,h.y)(this.repository,n,this.file);if(r===this.file)return r;const s=(await this.repository.deletedSince(n)).filter(a=>/\.(?:ya?ml|json)$/i.test(a));for(const a of new Set([r??[],s].
flat()))if(this.sharesSuite(await this.parse(e,a)))return a;return r}async withOldDirectory(n,e,r){const{workspace:o}=this,s=async f=>(await(0,g.lY)(f.cases,e,(0,O.wI)(f,o))).paths.length>0;if(await s(
n))return n;const a=`/${o.resolve(".")}`,u=m.posix.relative(`/${m.posix.dirname(this.file)}`,a),E=`/${m.posix.dirname(r)}`;for(const f of[m.posix.join(E,u),E,"/"]){const d=m.posix.join(m.posix.relative(
a,f),n.directory);if(await s({...n,directory:d}))return{...n,directory:d}}return n}async read(n){const e=await this.formerPath(n);if(e===void 0)return l;const r=this.repository.filesAt(n),o=await this.
parse(r,e);if(e===this.file)return o;const s=[];for(const a of o.suites)s.push(await this.withOldDirectory(a,r,e));return{...o,suites:s}}at(n){const e=this.byCommit.get(n)??this.read(n);return this.byCommit.
set(n,e),e}}}),32133:(function(S,P,t){t.d(P,{xB:()=>I,Bw:()=>K,sM:()=>H,W1:()=>it,xA:()=>et,kG:()=>mt});var m=t(49411),_=t(79772),y=t(70886);const O=({from:x})=>x!==void 0&&"`from` reads the tool's ow\
n format",w=({task:x})=>!x&&"there is no `task`",g=({rules:x})=>!x.failOn.includes("regressed")&&"`fail-on` leaves out the rule `regressed`",h={"max-regressions":g,"grader-options":({written:x})=>!("g\
rader"in x||"from"in x)&&"there is no `grader`. Each check has options of its own","store-keep":({store:x})=>x===void 0&&"there is no `store`","task-gives":w,trials:w,concurrency:w,"task-timeout":w,confirm:x=>w(
x)||g(x),fields:O,extract:O,"output-fields":({outputs:x,baselineOutputs:F})=>x.length+F.length===0&&"there are no `outputs`. Use `fields`"},l=["regressed","failing","significant-drop","score-drop"];function c({
rules:{failOn:x},placeOf:F}){return x.some(q=>l.includes(q))||!x.includes("worsened")?[]:[{message:"`worsened` does not block a case that regressed. Add `regressed` to `fail-on`.",location:F(["fail-on"])}]}
function i({rules:{failOn:x,metrics:F=[]},placeOf:Y}){return!x.includes("metrics")||F.some(y.yR)?[]:[{message:"`fail-on` names `metrics`, but no entry of `metrics` has a limit.",location:Y(["fail-on"])}]}
function n(x){return x.rules.failOn.length===0?[]:[...Object.entries(h).flatMap(([Y,N])=>{const q=Y in x.written&&N(x);return q?[{message:`\`${Y}\` has no effect, because ${q}.`,location:x.placeOf([Y])}]:
[]}),...c(x),...i(x)]}var e=t(19057),r=t(43213),o=t(21628),s=t(40136),a=t(56566),u=t(57146),E=t(26285),f=t(54281),d=t(6414),p=t(18144),b=t(19756);async function M(x,F,{ruleFiles:Y,stored:N=[]},q){const{
repository:C}=q;if(!C)return!1;const z=async ct=>{const ot=[];for(const ut of Y)await ct.has(ut)&&ot.push(ut);if(!F)return ot;const Q=(0,E.wI)(F,q);for(const ut of[F.cases,F.outputs,F.sources])ot.push(
...(await(0,p.lY)(ut,ct,Q,p.IM)).paths);return ot},U=await z(C.filesAt(x)),Z=await z(q.files),$=new Set([...await C.untracked(Z),...N]),R=Z.filter(ct=>!$.has(ct)),tt=new Set(U);return R.some(ct=>!tt.has(
ct))?!1:(await(0,b.Y)(q,x,U)).length===0}const v=["schedule","workflow_dispatch","repository_dispatch"];class T{constructor(F,Y,N){this.ruleFilesOf=F,this.workspace=Y,this.trigger=N,this.shared=new Map}async isUntouched(F,Y){
const{workspace:N,trigger:q}=this,C=this.ruleFilesOf(Y);if(!Y)return M(F,void 0,{ruleFiles:C},N);const z=await f.$.of(Y,N),U=z&&await(0,E.kw)(Y,N),$=U&&await(0,E.qH)(U,N)?await z.matchRun(F,U):"none",
R=!q||v.includes(q.event);if($==="other"&&R)return!1;const tt=U&&$==="same"?(0,E.$w)(U):[];return M(F,Y,{ruleFiles:C,stored:tt},N)}async find(F,Y,N){const q=this.shared.get(F);if(q)return q;const{workspace:C,
trigger:z}=this;let U=!1;const Z=async R=>(U=!0,this.isUntouched(R,Y)),$=await N({repository:C.repository,trigger:z,isUntouched:Z});return U||this.shared.set(F,$),$}named(F,Y){return this.find(`baseli\
ne ${F}`,Y,N=>(0,d.M)(F,N))}startOfChange(F){return this.find("start",F,d.r)}}var D=t(69397),j=t(2274);function W(x,F){return F.find(Y=>Y.name===x)}function B({problem:x}){return{message:`The baseline\
's config cannot be read, so today's rules grade both sides, and edits to them are not shown: ${(0,o.aY)(x)}`}}function V({problem:x}){return{message:`The config that this change replaces cannot be fo\
und, so edited rules and dropped suites may go unseen: ${x}. Mend that, or give \`baseline\` as an input or a flag.`}}function J({redact:x}){return{message:`This run still hides ${(0,o.E5)(x)}, since \
the baseline's \`redact\` does. To see the values, run the CLI with \`--redact none\`.`}}function dt(x){if(x){const F="Mend the path. It is relative to the working directory.";return new s.yo(`\`config\
\`: there is no file ${(0,o.aY)(x)}`,F)}return new s.yo(`\`grader\` is not given, and there is no ${_.PV}`,`Give \`grader\` and \`cases\`, name a \`config\` file, or run \`gradegate init\`. For another tool's\
 results, give \`from\`: ${u.K2.join(", ")}. Valid graders: ${Object.keys(m.jO).join(", ")}.`)}function it({options:x},F){return x.config!==void 0||!(0,r.uR)(x)?F.resolve(x.config??_.PV):void 0}async function mt(x,F){
const Y=it(x,F);if(Y===void 0)return[(0,e.WC)(x,".",()=>{})];if(!await F.files.has(Y))throw dt(x.options.config);return(0,_.Xg)({source:F.files,path:Y},x)}function et(x,F){const Y=x.find(q=>!F.includes(
q));if(Y===void 0)return;const N=`\`--suite\`: there is no suite ${(0,o.aY)(Y)}`;throw new s.yo(N,(0,a.Cw)(Y,F))}function K(x,{options:{suite:F}}){return et(F??[],x.map(({name:Y})=>Y)),x.filter(({name:Y})=>F?.
includes(Y)??!0)}async function H(x,F){return K(await mt(x,F),x)}class I{constructor(F,Y,N,q,C){this.all=F,this.given=N;const z=it(N,q),{repository:U}=q;this.config=z;const Z=$=>[z??[],$?Y($):[]].flat();
this.commits=new T(Z,q,C),z!==void 0&&U&&(this.oldConfigs=new D.B(z,F,N,q,U))}async configAtAutoBaseline(){if(!this.oldConfigs)return D.H;const F=await this.commits.named("auto").catch(s.NR);return F instanceof
s.yo?(this.autoBaselineFault=F,D.H):"commit"in F?this.oldConfigs.at(F.commit):D.H}async configAt(F){return this.oldConfigs?"commit"in F?this.oldConfigs.at(F.commit):this.given.options.baseline?D.H:this.
configAtAutoBaseline():D.H}async suiteReplacedBy(F,Y){if(!(F.baseline!=="auto"&&!this.given.options.baseline))return Y;const{suites:q}=await this.configAtAutoBaseline();return W(F.name,q)??Y}async planOne(F){
const Y=await this.commits.named(F.baseline,F),{suites:N,fault:q}=await this.configAt(Y),C=W(F.name,N),z=q?void 0:await this.suiteReplacedBy(F,C),U=N.filter(({name:tt})=>!W(tt,this.all)),Z=(0,e.BL)(F,
z?[z]:U),$=C??Z,R=[...(0,j.u)(z??Z,Z),...n(Z)];return Z!==F&&R.push(J(Z)),q&&R.unshift(B(q)),"commit"in Y&&Y.warning&&R.push({message:Y.warning}),{today:Z,before:$,isDropped:!1,at:Y,notes:R,...this.startOfChange(
Z)}}startOfChange(F){return F.baseline==="auto"?{}:{findStartOfChange:()=>this.commits.startOfChange(F)}}async baselineOfDropped(F,Y){if(!Y||!("commit"in Y))return this.commits.named(F.baseline);const N=await this.
commits.named(F.baseline).catch(s.NR);return N instanceof s.yo||"commit"in N?Y:N}async planDropped(F,Y){const N=(0,e.BL)(F,this.all),q=await this.baselineOfDropped(N,Y),z=[{message:`The suite ${(0,o.aY)(
N.name)} was dropped from the config.`,location:{file:this.config??""}}];return{today:N,before:N,isDropped:!0,at:q,notes:z,...this.startOfChange(N)}}async findDropped(F){const Y=new Set(this.all.map(({
name:U})=>U)),N=[],q=async({suites:U},Z)=>{for(const $ of U)Y.has($.name)||(Y.add($.name),N.push(await this.planDropped($,Z)))},{baseline:C}=this.given.options,z=F.map(({at:U})=>U);C&&z.push(await this.
commits.named(C));for(const U of z)await q(await this.configAt(U),U);return C||await q(await this.configAtAutoBaseline()),N}async plan(F){const Y=[];for(const z of F)Y.push(await this.planOne(z));const N=await this.
findDropped(Y);this.autoBaselineFault&&Y[0]?.notes.push(V(this.autoBaselineFault));const{suite:q}=this.given.options;if(!q)return[...Y,...N];const C=[...this.all,...N.map(({today:z})=>z)].map(({name:z})=>z);
return et(q,C),[...Y,...N.filter(({today:z})=>q.includes(z.name))]}}}),2274:(function(S,P,t){t.d(P,{T:()=>c,u:()=>l});var m=t(8044),_=t(5862),y=t(21628),O=t(19756);const w=300;function g(i){return i===
void 0?"not set":(0,y.aY)(typeof i=="string"?i:(0,_.As)(i),w)}function h({written:i,checks:n}){const{checks:e,...r}=i,o=new Map;for(const[s,a]of Object.entries(r))o.set(`\`${s}\``,{value:a,path:[s]});
for(const[s,a]of[e??[]].flat().entries()){const{name:u,...E}=a,f=`the check ${(0,y.aY)(n[s]?.name??"")}`;o.set(f,{value:E,path:["checks",String(s)]})}return o}function l(i,n){const e=h(i),r=h(n),o=[];
for(const s of new Set([...e.keys(),...r.keys()])){const a=e.get(s),u=r.get(s);if((0,_.$N)(a?.value??null)===(0,_.$N)(u?.value??null))continue;const[E,f]=[a,u].map(b=>g(b&&(0,m.I)(b.value,n.redact))),
p=`The suite's rules were edited: ${`${s} was ${E}, and is ${f}`}.`;o.push({message:p,location:n.placeOf(u?.path??a?.path.slice(0,1)??[])})}return o}async function c(i,n,e){const r=i.repository?.filesAt(
n),o=[];for(const u of new Set(e))await r?.has(u)&&o.push(u);const s=o.length>0?await(0,O.Y)(i,n,o):[],a="The suite's rules were edited: its grader uses this file, which changed.";return s.map(u=>({message:a,
location:{file:u}}))}}),10048:(function(S,P,t){t.d(P,{Em:()=>o,Xi:()=>r,ne:()=>c,wy:()=>e});var m=t(76570),_=t(4424),y=t(16439),O=t(21628),w=t(58295);const g=/^\s*\[/,h=/^\s*[[{(]/,l=["|",";",","],c={
schema:{type:"string"},read(s){const a=w.Qq.read(s);if(a==="json"||a==="python")return a;if(a==="\\n")return{separator:`
`};if(/^[^\p{L}\p{N}]+$/u.test(a))return{separator:a};throw(0,w.Qm)(s,"","Valid choices: json, python, a separator with no letter or digit, such as |, or \\n.")}};function i(s){return(0,_.q)(s).ok}function n(s,a){
return g.test(s)&&i(s)?(0,m.Wp)(s,"json"):s.split(a).map(E=>E.trim()).filter(E=>E!=="")}function e(s,a,u){if(typeof a=="object")return n(s,a.separator);if(a==="json")return g.test(s)?(0,m.Wp)(s,"json"):
void 0;const E=i(s)?s:(0,y.B)(s);return g.test(s)||u!=="text"&&i(E)?(0,m.Wp)(E,"json"):void 0}function r(s){if(h.test(s))return i(s)?"json":i((0,y.B)(s))?"python":void 0;const a=l.find(u=>s.includes(u));
return a?{separator:a}:void 0}function o(s){return(0,O.aY)(`cell-lists: ${typeof s=="string"?s:`'${s.separator}'`}`)}}),29061:(function(S,P,t){t.d(P,{Eh:()=>n,OA:()=>l,m$:()=>e,oA:()=>c,yT:()=>i});var m=t(
31094),_=t(65344),y=t(58295);const O="a key, or a JSON Pointer in which `~` is `~0` and a `/` inside a key is `~1`",w={schema:y.Qq.schema,read(r){const o=y.Qq.read(r);if(!o.startsWith("/"))return{written:o,
path:[o]};if(!(0,m._V)(o))throw(0,y.Qm)(r,O);return{written:o,path:(0,m.vp)(o)}}},g={expected:w,answer:w,output:w,chunks:w,response:w,ended:w},h={id:(0,y.c3)(w),...g,input:w,tags:w,trial:w,records:w,checks:w,
tokens:w,cost:w,latency:w},l=(0,y.GS)(h),c=(0,y.GS)(g);function i(r){return _.k.some(o=>r?.[o]!==void 0)}function n(r){const o=_.m.filter(s=>r[s]!==void 0);return Object.fromEntries(o.map(s=>[s,r[s]]))}
function e(r,o){const s={...r};if(i(o))for(const a of _.k)delete s[a];return{...s,...o}}}),11502:(function(S,P,t){t.d(P,{l:()=>y});var m=t(56453),_=t(40136);class y{constructor(w,g){this.roles=w,this.
isTaken=g,this.madeUp=!1,this.position=0,this.repeats=new Map}skip(){this.position++}hasIdsIn(w){return this.first?.file===w&&this.first.hasId}refuseMixedIds(w,g,h){if(this.first?.file!==g&&(this.first=
{file:g,line:h,hasId:w}),this.first.hasId===w)return;const l=w?h:this.first.line,c=w?this.first.line:h;throw new _.IO(`the record has no id, but the one on line ${l} has`,"Give every record an id.",{file:g,
line:c})}idOf(w,g,h){const l=this.roles.idOf(w,h);if(this.refuseMixedIds(l!==void 0,h,w.line),l!==void 0)return l;this.madeUp=!0,this.position++;const c=this.roles.inputOf(w);return c===void 0?(this.positional??=
h,`#${this.position}`):this.idFromInput(c,g)}idFromInput(w,g){const h=(0,m.f)(w);if(!this.isTaken(h,g))return h;const l=h+(g??""),c=(this.repeats.get(l)??1)+1;return this.repeats.set(l,c),`${h}-${c}`}}}),
77288:(function(S,P,t){t.d(P,{Bf:()=>r,Vb:()=>o,at:()=>e,bk:()=>a,e5:()=>u,u_:()=>E,y:()=>f});var m=t(73248),_=t(47726),y=t(31094),O=t(1766),w=t(21628),g=t(34765),h=t(24985),l=t(40136),c=t(93142);const i=[],
n=80;function e({value:d},p){if(p)return p.length===1?(0,O.Dc)(d,p[0]):(0,y.fK)(d,p)}function r(d){return(0,O.Et)(d)&&!(d instanceof _.Lw)}function o(d,p,{line:b},M){const v=r(d)?(0,m.ap)(d):d;if(typeof v==
"string"&&v!=="")return v;const T="Make it a whole number, or a string that is not empty.";throw new l.IO(`the ${p} is ${(0,w.aY)((0,w.VH)(d))}`,(0,O.Gv)(d)?`${T} ${c.JM}`:T,{file:M,line:b})}function s(d){
return r(d)?(0,O.$4)(d):typeof d=="string"?d.trim():""}function a(d){return d===void 0?i:(typeof d=="string"?d.split(/[,;]/):[d].flat()).map(s).filter(Boolean)}function u({repeatedKey:d}){if(d!==void 0)
return g.Mz.stop("error","duplicate-key",{message:`has the key ${(0,w.aY)(d,n)} twice in its record`,hint:"Keep one of the two."})}function E({value:d}){const p=(0,O.Dc)(d,h.oZ);if(typeof p=="string")
return g.Mz.stop("pending","incomplete",{message:"has no output from the task",detail:p,hint:"Run `gradegate record`, which makes what is missing."})}function f(d,p){const b=p.indexOf("*");if(b<0)return[
p];const M=(0,y.fK)(d.value,p.slice(0,b)),v=Array.isArray(M)||(0,O.Gv)(M)?Object.keys(M):[];return v.length===0||v.includes("*")?[p]:v.flatMap(T=>f(d,p.with(b,T)))}}),80207:(function(S,P,t){t.d(P,{LW:()=>n,
ML:()=>d,ZU:()=>o,pS:()=>r,sj:()=>f});var m=t(1766),_=t(65344),y=t(21628),O=t(56566);const w={id:[/^id$/,/(?:^|_)(?:id|uid|uuid|idx|key|name)$/],expected:[/^expect/,/gold|ideal|truth|target|reference|label|correct|want/],
output:[/^(?:output|answer|response)s?$/,/actual|predict|completion|reply|generat|output|response|answer|result|got/,/text/]},g=["input","tags","trial","ended"],h=["choices","candidates","stop_reason",
"stopReason"],l=200,c=20,i=400;function n(p){return p.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/[\s-]+/g,"_").toLowerCase()}function e(p,b){for(const M of w[p]){const v=b.find(T=>M.test(n(T)));if(v!==
void 0)return v}if(p!=="id")return b.find(M=>(0,O.pA)(M,[p]))}function r(p){return/^[a-z/][\w/.*-]*$/i.test(p)&&!/^(?:null|true|false)$/i.test(p)?p:JSON.stringify(p)}function o(p){return p===void 0||typeof p==
"string"?"output":(0,m.Gv)(p)&&h.some(M=>M in p)?"response":"answer"}function s(p){const b=new Map;for(const[M,v]of Object.entries(p)){const T=[v].flat(),D=T.map(({written:j})=>r(j)).join(", ");b.set(
M,T.length===1?D:`[${D}]`)}return b}function a(p,b,M){const v=[...b.values(),...g];return Object.keys(p).slice(0,l).filter(T=>!v.includes(r(T))).filter(T=>!(T in w)||M.includes(T))}function u(p,b,M,v){
const T=s(M);let D=a(p,T,b);for(const j of b){const W=D.length===1&&b.length===1?D[0]:void 0,B=e(j,D)??W;D=D.filter(J=>J!==B);const V=B===void 0?v:r(B);if(j==="output"){for(const dt of _.k)T.delete(dt);
const J=B===void 0?void 0:p[B];T.set(o(J),V)}else T.set(j,V)}return T}function E(p,b,M){const v=Object.keys(p);return v.length===0?"The record is empty.":`The ${b==="fields"?"record":"output record"}'\
s ${M}s are ${(0,y.E5)(v,c)}.`}function f(p,b,M,v,T){const D=u(p,b,M,T.toUpperCase()),j=Array.from(D,([B,V])=>`${B}: ${V}`).join(", "),W=(0,y.aY)(`${v}: '{${j.replaceAll("'","''")}}'`,i);return`${E(p,
v,T)} If one of them holds it, name it: ${W}`}function d(p,b,M,v){return`${`Record it at ${(0,y.aY)(b.written)}, or mend the check's \`fields\`.`} ${E(p,M,v)}`}}),84e3:(function(S,P,t){t.d(P,{Y:()=>ct});
var m=t(1766),_=t(65344),y=t(21628),O=t(34765),w=t(40136),g=t(93142),h=t(76570),l=t(4424),c=t(16439),i=t(10048);const n="This grader reads the cell as JSON, in which text stands in double quotes. The \
`text` grader takes it as it is.",e="Write the list as `cell-lists` says, with commas, and with text in quotes.",r=_.k.filter(ot=>ot!=="output"),o=["chunks","ended",..._.m];function s(ot,Q){const ut=Q!==
"text"&&/^\s*(?:true|false)\s*$/i.test(ot);return(0,h.Wp)(ut?ot.toLowerCase():ot,Q)}function a(ot){const Q=(0,l.q)(ot,"record");return Q.ok&&!Q.tooDeep&&Q.repeatedKey===void 0?Q.value:s(ot,"json-or-te\
xt")}function u(ot){const Q=s(ot,"json-or-text");if(Q!==ot)return Q;const ut=(0,h.Wp)((0,c.B)(ot),"json");return Array.isArray(ut)?ut:ot}function E(ot,Q,ut,pt){if(ut.length>1)return a(ot);if(o.includes(
Q))return s(ot,"json-or-text");if(Q==="checks"||Q==="tags"&&ot.startsWith("["))return u(ot);if(Q!=="expected"&&Q!=="answer")return ot;const yt=pt.readings[Q],Pt=Q==="answer"&&yt==="text"?void 0:pt.lists;
return(Pt&&(0,i.wy)(ot,Pt,yt))??s(ot,yt)}function f(ot,{lists:Q}){if(Q&&ot.trimStart().startsWith("["))return e;const ut=(0,i.Xi)(ot);return ut?`If the cell holds a list, say so: ${(0,i.Em)(ut)}. ${n}`:
n}function d(ot,[Q=""]){return(0,m.Dc)(ot.value,(0,g.TM)(Q))}function p(ot,Q){const ut=(0,l.q)(ot),pt=ut.ok?ut:(0,l.q)((0,c.B)(ot));return`/${Q}${pt.ok?pt.repeatedKey:""}`}function b(ot,Q){const ut={...ot.
value},pt={...ot,value:ut},yt=Q.places.some(([Pt,xt])=>r.includes(Pt)&&d(ot,xt));for(const[Pt,xt]of Q.places){const Dt=d(ot,xt);if(Dt===void 0)continue;const Nt=xt[0]??"";if(Dt===""&&!(Pt==="output"&&
!yt)){delete ut[Nt];continue}const te=E(Dt,Pt,xt,Q);if(!(te instanceof O.Mz)){(0,m.Nk)(ut,Nt,te);continue}(0,m.Nk)(ut,Nt,Dt),te.reason==="duplicate-key"?pt.repeatedKey??=p(Dt,Nt):Pt==="expected"?pt.expectedFault=
te.asFaultOfExpected(f(Dt,Q)):Pt==="answer"&&(pt.answerFault=te.withHint(f(Dt,Q)))}for(const Pt of Q.hiddenKeys)delete ut[Pt];return pt}var M=t(31094),v=t(77288);const T=["custom_id"],D=[["response"],
["result"],["error"]],j=["response",[]];function W(ot,Q){return Q.includes("*")?(0,v.y)(ot,Q).some(ut=>(0,v.at)(ot,ut)!==void 0):(0,v.at)(ot,Q)!==void 0}function B(ot,Q){return(0,v.at)(ot,T)===void 0||
ot.shape==="row"||Q.some(([pt,yt])=>pt!=="response"||yt.join()!=="response")?!1:D.some(pt=>(0,v.at)(ot,pt)!==void 0)}class V{constructor(Q,ut,pt){this.paths=Q,this.option=ut,this.hintIfAbsent=pt,this.
places=[];for(const yt of _.k){const Pt=Q[yt];Pt&&this.places.push([yt,Pt])}}held(Q){const ut=this.places.filter(([,yt])=>W(Q,yt));if(ut.length<2)return ut;const pt=ut.filter(([,yt])=>!this.hasSecondRole(
yt));return pt.length>0?pt:ut}hasSecondRole(Q){const{input:ut,tags:pt,trial:yt}=this.paths;return[ut,pt,yt].some(Pt=>Pt&&(0,M.$2)(Pt)===(0,M.$2)(Q))}ambiguityFault(Q){if(Q.length<2)return;const ut=Q.map(
([Pt])=>Pt),pt=ut.at(-1),yt=`${this.option}: '{${pt}: ${pt}}'`;return O.Mz.stop("error","ambiguous-output",{message:`holds more than one output: ${(0,y.E5)(ut)}`,hint:`Keep one, or name the one to gra\
de: \`${yt}\``})}endedPath(Q,ut){const{ended:pt}=this.paths;if(!pt||!Q.includes("*"))return pt;const yt=ut.filter((Pt,xt)=>Q[xt]==="*");return pt.map(Pt=>Pt==="*"?yt.shift()??Pt:Pt)}outputsOf(Q){const ut=this.
held(Q),pt=B(Q,ut)?j:ut[0],[yt,Pt=[]]=pt??[],xt=(0,v.e5)(Q)??this.ambiguityFault(ut)??Q.answerFault;return(0,v.y)(Q,Pt).map(Dt=>{const Nt=yt&&(0,v.at)(Q,Dt),Yt=Q.tooDeep&&(0,m.f_)(Nt);return{role:yt,value:Yt?
void 0:Nt,ended:(0,v.at)(Q,this.endedPath(Pt,Dt)),path:Dt,fault:xt??(Yt?h.gZ:void 0),hintIfAbsent:yt?void 0:this.hintIfAbsent(Q)}})}}var J=t(80207);const dt=_.k,it=["expected",..._.k,"ended"],mt=["inp\
ut","trial"];function et(ot,Q){const ut=_.k.filter(Dt=>ot[Dt]),pt=ut.length>0?ut:_.k,yt=Q==="outputs"?[]:["expected","input","tags"];ot.checks&&Q!=="outputs"&&yt.push("checks");const Pt=_.m.filter(Dt=>ot[Dt]),
xt=Q==="cases"?[]:[...pt,"ended",...Pt];return[...yt,...xt,"trial"]}function K(ot,Q){const ut=et(ot,Q),pt=(Pt,xt)=>(0,M.$2)(ot[Pt]?.path??[])===`/${xt}`&&(it.includes(Pt)||mt.includes(xt)),yt=ut.filter(
Pt=>ot[Pt]||!ut.some(xt=>pt(xt,Pt)));return Object.fromEntries(yt.map(Pt=>[Pt,ot[Pt]?.path??[Pt]]))}function H([ot="",...Q]){return(0,M.$2)([(0,g.TM)(ot),...Q])}function I(ot){const Q=ot.find(([yt])=>yt===
"expected");if(!Q)return[];const[,ut]=Q,pt=ot.filter(([yt,Pt])=>dt.includes(yt)&&H(Pt)===H(ut));return pt.length>0&&ut[0]==="expected"?[Q]:pt}function x(ot){const Q=I(ot),ut=ot.filter(yt=>!Q.includes(
yt)),pt=([yt])=>it.includes(yt);return{places:[...ut.filter(yt=>!pt(yt)),...ut.filter(pt)],hiddenKeys:Q.map(([,[yt=""]])=>yt)}}var F=t(20744),Y=t(74062);function N(ot){if(ot===void 0||!(0,v.Bf)(ot))return;
const Q=(0,F.IF)(ot);return Q>=0?(0,Y.r)(Q):void 0}function q(ot,Q,ut){if(!Q.includes("*"))return new Array(ut).fill(N((0,v.at)(ot,Q)));const pt=(0,v.y)(ot,Q);return pt.length===ut?pt.map(yt=>N((0,v.at)(
ot,yt))):[]}function C(ot,Q,ut){const pt=Array.from({length:ut},()=>({}));for(const[yt,Pt]of Q){const xt=q(ot,Pt,ut);for(const[Dt,Nt]of pt.entries())Nt[yt]=xt[Dt]}return pt}const z=["id"],U=/^\s*expect(?:ed|d|s)?\s*$/i,
Z=O.Mz.stop("fail","too-deep",{message:`expects a value nested more than ${m.lr} levels deep`}),$="The first row was taken as the header. If it is a record, add a header above it, such as `id,input,ex\
pected,output`. Of a workbook, only the first sheet is read. ";function R(ot){return ot?.length===1?ot[0]:void 0}function tt({shape:ot}){return ot==="row"?"column":"key"}class ct{constructor(Q){this.rules=
Q;const{fields:ut,ofCheck:pt,option:yt,holds:Pt,needs:xt,cellLists:Dt}=Q;this.paths=K(ut,Pt),this.hasWildcard=_.k.some(Vt=>this.paths[Vt]?.includes("*")),this.usagePlaces=_.m.flatMap(Vt=>{const oe=this.
paths[Vt];return oe?[[Vt,oe]]:[]});const Nt=Pt==="both"?". If the outputs are in other files, give `outputs`.":"",Yt=_.k.map(Vt=>pt?.[Vt]).find(Boolean),te=Vt=>this.hintOfCheck(Vt,Yt)??this.hint(Vt,["\
output"])+Nt;this.outputs=new V(this.paths,yt,te);const Zt=ut.id?.map(({path:Vt})=>Vt)??[z,T],se=[...Zt.map(Vt=>["id",Vt]),...Object.entries(this.paths)];this.places=se,this.cellRules={...x(se),readings:xt.
readings,lists:Dt};const re=Vt=>Vt.map(([,[oe=""]])=>oe),Ft=re(se.filter(([Vt])=>Vt!=="input"&&Vt!=="tags"));this.sought={records:ut.records?.path,option:yt,keys:re(se),gradedKeys:Ft,idKey:R(Zt[0]),outputKey:R(
this.paths.output),takesWholeFiles:Pt==="outputs"}}typed(Q){return Q.shape==="row"?b(Q,this.cellRules):Q}hint(Q,ut){const pt=Q.value,yt=[...ut,...Object.keys(pt)].join(`
`),{fields:Pt,option:xt}=this.rules;if(this.lastHint?.about!==yt){const Dt=(0,J.sj)(pt,ut,Pt,xt,tt(Q));this.lastHint={about:yt,text:this.mayLackHeader(Q)?$+Dt:Dt}}return this.lastHint.text}hintOfCheck(Q,ut){
const pt=Q.value;return ut&&(0,J.ML)(pt,ut,this.rules.option,tt(Q))}mayLackHeader({shape:Q,value:ut}){const pt=yt=>Object.hasOwn(ut,(0,g.TM)(yt));return Q==="row"&&!this.sought.keys.some(pt)}isKnownByBatchId(Q,ut){
if((0,v.at)(Q,T)===void 0)return!1;const pt=(0,v.at)(Q,["response"])!==void 0;return ut.some(({written:yt,path:Pt})=>yt==="id"&&pt||(0,v.at)(Q,Pt)===void 0)}idOf(Q,ut){const pt=this.rules.fields.id,yt=({
path:xt})=>(0,v.at)(Q,xt)!==void 0;if(Q.key!==void 0&&!pt?.some(yt))return(0,v.Vb)(Q.key,"id",Q,ut);if(!pt||this.isKnownByBatchId(Q,pt)){const xt=(0,v.at)(Q,T)??(0,v.at)(Q,z);return xt===void 0?void 0:
(0,v.Vb)(xt,"id",Q,ut)}return pt.map(({path:xt,written:Dt})=>{const Nt=(0,v.at)(Q,xt);if(Nt!==void 0)return(0,v.Vb)(Nt,"id",Q,ut);const Yt=`the record has no id at ${(0,y.aY)(Dt)}`;throw new w.IO(Yt,this.
hint(Q,["id"]),{file:ut,line:Q.line})}).join("/")}inputOf(Q){return(0,v.at)(Q,this.paths.input)}checksOf(Q){return(0,v.at)(Q,this.paths.checks)??void 0}trialOf(Q,ut){const pt=(0,v.at)(Q,this.paths.trial)??
void 0;return pt===void 0?void 0:(0,v.Vb)(pt,"trial",Q,ut)}needsExpected({value:Q}){const{needs:ut,fields:pt}=this.rules;if(ut.expected!=="if-meant")return ut.expected;const yt=Object.keys(Q);return pt.
expected!==void 0||yt.some(Pt=>U.test(Pt))}expectationOf(Q){const ut=(0,v.at)(Q,this.paths.expected),pt=Q.tooDeep&&(0,m.f_)(ut),yt=ut===void 0&&this.needsExpected(Q),Pt=yt&&this.rules.holds==="both"&&
this.outputs.held(Q).length===0;return{expected:pt?void 0:ut,input:this.inputOf(Q),tags:(0,v.bk)((0,v.at)(Q,this.paths.tags)),fault:(0,v.e5)(Q)??Q.expectedFault??(pt?Z:void 0),hintIfAbsent:yt?this.hintOfCheck(
Q,this.rules.ofCheck?.expected)??this.hint(Q,Pt?["expected","output"]:["expected"]):void 0}}outputsOf(Q){const ut=this.rules.isRecorded?(0,v.u_)(Q):void 0,pt=this.outputs.outputsOf(Q);return ut?pt.map(
yt=>({...yt,fault:ut})):pt}usagesOf(Q,ut){if(this.usagePlaces.length!==0)return C(this.typed(Q),this.usagePlaces,ut)}}}),68854:(function(S,P,t){t.d(P,{R:()=>c,U:()=>l});var m=t(21628),_=t(99434),y=t(42177);
const O=["json-equal","text","number","unordered-set","tool-calls"],w=new _.P("The check has `not`, so `expected` is what the answer must not be.","Mend the output, or waive the case."),g=new _.P("The\
 check has one `expected` for all cases.","If the answer is right, edit the check, or waive the case."),h=new _.P("`expected` is a pattern.","If the answer is right, widen it by hand.");function l(i){
const{graderName:n,isNegated:e,expected:r,definition:o}=i;if(!O.includes(n)){const a=`Under ${(0,m.aY)(n)}, an answer cannot stand for \`expected\`.`;return new _.P(a,"Mend the output, edit the case b\
y hand, or waive it.")}if(e)return w;if(r!==void 0&&o===void 0)return g;const s=i.graderOptions;if(!(n!=="text"||!(0,y.Zf)(s)))return s.match==="regex"?h:new _.P(`Under \`match: ${s.match}\`, \`expected\
\` is only a part of the answer.`,"If the answer is right, write down by hand the part that matters.")}function c(i){return i.filter(n=>!l(n)).map(({name:n})=>n)}}),63439:(function(S,P,t){t.d(P,{B:()=>O});
var m=t(61790),_=t(76570),y=t(34765);class O{constructor(){this.assembled=[],this.parsed=[]}assemble(g){const{role:h,value:l,ended:c}=g,i=this.assembled.find(({output:e})=>e.role===h&&e.value===l&&e.ended===
c);if(i)return i.finished;const n=(0,m.f)(g);return this.assembled.push({output:g,finished:n}),n}parse(g,h){if(h==="text")return g;let l=this.parsed.find(i=>i.text===g);l||(l={text:g,answer:(0,_.Wp)(g,
"json")},this.parsed.push(l));const c=l.answer instanceof y.Mz&&l.answer.reason==="parse-error";return h==="json-or-text"&&c?g:l.answer}}}),57264:(function(S,P,t){t.d(P,{Wm:()=>h,X2:()=>l,yT:()=>g});var m=t(
31094),_=t(1766),y=t(21628),O=t(34765);const w=80;function g(c,i,n){const e=(0,m.$2)(c),r=O.Mz.mismatch({pass:!1},{message:`has nothing at ${(0,y.aY)(e,w)}`,differences:[{path:e,expected:i}],patterns:[
`missing ${(0,y.aY)(e,w)}`]});return(0,_.Gv)(n)||Array.isArray(n)?r:r.ofWrongKind()}function h(c,i){const n=typeof i=="string"&&/^\s*[{[]/.test(i);return O.Mz.stop("error","comparison-operands",{message:`\
expects nothing at ${(0,y.aY)((0,m.$2)(c),w)}`,hint:n?"`expected` is a string. Write it as a JSON value, without the quotes around it.":"Add it to `expected`, or give the check `tags`, so that it skip\
s such cases."})}function l(c,i){const{explanation:n}=c;if(!n||c.reason==="grader-error")return c;const e=(0,m.$2)(i),r=n.differences?.map(a=>({...a,path:e+a.path})),s=r&&/^differs (?:at|from what)/.test(
n.message)?(0,O.g7)(r):`${n.message} at ${(0,y.aY)(e,w)}`;return c.withExplanation({message:s,differences:r,offset:void 0})}}),5096:(function(S,P,t){t.d(P,{Gl:()=>y,MU:()=>g,cP:()=>w,hN:()=>h,mm:()=>_,
ui:()=>O});var m=t(34765);const _=m.Mz.stop("error","comparison-operands",{message:"has no check",hint:"Give it checks of its own, or a tag that one of the suite's checks names."});function y({tags:l},c){
return!l||l.some(i=>c.includes(i))}function O({grader:l,isNegated:c}){return l.isLowerBetter===!0&&!c}function w({grader:l,isNegated:c}){return l.labelsOf!==void 0&&!c}function g({at:l,grader:c}){return l?
"json":c.reads}function h(l){const{grader:c,extractExpected:i,expected:n}=l,e=g(l),r=n!==void 0,o=r||i.length>0;return{expected:r?!1:c.needsExpected,readings:{expected:o?"text":e,answer:e}}}}),82555:(function(S,P,t){
t.d(P,{z:()=>Y});var m=t(61790),_=t(32045),y=t(38877),O=t(47726),w=t(31094),g=t(1766),h=t(28418),l=t(34765),c=t(57264),i=t(10048);const n=1e4;function e(N,q,C){const{answer:z,finished:U}=C;if(N.reads!==
"text"||typeof q!="string"||z===void 0||q.length>n)return;const Z=(0,i.Xi)(q);if(!Z)return;const $=(0,i.wy)(q,Z,"text");if(!Array.isArray($)||N.checkExpected?.($))return;const R=N.grade({expected:$,answer:z,
text:U?.text,input:void 0});if(!(!(R instanceof l.Mz)||R.status!=="pass"))return`If \`expected\` is a table's cell, it would pass with ${(0,i.Em)(Z)}.`}var r=t(5096),o=t(21628);const s={written:"/[{\\[\
].*[}\\]]/s",apply(N){const q=Math.max(0,N.search(/[{[]/)),C=Math.max(N.lastIndexOf("}"),N.lastIndexOf("]"));return N.slice(q,C+1)}};function a(N){return N.includes("```")||N.includes("~~~")}function u(N){
return _.pj.apply(N)!==N}function E(N,q,C,z){const U=q.filter(pt=>pt!==_.pj&&pt!==_.AK),$=q.includes(_.pj)||u(C)?[_.pj]:[],R=q.includes(_.AK)?[_.AK]:[],tt=a(C)?[_.AK]:R,ct=[...$,...R,...U],ot=[...$,...tt,
...U],Q=[ct,ot].filter(pt=>pt.length>q.length);return N.reads!=="text"&&z.reason==="parse-error"&&Q.push([...$,...U,s]),Q}function f(N){return/^\w+$/.test(N)?N:`'${N.replaceAll("'","''")}'`}function d(N){
const q=N.map(z=>z.written).join(`
`);return N.length<=1?(0,o.aY)(`extract: ${f(q)}`,400):`${(0,o.aY)(`extract: ${JSON.stringify(q)}`,400)} (in the CLI, one --extract for each step)`}function p(N,q){const C=/^\s*<think/.test(q)&&!q.includes(
"</think");return N.includes(_.pj)&&C?"Its reasoning block is never closed, so no answer follows it.":N.includes(_.AK)&&q.split("```").length-1===1?"Its code fence is never closed.":void 0}function b(N,q,C,z,U){
const Z=z.reason==="parse-error";if(!(!Z&&!u(C)&&!a(C))){for(const $ of E(N,q,C,z)){const{status:R,reason:tt}=U($);if(R==="pass")return`It would pass with ${d($)}`;if(Z&&tt==="mismatch"&&$.at(-1)!==s)
return`It could be read with ${d($)}`}return p(q,C)}}const M=l.Mz.pass({pass:!0}),v=40,T=200;function D(N,q){if(typeof N!="string")return;const C=N.toLowerCase(),Z=[q].flat().filter($=>typeof $=="stri\
ng").map($=>({text:$,offset:C.indexOf($.toLowerCase())})).filter(({offset:$})=>$>=0);return Z.length===1?Z[0]:void 0}function j(N,q=0){if(typeof N!="string")return(0,o.VH)(N,T);const C=Math.max(0,q-v),
z=(0,o.Jj)(N.slice(C),T).toWellFormed();return JSON.stringify(C>0?`\u2026${z}`:z)}function W(N,q){const{detail:C,differences:z}=N.explanation??{},U=C??(z?.length?j(q):void 0);return N.withExplanation(
{hint:void 0,differences:void 0,detail:U})}function B(N,q,C,z){if(N.reason==="mismatch"&&!N.isOfWrongKind)return M;if(N.status==="fail")return W(N,z).withScore(0);if(N.status!=="pass")return N;const U=C!==
void 0&&q.grader.needsExpected!==!1,Z=U?D(z,C):void 0,R={message:`${U?`matches ${(0,o.aY)((0,o.VH)(Z?.text??C))}`:`passes ${(0,o.aY)(q.graderName)}`}, and must not`,detail:j(z,Z?.offset),patterns:["ma\
tches what it must not"]};return l.Mz.mismatch({pass:!1},R)}var V=t(9914),J=t(33956);const dt={reads:"json"},it="`output` is raw text. A value that is already parsed is an `answer`: rename it, or map \
it: `fields: '{answer: output}'`",mt="An `answer` is taken as it is. If this is raw text, call it `output`, or map it: `fields: '{output: answer}'`";function et(N,q){const{role:C,value:z,fault:U,hintIfAbsent:Z}=q;
if(U)return U;const $=N.withoutOutput??"comparison-operands";if(z===void 0){const tt={message:"has no output",hint:Z};return l.Mz.stop("error",$,tt).blamingCase()}if(C!=="output"||typeof z=="string")return;
const R=z===null||z instanceof O.Lw;return l.Mz.stop("error",$,{message:`has ${(0,g.go)(z)} for \`output\`, not text`,hint:R?"Record the output again.":it})}function K(N,q,C,z){const{check:U,expected:Z,
input:$,about:R}=N,{at:tt,grader:ct,isNegated:ot}=U,Q=tt?(0,w.fK)(q,tt):q,ut=Dt=>{const Nt=ot?B(Dt,U,Z,Q??null):Dt,Yt=Q===void 0;return{grade:tt&&!Yt?(0,c.X2)(Nt,tt):Nt,finished:C,extracted:z,answer:q,
lacksPart:Yt}};if(Q===void 0)return ut((0,c.yT)(tt??[],Z,q));const pt=C?.text,yt=C?.calls,Pt=tt||(0,r.MU)(U)!=="json"?void 0:z,xt=(0,V.J)(Q,"answer")??ct.grade({expected:Z,answer:Q,text:pt,answerText:Pt,
input:$,calls:yt,about:R});return xt instanceof l.Mz?ut(xt):xt.then(ut)}function H(N,q,C){const{check:z,memo:U}=N;if(z.grader.reads==="calls"&&C.calls)return K(N,(0,h.m)(C.calls),C);if(C.unanswered)return{
grade:(0,m.H)(C),finished:C};const Z=(0,_.o6)(q,C.text);if(Z instanceof l.Mz)return{grade:Z,finished:C};const $=U.parse(Z,(0,r.MU)(z));return $ instanceof l.Mz?{grade:$,finished:C,extracted:Z}:K(N,$,C,
Z)}function I(N,q){return typeof N!="string"?!1:q.extract.length>0||(0,r.MU)(q)!=="text"&&/^\s*[{[]/.test(N)}function x(N,q){const{check:C}=q,{grade:z,finished:U,answer:Z}=N;if(!U)return I(Z,C)?mt:void 0;
const $=tt=>H(q,tt,U).grade,R=C.at?dt:C.grader;return b(R,C.extract,U.text,z,$)}function F(N,q){const{check:C,expected:z}=q,U=x(N,q);return U||C.at||C.isNegated||!q.mayBeCell?U:e(C.grader,z,N)}function Y(N,q,C,z){
const U=C.role==="response"&&(0,y.TD)();if(U)return U.then(()=>Y(N,q,C,z));const{grader:Z}=N,{memo:$,about:R,mayBeCell:tt=!1}=z,ct=(0,J.k)(N,q);if(ct instanceof l.Mz)return{grade:ct.blamingCase()};const ot=et(
Z,C)??$.assemble(C);if(ot instanceof l.Mz)return{grade:ot};const Q={check:N,expected:ct,input:q.input,memo:$,about:R,mayBeCell:tt},ut=ot?H(Q,N.extract,ot):K(Q,C.value);return ut instanceof Promise||ut.
grade.status!=="fail"||Z.isUsers?ut:{...ut,grade:ut.grade.withHint(F(ut,Q))}}}),47700:(function(S,P,t){t.d(P,{Yd:()=>O,hK:()=>y,pK:()=>w});var m=t(21628),_=t(58295);function y(g,h){const l=(0,_.GS)(g);
return{optionsSchema:l.schema,bind:async(c,i)=>h(l.read(c),i)}}function O(g){const h=Object.entries(g).map(([c,i])=>{const n=typeof i=="string"?i:JSON.stringify(i);return`${c}: ${n}`}),l=h.join(", ");
return(0,m.aY)(h.length>1?`{${l}}`:l)}function w(g){return`It would pass with ${O(g)} in \`grader-options\`.`}}),83531:(function(S,P,t){t.d(P,{C:()=>s,V:()=>r});var m=t(31094),_=t(65044),y=t(1766),O=t(
21628),w=t(34765),g=t(40136),h=t(56566);const l=3,c=20,i={$any:'Write it as `{"$any": [value, \u2026]}`, with at least one value and no other key.',$optional:'Write it as `{"$optional": value}`, with \
no other key.',$regex:'Write it as `{"$regex": "pattern"}`, with no other key. Patterns have RE2 syntax: there is no lookaround or backreference, and `(?i)` ignores case.'};function n(a,{matchers:u,nfc:E}){
try{u?.(E?a.normalize("NFC"):a,"");return}catch(f){return{problem:`whose pattern ${(0,O.aY)(a,80)} is not valid`,detail:(0,g.bD)(f)}}}function e(a,u,E){const f=Object.keys(a).filter(p=>p!==u);if(f.length>
0)return{problem:`with ${(0,O.E5)(f,l)} beside it`};const d=a[u];if(u!=="$optional")return u==="$regex"?typeof d=="string"?n(d,E):{problem:`that holds ${(0,y.go)(d)}, not a pattern`}:Array.isArray(d)?
d.length===0?{problem:"with no values, which nothing matches"}:void 0:{problem:`that holds ${(0,y.go)(d)}, not a list`}}function r(a,u,E=[]){if(!u.matchers||!((0,y.Gv)(a)||Array.isArray(a)))return;const f=(0,y.
Gv)(a)?(0,_.LP)(a):void 0,d=f&&e(a,f,u);if(d){const p=E.length>0?` at ${(0,O.aY)((0,m.$2)(E),80)}`:"";return w.Mz.stop("error","comparison-operands",{message:`cannot be graded: \`expected\` has \`${f}\
\`${p} ${d.problem}`,detail:d.detail,hint:i[f]})}for(const[p,b]of Object.entries(a)){E.push(p);const M=r(b,u,E);if(E.pop(),M)return M}}function o({path:a,expected:u,actual:E,matcher:f}){if(u===void 0||
f)return[];const d=(0,y.Gv)(u)?Object.keys(u):[];return E===void 0?[...(0,m.vp)(a).slice(-1),...d]:d}function s(a,{matchers:u}){const E=a.slice(0,c),f=({expected:p,actual:b})=>(0,y.Gv)(p)||b===void 0;
if(!E.some(f))return;const d=E.flatMap(o);for(const p of d.filter(b=>b.startsWith("$"))){const b=(0,h.pA)(p,_.mX);if(u&&b&&b!==p)return`${(0,O.aY)(p,60)} is no matcher, so it was compared as a key. Di\
d you mean \`${b}\`?`;if(!u&&b===p)return`\`${b}\` is a matcher only with \`matchers: true\` in \`grader-options\`.`}}}),91188:(function(S,P,t){t.d(P,{t:()=>g});var m=t(31094),_=t(1766),y=t(21628);function O(h,l,c){
if(h===void 0)return!1;const[i,...n]=l;return i===void 0?!c||Array.isArray(h):i!=="*"?O((0,m.GG)(h,i),n,c):!Array.isArray(h)&&!(0,_.Gv)(h)?!1:Object.values(h).some(e=>O(e,n,c))}function w({option:h,path:l}){
const c=(0,y.aY)((0,m.$2)(l)||'""');return`\`${h}\`: ${c} matches ${h==="ignore"?"nothing":"no list"} in any case. Is it misspelt?`}class g{constructor({ignore:l,unordered:c}){this.hasSeenAny=!1,this.
ignoresAll=l.some(i=>i.join()==="*"),this.unused=[...l.map(i=>({option:"ignore",path:i})),...c.map(i=>({option:"unordered",path:i}))]}get isWatching(){return this.unused.length>0}see(l){this.hasSeenAny=
!0,this.isWatching&&(this.unused=this.unused.filter(({option:c,path:i})=>!O(l,i,c==="unordered")))}warnings(){const l=[];return this.ignoresAll&&l.push("`ignore`: `/*` leaves nothing to compare."),this.
hasSeenAny&&l.push(...this.unused.map(w)),l}}}),49411:(function(S,P,t){t.d(P,{jO:()=>dt,Fg:()=>H,tu:()=>K,WV:()=>it,UV:()=>mt});var m=t(58295),_=t(1763),y=t(65044),O=t(5862),w=t(34765),g=t(47700),h=t(
83531),l=t(91188),c=t(16071),i=t(42523);const n=w.Mz.pass({equal:!0}),e=(0,g.hK)(i.P,async I=>{const x=await(0,i.l)(I),{relaxations:F}=x,Y=new l.t(F);return{reads:"json",needsExpected:!0,...I.matchers&&
{checkExpected:N=>(0,h.V)(N,F)},grade({expected:N=null,answer:q}){if(Y.see(N),Y.see(q),!I.matchers&&(0,_.LC)(N,q))return n;const C=x.differences(N,q);if(C.length===0)return n;const z=(0,c.M9)(x,N,q,C),
U=z?(0,g.pK)(z):(0,h.C)(C,F),Z=w.Mz.differs({equal:!1},C).withHint(U);return I.matchers&&(0,y.wS)(N)&&typeof q!="string"?Z.ofWrongKind():Z},gradeOfEqual(){if(!(I.matchers||Y.isWatching))return n},labelsOf(N,q,C){
const z=(0,O.$N)(N);if(C)return{expected:[z],answered:[z]};const U=q===void 0?z:(0,O.$N)(q);return{expected:[z],answered:U===z?[]:[U]}},partDeciding:N=>x.partDeciding(N),warnings:()=>Y.warnings()}});var r=t(
73248),o=t(20744),s=t(1766),a=t(74062);const u={"at-least":(0,m.rf)(),"at-most":(0,m.rf)(),pass:(0,m.c3)(m.mh)},E="`at-least` is not above 0 and no score is negative, so every score passes.",f=w.Mz.pass(
{pass:!0});function d(I){return typeof I=="string"&&(0,s.Bp)(I)!==void 0?"This score is a string. Record it as a number, or map it as `output` to have it parsed.":typeof I=="string"?"List the labels t\
hat pass in `grader-options`, as in `pass: [correct]`.":typeof I=="object"&&I!==null?"Point `answer` in `fields` at the verdict itself.":void 0}function p(I,x,F,Y){const N=[{path:"",expected:x,actual:F}];
return w.Mz.mismatch({pass:!1},{message:I,differences:N,hint:Y})}function b(I,{least:x,most:F}){return x!==void 0&&(0,r.S$)(I,x)<0?p("scores below `at-least`",x,I):F!==void 0&&(0,r.S$)(I,F)>0?p("score\
s above `at-most`",F,I):f}function M(I,x,F){const Y="has a verdict that does not pass",N=x.length>0&&typeof I=="string";if(x.length>0&&I!==!1){const C=p(Y,x.length===1?x[0]:x,I);return N||I===!0?C:C.ofWrongKind()}
if(F!==void 0)return p("has no number for a score",F,I,d(I)).ofWrongKind();const q=p(Y,!0,I,d(I));return I===!1?q:q.ofWrongKind()}const v=(0,g.hK)(u,I=>{const{"at-most":x,pass:F=[]}=I,Y=x!==void 0,N=I["\
at-least"]??(Y?void 0:1);if(N!==void 0&&x!==void 0&&(0,r.S$)(N,x)>0)throw new m.FQ("is below `at-least`, so no score would pass","Raise it.",["at-most"]);let q=!1,C=!1;const z=()=>Y||C||(0,r.S$)(N??1,
0)>0;return{warnings:()=>q&&!z()?[E]:[],reads:"json-or-text",needsExpected:!1,isLowerBetter:Y,grade({answer:U}){const Z=F.some($=>(0,_.LC)($,U));return(0,s.Et)(U)?(q=!0,C||=(0,r.S$)(U,0)<0,(Z?f:b(U,{least:N,
most:x})).withScore((0,a.r)((0,o.IF)(U)))):Y?Z?f.withScore(0):M(U,F,x).withScore(null):U===!0||Z?f:M(U,F,x)}}});var T=t(44139);const D=/[\n\r]/g;function j(I,x){if(!I?.isWellFormed())return;const F=I.
replace(D,"");return w.Mz.pass(new w.kB(`{"status":"parsed","value":${F}${x}}`))}const W=',"equal":true',B=(0,g.hK)({},()=>({reads:"json",needsExpected:"if-meant",withoutOutput:"invalid-text-chunks",grade({
expected:I,answer:x,answerText:F}){const Y={status:"parsed",value:x};return I===void 0?j(F,"")??w.Mz.pass(Y):(0,_.LC)(I,x)?j(F,W)??w.Mz.pass({...Y,equal:!0}):w.Mz.differs({...Y,equal:!1},(0,T.t)(I,x))},
gradeOfEqual:I=>j(I(),W)}));var V=t(60162);const J=()=>Promise.all([t.e(766),t.e(489)]).then(t.bind(t,35792)),dt={"json-equal":async()=>e,"unordered-set":async()=>V.V,"stream-json":async()=>B,text:async()=>(await J()).
text,number:async()=>(await J()).number,"json-schema":async()=>(await J()).jsonSchema,"tool-calls":async()=>(await J()).toolCalls,ranking:async()=>(await J()).ranking,score:async()=>v,command:async()=>(await J()).
command},it=I=>/^\.\.?\//.test(I);function mt(I){const x=I.trim();return x==="command"||it(x)}const et=(0,m.yL)(Object.keys(dt)," Or the path of your own module, beginning with ./",{exact:"text","exac\
t-match":"text",contains:"text",regex:"text"}),K={schema:{anyOf:[et.schema,{type:"string",pattern:"^\\.\\.?/"}]},read:I=>typeof I=="string"&&it(I.trim())?I.trim():et.read(I)};async function H(I){return dt[I]?.()??
(await J()).moduleGrader(I)}}),16071:(function(S,P,t){t.d(P,{Bm:()=>e,M9:()=>r,Tu:()=>i});var m=t(44139),_=t(31094),y=t(20744),O=t(1766);const w=200,g=8,h=1e-12,l=/[^ -~]/;function c({expected:o,actual:s}){
if(!(0,O.Et)(o)||!(0,O.Et)(s))return Number.NaN;const a=(0,y.IF)(o),u=(0,y.IF)(s);if(Number.isInteger(a)&&Number.isInteger(u))return Number.NaN;const E=Math.abs(a-u),f=Math.abs(a)/100;return E<f?E:Number.
NaN}function i(o){const s=Math.max(...o.map(c));return Number.isFinite(s)?+`1e${Math.floor(Math.log10(s||h))+1}`:void 0}function n(o,s){const a=(0,_.vp)(s).slice(0,g),u=[],E=[];for(const[f,d]of a.entries()){
const p=Array.isArray((0,_.fK)(o,a.slice(0,f)));p&&u.push([...E]),E.push(p?"*":d)}return u}function e(o,s){return o.length>w?void 0:o.every(({expected:E=null,actual:f=null})=>E===null&&f===null)&&s({nullIsAbsent:!0})?
{"null-is-absent":!0}:o.every(({expected:E,member:f})=>E===void 0&&!f)&&s({subset:!0})?{subset:!0}:void 0}function r({relaxations:o},s,a,u){const[E]=u;if(!E||u.length>w)return;const f=v=>new m.L({...o,
...v}).matches(s,a),d=e(u,f);if(d)return d;if(typeof E.actual=="string"&&l.test(E.actual)&&f({nfc:!0}))return{unicode:"nfc"};const b=i(u);if(b&&f({tolerance:b}))return{tolerance:b};if(u.length===1)return;
const M=n(a,E.path).map(v=>[...o.unordered,v]).findLast(v=>f({unordered:v}));return M&&{unordered:M.map(_.$2)}}}),42523:(function(S,P,t){t.d(P,{P:()=>w,l:()=>g});var m=t(44139),_=t(58295);const y=2e3;
async function O(){const{compilePattern:h}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638)),l=new Map;return(c,i)=>{l.size>y&&l.clear();const n=l.get(c)??h(c,"");return l.set(c,n),n.test(i)}}
const w={ignore:(0,_.c3)(_.Wn),unordered:(0,_.c3)(_.Wn),tolerance:(0,_.rf)(0),unicode:(0,_.yL)(["nfc"]),subset:_.Jt,"null-is-absent":_.Jt,matchers:_.Jt};async function g({ignore:h=[],unordered:l=[],tolerance:c,
unicode:i,subset:n,"null-is-absent":e,matchers:r}){if(h.some(o=>o.length===0)){const o="names the whole answer, so every case would pass";throw new _.FQ(o,"Remove the empty pointer.",["ignore"])}return new m.
L({ignore:h,unordered:l,tolerance:c,nfc:i==="nfc",subset:n,nullIsAbsent:e,matchers:r?await O():void 0})}}),42177:(function(S,P,t){t.d(P,{Rb:()=>w,V5:()=>_,Zf:()=>y,eV:()=>O});var m=t(58295);const _={match:(0,m.
yL)(["exact","contains","word","starts-with","ends-with","regex","f1"]),need:(0,m.yL)(["any","all"]),"at-least":m.uM,trim:m.Jt,"ignore-case":m.Jt,unicode:(0,m.yL)(["nfc"]),"plain-punctuation":m.Jt,normalize:(0,m.
yL)(["squad"])};function y({match:g="exact"}){return g!=="exact"&&g!=="f1"}function O({match:g,normalize:h}){return h!==void 0||g==="word"||g==="f1"}function w(g){return g.match==="f1"?g["at-least"]??
1:1}}),60162:(function(S,P,t){t.d(P,{T:()=>a,V:()=>f});var m=t(1763),_=t(5862),y=t(1766),O=t(21628),w=t(34765),g=t(58295),h=t(47700);const l=w.Mz.pass({missing:[],extra:[],duplicates:[],pass:!0}),c="R\
emove the repeat from the case, or set `duplicates` to `count` or `ignore` in `grader-options`.";function i(d){const p=new Map;return d.forEach((b,M)=>{const v=(0,_.$N)(b),T=p.get(v);T?T.positions.push(
M):p.set(v,{value:b,positions:[M]})}),p}function n(d,p){return d.get(p)?.positions.length??0}function e(d,p){const b=[];for(const[M,v]of d)p(M,v.positions.length)&&b.push(v);return b.sort((M,v)=>(0,m.
ck)(M.value,v.value))}function r(d,p){return w.Mz.stop("error","expected-set-definition",{message:d,hint:p})}function o(d){if(!Array.isArray(d))return r(`expects ${(0,y.go)(d)}, not a list`,"Write `ex\
pected` as a list.")}function s(d){const p=d.every(b=>typeof b=="string");return new Set(p?d:d.map(_.$N)).size<d.length}function a(d,p="Remove the repeat from the case."){if(!Array.isArray(d))return o(
d);if(!s(d))return;const[b]=e(i(d),(M,v)=>v>1);return r(`lists ${(0,O.aY)((0,O.VH)(b.value))} more than once in \`expected\``,p)}function u(d,p,b){const M=[];for(const{value:B,positions:V}of d)M.push(
{path:`/${V[0]}`,expected:B,member:"missing"});for(const{value:B,positions:V}of p)M.push({path:`/${V[0]}`,actual:B,member:"extra"});for(const{value:B,positions:V}of b)M.push({path:`/${V.at(-1)}`,actual:B,
member:"repeated"});const T=`has the wrong members: ${Object.entries({missing:d,extra:p,repeated:b}).filter(([,B])=>B.length>0).map(([B,V])=>`${V.length} ${B}`).join(", ")}`,j=d.length+p.length===0?(0,h.
pK)({duplicates:"ignore"}):void 0,W=B=>B.map(({value:V})=>V);return w.Mz.mismatch({missing:W(d),extra:W(p),duplicates:W(b),pass:!1},{message:T,differences:M,hint:j})}function E(d,p,b){if((0,m.LC)(d,p))
return l;const M=i(d),v=i(p),T=(V,J)=>b==="count"?n(v,V)<J:!v.has(V),D=(V,J)=>J>Math.max(1,n(M,V)),j=e(M,T),W=e(v,V=>!M.has(V)),B=b==="ignore"?[]:e(v,D);return j.length+W.length+B.length===0?l:u(j,W,B)}
const f=(0,h.hK)({duplicates:(0,g.yL)(["forbid","count","ignore"])},({duplicates:d="forbid"})=>({reads:"json",needsExpected:!0,checkExpected:p=>d==="forbid"?a(p,c):o(p),grade({expected:p,answer:b}){return Array.
isArray(b)?E(p,b,d):w.Mz.notAList(p,b)},labelsOf:(p,b)=>({expected:[...i(p).keys()],answered:Array.isArray(b)?[...i(b).keys()]:[],areMembers:!0})}))}),9914:(function(S,P,t){t.d(P,{J:()=>h});var m=t(47726),
_=t(31094),y=t(21628),O=t(34765);const w=80,g="NaN and Infinity never pass. Record a real number, or null if there is none.";function h(l,c){const i=(0,m.ke)(l);if(!i)return;const n=c==="expected"?"ex\
pects":"answers",e=i.path.length>0?` at ${(0,y.aY)((0,_.$2)(i.path),w)}`:"",r=`${n} \`${i.word}\`${e}, which JSON does not have`;return O.Mz.stop("error","comparison-operands",{message:r,hint:g})}}),57032:(function(S,P,t){
t.d(P,{l:()=>o});var m=t(31094),_=t(34765),y=t(5096),O=t(1766);function w(s,a){return a.every((u,E)=>u===s[E])}function g({at:s=[]},a){return s.length>0?[s.slice(0,1)]:(0,O.Gv)(a)?Object.keys(a).map(u=>[
u]):[]}function h(s){return s.map(a=>a.normalize("NFC"))}function l(s){const a=h(s);return Array.from({length:s.length+1},(u,E)=>(0,m.$2)(a.slice(0,E)))}function c({status:s,reason:a,explanation:u}){if(s===
"pass")return()=>!1;if(a!=="mismatch"||!u?.differences)return()=>!0;const E=new Set(u.differences),f=Array.from(E,({path:b})=>l((0,m.vp)(b))),d=new Set(f.map(b=>b.at(-1))),p=new Set(f.flat());return b=>{
const M=l(b);return p.has(M.at(-1))||M.some(v=>d.has(v))}}function i(s,a,u,E,f){const{at:d=[],grader:p}=a;if(w(d,s))return E.status==="pass";if(!w(s,d))return;const b=s.slice(d.length),M=p.partDeciding?.(
b);if(!(!M||(0,m.fK)(u,b)===void 0))return!f([...d,...M])}function n(s,a,u,E){const f=s.flatMap(b=>b==="*"?g(a,u):[(0,m.vp)(b)]),d=c(E),p={};for(const b of f){const M=i(b,a,u,E,d);M!==void 0&&(p[(0,m.
$2)(b)]=M)}return p}var e=t(33956);function r(s,a,{grade:u,answer:E}){const f=u.status==="pass",p=f||u.reason==="mismatch"?(0,m.fK)(E,s.at??[]):void 0;return s.grader.labelsOf?.(a,p,f)}function o(s,a,u,E){
const f=s.filter(v=>v.check===void 0||v.check===a.name),d=(0,y.cP)(a)&&f.some(({subject:v})=>v==="labels"),p=f.flatMap(({path:v})=>v??[]),b=p.length>0&&!a.isNegated;if(!d&&!b)return;const M=(0,e.k)(a,
u);if(!(M===void 0||M instanceof _.Mz))return{labels:d?r(a,M,E):void 0,fields:b?n(p,a,M,E.grade):void 0}}}),33956:(function(S,P,t){t.d(P,{k:()=>c});var m=t(32045),_=t(76570),y=t(31094),O=t(34765),w=t(
57264),g=t(9914);function h(i,n,e){if(n.length===0)return i;if(Array.isArray(i)&&e==="text"){const s=i.map(a=>h(a,n,e));return s.find(a=>a instanceof O.Mz)??s}if(typeof i!="string")return i;const r=(0,m.
o6)(n,i),o=r instanceof O.Mz?r:(0,_.Wp)(r,e);return o instanceof O.Mz?o.asFaultOfExpected("Mend the case, or `extract-expected`."):o}function l(i,n){const{grader:e,extractExpected:r}=i,o=i.expected===
void 0?i.at:void 0,s=h(n,r,o?"json":e.reads);if(!o||s instanceof O.Mz)return s;const a=(0,y.fK)(s,o);return a===void 0&&e.needsExpected?(0,w.Wm)(o,s):a}function c(i,{expected:n,fault:e,hintIfAbsent:r}){
if(e)return e;if(n===void 0){if(!r)return;const E={message:"has no `expected`",hint:r};return O.Mz.stop("error","comparison-operands",E)}const{grader:o}=i,s=l(i,n);if(s===void 0||s instanceof O.Mz)return s;
const a=o.needsExpected===!1&&!o.isUsers,u=(0,g.J)(s,"expected");return u?a?void 0:u:o.checkExpected?.(s)??s}}),37778:(function(S,P,t){t.d(P,{Rp:()=>y,aT:()=>O,tg:()=>g});var m=t(34765),_=t(23194);function y({
shownTrial:h,shownResult:l}){return{trial:h,result:l}}function O({trial:h,result:l}){const c=l.criteria?.value()?.expected;return c===void 0?h.expected?.value():c}function w(h,l,c,i){let n=l[0],e,r=0,
o=0;for(const d of l){const{status:p,score:b}=d.result;o+=b??i(d.result),p==="pass"?e??=d:r++,(0,m.Bx)(p,n.result.status)&&(n=d)}const a=r<=c.trialCount-c.passesNeeded&&n.result.status!=="error"?e:void 0,
{trial:u,result:E}=a??n,f=o/l.length;return!a&&r===0?{name:h,status:"pending",reason:"incomplete",score:f,trial:u,result:E}:{name:h,status:E.status,reason:E.reason,score:f,trial:u,result:E}}function g(h,l){
const c=new Map;for(const n of h.trials())for(const e of n.checks()){const r=c.get(e.check);r?r.push({trial:n,result:e}):c.set(e.check,[{trial:n,result:e}])}const i=new Map;for(const[n,e]of c)n!==_.Db&&
i.set(n,w(n,e,h,l));return i}}),18994:(function(S,P,t){t.d(P,{V:()=>m});function m(_,y){const O=_==="pass";return O===(y==="pass")?"unchanged":O?"fixed":"regressed"}}),59438:(function(S,P,t){t.d(P,{$5:()=>g,
DI:()=>_,JD:()=>y,KF:()=>w,Op:()=>O,sV:()=>m});const m={hasRegressed:!1,hasLost:!1,hasWorse:!1,hasNewError:!1,hasNewPending:!1,failsNewCheck:!1},_=({now:h})=>h!==void 0&&h.status!=="pass",y=({change:h})=>h===
"removed",O=h=>h.change==="added"&&_(h),w=(h,{now:l,before:c})=>l?.status===h&&c?.status!==h;function g(h,{unknown:l}){const c={hasRegressed:h.some(({change:i})=>i==="regressed"),hasLost:h.some(y),hasWorse:h.
some(({isWorse:i})=>i),hasNewError:!l&&h.some(i=>w("error",i)),hasNewPending:!l&&h.some(i=>w("pending",i)),failsNewCheck:!l&&h.some(O)};return Object.values(c).includes(!0)?c:m}}),22132:(function(S,P,t){
t.d(P,{I:()=>O});var m=t(18994),_=t(59438);function y({now:w,before:g,unknown:h,isNew:l,news:c}){return w?l?"added":c.hasRegressed?"regressed":h||!g?null:(0,m.V)(w.status,g.status):"removed"}class O{constructor(g){
this.pair=g;const{index:h,now:l,before:c,unknown:i,edits:n}=g;this.index=h,this.now=l,this.before=c,this.status=l?.status??null,this.statusBefore=i?"unknown":c?.status??"absent",this.unknown=i,this.change=
y(g),this.expectedChanged=n.expectedChanged,this.inputChanged=n.inputChanged,this.news=g.news}get latest(){return this.now??this.before}get id(){return this.latest.id}get tags(){return this.latest.tags}get reason(){
return this.now?.reason??null}get fails(){return this.status!==null&&this.status!=="pass"}get worsened(){return this.news.hasWorse&&this.change!=="regressed"}get isSteady(){const g=this.status==="pass"&&
this.change!=="fixed",h=this.expectedChanged||this.inputChanged;return!g||h||this.news!==_.sV?!1:!this.flaky&&this.trials>=this.trialsBefore}get score(){const{now:g}=this;if(!g)return null;const{comparer:h}=this.
pair;if(h.hasOneResult(g))return h.scoreOf(g.shownResult);const l=this.checks().flatMap(c=>c.now?.score??[]);return l.reduce((c,i)=>c+i,0)/(l.length||1)}get namesChecks(){return this.pair.comparer.namesChecks}get editedChecks(){
return this.pair.edits.editedChecks??[]}checks(){return this.knownChecks??=this.pair.comparer.compare(this.pair),this.knownChecks}get caseAt(){return this.now?this.now.at:{file:this.latest.at.file}}get trials(){
return this.now?.trialCount??0}get trialsBefore(){return this.unknown?0:this.before?.trialCount??0}get passes(){return this.now?.passCount??0}get flaky(){const{trials:g}=this;return g>1&&this.passes>0&&
this.passes<g}}}),16307:(function(S,P,t){t.d(P,{U:()=>K});var m=t(23194);const _=2**12,y=2**16-1;function O(H,I){const x=H?.likeness??0,F=I?I.likeness:0;return x===0||I&&F===0?0:x*_+F}class w{constructor(I){
this.groups=[],this.numbersByKey=new Map,this.numbers=new Uint16Array(I)}join(I,x,F){const Y=this.numbersByKey.get(O(x,F));if(Y===void 0)return;this.numbers[I]=Y;const N=this.groups[Y-1];return N.times++,
N}begin({index:I,now:x,before:F},Y){const N=O(x,F);N===0||this.groups.length===y||this.numbersByKey.set(N,this.groups.push({index:I,times:1,isUnchanged:Y}))}groupOf(I){const x=this.numbers[I];return x===
0?void 0:this.groups[x-1]}}var g=t(59438);class h{constructor(){this.sums=new Map}add({name:I,now:x,before:F,change:Y},N){let q=this.sums.get(I);q||(q={total:0,pass:0,regressed:0,fixed:0,score:0,paired:0,
scoreChange:0},this.sums.set(I,q)),x&&(q.total+=N,q.score+=x.score*N,x.status==="pass"&&(q.pass+=N),(Y==="regressed"||Y==="fixed")&&(q[Y]+=N),F&&(q.paired+=N,q.scoreChange+=(x.score-F.score)*N))}counts(){
return Array.from(this.sums,([I,{score:x,paired:F,scoreChange:Y,...N}])=>({name:I,...N,score:N.total>0?x/N.total:null,scoreChange:F>0?Y/F:null}))}}var l=t(22132),c=t(37778),i=t(18994),n=t(25954);const e=new Map;
function r({status:H,reason:I},x){return x?H==="pass":I!=="grader-error"}class o{constructor(I,x,F){const Y=new Set([...I.checkNames,...x?.checkNames??[]]);this.namesChecks=F||Y.size>1,this.worstScore=
({check:N,isLowerBetter:q})=>{if(!q)return 0;const z=[I.highestScore(N),x?.highestScore(N)].filter(U=>U!==void 0);return z.length>0?Math.max(...z):0}}scoreOf(I){return I.score??this.worstScore(I)}hasOneResult({
trialCount:I,passesNeeded:x}){return!this.namesChecks&&I===1&&x===1}checksIn(I){return I?(0,c.tg)(I,this.worstScore):e}compare({now:I,before:x,unknown:F,isNew:Y}){const N=this.checksIn(I),q=x===I?N:this.
checksIn(x),C=I?.trialCount===1&&x?.trialCount===1,z=[];for(const[U,Z]of N){const $=q.get(U),R=$&&r($,F)?$:void 0;let ct=Y||x!==void 0&&!$&&F!=="no-baseline"?"added":null;R&&(ct=(0,i.V)(Z.status,R.status));
const Q=!!(R&&C&&ct!=="regressed"&&(0,n.uU)(Z,R));z.push({name:U,now:Z,before:R,change:ct,isWorse:Q})}for(const[U,Z]of q)N.has(U)||z.push({name:U,now:void 0,before:Z,change:"removed",isWorse:!1});return z}mayHaveWorsened({
now:I,before:x,unknown:F}){if(F||I?.trialCount!==1||x?.trialCount!==1)return!1;const Y=I.shownResult,N=x.shownResult;return Y.score!==N.score?!0:Y.status!=="pass"&&Y.details?.text!==N.details?.text}}var s=t(
22085),a=t(45764),u=t(49186),E=t(15186);const f=1+1e-7,d=(H,I)=>H.p-I.p;function p(H,I){const x=[],F=[];for(const{tests:C,attainable:z,outcomes:U}of H){const Z={testsLeft:C,perTest:0};for(const $ of z)
$>0&&x.push({p:$,charge:Z});for(const $ of U)F.push({...$,charge:Z})}x.sort(d),F.sort(d);const Y=[];let N=0,q=0;for(const{subject:C,tests:z,p:U,charge:Z}of F){for(let $=x[q];$&&$.p<=U*f;$=x[++q])N+=$.
charge.testsLeft*($.p-$.charge.perTest),$.charge.perTest=$.p;if(N>I*f)break;Y.push(C),N-=z*Z.perTest,Z.testsLeft-=z}return Y}function b(H,I){return I*(I+1)/2+H}function M({passes:H,trials:I,passesBefore:x,
trialsBefore:F}){return H*F<x*I}function v({trials:H,trialsBefore:I},x){if(I===0)return!1;let F=1;for(let Y=1;Y<=H;Y++)if(F*=Y/(I+Y),F<=x*f)return!0;return!1}function T(H){const I=new Map;for(const x of H){
const{trials:F,trialsBefore:Y}=x,N=x.passes+x.passesBefore,q=`${F} ${Y} ${N}`,C=I.get(q)??{margins:{trials:F,trialsBefore:Y,allPasses:N},tables:[]};I.set(q,C),C.tables.push(x)}return[...I.values()]}function D(H,I){
const x=[];let F=0;for(const Y of H){F+=Y.cases;const N=I.get(Y.passes);N!==void 0&&M(Y)&&x.push({subject:Y,tests:Y.cases,p:N})}return{tests:F,attainable:[...I.values()],outcomes:x}}async function j(H,I){
if(!H.some(M))return[];const{fisherTails:x}=await t.e(488).then(t.bind(t,36301)),F=T(H).map(Y=>D(Y.tables,x(Y.margins,I*f)));return p(F,I)}class W{constructor(){this.tables=new Map}add(I){const x=this.
tableOf(I);if(x){x.cases++;return}const{passes:F,trials:Y,passesBefore:N,trialsBefore:q}=I,C=b(N,q),z=this.tables.get(C)??new Map;this.tables.set(C,z),z.set(b(F,Y),{passes:F,trials:Y,passesBefore:N,trialsBefore:q,
cases:1})}async conclude(I){const F=[...this.tables.values()].flatMap(N=>[...N.values()]).filter(N=>v(N,I)),Y=new Set(await j(F,I));return{hasFallen:N=>Y.has(this.tableOf(N)),couldAnyFall:F.length>0}}tableOf({
passes:I,trials:x,passesBefore:F,trialsBefore:Y}){return this.tables.get(b(F,Y))?.get(b(I,x))}}var B=t(96073);function V(H){return[...H].sort(([I],[x])=>I-x)}class J{constructor(){this.cases=new Map,this.
total=0}add(I,x,F=1){if(this.total+=F,I===0)return;const Y=this.cases.get(I)??new Map;Y.size===0&&this.cases.set(I,Y),Y.set(x,(Y.get(x)??0)+F)}estimates(){const I=V(this.cases),x=I[0]?.[0]??0,Y=(I.at(
-1)?.[0]??0)>1?x:0,N=new Float64Array(Y),q=new Float64Array(Y);for(const[C,z]of I)for(const[U,Z]of V(z)){let $=1,R=1;for(let tt=0;tt<Y;tt++)$*=Math.max(0,U-tt)/(C-tt),R*=Math.max(0,C-U-tt)/(C-tt),N[tt]=
N[tt]+Z*$,q[tt]=q[tt]+Z*(1-R)}return{passHatK:Array.from(N,C=>C/this.total),passAtK:Array.from(q,C=>C/this.total)}}}var dt=t(12140);class it{constructor(){this.counts={total:0,pass:0,fail:0,pending:0,
error:0,regressed:0,fixed:0,added:0,removed:0},this.worsened=0,this.uncompared=0,this.hasTrials=!1,this.unknownCounts=new Map,this.estimates=new J,this.byTag=new Map}add(I,x){const{status:F,change:Y,trials:N,
unknown:q}=I;if(Y&&Y!=="unchanged"&&(this.counts[Y]+=x),!F)return;this.counts.total+=x,Y||(this.uncompared+=x),this.counts[F]+=x,N>1&&(this.hasTrials=!0),I.worsened&&(this.worsened+=x),q&&this.unknownCounts.
set(q,(this.unknownCounts.get(q)??0)+x);const C=F==="error"&&N===1?0:N;this.estimates.add(C,I.passes,x);for(const z of I.tags)this.addToTag(z,I,x)}addToTag(I,{status:x,change:F},Y){const N=this.byTag.
get(I)??{total:0,pass:0,regressed:0,fixed:0};this.byTag.set(I,N),N.total+=Y,x==="pass"&&(N.pass+=Y),(F==="regressed"||F==="fixed")&&(N[F]+=Y)}tags(){return[...this.byTag].sort(([I],[x])=>I<x?-1:1)}stats(I){
const{pass:x,total:F,regressed:Y,fixed:N}=this.counts;return{passRate:F>0?x/F:0,passRateInterval:(0,dt.Y)(x,F),mcnemarP:I?(0,B.QL)(Y,N):null,...this.estimates.estimates()}}}const mt=-1;function et(H,I,x){
return x<H.idCount&&H.idAt(x)===I?H.at(x):H.get(I)}class K{constructor(I,x,{gaps:F={},editsOf:Y=s.F9,listsChecks:N=!1}={}){this.head=I,this.baseline=x,this.trialCounts=new W,this.unsteady=[],this.tally=
new it,this.checkTally=new h,this.edits=new Map,this.news=new Map,this.hasBaselineResults=x!==void 0&&!F.hasNoResults,this.known=new a.IM({...F,hasNoResults:!this.hasBaselineResults}),this.comparer=new o(
I,x,N),this.scorer=new E.rD(this.comparer,F.mayBeUnfinished===!0);const q=I.checkNames.filter($=>$!==m.Db);this.scores=new u.pK(x?q:[]);const C=I.total+(x?.total??0);this.headPositions=new Int32Array(
C),this.baselinePositions=new Int32Array(C),this.steady=new Uint8Array(C),this.alike=new w(C);let z=0;this.matchCases(($,R)=>{const tt=$&&R&&I!==x?Y($,R):s.qG;this.addCase(z,$,R,tt),this.isSteady(z)||
this.unsteady.push(z),z++});for(const{index:$,times:R,isUnchanged:tt}of this.alike.groups)tt&&R>1&&this.count(this.pairAt($),R-1);const{tally:U,checkTally:Z}=this;this.size=z,this.counts=U.counts,this.
worsened=U.worsened,this.uncompared=U.uncompared,this.hasTrials=U.hasTrials,this.checks=this.comparer.namesChecks?Z.counts():void 0,this.stats=U.stats(this.hasBaselineResults),this.unknownCounts=U.unknownCounts,
this.tags=U.tags()}addCase(I,x,F,Y){this.headPositions[I]=x?.position??mt,this.baselinePositions[I]=F?.position??mt,Y!==s.qG&&this.edits.set(I,Y);const N=Y===s.qG?this.alike.join(I,x,F):void 0;if(N?.isUnchanged){
this.steady[I]=this.steady[N.index];return}const q=this.pairOf(I,x,F,Y),C=this.count(q,1);Y===s.qG&&!N&&this.alike.begin(q,C)}count(I,x){I.news=this.compareChecks(I,x),I.news!==g.sV&&this.news.set(I.index,
I.news);const F=this.scorer.scorePairs(I);this.scores.addCase(F,I.index,x);const Y=this.scorer.trialCounts(I);Y&&this.trialCounts.add(Y);const N=new l.I(I);return this.tally.add(N,x),N.isSteady&&(this.
steady[I.index]=1),I.news===g.sV&&F.every(({now:q,before:C})=>q===C)}compareChecks(I,x){const{comparer:F}=this,{now:Y,before:N}=I,q=N!==void 0&&N!==Y;if(!Y||!F.namesChecks&&!(q&&F.mayHaveWorsened(I)))
return g.sV;const C=F.compare(I);for(const z of C)this.checkTally.add(z,x);return q?(0,g.$5)(C,I):g.sV}matchCases(I){const{head:x,baseline:F}=this,Y=new Uint8Array(F?.idCount??0);let N=0;for(let q=0;q<
x.idCount;q++){const C=x.at(q);if(!C)continue;const z=F===x?C:F&&et(F,C.id,N);z&&(Y[z.position]=1,N=z.position+1),I(C,z)}for(let q=0;q<Y.length;q++){const C=Y[q]?void 0:F?.at(q);C&&I(void 0,C)}}pairOf(I,x,F,Y){
const N=this.known.whyUnknown(x,F,Y),q=x!==void 0&&!F&&this.known.isShownToBeNew(x),C=this.news.size>0?this.news.get(I)??g.sV:g.sV;return{index:I,now:x,before:F,edits:Y,unknown:N,isNew:q,news:C,comparer:this.
comparer}}sidesAt(I){const x=this.baselinePositions[I],F=x===mt?void 0:this.baseline?.at(x);return{now:this.headCaseAt(I),before:F}}pairAt(I){const{now:x,before:F}=this.sidesAt(I),Y=this.edits.size>0?
this.edits.get(I):void 0;return this.pairOf(I,x,F,Y??s.qG)}get comparesScores(){return this.hasBaselineResults||this.scores.hasPairs}isSteady(I){return this.steady[I]===1}modelOf(I){return this.alike.
groupOf(I)?.index}headCaseAt(I){const x=this.headPositions[I];return x===mt?void 0:this.head.at(x)}forEachKind(I){const x=new Map(this.alike.groups.map(({index:F,times:Y})=>[F,Y]));for(let F=0;F<this.
size;F++)this.alike.groupOf(F)||I(this.at(F),x.get(F)??1)}at(I){return new l.I(this.pairAt(I))}}}),22085:(function(S,P,t){t.d(P,{F9:()=>u,Mv:()=>s,qG:()=>_});var m=t(5862);const _={expectedChanged:!1,
inputChanged:!1},y="",O=[],w=E=>E.hasCriteria;function g(E){return E?(0,m.$N)(E.value()):y}function h(E,f){return!E||!f?E===f:E.isStoredAs(f)||g(E)===g(f)}function l(E){const f=new Map(E.map(({expected:d})=>[
d?.json(),d]));return[...new Set(Array.from(f.values(),g))].sort()}function c(E,f){return E.length===f.length&&E.every((d,p)=>d===f[p])}function i(E,f){return E.length===1&&f.length===1?h(E[0]?.expected,
f[0]?.expected):c(l(E),l(f))}function n(E){const f=new Map;for(const{check:d,criteria:p}of E.flatMap(b=>b.checks()))f.set(d,(f.get(d)??new Set).add(g(p)));return f}function e(E,f){if(!E.some(w)&&!f.some(
w))return O;const d=n(f);return[...n(E)].filter(([b,M])=>{const v=d.get(b);return v&&!c([...M].sort(),[...v].sort())}).map(([b])=>b)}function r(E){return E.filter(({input:d,output:p})=>d&&p).map(({output:d})=>g(
d)).sort()}function o(E,f){const d=f[0]?.input;if(!d||h(E[0]?.input,d))return!1;const p=r(E);return p.length>0&&c(p,r(f))}function s(E,f){const d=(T,D)=>!T||!D||h(T,D),{input:p,expected:b}=E.shownTrial,
M=f.shownTrial,v=new Map(M.checks().map(T=>[T.check,T.criteria]));return d(p,M.input)&&d(b,M.expected)&&E.shownTrial.checks().every(T=>d(T.criteria,v.get(T.check)))}function a(E,f){if(E.trialCount!==1||
f.trialCount!==1)return!1;const d=E.shownTrial,p=f.shownTrial;return d.hasCriteria||p.hasCriteria?!1:h(d.expected,p.expected)&&h(d.input,p.input)}const u=(E,f)=>{if(a(E,f))return _;const d=E.trials(),
p=f.trials(),b=!i(d,p),M=o(d,p),v=b?O:e(d,p);return v.length>0?{expectedChanged:!0,inputChanged:M,editedChecks:v}:b||M?{expectedChanged:b,inputChanged:M}:_}}),45764:(function(S,P,t){t.d(P,{IM:()=>e,O2:()=>_,
YX:()=>w,cG:()=>O,eB:()=>l,wy:()=>h});var m=t(23194);function _(r,o){return(0,m.qS)(r).flatMap(s=>o(s)?[s.check]:[])}const y=({reason:r})=>r==="grader-error",O=({status:r})=>r==="fail",w=({status:r})=>r===
"pass",g=({status:r})=>r!=="pass";function h(r,o){return r?.reason!=="skipped"||o?.reason!=="skipped"?!1:r.passCount>=o.passCount}function l(r){return r.status==="error"&&(0,m.qS)(r).some(y)}function c(r,o){
if(!l(r))return!1;const s=_(r,y),a=r.passesNeeded>=r.trialCount,u=_(r,O).some(f=>!s.includes(f));return _(o,g).some(f=>s.includes(f))||!(a&&u)}function i(r,o){if(r.shownTrial.checks().length===1)return!1;
const s=_(r,O),a=_(r,g).filter(u=>!s.includes(u));return _(o,g).some(u=>a.includes(u))}function n(r,o){const s=r.trials(),a=f=>f.status==="error"&&f.output!==void 0&&f.checks().every(({status:d,at:p})=>d===
"error"&&p.file===r.at.file);if(s.some(a))return!0;const u=({trialCount:f,passesNeeded:d})=>Math.max(0,f-d);return s.filter(({status:f})=>f==="fail").length>Math.max(u(r),u(o))}class e{constructor(o){
this.gaps=o,this.untracked=new Set(o.holdsUntrackedFiles?[]:o.untracked),this.withoutHistory=new Set(o.withoutHistory)}isShownToBeNew(o){const{hasNoResults:s,mayLackCases:a}=this.gaps;return!s&&!a&&!this.
untracked.has(o.at.file)}hasGeneratedOutput(o){return this.withoutHistory.size===0?!1:(0,m.qS)(o).some(({at:s})=>this.withoutHistory.has(s.file))}whyFailureIsUnknown(o,s,a){const{gaps:u}=this;if(c(s,o))
return"grader-error";if(h(o,s))return;if(this.hasGeneratedOutput(o))return"untracked";if(u.mayBeUnfinished&&!n(s,o)||u.mayBeUnfinished&&i(s,o)||u.mayLackOutputs&&!s.shownTrial.role)return"no-output";const E=u.
hasPositionalIds&&a.expectedChanged;return u.isOrderInDoubt||E?"position":void 0}whyUnknown(o,s,a){if(this.gaps.hasNoResults)return"no-baseline";if(!(!o||s?.status==="pass"))return s?this.whyFailureIsUnknown(
o,s,a):this.gaps.mayLackCases?"no-output":this.untracked.has(o.at.file)||this.hasGeneratedOutput(o)?"untracked":void 0}}}),95538:(function(S,P,t){t.d(P,{P:()=>_});const m=1e-10;function _(y,O){const w=y-
O,g=Math.max(Math.abs(y),Math.abs(O));return Math.abs(w)>g*m?w:0}}),49186:(function(S,P,t){t.d(P,{c9:()=>e,pK:()=>s,vf:()=>n,a8:()=>r});var m=t(95538);const _=.05,y=2.8,O=1e-12;function w(a){let u=0,E=0;
for(const f of a){const d=u+f;E+=Math.abs(u)>=Math.abs(f)?u-d+f:f-d+u,u=d}return u+E}function g(a,u,E){const f=a.length+E,d=w([...a,u*E])/f,p=a.map(b=>(b-d)**2);return Math.sqrt((w(p)+E*(u-d)**2)/f/(f-
1))}function h(a){return a===0?0:a}function l(a,u){const E=u===0?1:.5**(a-1);return{cases:a,mean:u,interval:[u,u],p:E,detectable:0}}async function c(a,u=0){const E=a.length+u;if(E===0)return{cases:E,mean:null,
interval:null,p:null,detectable:null};const f=u>0?0:a[0],d=a.reduce((B,V)=>Math.min(B,V),f),p=a.reduce((B,V)=>Math.max(B,V),f),b=h(Math.min(p,Math.max(d,w(a)/E)));if(E===1)return{cases:E,mean:b,interval:null,
p:1,detectable:null};const M=p-d;if(M<=Math.abs(b)*O)return l(E,b);const v=B=>(B-d)/M,T=g(a.map(v),v(f),u),{criticalT:D,twoSidedP:j}=await t.e(488).then(t.bind(t,36301)),W=D(_,E-1)*T*M;return{cases:E,
mean:b,interval:[b-W,b+W],p:j(b/M/T,E-1),detectable:y*T*M}}class i{constructor(){this.cases=0,this.moves=new Map,this.nowSum=0,this.beforeSum=0,this.isLowerBetter=!1,this.isShare=!0,this.isBinary=!0}add({
now:u,before:E,isLowerBetter:f},d,p){const b=(0,m.P)(u,E);this.cases+=p,b!==0&&this.moves.set(d,b),this.nowSum+=u*p,this.beforeSum+=E*p,this.isLowerBetter=f,this.isShare&&=u>=0&&u<=1&&E>=0&&E<=1,this.
isBinary&&=this.isShare&&Number.isInteger(u)&&Number.isInteger(E)}}function n({now:a,before:u,isLowerBetter:E}){return E?(0,m.P)(a,u):(0,m.P)(u,a)}const e="";function r(a){const u=E=>a.reduce((f,d)=>f+
(d.isLowerBetter?-d[E]:d[E]),0)/a.length;return{check:e,now:u("now"),before:u("before"),isLowerBetter:!1}}async function o(a,u){const{moves:E,nowSum:f,beforeSum:d,isLowerBetter:p,isShare:b,isBinary:M}=u,
v=[...E.values()],T=u.cases||1,D=v.length>0,j={now:f/T,before:d/T},W=await c(v,u.cases-v.length);return{check:a,...W,...j,isLowerBetter:p,isShare:b,isBinary:M,hasMoved:D,moves:E}}class s{constructor(u){
this.ofCases=new i,this.hasPairs=!1,this.byCheck=new Map(u.map(E=>[E,new i]))}addCase(u,E,f=1){if(u.length!==0){this.hasPairs=!0;for(const d of u)this.byCheck.get(d.check)?.add(d,E,f);this.byCheck.size>
1&&this.ofCases.add(r(u),E,f)}}get hasSparseChecks(){return[...this.byCheck.values()].some(({cases:u})=>u>0&&u<this.ofCases.cases)}changeOf(u){return o(u,this.byCheck.get(u)??this.ofCases)}changes(){const u=[
...this.hasSparseChecks?[e]:[],...this.byCheck.keys()];return Promise.all(u.map(E=>this.changeOf(E)))}}}),15186:(function(S,P,t){t.d(P,{OP:()=>g,RN:()=>O,rD:()=>h});var m=t(23194);const _=[],y=()=>!1,
O=({status:l,reason:c})=>l==="pass"||c==="mismatch",w=({reason:l})=>l!=="grader-error";function g(l){let c;for(const{now:i,before:n,isLowerBetter:e}of l){const r=e?i-n:n-i;c=Math.max(r,c??r)}return c??
0}class h{constructor(c,i){this.comparer=c,this.mayBeUnfinished=i}knownResults({unknown:c}){return c==="untracked"||c==="position"?y:c==="no-baseline"?O:this.mayBeUnfinished||c==="no-output"?m.$M:w}sumsByCheck(c){
const i=new Map;for(const n of c){const{check:e,isLowerBetter:r}=n,o=i.get(e)??{sum:0,trials:0,isLowerBetter:r};i.set(e,o),o.sum+=this.comparer.scoreOf(n),o.trials++}return i}meanOfChecks(c){const i=[
...this.sumsByCheck(c).values()];return i.reduce((n,{sum:e,trials:r})=>n+e/r,0)/i.length}scorePairs(c){const{now:i,before:n}=c;if(!i||!n)return _;const e=this.knownResults(c);if(this.comparer.hasOneResult(
i)&&this.comparer.hasOneResult(n))return this.pairOfResults(i.shownResult,n.shownResult,e);const r=this.sumsByCheck((0,m.qS)(n).filter(e)),o=this.sumsByCheck((0,m.qS)(i)),s=[];for(const[a,{sum:u,trials:E,
isLowerBetter:f}]of o){const d=r.get(a);!d||a===m.Db||s.push({check:a,now:u/E,before:d.sum/d.trials,isLowerBetter:f})}return s}knowsEveryCheck(c){return this.scorePairs(c).length===c.now?.shownTrial.checks().
length}pairOfResults(c,i,n){if(!n(i))return _;const{comparer:e}=this,{check:r,isLowerBetter:o}=c;return[{check:r,now:e.scoreOf(c),before:e.scoreOf(i),isLowerBetter:o}]}trialCounts(c){const{now:i,before:n}=c;
if(!i||!n||i.trialCount===1&&n.trialCount===1)return;const e=this.knownResults(c),r=n.trials().filter(s=>s.checks().every(e));if(r.length===0)return;const o=r.filter(({status:s})=>s==="pass").length;return{
passes:i.passCount,trials:i.trialCount,passesBefore:o,trialsBefore:r.length}}}}),96073:(function(S,P,t){t.d(P,{$d:()=>y,QL:()=>_,cT:()=>m});const m=.05;function _(O,w){const g=Math.min(O,w),h=O+w;if(h-
2*g<=1)return 1;let l=1,c=-h;for(let r=1;r<=g;r++)l*=(h-g+r)/r,l>2**500&&(l/=2**500,c+=500);let i=0,n=1;for(let r=g;r>=0&&n>i*1e-17;r--)i+=n,n*=r/(h-r+1);const e=Math.trunc(c/2);return Math.min(1,2*i*
l*2**e*2**(c-e))}function y(O,w){return O>w&&_(O,w)<m}}),12140:(function(S,P,t){t.d(P,{Y:()=>_});const m=1.959963984540054;function _(y,O){if(O===0)return[0,1];const w=m**2,g=O+w,h=(y+w/2)/g,l=Math.sqrt(
y*(O-y)/O+w/4),c=m*l/g,i=y===0?0:h-c,n=y===O?1:h+c;return[i,n]}}),25954:(function(S,P,t){t.d(P,{FD:()=>w,lm:()=>g,uU:()=>l});var m=t(5862);function _(c){return c.slice(0,Math.max(0,c.lastIndexOf("/")))}
function y({path:c,member:i,expected:n,actual:e}){return`${i} ${_(c)} ${(0,m.$N)(n??e??null)}`}function O(c){const i=new Map;for(const{path:n,member:e}of c)e&&e!=="missing"&&i.set(_(n),(i.get(_(n))??0)+
1);return i}function w(c,i){const n=new Set(i.filter(({member:a})=>!a).map(({path:a})=>a)),e=new Set(i.filter(({member:a})=>a).map(y)),r=O(i),o=O(c),s=a=>n.has(a)||a!==""&&s(_(a));return c.filter(a=>{
const{path:u,member:E}=a;if(!E)return!s(u);const f=_(u);return s(f)||e.has(y(a))?!1:E==="missing"||(o.get(f)??0)>(r.get(f)??0)})}function g(c,i){return c.result.isLowerBetter?c.score>i.score:c.score<i.
score}function h(c,i){if(c.status==="pass"||i.reason!=="mismatch")return!1;const n=c.result.details,e=i.result.details;if(n?.text===e?.text)return!1;const r=e?.explanation();if(!r||r.differenceCount===
0||r.differenceCount>r.differences.length)return!1;const o=c.reason==="mismatch"?n?.explanation()?.differences:[{path:""}];return w(o??[],r.differences).length>0}function l(c,i){return c.score!==i.score?
g(c,i):h(c,i)}}),30473:(function(S,P,t){t.d(P,{v:()=>s});var m=t(32045),_=t(49411),y=t(21628),O=t(58295),w=t(40136),g=t(88318),h=t(22324);const l=32*2**20,c=/^(?:\.\.(?:\/|$)|[a-z]:)/i;function i(a,u,E,f){
const d=b=>{const M=u.resolve(a.directory,b);return f.push(M),M},p=b=>new w.yo(`the grader needs ${(0,y.aY)(b)}, and there is no such file`,"Mend the path. It is relative to the working directory.",a.
placeOf(["grader"]));return{async readText(b){const M=d(b);for(const v of E)if(await v.has(M))return(0,g.yR)(v.read(M),M,l,"Make it smaller.");throw p(M)},async loadModule(b){const M=d(b);if(!await u.
files.has(M))throw p(M);return u.loadModule(M)},async openCommand(b){for(const M of(0,h.T)(b)){const v=u.resolve(a.directory,M);if(!(v===""||c.test(v))){if(await u.files.has(v))d(M);else if(await E[0]?.
has(v))throw p(v)}}return u.openCommand(b,u.resolve(a.directory))}}}var n=t(95468);const e=1e3;function r(a,u){return u.catch(E=>{throw E instanceof O.FQ?new O.FQ(E.problem,E.remedy,[a,...E.path]):E})}
function o(a,{name:u,isListed:E,placeOf:f}){const d=a instanceof O.FQ?(0,n.i)(a,f):a;if(!(d instanceof w.yo)||!E)return d;const p=`in the check ${(0,y.aY)(u)}, ${d.problem}`;return new w.yo(p,d.remedy,
d.location)}class s{constructor(u,E,f){this.workspace=u,this.sources=E,this.directory=f,this.usedFiles=[],this.watched=[]}async bind(u){const{workspace:E,sources:f,directory:d,usedFiles:p}=this,{graderName:b,
graderOptions:M,extract:v,extractExpected:T,placeOf:D}=u,j=i({directory:d,placeOf:D},E,f,p);try{const W=await(0,_.Fg)(b),B={...u,grader:await r("grader-options",W.bind(M,j)),extract:await r("extract",
(0,m.j1)(v)),extractExpected:await r("extract-expected",(0,m.j1)(T))};return B.grader.warnings&&this.watched.length<e&&this.watched.push(B),B}catch(W){throw o(W,u)}}warnings(){const u=this.watched.flatMap(
({name:E,grader:f,isListed:d})=>{const p=d?`In the check ${(0,y.aY)(E)}: `:"";return(f.warnings?.()??[]).map(b=>p+b)});return[...new Set(u)]}}}),4048:(function(S,P,t){t.d(P,{AV:()=>o,wf:()=>r,z6:()=>n});
var m=t(32045),_=t(29061),y=t(49411),O=t(1766),w=t(21628),g=t(58295);const h={name:g.Qq,grader:y.tu,"grader-options":g.Hz,extract:m.Ci,"extract-expected":m.Ci,expected:g.mh,fields:_.oA,at:g.Wn,not:g.Jt,
tags:(0,g.c3)(g.Qq,/[,\n]/)},l={name:"Unique in the case. By default, the grader's",grader:"A grader's name, or the path of a module that begins with `./`","grader-options":"The grader's options",extract:"\
Steps that cut the answer out of raw text. By default, the suite's","extract-expected":"The same, for `expected`",expected:"A constant, in place of the case's",fields:"Where this check finds `expected\
` and its output",at:"A JSON Pointer into the answer, and into the case's `expected`",not:"Swaps a pass and a wrong answer. An output that is cut off or unreadable still fails",tags:"Only cases with o\
ne of these tags get the check"},c=Object.entries(h).map(([s,a])=>[s,{kind:a,help:l[s]}]),i=(0,g.GS)(h,l),n={schema:{...i.schema,required:["grader"]},read(s){if(!(0,O.Gv)(s))throw(0,g.Qm)(s,"a check a\
s a mapping, such as {grader: text, at: /city}");const{grader:a,name:u=a,...E}=i.read(s);if(!a||!u){const f=`Valid choices: ${Object.keys(y.jO).join(", ")}.`;throw new g.FQ("is not given",f,["grader"])}
if(E.tags?.length===0)throw new g.FQ("names no tag, so no case would get the check","Remove it.",["tags"]);return{...E,name:u,grader:a,expected:s.expected}}},e=(0,g.c3)(n);function r(s,a=[]){const u=e.
read(s),E=new Set(a);for(const[f,{name:d}]of u.entries()){if(E.has(d)){const p="Give each check a `name` of its own. By default it has its grader's.";throw new g.FQ(`has two checks named ${(0,w.aY)(d)}`,
p,[String(f)])}E.add(d)}return u}const o={schema:{type:"array",minItems:1,items:n.schema},read(s){const a=r(s);if(a.length>0)return a;throw new g.FQ("lists no check","List at least one, such as `- {gr\
ader: json-equal}`.")}}}),31925:(function(S,P,t){t.d(P,{v:()=>g});var m=t(29061),_=t(31094),y=t(65344),O=t(40136);function w(h,l){const c=h.expected&&(0,_.$2)(h.expected.path),i=y.k.find(n=>{const e=h[n];
return e&&(0,_.$2)(e.path)===c});if(i)throw new O.yo(`\`fields\` reads \`expected\` and \`${i}\` from one place, so every case would pass`,"Point each at its own key.",l(["fields",i]))}function g(h,l,c){
const{name:i,expected:n,fields:e,at:r,tags:o}=h;l.sharedFields&&n===void 0&&w((0,m.m$)(l.sharedFields,e),c);const s=n===void 0?l.extractExpected:[];return{name:i,isListed:!0,graderName:h.grader,graderOptions:h["\
grader-options"]??{},extract:h.extract??l.extract,extractExpected:h["extract-expected"]??s,expected:n,fields:e,at:r,isNegated:h.not,tags:o,placeOf:c}}}),79772:(function(S,P,t){t.d(P,{PV:()=>i,Xg:()=>p,
o4:()=>d});var m=t(1766),_=t(21628),y=t(58295),O=t(40136),w=t(10806),g=t(95468),h=t(89161),l=t(19057),c=t(43213);const i="gradegate.yml",n="Write `suites:`, and under it entries such as `- {name: orde\
rs, grader: json-equal, cases: evals/orders.jsonl}`.",e="Give each suite a name of its own.",r={...w.y3,suites:{kind:y.mh,value:"SUITES",help:""}};function o({options:b,written:M},v){return{options:Object.
fromEntries(Object.entries(b).filter(([T])=>v(T))),written:Object.fromEntries(Object.entries(M).filter(([T])=>v(T)))}}function s(b){return o(b,M=>M in w.s0&&M!=="name")}function a(b,M){const v=(0,c.I$)(
M.options,b.options),T=o(b,D=>!v.includes(D));return{options:{...T.options,...M.options},written:{...T.written,...M.written}}}async function u(b,M){const v=Object.keys(b).find(D=>Object.hasOwn(w.lw,D)&&
!(D in w.y3));if(v){const D=`\`${v}\` is an option of the run, not of a suite`;throw new O.yo(D,"Give it as an input or a flag.",M([v]))}const T=await(0,g.T)(b,r,M);return(0,c.hL)(T.options,M),{...T,placeOf:M}}
async function E(b,M,v){if(!(0,m.Gv)(b))throw new O.yo("a suite must be a mapping of options",n,M([]));const T=await(0,g.T)(b,w.y3,M),{name:D}=T.options;if(D===void 0)throw new O.yo("the suite has no \
`name`",e,M([]));const j=v.find(W=>W.name===D);if(j){const W=j.placeOf(["name"])?.line,B=`the name ${(0,_.aY)(D)} is already used on line ${W}`;throw new O.yo(B,e,M(["name"]))}return{...T,placeOf:M}}function f(b,M,v){
const{options:T,written:D}=a(a(b,M),v),j=W=>{const[B=""]=W;return B in v.written?void 0:B in b.written&&!(B in M.written)?b.placeOf(W):M.placeOf(W)};return(0,l.WC)({options:T,written:D},T["working-dir\
ectory"]??".",j)}async function d(b,M,v){const{value:T,placeOf:D}=await(0,h.P$)(b,M);if(!(0,m.Gv)(T))throw new O.yo("the config is not a mapping",n,D([]));const{suites:j,...W}=T,B=await u(W,D),V=s(v);
if(!Array.isArray(j)||j.length===0){const dt="`suites` must be a list of at least one suite";throw new O.yo(dt,n,D(["suites"]))}const J=[];for(const[dt,it]of j.entries()){const et=await E(it,K=>D(["su\
ites",String(dt),...K]),J);J.push({...f(B,et,V),jobName:v.options.name})}return J}async function p(b,M){return d(await(0,h.Bl)(b),b.path,M)}}),22324:(function(S,P,t){t.d(P,{T:()=>l});var m=t(76760);const _=/(?:[^\s"'\\;&|<>()]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;&|<>()]+/gs,
y=/\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs,O=/^[;&|<>()]/,w=/^[^\n\r]{1,255}$/;function g(c){return c.replace(y,(i,n,e,r)=>n??e??r)}function h(c,i){const n=g(c),e=n.slice(n.indexOf("=")+1),r=g(c.replaceAll(
"\\","/")),o=[n,e,r];if(i!=="-m")return o;const s=n.replaceAll(".","/");return[...o,`${s}.py`,`${s}/__main__.py`]}function l(c){const i=new Set;let n=".",e="";for(const r of c.match(_)??[]){const o=a=>m.
posix.isAbsolute(a)?a:m.posix.join(n,a),s=e.endsWith(">");if(e==="cd")n=o(g(r));else if(!O.test(r)&&!s){const a=h(r,e).filter(u=>w.test(u));for(const u of a)i.add(o(u))}e=r}return[...i].filter(r=>!/[\n\r]/.
test(r))}}),10806:(function(S,P,t){t.d(P,{y3:()=>C,oP:()=>Y,lw:()=>z,s0:()=>q,cz:()=>U});var m=t(32045),_=t(10048),y=t(29061),O=t(49411),w=t(33954),g=t(99969),h=t(58295),l=t(3364),c=t(57146),i=t(4048),
n=t(31094),e=t(5862),r=t(1766),o=t(70886),s=t(51204);const a=(0,h.v4)(-Number.MAX_VALUE,Number.MAX_VALUE,"a number, such as 0.9"),E=(0,h.v4)(0,Number.MAX_VALUE,"an amount that is 0 or more, such as 0.\
05, or a share of the baseline, such as 10%"),f={schema:{type:"number"},read:a.read},d={schema:{anyOf:[{type:"number",minimum:0},{type:"string",pattern:"%$"}]},read($){const[,R]=/^(\d*\.?\d+) ?%$/.exec(
typeof $=="string"?$.trim():"")??[];return R?{amount:Number(R)/100,isRelative:!0}:{amount:E.read($),isRelative:!1}}},p={schema:{type:["string","number","boolean"]},read:$=>typeof $=="boolean"?(0,e.As)(
$):h.I3.read($)},b={schema:{type:"string",pattern:"^(/|\\*$)"},read($){const R=(0,r.Et)($)?"":h.Qq.read($);if(R===o.We||R!==""&&(0,n._V)(R))return R;throw(0,h.Qm)($,"a JSON Pointer, such as /total, or\
 '*' for each top-level key")}},M={metric:(0,h.yL)(s.U),check:h.Qq,tag:h.Qq,label:p,path:b,percentile:(0,h.v4)(0,100,"a number from 0 to 100, such as 95"),min:f,max:f,"max-drop":d,"max-rise":d},v={metric:"\
What is measured",check:"Only this check counts",tag:"Only cases with this tag count. `'*'` makes an entry for each tag",label:"For `precision`, `recall` and `f1`. `'*'` makes an entry for each label",
path:"For `field-accuracy`: a JSON Pointer. `'*'` makes an entry for each top-level key",percentile:"For `tokens`, `cost` and `latency`: this percentile, in place of the mean",min:"A lower value block\
s",max:"A higher value blocks","max-drop":"A larger fall blocks: an amount, or a share of the baseline such as `10%`","max-rise":"A larger rise blocks: an amount, or a share of the baseline such as `1\
0%`"},T=(0,h.GS)(M,v);function D($){const{metric:R}=$,{takes:tt}=s.C[R];for(const ct of["label","path","percentile"]){if(ct===tt||$[ct]===void 0)continue;const ot=s.U.filter(Q=>s.C[Q].takes===ct).join(
", ");throw new h.FQ(`has no meaning for \`${R}\``,`Remove it. It is for ${ot}.`,[ct])}if((tt==="label"||tt==="path")&&$[tt]===void 0){const ct=`Name one, or write \`${tt}: '*'\` for each.`;throw new h.
FQ(`has \`${R}\` with no \`${tt}\``,ct)}}function j({metric:$,min:R,max:tt,maxDrop:ct,maxRise:ot}){const Q=pt=>pt?.isRelative?0:pt?.amount,ut={min:R,max:tt,"max-drop":Q(ct),"max-rise":Q(ot)};for(const[
pt,yt=0]of Object.entries(ut)){if(yt>=0&&yt<=1)continue;const Pt=`cannot be ${yt}, since \`${$}\` is from 0 to 1`;throw new h.FQ(Pt,"Write a share of 1: 0.05 is five points, and 0.9 is 90%.",[pt])}}function W($){
const R=Object.entries($).find(([,tt])=>tt===null||tt==="");if(R)throw new h.FQ("is empty","Give it a value, or remove it.",[R[0]])}const B={schema:{...T.schema,required:["metric"]},read($){if(!(0,r.Gv)(
$))throw(0,h.Qm)($,"each as a mapping, such as {metric: macro-f1, min: 0.8}");const{metric:R,"max-drop":tt,"max-rise":ct,...ot}=T.read($);if(!R)throw new h.FQ("is not given",`Valid choices: ${s.U.join(
", ")}.`,["metric"]);W($);const Q={metric:R,...ot,maxDrop:tt,maxRise:ct};if(D(Q),s.C[R].isShare&&j(Q),(ot.min??-1/0)>(ot.max??1/0))throw new h.FQ("is below `min`, so no value would pass","Raise it.",[
"max"]);return Q}},V={schema:{type:"array",items:B.schema},read:(0,h.c3)(B).read};var J=t(82505),dt=t(11651);const it=(0,h.c3)((0,h.yL)([...g.Rp,"never"]),/[,\n]/),mt={schema:it.schema,read($){const R=it.
read($);if(R.length===0)throw new h.FQ("names no rule","Name the rules that block, or write `never`.");if(R.includes("never")&&R.length>1)throw new h.FQ("has `never` beside a rule","Give either `never\
` or the rules that block.");return R.filter(tt=>tt!=="never")}},et=(0,h.rD)(1),K=(0,h.yL)(["all","any","majority"]," Or a number, 1 or more."),H={schema:{anyOf:[{enum:["all","any","majority"]},et.schema]},
read($){return/^[1-9]/.test(h.Qq.read($))?et.read($):K.read($)}},I=(0,h.c3)((0,h.yL)([...dt.Mc,"none"]),/[,\n]/),x={schema:I.schema,read($){const R=I.read($);if(R.includes("none")&&R.length>1)throw new h.
FQ("has `none` beside a role","Give either `none` or the roles to hide.");return R.filter(tt=>tt!=="none")}};var F=t(83113);const Y=100,N=Object.keys(O.jO).join(", "),q={grader:{kind:O.tu,value:"NAME",
help:`How outputs are graded: ${N}, or the path of a module that begins with \`./\``},checks:{kind:i.AV,value:"MAPPING",help:"In place of `grader`: a list of checks, each with a `name` and a `grader` \
of its own"},from:{kind:(0,h.yL)(c.K2,"",{pytest:"junit",jest:"vitest"}),value:"TOOL",help:`In place of \`grader\`: the tool whose results \`cases\` names (${c.K2.join(", ")})`},cases:{kind:h.Mn,value:"\
LIST",help:"Paths or globs of the case files"},outputs:{kind:h.Mn,value:"LIST",help:"Paths or globs of the output files, joined to the cases by id",otherwise:"each case holds its output"},"grader-opti\
ons":{kind:h.Hz,value:"MAPPING",help:"The grader's options"},fields:{kind:y.OA,value:"MAPPING",help:"Where each role is in a record: a key, a column or a JSON Pointer",otherwise:"the role's own name"},
"output-fields":{kind:y.OA,value:"MAPPING",help:"The same, for the output files",otherwise:"`fields`"},encoding:{kind:l.M,value:"LABEL",help:"The encoding of the case and output files, such as `window\
s-1252` or `utf-16le`",otherwise:"`utf-8`"},"cell-lists":{kind:_.ne,value:"NOTATION",help:"How a table's `expected` and `answer` cells hold lists: `json`, `python`, or a separator such as `;`"},extract:{
kind:m.Ci,value:"LIST",help:"Steps that cut the answer out of raw text: `reasoning`, `fence` or `/pattern/flags`"},"extract-expected":{kind:m.Ci,value:"LIST",help:"The same, for `expected`"},baseline:{
kind:h.Qq,value:"REVISION",help:"What to compare with: `auto`, `none` or a git revision",otherwise:"`auto`"},"baseline-outputs":{kind:h.Mn,value:"LIST",help:"Files on disk that stand in for the baseli\
ne's outputs, when outputs are not committed"},store:{kind:h.Qq,value:"PLACE",help:"Where the default branch's outputs are kept, when they are not committed: `git`, or a folder"},"store-keep":{kind:(0,h.
rD)(1),value:"COUNT",help:"How many runs of the suite stay in the store",otherwise:String(Y)},"fail-on":{kind:mt,value:"RULES",help:`Comma-separated rules that block (${g.Rp.join(", ")}), or \`never\``,
otherwise:`\`${g.ck.join(", ")}\``},"min-pass-rate":{kind:h.uM,value:"NUMBER",help:"A pass rate below this, from 0 to 1, blocks"},metrics:{kind:V,value:"MAPPING",help:"A list of figures to report and \
to limit, such as `{metric: macro-f1, max-drop: 0.02}`"},alpha:{kind:(0,h.v4)(1e-12,.5,"a number above 0 and at most 0.5, such as 0.05"),value:"NUMBER",help:"How often `score-drop` and `case-drop` tog\
ether may block on chance alone",otherwise:String(w.p)},"max-regressions":{kind:(0,h.rD)(0),value:"COUNT",help:"How many regressions the rule `regressed` lets through",otherwise:"0"},"critical-tags":{
kind:(0,h.c3)(h.Qq,/[,\n]/),value:"TAGS",help:"Comma-separated tags. A regression in a case that has one always blocks"},"trials-required":{kind:H,value:"AMOUNT",help:"How many of a case's trials must\
 pass: `all`, `any`, `majority` or a number",otherwise:"`all`"},sources:{kind:h.Mn,value:"LIST",help:"Paths or globs of what the outputs were made from, such as prompts"},...F.V,redact:{kind:x,value:"\
ROLES",help:"Comma-separated roles (`input`, `output`, `expected`) whose values stay out of every report and log",otherwise:"`none`"},waivers:{kind:h.Qq,value:"PATH",help:"The waiver file",otherwise:"\
`gradegate-waivers.yml`, if it is there"},name:{kind:h.Qq,value:"NAME",help:"The suite's name in reports",otherwise:"the first `cases` pattern"}},C={...q,"working-directory":J.p["working-directory"]},
z={...q,...J.p};function U($){return Object.entries(z).filter(([,{only:R}])=>R?.includes($)??!0)}const Z={verdict:"`pass`, `blocked`, or `error` when the run could not evaluate",total:"How many cases \
there are",passed:"How many of them pass","pass-rate":"The share that passes, from 0 to 1",regressed:"How many passed at the baseline and no longer do",fixed:"How many did not pass at the baseline and\
 now do",metrics:"The `metrics` of all suites, as one JSON list","report-dir":"The folder that holds the report files"}}),6249:(function(S,P,t){t.d(P,{q:()=>e});var m=t(49411),_=t(5862),y=t(21628),O=t(
58295),w=t(40136),g=t(4048),h=t(31925),l=t(95468);const c=1e3;function i({graderName:r}){if(!(0,m.UV)(r))return;const o=Object.keys(m.jO).filter(s=>!(0,m.UV)(s));throw new O.FQ(`cannot be ${(0,y.aY)(r)}\
, because a case's own checks run no code`,`Move the check to \`checks\`, with \`tags\`. Valid choices here: ${o.join(", ")}.`,["grader"])}function n(r){if(r instanceof w.yo)return r;const o=r.path.filter(
u=>!/^\d+$/.test(u)),s=new O.FQ(r.problem,r.remedy,o);return{problem:o.length===0?`the case's list of checks ${r.problem}`:`in the case's checks, ${(0,l.i)(s).problem}`,remedy:r.remedy}}function e(r,o){
if(!r.fields.checks)return;const s=r.checks.map(({name:E})=>E),a=new Map;async function u(E,f){i(E);const{graderName:d,graderOptions:p,extract:b,extractExpected:M}=E,v=(0,_.$N)([d,p,b,M]);a.size>c&&a.
clear();const T=a.get(v)??await o.bind(E);a.set(v,T);const D={extract:T.extract,extractExpected:T.extractExpected};return{...E,...D,grader:T.grader,definition:f}}return async(E,f)=>{try{const d=Array.
isArray(E)?E:[E],p=[];for(const[b,M]of(0,g.wf)(E,s).entries()){const v=(0,h.v)(M,r.checkDefaults,()=>{});p.push(await u(v,d[b]))}return p}catch(d){if(!(d instanceof O.FQ||d instanceof w.yo))throw d;const{
problem:p,remedy:b}=n(d);throw new w.IO(p,b,f)}}}}),95468:(function(S,P,t){t.d(P,{T:()=>l,i:()=>w});var m=t(21628),_=t(58295),y=t(40136);const O=60;function w({problem:c,remedy:i,path:n},e){const o=n.
filter((s,a)=>a===0||!/^\d+$/.test(s)).map(s=>(0,m.aY)(s,O)).join(" \u2192 ")||"the value";return new y.yo(`${o} ${c}`,i,e?.(n))}async function g(c,i){const{parseYamlSettings:n,YamlError:e}=await Promise.
all([t.e(815),t.e(602)]).then(t.bind(t,32360));try{return n(i).value}catch(r){throw r instanceof e?new _.FQ(`is not valid YAML: ${(0,m.aY)(r.message)} (line ${r.line})`,"Write one `key: value` on each\
 line, or JSON.",[c]):r}}function h(c){return c===null||typeof c=="string"&&c.trim()===""}async function l(c,i,n){const e=Object.create(null);try{for(const[o,s]of Object.entries(c)){const a=Object.hasOwn(
i,o)?i[o]:void 0;if(a&&h(s))continue;const u=a?.value==="MAPPING"&&typeof s=="string";e[o]=u?await g(o,s):s}const r=Object.fromEntries(Object.entries(i).map(([o,{kind:s}])=>[o,s]));return{options:(0,_.
GS)(r).read(e),written:{...e}}}catch(r){throw r instanceof _.FQ?w(r,n):r}}}),8044:(function(S,P,t){t.d(P,{I:()=>y,M:()=>O});var m=t(1766),_=t(11651);function y(w,g){return g.includes("expected")&&(0,m.
Gv)(w)&&"expected"in w?{...w,expected:_.XF}:w}function O(w,g){const{checks:h}=w;return h===void 0||!g.includes("expected")?w:{...w,checks:[h].flat().map(l=>y(l,g))}}}),82505:(function(S,P,t){t.d(P,{p:()=>O,
q:()=>_});var m=t(58295);const _=20,y={schema:m.Qq.schema,read(w){const g=/^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(m.Qq.read(w)),h=Number(g?.[1]),l=Number(g?.[2]);if(!g||h<1||h>l)throw(0,m.Qm)(w,"the part an\
d the number of parts, such as 2/8. Parts count from 1");return{index:h,count:l}}},O={config:{kind:m.Qq,value:"PATH",help:"A YAML file that defines suites",otherwise:"`gradegate.yml`, when none of `gr\
ader`, `checks` and `from` is given"},"working-directory":{kind:m.Qq,value:"PATH",help:"The folder that all other paths are relative to",otherwise:"`.`"},"report-dir":{kind:m.Qq,value:"PATH",help:"Whe\
re the report files go",otherwise:"a temporary folder in the action, and none in the CLI"},shard:{kind:y,value:"N/M",help:"Grade one part of the cases, such as `2/8`, and never block"},"merge-reports":{
kind:m.Mn,value:"LIST",help:"The shards' report folders, or globs of them. Applies the gate to all, in place of `grader` and `cases`"},"github-token":{kind:m.Qq,value:"TOKEN",help:"Publishes the comme\
nt and the check run, and fetches the baseline if the checkout kept no credentials",otherwise:"the job's token",only:["action"]},comment:{kind:m.Jt,value:"BOOLEAN",help:"Keep one pull request comment \
up to date. Needs `pull-requests: write`",otherwise:"`false`",only:["action"]},"check-run":{kind:m.Jt,value:"BOOLEAN",help:"Publish every annotation in a check run. Needs `checks: write`",otherwise:"`\
false`",only:["action"]},suite:{kind:m.Mn,value:"LIST",help:"Run only these suites of the config",only:["cli","library"]},case:{kind:m.I3,value:"ID",help:"Show this case in full. For `record`, `accept\
`, `waive` and `history`: only this case",only:["cli"]},json:{kind:m.Jt,value:"SWITCH",help:"Print the result as JSON",only:["cli"],commands:["grade","history","compare","audit"]},all:{kind:m.Jt,value:"\
SWITCH",help:"For `record`: make every output again",only:["cli"],commands:["record"]},last:{kind:(0,m.rD)(1),value:"COUNT",help:"For `history`: how many commits to grade",otherwise:String(_),only:["c\
li"],commands:["history"]},reason:{kind:m.Qq,value:"TEXT",help:"For `waive`: why the change is intended",only:["cli"],commands:["waive"]},until:{kind:m.p6,value:"DATE",help:"For `waive`: the last day \
on which the waivers hold",otherwise:"they hold for this change alone",only:["cli"],commands:["waive"]}}}),89161:(function(S,P,t){t.d(P,{Bl:()=>w,Mb:()=>g,P$:()=>h});var m=t(21628),_=t(40136),y=t(88318);
const O=16*2**20;function w({source:l,path:c}){const i=(0,y.BF)(l.read(c));return(0,y.yR)(i,c,O,"Remove the entries that are no longer needed.")}async function g(l){try{return await w(l)}catch(c){if(c instanceof
_.IO)return c;throw c}}async function h(l,c){const{parseYamlSettings:i,YamlError:n}=await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,32360));try{const{value:e,lineOf:r}=i(l);return{value:e,placeOf:o=>({
file:c,line:r(o)})}}catch(e){throw e instanceof n?new _.IO(`not valid YAML: ${(0,m.RK)(e.message)}`,"Mend it there. Indent with spaces, and put text that holds a colon or begins with * in quotes.",{file:c,
line:e.line}):e}}}),43213:(function(S,P,t){t.d(P,{I$:()=>l,Iy:()=>e,gk:()=>n,hL:()=>h,uR:()=>g});var m=t(49411),_=t(40136),y=t(31925);const O=["grader","checks","from"];function w(r){return O.filter(o=>r[o]!==
void 0)}function g(r){return w(r).length>0||r.fields?.checks!==void 0}function h(r,o){const[s,a]=w(r);if(a===void 0)return;const u=a==="from"?"The other tool has graded its results already. Remove one\
 of the two.":"Make the grader one of the checks, or remove one of the two.";throw new _.yo(`\`${s}\` and \`${a}\` are both given`,u,o([a]))}function l(r,o){const[s]=w(r);if(s===void 0)return[];const a=O.
filter(E=>E!==s),u=w(o).some(E=>E!==s&&E!=="checks");return s==="checks"||u?[...a,"grader-options"]:a}function c(r,o){const s=r.outputs?["outputs"]:r.fields?.checks&&["fields","checks"];if(s){const f=`\
\`${s.join(".")}\` cannot be given with \`from\``,d="Remove it. The tool's results hold the cases, their outputs and their checks.";throw new _.yo(f,d,o(s))}const a={extract:[],extractExpected:[],sharedFields:void 0},
u={name:"score",grader:"score","grader-options":r["grader-options"]??{}},E={...(0,y.v)(u,a,o),isListed:!1};return{from:r.from,checks:[E],checkDefaults:a,listsChecks:!0}}function i(r,o,s){return(r.checks??
[]).map((a,u)=>(0,y.v)(a,o,E=>s(["checks",String(u),...E])))}function n(r,o){const{grader:s,fields:a={},outputs:u=[]}=r;if(h(r,o),r.from)return c(r,o);if(!g(r)){const p=`Valid choices: ${Object.keys(m.
jO).join(", ")}. Or give \`checks\` or \`from\`.`;throw new _.yo("`grader` is not given",p,o([]))}const E={extract:r.extract??[],extractExpected:r["extract-expected"]??[],sharedFields:u.length===0?a:void 0};
if(s===void 0)return{checks:i(r,E,o),checkDefaults:E,listsChecks:!0};const f={name:s,grader:s,"grader-options":r["grader-options"]??{}};return{checks:[{...(0,y.v)(f,E,o),isListed:!1}],checkDefaults:E,
listsChecks:a.checks!==void 0}}function e({checks:r,from:o}){return o||[...new Set(r.map(({graderName:s})=>s))].join(", ")||"checks"}}),26285:(function(S,P,t){t.d(P,{$w:()=>n,HA:()=>i,PO:()=>o,kw:()=>s,
nG:()=>c,qH:()=>e,wI:()=>l});var m=t(76760),_=t(21628),y=t(40136),O=t(56566),w=t(18144);const g=1e3,h=" If the job makes the outputs, make them here first in the same way.";function l(a,u){return E=>u.
resolve(a.directory,E)}function c(a,u){return Array.from(u,E=>({source:a,path:E}))}function i({cases:a,outputs:u}){return u.length>0?u:a}function n({cases:a,outputs:u}){return(u.length>0?u:a).map(({path:E})=>E)}
async function e(a,{repository:u}){const E=await u?.head(),f=E&&u?.filesAt(E);if(!f)return!0;for(const d of n(a))if(!await f.has(d))return!0;return!1}async function r(a,u,E){if((await u.list(E(a),0)).
length>0)return`It is a folder. Name the files in it: ${(0,_.aY)(m.posix.join(a,"*"))}`;const d=m.posix.dirname(a),p=await u.list(E(d),0),b=(0,O.pA)(m.posix.basename(a),p.slice(0,g)),M=E("."),T=`Paths\
 are relative to ${M===""?"the root of the repository":(0,_.aY)(M)}. To give several, put each on its own line.`;return b?`Did you mean ${(0,_.aY)(m.posix.join(d,b))}? ${T}`:T}async function o(a,u,E,f,d=!1){
const p=l(E,f),{paths:b,unmatched:M}=await(0,w.lY)(u,f.files,p,d),[v]=M,T=E.placeOf([a]);if(v!==void 0){const D=a==="outputs"&&E.task!==void 0,j=a==="outputs"&&E.store!==void 0,W=D?"Run `gradegate rec\
ord` to make it, or give `record: true`.":await r(v,f.files,p)+(j?h:"");throw new y.yo(`\`${a}\`: no file matches ${(0,_.aY)(v)}`,W,T)}if(b.length===0&&u.length>0){const D="Narrow the pattern that beg\
ins with `!`.";throw new y.yo(`\`${a}\`: every file is excluded`,D,T)}return b}async function s(a,u){const E=await o("cases",a.cases,a,u),f=await o("outputs",a.outputs,a,u);return{cases:c(u.files,E),outputs:c(
u.files,f)}}}),19057:(function(S,P,t){t.d(P,{TB:()=>e,WC:()=>o,BL:()=>r});var m=t(33954),_=t(99969),y=t(21628),O=t(40136),w=t(10806),g=t(43213),h=t(83113);const l=/^\.\.?\/\S+\.[cm]?[jt]s$/;function c(s,a){
const{task:u,outputs:E=[]}=s;if(u!==void 0){if(s.from){const f=`Run ${(0,y.aY)(s.from)} yourself, and leave \`task\` out of this suite.`;throw new O.yo("a suite with `from` cannot have a `task`",f,a([
"task"]))}if(E.length===0){const f="Name the file that the task is to fill, such as `outputs: evals/outputs.jsonl`.";throw new O.yo("`task` needs `outputs`",f,a(["task"]))}return{line:u,isModule:l.test(
u),gives:s["task-gives"]??h.$.gives,trials:s.trials??h.$.trials,concurrency:s.concurrency??h.$.concurrency,timeoutSeconds:s["task-timeout"]??h.$.timeoutSeconds,confirm:s.confirm??h.$.confirm}}}const i=s=>({
written:s,path:[s]});function n(s,{gives:a}){const u=a==="record",E=s["output-fields"]??(u?s.fields:void 0),{id:f,trial:d,records:p,...b}=E??{},M=u&&{tokens:i("tokens"),cost:i("cost")};return{latency:i(
"latency"),...M,...b}}function e({rules:s},a){for(const{check:u,at:E}of s.metrics??[]){if(u===void 0||a.includes(u))continue;const f=`\`metrics\` names the check ${(0,y.aY)(u)}, which the suite does n\
ot have`;throw new O.yo(f,`Its checks are ${(0,y.E5)(a)}.`,E)}}function r(s,a){const u=new Set([s,...a].flatMap(({redact:f})=>f));return[...u].every(f=>s.redact.includes(f))?s:{...s,redact:[...u]}}function o({
options:s,written:a},u,E){const{cases:f=[],outputs:d=[],fields:p={}}=s,b=(0,g.gk)(s,E);if(!f[0]){const v="Give the path of a case file, such as evals/cases.jsonl. With `grader`, `checks` or `from`, gr\
adegate.yml is read only if `config` names it.";throw new O.yo("`cases` is not given",v,E([]))}const M=c(s,E);return{name:s.name??f[0],directory:u,...b,cases:f,outputs:d,fields:p,outputFields:M?n(s,M):
s["output-fields"],encoding:s.encoding,cellLists:s["cell-lists"],baseline:s.baseline??"auto",baselineOutputs:s["baseline-outputs"]??[],store:s.store,storeKeep:s["store-keep"]??w.oP,rules:{failOn:s["fa\
il-on"]??_.ck,minPassRate:s["min-pass-rate"],maxRegressions:s["max-regressions"]??0,criticalTags:s["critical-tags"]??[],metrics:(s.metrics??[]).map((v,T)=>({...v,at:E(["metrics",String(T)])})),alpha:s.
alpha??m.p},trialsRequired:s["trials-required"]??"all",sources:s.sources??[],task:M,records:s.record??!1,redact:s.redact??[],waivers:s.waivers,written:a,placeOf:E}}}),50804:(function(S,P,t){t.d(P,{h:()=>O});
var m=t(22324),_=t(26285);const y=/(?:^|\/)(?:node_modules\/|\.?venv\/|\.env(?:\.local)?$)|^\.\.\/.*\bbin\//;async function O(w,g,h){const l=[];for(const c of(0,m.T)(g).map((0,_.wI)(w,h)))!y.test(c)&&
await h.files.has(c)&&l.push(c);return l}}),83113:(function(S,P,t){t.d(P,{$:()=>y,V:()=>g});var m=t(58295),_=t(24985);const y={gives:"output",trials:1,concurrency:4,timeoutSeconds:120,confirm:0},O=86400,
w={schema:{enum:[!0,!1,"true","false","all"]},read(h){if(h==="all")return h;if(/^(?:true|false)$/i.test(String(h).trim()))return m.Jt.read(h);throw(0,m.Qm)(h,"`true`, `false` or `all`")}},g={task:{kind:m.
Qq,value:"COMMAND",help:"Your program that makes an output: a command line, or the path of a module that begins with `./`"},"task-gives":{kind:(0,m.yL)(_.JW),value:"ROLE",help:"What the task gives bac\
k: `output`, `answer`, `response`, or `record` for an object of roles",otherwise:`\`${y.gives}\``},trials:{kind:(0,m.rD)(1),value:"COUNT",help:"How many outputs the task makes for each case",otherwise:String(
y.trials)},concurrency:{kind:(0,m.rD)(1),value:"COUNT",help:"How many calls of the task run at once",otherwise:String(y.concurrency)},"task-timeout":{kind:(0,m.v4)(.001,O,"a number of seconds, such as\
 30"),value:"SECONDS",help:"How long one call of the task may take",otherwise:String(y.timeoutSeconds)},record:{kind:w,value:"WHAT",alone:"true",help:"Run the task before grading: `true` for the outpu\
ts that are missing or out of date, or `all`",otherwise:"`false`"},confirm:{kind:(0,m.rD)(0),value:"COUNT",help:"Run each regressed case this many more times, and lift the regression if most of those \
pass",otherwise:String(y.confirm)}}}),87239:(function(S,P,t){t.d(P,{J:()=>w,Y:()=>h});var m=t(5862),_=t(58295),y=t(10806);const O=["report-dir","shard","case"];function w(l,c){return c.startsWith("-")?
[`--${l}=${c}`]:[`--${l}`,c]}function g(l,c){return l.value==="LIST"?_.Mn.read(c):[typeof c=="string"?c.trim():(0,m.As)(c)]}function h(l){return(0,y.cz)("cli").flatMap(([c,i])=>{const n=l[c];return n===
void 0||i.commands||O.includes(c)?[]:c==="record"&&n==="all"?w(c,"true"):g(i,n).flatMap(e=>w(c,e))})}}),49818:(function(S,P,t){t.d(P,{t3:()=>v,hy:()=>p,ki:()=>T,fQ:()=>M});var m=t(25343),_=t(10806),y=t(
95468),O=t(7968),w=t(16151),g=t(56344),h=t(72613),l=t(3180),c=t(76760),i=t(79772),n=t(43213),e=t(66639),r=t(18144),o=t(11670);const s=["cases","outputs","baseline-outputs","sources"];function a({uid:D}){
return D===(process.getuid?.()??D)}function u(D){for(let j=D;;j=c.dirname(j)){const W=(0,e._N)(c.join(j,i.PV));if(W)return a(W)||W.uid===(0,e._N)(D)?.uid?j:void 0;if((0,e._N)(c.join(j,".git"))||j===c.
dirname(j))return}}function E(D){return(D.config??D["working-directory"]??D["merge-reports"])===void 0&&!(0,n.uR)(D)}function f(D,j){return E(D)&&u(j)||j}function d(D,j,W){const B=(0,e.Mf)(D,j),V=it=>!it.
trim()||c.isAbsolute(it)?it:c.posix.join(B,it),J=it=>{const[,mt="",et=""]=/^(!?)(.*)$/s.exec(it.trim())??[],K=r.Jp.test(et)&&!(0,e._N)(c.resolve(j,et));return mt+(K&&!c.isAbsolute(et)?(0,o.w)(B,et):(0,o.
I)(V(et)))},dt=Object.entries(W).map(([it,mt])=>s.includes(it)?[it,mt.split(`
`).map(J).join(`
`)]:[it,it==="waivers"||it==="store"&&mt!=="git"?V(mt):mt]);return Object.fromEntries(dt)}function p(D){const{FORCE_COLOR:j,NO_COLOR:W,TERM:B}=process.env;return j?j!=="0":!!D.isTTY&&!W&&B!=="dumb"}async function b(D,j){
const W=Object.fromEntries((0,_.cz)("cli")),B=process.cwd(),V=await(0,y.T)(D,W),J=j?B:f(V.options,B),dt=J===B?V:await(0,y.T)(d(J,B,D),W),it=(0,g.Hd)(process.stderr)?new g.ke(process.stderr):void 0,mt=(K,H)=>{
it?.clear(),(0,w.Y)(dt.options.json?"stderr":K,H)},et=await(0,O.O)(dt.options,{start:J,inJob:!1,ownsProcess:!0,progress:it?.advance.bind(it),modules:new l.n(mt),commands:new h.Q(mt)});return{given:dt,
typed:V,workspace:et,progress:it}}async function M(D,j,{staysHere:W=!1}={}){const B=await b(D,W);return j(B).finally(()=>(B.progress?.clear(),B.workspace.close()))}async function v(D){if(!D["report-di\
r"])return;const{reportFolderFor:j}=await Promise.all([t.e(461),t.e(528)]).then(t.bind(t,58778));return j(D,process.cwd())}async function T(D,j,{savesOutputs:W=!1}={}){const B=await v(D);B?.clear();const{
report:V,session:J}=await M(D,async it=>{const{given:mt,typed:et,workspace:K}=it,H=await(0,m.R)({given:mt,typed:et,workspace:K,savesOutputs:W,now:new Date});return{session:it,report:H}}),dt=await j(V,
J);return B?.write(V),dt}}),16152:(function(S,P,t){t.d(P,{Cu:()=>g,IW:()=>l,XX:()=>h,ks:()=>w,ti:()=>O});var m=t(70886),_=t(23194),y=t(99969);function O({failOn:c,minPassRate:i,metrics:n=[]}){return c.
length===0||i!==void 0||n.some(m.jd)?!1:c.some(e=>y.y0[e].needsBaseline)||n.some(m.r5)}function w({failOn:c}){return c.some(i=>y.y0[i].needsBaseline&&!y.y0[i].readsScores)}function g(c){return c.failOn.
includes("score-drop")&&!w(c)}function h({failOn:c},i){const{hasBaselineResults:n,scores:e,counts:r}=i;return c.some(s=>y.y0[s].readsScores)&&n&&!e.hasPairs&&r.total>0}function l(c,i){const{rules:n,staleCases:e=[]}=c,
{failOn:r,minPassRate:o,criticalTags:s,metrics:a=[]}=n;if(r.length===0)return[];const u=new Set(r);o!==void 0&&u.add("min-pass-rate"),a.some(m.yR)&&u.add("metrics");const E=O(n);E&&h(n,i)&&u.add("fail\
ing");const f=i.hasBaselineResults;!f&&(E||u.has("failing"))&&u.delete("added-failing");const d=Array.from(u,b=>({name:b,rule:y.y0[b]}));for(const b of u){const{ofChecks:M}=y.y0[b];M&&d.push({name:b,rule:M,
isOfChecks:!0})}const p=f&&g(n)?y.ED:y.io;return E&&d.push({name:"failing",rule:p}),i.head.checkNames.includes(_.ZO)&&d.push({name:"error",rule:y.wt}),u.has("stale")&&e.length>0&&d.push({name:"stale",
rule:y.r2}),s.length>0&&(d.push({name:"regressed",rule:y._A}),d.push({name:"failing",rule:y.xu})),d.sort((b,M)=>y.iU.indexOf(b.name)-y.iU.indexOf(M.name))}}),19795:(function(S,P,t){t.d(P,{q:()=>y});const m=[];
function _(O,w){return+(O.before===void 0)-+(w.before===void 0)||w.distance-O.distance}class y{constructor(){this.all=[],this.byCase=new Map}add(w,g){const h=w.waiver?g.filter(({waiver:i})=>i):g,l={...w,
hasCulprits:h.some(({waiver:i})=>!i)};this.all.push(l);const c=h.map(i=>({...i,breach:l,rank:0})).sort(_);for(const[i,n]of c.entries()){n.rank=i;const e=this.byCase.get(n.index);e?e.push(n):this.byCase.
set(n.index,[n])}}standing(){return this.all.filter(({waiver:w})=>!w)}culpritsAt(w){return this.byCase.get(w)??m}}}),97554:(function(S,P,t){t.d(P,{x:()=>u,J:()=>E});var m=t(95538),_=t(8652),y=t(51204),
O=t(75104),w=t(95270);class g{constructor(d){this.first=d,this.byLabel=new Map}add(d){const{label:p}=d.entry,b=this.byLabel.get(p)??[];b.push(d),this.byLabel.set(p,b)}sampleOf(d){const p=y.C[this.first.
entry.metric].createSample(this.first.labels);return p.add(d,1),p}*figuresOf(d){const p=y.C[this.first.entry.metric],b=(0,O.a)(d,p,this.first.entry.tag),M=b.shared?.now??b.now;if(!M)return;const v=this.
sampleOf(M),T=b.shared&&this.sampleOf(b.shared.before),D=p.ofCase??p.of,j=[v,T??v].flatMap(W=>p.choices?.(W)??[]);for(const W of p.takes==="label"?new Set(j):[void 0])for(const B of this.byLabel.get(W)??
[]){const V=D(v,B.entry),J=(T&&D(T,B.entry))??void 0;V!==null&&(yield[B,{now:V,before:J}])}}}function h(f){const d=new Map;for(const p of f){const{metric:b,check:M,tag:v}=p.entry,T=JSON.stringify([b,M]),
D=d.get(v)??new Map,j=D.get(T)??new g(p);d.set(v,D.set(T,j)),j.add(p)}return d}function l(f,d,p){const b=h(d);for(let M=0;b.size>0&&M<f.size;M++){const v=f.at(M),T=[void 0,...(0,w.H)(v)];for(const D of T.
flatMap(j=>[...b.get(j)?.values()??[]])){const j=(0,_.x)(f,v,D.first.entry.check);for(const[W,B]of D.figuresOf(j))p(W,v,B)}}}var c=t(52292),i=t(5673),n=t(23194),e=t(19795);function r({comparesScores:f,
scores:d,head:p,baseline:b}){const M=b?.checkNames??[],v=M.some(W=>!p.checkNames.includes(W)),T=p.checkNames.filter(W=>!M.includes(W)),D=v?T:[];return{isCutShort:p.checkNames.includes(n.ZO),hasBaseline:f,
hasPairs:d.hasPairs,mayBeRenamed:D}}function o({entry:f},d,{now:p,before:b}){const M=d==="min"||d==="maxDrop"?-1:1,v=b===void 0?0:M*(0,m.P)(p,b);if(v>0)return{now:p,before:b,distance:v};const T=d==="m\
in"||d==="max"?f[d]:void 0,D=T===void 0?0:M*(0,m.P)(p,T);return D>0?{now:p,before:void 0,distance:D}:void 0}function s(f,d,p){const b=new Map;for(const[M,v]of d)(0,c.S4)(v)&&b.set(M,[]);return l(f,[...b.
keys()],(M,v,T)=>{const D=o(M,d.get(M),T);if(!D)return;const j=p.forCase(v,M.entry);b.get(M)?.push({...D,index:v.index,waiver:j})}),b}function a(f,d,p){const b=new Map;if(!p.hasAny)return b;const M=new Map,
v=({metric:j,check:W})=>JSON.stringify([j,W]),T=(j,W)=>{const B=p.forCase(j,W);return B&&M.set(v(W),B),B!==void 0},D=r(f);for(const[j,W]of(0,i.n)(f,[...d.keys()],T)){const B=(0,c.Kl)(W,D),dt=!B||(B===
"no-value"||B==="nothing-shared")&&(0,c.S4)(d.get(j))?M.get(v(j.entry)):void 0,it=p.forAll(j.entry)??dt;it&&b.set(j,it)}return b}function u(f,d){const p=new Map,b=d.length>0?r(f):void 0;for(const M of d){
const v=b&&(0,c.Kl)(M,b);v&&p.set(M,v)}return p}function E(f,d,p){const b=new e.q;if(d.size===0)return b;const M=s(f,d,p),v=a(f,d,p);for(const[T,D]of d){const{check:j}=T.entry,B={rule:"metrics",check:j,
cause:{reading:T,fault:D},waiver:v.get(T)};b.add(B,M.get(T)??[])}return b}}),86890:(function(S,P,t){t.d(P,{I:()=>_});var m=t(21343);class _{constructor(O,w){this.rule=O,this.matchers=new Map,this.waivers=
w.filter(g=>g.rule===O)}ofMetric(O){return this.waivers.filter(w=>[void 0,O].includes(w.metric))}get hasAny(){return this.waivers.length>0}forAll({metric:O,check:w}){return this.ofMetric(O).filter(({id:h="\
*"})=>h==="*").find(h=>[void 0,w].includes(h.check))}forCase(O,{metric:w,check:g}){if(!this.hasAny)return;const h=this.matchers.get(w)??new m.j(this.ofMetric(w));this.matchers.set(w,h);const{id:l}=O;return h.
find(this.rule,l)??h.find(this.rule,l,g)}}}),87685:(function(S,P,t){t.d(P,{T:()=>h,i:()=>g});var m=t(5673),_=t(33954),y=t(97554),O=t(86890),w=t(62481);function g({breaches:l}){return Object.values(l).
some(({all:c})=>c.length>0)}async function h(l,c){const{rules:i,waivers:n,classifiers:e=[]}=c,{failOn:r,metrics:o=[],alpha:s=_.p}=i,a=(0,m.xP)(l,(0,m.cX)(o,e)),u=(0,y.x)(l,a.readings),E=l.comparesScores?
await l.scores.changes():[],f=(0,w.PZ)(E,s),d=r.length>0?u:new Map,p=E.filter(W=>(0,w.Y7)(W,f)),b=r.includes("score-drop")?p:[],M=new O.I("score-drop",n),v={"score-drop":await(0,w.Ui)(l,b,f,M),metrics:(0,y.
J)(l,d,new O.I("metrics",n))},T=await l.trialCounts.conclude(s/2),D=W=>{const B=l.scorer.trialCounts(W);return B!==void 0&&T.hasFallen(B)},{couldAnyFall:j}=T;return{...a,faults:u,scoreChanges:E,level:f,
breaches:v,hasFallen:D,couldAnyFall:j}}}),62481:(function(S,P,t){t.d(P,{PZ:()=>O,Ui:()=>l,Y7:()=>h,_H:()=>w,rP:()=>g});var m=t(49186),_=t(23194),y=t(19795);function O(c,i){const n=c.filter(({check:e,cases:r})=>e!==
m.c9&&r>1);return i/Math.max(1,n.length)}function w({p:c},i){return c!==null&&c<i}function g({mean:c,isLowerBetter:i}){return i?(c??0)>0:(c??0)<0}function h(c,i){return g(c)&&w(c,i)}async function l(c,i,n,e){
const r=new y.q;if(i.length===0)return r;const o=new Map(i.map(({check:a})=>[a,[]])),s=new m.pK(c.head.checkNames.filter(a=>a!==_.Db));for(let a=0;a<c.size;a++){const u=c.at(a),E=c.scorer.scorePairs(u),
f=({check:b})=>e.forCase(u,{check:b}),d=(b,M)=>{const{check:v,now:T,before:D}=b,j=(0,m.vf)(b);j>0&&o.get(v)?.push({index:a,now:T,before:D,distance:j,waiver:M})};s.addCase(E.filter(b=>!f(b)),a);for(const b of E)
d(b,f(b));const p=E.filter(b=>(0,m.vf)(b)>0).map(f);p.length>0&&d((0,m.a8)(E),p.every(Boolean)?p[0]:void 0)}for(const a of i){const u=o.get(a.check),f=!h(await s.changeOf(a.check),n)?u.find(p=>p.waiver)?.
waiver:void 0,d=a.check===m.c9?void 0:a.check;r.add({rule:"score-drop",check:d,cause:{change:a},waiver:f},u)}return r}}),33954:(function(S,P,t){t.d(P,{p:()=>m});const m=.05}),99969:(function(S,P,t){t.
d(P,{ED:()=>b,GV:()=>E,Ko:()=>s,Rp:()=>n,_A:()=>u,ck:()=>e,iU:()=>i,io:()=>p,r2:()=>f,wt:()=>d,xu:()=>M,y0:()=>c,yM:()=>o});var m=t(59438),_=t(45764),y=t(96073),O=t(56566),w=t(23194);function g(v,{statusBefore:T}){
return v.change==="regressed"||T==="pass"&&(0,m.DI)(v)}function h(v){return(T,D)=>{const j=W=>(0,m.KF)(v,W);return D.checks().some(j)?j(T):T.now?.status===v}}const c={regressed:{objectsTo:(v,{isLifted:T})=>v.
change==="regressed"&&!T(v),blames:g,blocks:(v,{limits:T})=>v>T.maxRegressions,headline(v,{maxRegressions:T}){const D=T>0?` (${(0,O.vP)(T)} allowed)`:"";return`${(0,O.hS)(v,"case")} regressed${D}`},needsBaseline:!0},
removed:{objectsTo:({change:v})=>v==="removed",headline:v=>`${(0,O.hS)(v,"case was","cases were")} removed`,ofChecks:{objectsTo:({news:v})=>v.hasLost,blames:m.JD,headline:v=>`${(0,O.hS)(v,"case")} los\
t a check`}},error:{objectsTo:({now:v,statusBefore:T,news:D})=>v?.status==="error"&&(T!=="error"||D.hasNewError||(0,_.eB)(v)),blames:h("error"),headline:v=>`${(0,O.hS)(v,"case")} cannot be graded`},pending:{
objectsTo:({status:v,statusBefore:T,news:D})=>v==="pending"&&T!=="pending"||D.hasNewPending,blames:h("pending"),headline:v=>`${(0,O.hS)(v,"case has","cases have")} no finished output`},stale:{objectsToFiles:({
staleSources:v})=>v,headline:v=>`${(0,O.hS)(v,"source")} changed and the outputs did not`,isOfWholeSuite:!0},"added-failing":{objectsTo:({fails:v,statusBefore:T})=>v&&(T==="absent"||T==="unknown"),blames:m.
DI,headline:v=>(0,O.hS)(v,"new case fails","new cases fail"),ofChecks:{objectsTo:({news:v})=>v.failsNewCheck,blames:m.Op,headline:v=>`${(0,O.hS)(v,"case fails","cases fail")} a new check`}},"expected-\
changed":{objectsTo:({expectedChanged:v})=>v,blames:({name:v},{editedChecks:T})=>T.includes(v),headline:v=>`${(0,O.hS)(v,"expectation was","expectations were")} edited`},failing:{objectsTo:({fails:v})=>v,
blames:m.DI,headline:v=>`${(0,O.hS)(v,"case does","cases do")} not pass`},worsened:{objectsTo:(v,{hasOnlyChecksWaived:T,isLifted:D})=>v.news.hasWorse&&(v.worsened||T(v)||D(v)),blames:({isWorse:v})=>v,
headline:v=>`${(0,O.hS)(v,"case")} worsened`,needsBaseline:!0},"significant-drop":{objectsTo:({change:v})=>v==="regressed",blames:g,blocks:(v,{comparison:T})=>(0,y.$d)(v,T.counts.fixed),headline:()=>"\
the drop is more than chance would give",isOfWholeSuite:!0,needsBaseline:!0},"score-drop":{isOfFigures:!0,headline:v=>`${v===1?"the score":(0,O.hS)(v,"score")} got worse by more than chance`,isOfWholeSuite:!0,
needsBaseline:!0,readsScores:!0},"case-drop":{objectsTo:(v,{hasFallen:T})=>T(v),headline:v=>`${(0,O.hS)(v,"case")} fell by more than chance`,needsBaseline:!0,readsScores:!0},metrics:{isOfFigures:!0,headline:v=>(0,O.
hS)(v,"metric breaks its limit","metrics break their limits"),isOfWholeSuite:!0},"min-pass-rate":{objectsTo:({fails:v},{comparison:T,limits:{minPassRate:D=0}})=>v&&T.stats.passRate<D,blames:m.DI,blocks(v,{
comparison:T,limits:{minPassRate:D=0}}){const{total:j}=T.counts;return(j-v)/j<D},headline:(v,{minPassRate:T=0})=>`the pass rate is below ${Number((T*100).toPrecision(12))}%`,isOfWholeSuite:!0}},i=Object.
keys(c),n=i.filter(v=>v!=="min-pass-rate"),e=["regressed","removed","error","pending","stale"],o=`fail-on: ${["score-drop","case-drop",...e.filter(v=>v!=="regressed")].join(", ")}`;function s({now:v,before:T},D){
return[...v?.tags??[],...T?.tags??[]].some(W=>D.criticalTags.includes(W))}function a({fails:v,statusBefore:T}){return v&&T==="unknown"}const u={objectsTo:(v,{limits:T})=>v.change==="regressed"&&s(v,T),
blames:g,headline:v=>`${(0,O.hS)(v,"critical case")} regressed`};function E(v){return`${(0,O.hS)(v,"case has","cases have")} an outdated output`}const f={objectsTo:(v,{isStale:T})=>T(v),seesSteadyCases:!0,
headline:E},d={objectsTo:({now:v})=>v?.shownResult.check===w.ZO,headline:()=>"some tests never ran"},p={...c.failing,objectsTo:a},b={...c.failing,objectsTo:(v,{comparison:T})=>a(v)&&!T.scorer.knowsEveryCheck(
v)},M={objectsTo:(v,{limits:T})=>a(v)&&s(v,T),blames:m.DI,headline:v=>`${(0,O.hS)(v,"critical case does","critical cases do")} not pass`}}),21343:(function(S,P,t){t.d(P,{j:()=>h});var m=t(79167);const _=200;
function y({parts:l},c){const i=l[0],n=l.at(-1);if(!c.startsWith(i)||!c.endsWith(n))return!1;let e=i.length;for(const r of l.slice(1,-1)){const o=c.indexOf(r,e);if(o<0)return!1;e=o+r.length}return e<=
c.length-n.length}function O(l){const c=new Map;for(const n of l.flatMap(({parts:e})=>e))c.set(n,(c.get(n)??0)+1);const i=(n,e)=>(c.get(n)??0)-(c.get(e)??0)||e.length-n.length;return l.map(({parts:n})=>n.
filter(e=>e!=="").sort(i)[0]??"")}class w{constructor(c){this.patterns=c,this.root={next:new Map,filed:[]};for(const[i,n]of O(c).entries())this.nodeFor(n.slice(-_)).filed.push(i)}nodeFor(c){let i=this.
root;for(const n of c.split("")){const e=i.next.get(n)??{next:new Map,filed:[]};i.next.set(n,e),i=e}return i}nodesIn(c){const i=new Set([this.root]);for(let n=0;n<c.length;n++){let e=this.root.next.get(
c.charAt(n));for(let r=n+1;e;r++)e.filed.length>0&&i.add(e),e=e.next.get(c.charAt(r))}return i}firstThatFits(c){let i=this.patterns.length;for(const{filed:n}of this.nodesIn(c)){const e=n.find(r=>y(this.
patterns[r],c));i=Math.min(i,e??i)}return this.patterns[i]}}function g(l,c,i){return JSON.stringify([l,c,i])}class h{constructor(c){this.exact=new Map,this.patterns=new Map;const i=[];for(const e of c){
const{rule:r,check:o,id:s="*"}=e,a=s.split(/(?<!\\)\*/).map(u=>u.replaceAll("\\*","*"));a.length===1?this.exact.set(g(r,o,a[0]),e):i.push({parts:a,waiver:e})}const n=(0,m.$z)(i,({waiver:e})=>g(e.rule,
e.check));for(const[e,r]of n)this.patterns.set(e,new w(r))}find(c,i,n){const e=this.exact.size>0&&this.exact.get(g(c,n,i));if(e)return e;if(this.patterns.size!==0)return this.patterns.get(g(c,n))?.firstThatFits(
i)?.waiver}}}),69892:(function(S,P,t){t.d(P,{J:()=>O,z:()=>g});var m=t(76760),_=t(40136);const y=1e4;function O(h){return h===".git"||h==="node_modules"}function w(h){return new _.yo(`a pattern leads \
through more than ${y} links to folders`,"Narrow the pattern, or remove the links that lead in a circle.",{file:h||"."})}async function g(h,l,c){const i=[];let n=0;async function e(r,o,s,a){const{files:u,
linkedFolders:E}=await h.listOwn(r,s);for(const f of u)i.push(o+f);for(const f of E){const d=s-f.split("/").length;if(d<0||O(m.posix.basename(f)))continue;const p=await h.realPath(m.posix.join(r,f));if(!a.
includes(p)){if(n++,n>y)throw w(l);await e(p,`${o}${f}/`,d,[...a,p])}}}return await e(l,"",c,[]),i}}),7828:(function(S,P,t){t.d(P,{W:()=>w});var m=t(73024);const _=jt(import.meta.url)("node:os");var y=t(
76760),O=t(36464);class w{constructor(h){this.directory=h||_.tmpdir(),this.variable=h?"RUNNER_TEMP":"TMPDIR"}writing(h){const l=`set \`${this.variable}\` to another folder`;return(0,O.g)({what:"a temp\
orary file",place:this.directory,otherwise:l},h)}createFolder(){return this.writing(()=>m.mkdtempSync(y.join(this.directory,"gradegate-")))}}}),66639:(function(S,P,t){t.d(P,{Mf:()=>g,_K:()=>l,_N:()=>c,
aW:()=>e,qL:()=>h,zE:()=>i});var m=t(73024),_=t(76760),y=t(40136),O=t(69892);const w=2**18;function g(r,o){return _.relative(r,o).split(_.sep).join("/")}function h(r,o){const s=m.realpathSync.native(_.
resolve(r,o));return g(m.realpathSync.native(r),s)}function l(r){return r===".."||r.startsWith("../")||_.isAbsolute(r)}function c(r){try{return m.statSync(r)}catch{return}}function i(r){return(0,y.bD)(
r).split(", ")[0]}function n(r,o){return new y.yo(`it cannot be read: ${i(o)}`,"Check that it exists, and its permissions.",{file:r})}class e{constructor(o){this.root=o}async has(o){const s=c(_.resolve(
this.root,o));return s!==void 0&&!s.isDirectory()}async realPath(o){try{return h(this.root,o)}catch(s){throw n(o,s)}}list(o,s){return(0,O.z)(this,o,s)}async listOwn(o,s){const a=_.resolve(this.root,o),
u={files:[],linkedFolders:[]},E=(f,d)=>{for(const p of m.readdirSync(_.join(a,f),{withFileTypes:!0})){const b=f+p.name;if(p.isDirectory()){d>0&&!(0,O.J)(p.name)&&E(`${b}/`,d-1);continue}!p.isFile()&&c(
_.join(a,b))?.isDirectory()?u.linkedFolders.push(b):u.files.push(b)}};try{c(a)?.isDirectory()&&E("",s)}catch(f){const d=f.path??a;throw n(g(this.root,d),f)}return u}*read(o){let s;try{s=m.openSync(_.resolve(
this.root,o),"r");const a=m.fstatSync(s).size,u=Buffer.allocUnsafe(Math.min(w,a||w));for(;;){const E=m.readSync(s,u,0,u.length,null);if(E===0)return;yield u.subarray(0,E)}}catch(a){throw n(o,a)}finally{
s!==void 0&&m.closeSync(s)}}}}),36464:(function(S,P,t){t.d(P,{g:()=>i,z:()=>c});var m=t(73024),_=t(76760),y=t(40136),O=t(66639);const w="Free some disk space",g="Give this user the right to write ther\
e",h={ENOSPC:w,EDQUOT:w,EFBIG:"Raise the limit on a file's size",EACCES:g,EPERM:g,EROFS:"Mount the disk for writing",ENOENT:"Create the folder"};function l(n){if(n.code!=="ENOENT"||n.syscall!=="mkdir"||
!n.path)return n;let e=_.resolve(n.path);for(;!(0,O._N)(_.dirname(e))&&e!==_.dirname(e);)e=_.dirname(e);try{return m.mkdirSync(e),m.rmdirSync(e),n}catch(r){return r}}function c(n,{what:e,place:r,otherwise:o}){
const s=l(n),a=h[s.code??""]??"Check the path and its permissions";return new y.yo(`${e} could not be written: ${(0,O.zE)(s)}`,o?`${a}, or ${o}.`:`${a}.`,r===void 0?void 0:{file:r})}function i(n,e){try{
return e()}catch(r){throw r instanceof Error&&"syscall"in r?c(r,n):r}}}),68270:(function(S,P,t){t.d(P,{GV:()=>o,H9:()=>e,TU:()=>u,Um:()=>s,Uu:()=>n,nb:()=>r,tv:()=>a});var m=t(76760),_=t(21628),y=t(40136);
const O=300,w=1,g=/\b(?:fatal|error):/,h=129,l="2.29",c={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0},i=["gc.auto=0","maintenance.auto=false","http.lowSpeedLimit=1","http.lowSpeedTime=60"];
function n(E){const d=E.split(`
`).find(p=>/^(?:fatal|error)/.test(p))??E.trim();return(0,_.aY)(d.replace(/\/\/[^/\s]*@/g,"//"),O)}function e(E){return E.flatMap(f=>["-c",f])}function r(E){return E.map(f=>`${f}\0`).join("")}function o({
status:E,stderr:f}){return E===w&&!g.test(f)}function s({status:E}){return E===h}function a(E,f){const d=E.find(M=>!M.startsWith("-")&&!M.includes("=")),p=f.stderr.trim()?n(f.stderr):"it gave no reaso\
n",b=s(f)?`Install git ${l} or later`:"Mend the checkout";return new y.yo(`\`git ${d}\` failed: ${p}`,`${b}, or give \`baseline: none\`.`)}class u{constructor(f,d,p={}){this.directory=f,this.trustsAnyOwner=
d,this.ownEnv=p}inSubmodule(f){const d=m.join(this.directory,f);return new u(d,this.trustsAnyOwner,c)}locationArguments(){return this.trustsAnyOwner?[`--git-dir=${m.join(this.directory,".git")}`,`--wo\
rk-tree=${this.directory}`]:[]}async start(f,d){const{spawn:p}=await Promise.resolve().then(t.t.bind(t,31421,19)),b=[...this.locationArguments(),...e(i)],M=p("git",[...b,...f],{cwd:this.directory,env:{
...process.env,LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.ownEnv,...d}});return M.stdin.on("error",()=>{}),M.on("error",()=>{}),M}async attempt(f,{input:d,env:p}={}){const b=await this.
start(f,p);return new Promise(M=>{const v={stdout:"",stderr:""};for(const T of["stdout","stderr"])b[T].setEncoding("utf8").on("data",D=>{v[T]+=D});b.on("error",T=>M({ok:!1,status:null,stdout:"",stderr:T.
message})),b.on("close",T=>M({ok:T===0,status:T,...v})),b.stdin.end(d)})}async ask(f,d){const p=await this.attempt(f,d);if(p.ok)return p.stdout.trim();if(!o(p))throw a(f,p)}async run(f,d){const p=await this.
attempt(f,d);if(p.ok)return p.stdout;throw a(f,p)}async fields(f,d){return(await this.run(f,d)).split("\0").slice(0,-1)}async internalPath(f){const d=await this.run(["rev-parse","--git-path",f]);return m.
resolve(this.directory,d.trim())}}}),7968:(function(S,P,t){t.d(P,{O:()=>Rt});var m=t(73024),_=t(76760),y=t(21628),O=t(40136);const w=32;class g{constructor(){this.memory=new ArrayBuffer(0),this.offset=
0}copy(A,k,X,rt,lt){const bt=X-k;if(bt<w){for(let Mt=0;Mt<bt;Mt++)rt[lt+Mt]=A[k+Mt];return bt}return A!==this.source&&(this.source=A,this.memory=A.buffer,this.offset=A.byteOffset),rt.set(new Uint8Array(
this.memory,this.offset+k,bt),lt),bt}}const h=3,l=2**15,c=2**18,i=2**15,n=16,e=Buffer.alloc(0),r=new FinalizationRegistry(ft=>m.close(ft,()=>{}));class o{constructor(A,k){this.folder=A,this.bytesInMemory=
k,this.buffer=e,this.ends=[0],this.copier=new g,this.bytesInFile=0,this.bytesInBuffer=0,this.block=e,this.blockStart=0,this.blockEnd=0}openFile(){const A=this.folder.createFolder(),k=m.openSync(_.join(
A,"blobs"),"w+");return m.rmSync(A,{recursive:!0}),r.register(this,k),k}writeToFile(A){this.folder.writing(()=>{this.descriptor??=this.openFile(),m.writeFileSync(this.descriptor,A)}),this.bytesInFile+=
A.length}flush(){this.writeToFile(this.buffer.subarray(0,this.bytesInBuffer)),this.bytesInBuffer=0}grow(A){const k=Math.max(i,n*this.buffer.length,A),X=Buffer.allocUnsafeSlow(Math.min(this.bytesInMemory,
k));this.buffer.copy(X,0,0,this.bytesInBuffer),this.buffer=X}makeRoom(A){const k=this.bytesInBuffer+A;if(k<=this.buffer.length)return;if(this.descriptor===void 0&&k<=this.bytesInMemory){this.grow(k);return}
this.flush();const X=Math.min(this.bytesInMemory,c);this.buffer.length!==X&&(this.buffer=Buffer.allocUnsafeSlow(X))}endBlob(){return this.ends.push(this.bytesInFile+this.bytesInBuffer)-1}putText(A){const k=A.
length*h;if(k>Math.min(this.bytesInMemory,c)){const X=Buffer.from(A);return this.putBytes(X,0,X.length)}return this.makeRoom(k),this.bytesInBuffer+=this.buffer.write(A,this.bytesInBuffer),this.endBlob()}putBytes(A,k,X){
return this.makeRoom(X-k),X-k>this.buffer.length?this.writeToFile(A.subarray(k,X)):this.bytesInBuffer+=this.copier.copy(A,k,X,this.buffer,this.bytesInBuffer),this.endBlob()}readFromFile(A,k){const X=this.
descriptor;if(k-A>l/2){const rt=Buffer.allocUnsafe(k-A);return m.readSync(X,rt,0,rt.length,A),{bytes:rt,start:0,end:rt.length}}if(A<this.blockStart||k>this.blockEnd){this.block===e&&(this.block=Buffer.
allocUnsafeSlow(l));const lt=A>this.blockStart-l&&A<this.blockEnd+l?l:k-A,bt=A<this.blockStart;this.blockStart=bt?Math.max(0,k-lt):A;const Mt=m.readSync(X,this.block,0,lt,this.blockStart);this.blockEnd=
this.blockStart+Mt}return{bytes:this.block,start:A-this.blockStart,end:k-this.blockStart}}getSpan(A){const k=this.ends[A-1],X=this.ends[A];return k<this.bytesInFile?this.readFromFile(k,X):{bytes:this.
buffer,start:k-this.bytesInFile,end:X-this.bytesInFile}}getText(A){const{bytes:k,start:X,end:rt}=this.getSpan(A);return k.toString("utf8",X,rt)}seal(){this.copier=new g,this.descriptor!==void 0&&(this.
flush(),this.buffer=e)}}var s=t(7828),a=t(66639),u=t(68270);const E=["core.bigFileThreshold=1m","core.packedGitWindowSize=16m","core.packedGitLimit=64m"],f=/^[\da-f]+ (?:blob|tree) (\d+)\n$/;class d{constructor(A){
this.child=A,this.unread=Buffer.alloc(0),this.stderr="",this.output=A.stdout[Symbol.asyncIterator](),A.stderr.on("data",k=>{this.stderr+=k})}failure(A){const k=this.stderr?`: ${(0,u.Uu)(this.stderr)}`:
"";return new O.yo(`git could not give this file${k}`,"In a partial clone, check that the remote can be reached.",{file:A})}async awaitOutput(A){if(this.unread.length>0)return;const k=await this.output.
next();if(k.done)throw this.failure(A);this.unread=k.value}take(A){const k=this.unread.subarray(0,A);return this.unread=this.unread.subarray(k.length),k}async readLine(A){let k="";for(;!k.endsWith(`
`);){await this.awaitOutput(A);const X=this.unread.indexOf(`
`);k+=this.take(X<0?this.unread.length:X+1)}return k}ask(A){return this.child.stdin.write(`${A}
`),this}async*answer(A){const k=f.exec(await this.readLine(A));if(!k)throw this.failure(A);let X=Number(k[1]);for(;X>0;){await this.awaitOutput(A);const rt=this.take(X);X-=rt.length,yield rt}await this.
readLine(A)}stop(){this.child.stdin.destroy(),this.child.stdout.destroy()}}class p{constructor(A,k){this.git=A,this.remote=k,this.asked=new Map}async start(){const A=[...(0,u.H9)(E),"cat-file","--batc\
h"],k=await this.git.start(A,await this.remote.env());return new d(k)}async readAhead(A){this.asked.has(A)||this.asked.set(A,(await this.start()).ask(A))}async ask(A){const{idle:k}=this,X=this.asked.get(
A);return this.asked.delete(A),X||(this.idle=void 0,(k??await this.start()).ask(A))}async*read(A,k){const X=await this.ask(A);try{yield*X.answer(k),this.idle?.stop(),this.idle=X}finally{this.idle!==X&&
X.stop()}}close(){for(const A of[this.idle,...this.asked.values()])A?.stop();this.idle=void 0,this.asked.clear()}}const b="refs/heads/",M=["main","master","trunk","develop"];async function v(ft,A){const k=`\
refs/remotes/${A??"origin"}/`,rt=await ft.run(["for-each-ref","--format=%(refname) %(objectname) %(symref)","refs/heads",k]),lt={local:new Map,remote:new Map,remoteHead:void 0};for(const[,bt="",Mt="",
kt]of rt.matchAll(/^(\S+) (\S+) (\S*)$/gm))bt===`${k}HEAD`?lt.remoteHead=kt?.slice(k.length):bt.startsWith(k)?lt.remote.set(bt.slice(k.length),Mt):lt.local.set(bt.slice(b.length),Mt);return lt}function T({
local:ft,remote:A,remoteHead:k}){return k||(M.find(X=>A.has(X))??M.find(X=>ft.has(X)))}function D({local:ft}){return ft.size===1?[...ft.keys()][0]:void 0}var j=t(38321),W=t(69892);function*B(ft,A){let k=0;
for(let X=ft.indexOf(0);X>=0;X=ft.indexOf(0,k)){const rt=ft.indexOf(" ",k),lt=X+1+A/2;yield{mode:ft.toString("latin1",k,rt),name:ft.toString("utf8",rt+1,X),id:ft.toString("hex",X+1,lt)},k=lt}}const V=/^(\d+) \w+ (\w+)\t(.*)$/s,
J={4e4:"folder",12e4:"link",16e4:"submodule"};class dt{constructor(A,k,X,rt){this.commit=A,this.git=k,this.remote=X,this.blobs=rt,this.trees=new Map}entryOf({mode:A,id:k}){return{kind:J[Number(A)]??"f\
ile",id:k,read:rt=>this.blobs.read(k,rt)}}async listTree(A,k){const X=new Map,rt=A===""?"":`${A}/`,lt=["--literal-pathspecs","ls-tree","-z"];k&&lt.push("-r"),lt.push(this.commit),rt&&lt.push("--",rt);
for(const bt of await this.git.fields(lt,{env:await this.remote.env()})){const[,Mt="",kt="",Bt]=V.exec(bt)??[];Bt?.startsWith(rt)&&X.set(Bt.slice(rt.length),this.entryOf({mode:Mt,id:kt,name:Bt}))}return X}async readFolder(A){
const k=new Map,X=await this.entry(A);if(X?.kind!=="folder")return k;const rt=await(0,j.buffer)(X.read(A));for(const lt of B(rt,X.id.length))k.set(lt.name,this.entryOf(lt));return k}async readTree(A,k){
return(0,a._K)(A)?new Map:k||A===""?this.listTree(A,k):this.readFolder(A)}tree(A,{recursive:k}){const X=`${k} ${A}`,rt=this.trees.get(X)??this.readTree(A,k);return this.trees.set(X,rt),rt}async entry(A){
const k=A.includes("/")?_.posix.dirname(A):"";return(await this.tree(k,{recursive:!1})).get(_.posix.basename(A))}async list(A,k){const X=new Map;for(const[rt,lt]of await this.tree(A,{recursive:k>0})){
const bt=rt.split("/").slice(0,-1);bt.length<=k&&!bt.some(W.J)&&X.set(rt,lt)}return X}}const it=40;function mt(ft,A){return A?.kind==="file"?{kind:"file",path:ft,entry:A}:{kind:A?"folder":"missing",path:ft}}
async function et(ft){const A=[];for await(const k of ft)A.push(k);return Buffer.concat(A).toString()}class K{constructor(A,k){this.tree=A,this.root=k,this.targets=new Map}targetOf(A,k){const X=this.targets.
get(A)??et(k.read(A));return this.targets.set(A,X),X}async step(A,k,X){const rt=(0,a.Mf)(this.root,(0,_.resolve)(this.root,A,k));if(rt==="")return{kind:"folder",path:rt};if((0,a._K)(rt))return{kind:"o\
utside",path:rt};const lt=await this.tree.entry(rt);if(lt?.kind!=="link")return mt(rt,lt);if(X.linksLeft===0)return{kind:"broken-link",path:rt};X.linksLeft--;const bt=await this.targetOf(rt,lt),Mt=await this.
follow(_.posix.isAbsolute(bt)?"/":A,bt,X);return Mt.kind==="file"||Mt.kind==="folder"?Mt:{kind:"broken-link",path:Mt.path}}async follow(A,k,X){let rt=await this.step(A,".",X);for(const lt of k.split("\
/")){if(rt.kind==="folder"||rt.kind==="outside"){rt=await this.step(rt.path,lt,X);continue}rt={kind:rt.kind==="file"?"missing":rt.kind,path:_.posix.join(rt.path,lt)}}return rt}async destinationOf(A){const k=await this.
tree.entry(A);return k&&k.kind!=="link"?mt(A,k):this.follow("",A,{linksLeft:it})}async has(A){return(await this.destinationOf(A)).kind==="file"}async contentId(A){const k=await this.destinationOf(A);return k.
kind==="file"?k.entry.id:""}async realPath(A){return(await this.destinationOf(A)).path}async isBehindBrokenLink(A){return(await this.destinationOf(A)).kind==="broken-link"}list(A,k){return(0,W.z)(this,
A,k)}async kindBehind(A,k){try{return(await this.destinationOf(A)).kind}catch(X){if(k||!(X instanceof O.yo))throw X;return"file"}}async listOwn(A,k){const X={files:[],linkedFolders:[]},rt=await this.destinationOf(
A);if(rt.kind!=="folder")return X;for(const[lt,bt]of await this.tree.list(rt.path,k)){if(bt.kind==="file"&&X.files.push(lt),bt.kind!=="link")continue;const Mt=lt.split("/").length<=k,kt=await this.kindBehind(
_.posix.join(rt.path,lt),Mt);kt==="file"&&X.files.push(lt),kt==="folder"&&X.linkedFolders.push(lt)}return X}async*read(A){const k=await this.destinationOf(A);if(k.kind!=="file")throw new O.yo("it lead\
s to no file that git has","Commit the file that the link leads to, or check the link out.",{file:A});yield*k.entry.read(A)}}function H(ft,A){return _.posix.relative(`/${ft}`,`/${A}`)}class I{constructor(A,k){
this.own=A,this.submodules=k,this.innerTrees=new Map}async gitlinkAround(A){if(A===""||(0,a._K)(A))return;let k="";for(const X of A.split("/")){k=_.posix.join(k,X);const rt=await this.own.entry(k);if(rt?.
kind==="submodule")return{folder:k,commit:rt.id}}}treeOf(A){const k=this.innerTrees.get(A.folder)??this.submodules.holding(A).then(X=>X?.treeAt(A.commit));return this.innerTrees.set(A.folder,k),k}async entry(A){
const k=await this.own.entry(A);if(k?.kind==="submodule")return await this.treeOf({folder:A,commit:k.id})&&{...k,kind:"folder"};if(k||!A.includes("/"))return k;const X=await this.gitlinkAround(_.posix.
dirname(A));return X?(await this.treeOf(X))?.entry(H(X.folder,A)):void 0}async list(A,k){const X=await this.gitlinkAround(A);if(X)return(await this.treeOf(X))?.list(H(X.folder,A),k)??new Map;const rt=new Map;
for(const[lt,bt]of await this.own.list(A,k)){if(bt.kind!=="submodule"){rt.set(lt,bt);continue}const Mt=k-lt.split("/").length;if(Mt<0||(0,W.J)(_.posix.basename(lt)))continue;const kt=await this.treeOf(
{folder:_.posix.join(A,lt),commit:bt.id});for(const[Bt,Ut]of await kt?.list("",Mt)??[])rt.set(`${lt}/${Bt}`,Ut)}return rt}}const x=32,F=8,Y=2**31;async function N(ft,A){return(await ft.run(["cat-file",
"commit",A])).split(`

`)[0]}async function q(ft,A){const k=await N(ft,A);return Array.from(k.matchAll(/^parent (\w+)$/gm),([,X])=>X)}async function C(ft,A){return/^tree (\w+)$/m.exec(await N(ft,A))?.[1]??""}async function z(ft,A){
return Number(/^committer .* (\d+) \S+$/m.exec(await N(ft,A))?.[1]??0)}async function U(ft,A,k){const X=`--max-count=${Math.min(k,Y-1)}`,rt=["--encoding=UTF-8","--format=%cI %s%x00"];return(await ft.fields(
["rev-list","--first-parent",X,...rt,A,"--"])).map(bt=>{const[,Mt="",kt="",Bt=""]=/commit (\w+)\n(\S*) (.*)/s.exec(bt)??[];return{commit:Mt,date:kt,subject:Bt}})}async function Z(ft,A,k){const X=await ft.
internalPath("shallow");if(!m.existsSync(X))return[];const rt=new Set(m.readFileSync(X,"utf8").split(`
`).filter(Boolean)),lt=k?[...A,`^${k}`]:A,bt=await ft.run(["rev-list",...lt,"--"]),Mt=[];for(const kt of bt.split(`
`)){if(!rt.has(kt))continue;(await q(ft,kt)).length>0&&Mt.push(kt)}return Mt}async function $(ft,A,k,X){if(k===X)return k;for(let rt=x;rt<Y;rt*=F){const lt=await ft.ask(["merge-base",k,X]);if(lt===k||
lt===X)return lt;const bt=await Z(ft,[k,X],lt);if(bt.length===0)return lt;if(!await A.fetch(bt,rt))break}throw new O.yo("the merge base is beyond this shallow clone, and more history could not be fetc\
hed","Check out with `fetch-depth: 0`.")}const R=4,tt=4;async function*ct(ft,A,k,X){yield X;let rt=X;for(let lt=R;;lt*=tt){const[bt]=await q(ft,rt);if(!bt)return;if(yield bt,!(await k.findLocally(bt)||
await A.fetch([bt],lt)))throw new O.yo("the baseline's history is beyond this shallow clone, and could not be fetched","Check out with `fetch-depth: 0`.");const Bt=(await ft.run(["rev-list","--first-p\
arent",`--max-count=${lt}`,bt,"--"])).trim().split(`
`);yield*Bt.slice(1),rt=Bt.at(-1)}}function ot(ft){return new O.yo(`git cannot read this checkout: ${ft}`,"Check that git is installed and that `git status` works, or give `baseline: none`.")}async function Q(ft){
const{ok:A,stderr:k}=await ft.attempt(["rev-parse","--git-dir"]);if(!A)throw ot((0,u.Uu)(k))}async function ut(ft,A,k){const[X]=await Promise.all([k.findLocally("HEAD"),A.name()]).catch(async bt=>{throw await Q(
ft),bt});if(X)return X;await Q(ft);const rt=await ft.ask(["symbolic-ref","--quiet","HEAD"]);if(!(rt&&!await ft.ask(["rev-parse","--verify","--quiet",rt])))throw ot("`HEAD` names a commit that is missi\
ng")}const pt=/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g,yt={headStart:1,headCount:0,mergeStart:1,mergeCount:Number.POSITIVE_INFINITY},Pt=["--no-color","--no-ext-diff","--no-textconv","--tex\
t","--unified=0","--inter-hunk-context=0"];function xt(ft,A){return A===0?ft+1:ft}function Dt(ft){const[,A,k="1",X,rt="1"]=ft;return{headStart:xt(Number(A),Number(k)),headCount:Number(k),mergeStart:xt(
Number(X),Number(rt)),mergeCount:Number(rt)}}async function Nt(ft,A,k){if(A.status==="A")return[yt];const X=await ft.run(["diff",...Pt,A.headBlob,A.mergeBlob],{env:k});return Array.from(X.matchAll(pt),
Dt)}function*Yt(ft){let A=0;for(;A<ft.length;){const[k="",X="",rt=""]=ft.slice(A,A+3),[lt,bt,Mt="",kt="",Bt=""]=k.split(" "),Ut=Bt.startsWith("R");yield{status:Bt,headPath:X,mergePath:Ut?rt:X,headBlob:Mt,
mergeBlob:kt},A+=Ut?3:2}}function te(ft,A){const k=ft.findLast(({mergeStart:lt})=>lt<=A);if(!k)return A;const X=A-k.mergeStart;if(X>=k.mergeCount)return k.headStart+k.headCount+(X-k.mergeCount);if(k.headCount!==
0)return k.headStart+Math.min(X,k.headCount-1)}async function Zt(ft,A,k,X){const rt=["diff-tree","-r","-z","--raw","--find-renames",A,"HEAD","--"],lt=await ft.fields(rt,{env:X}),bt=new Map;for(const Mt of Yt(
lt)){const{status:kt,headPath:Bt,mergePath:Ut}=Mt;!k.has(Ut)||/\.(?:gz|xlsx)$/i.test(Ut)||kt==="D"||bt.set(Ut,{headPath:Bt,hunks:await Nt(ft,Mt,X)})}return Mt=>{const kt=bt.get(Mt.file);if(!kt)return Mt;
const Bt=Mt.line&&te(kt.hunks,Mt.line);return{file:kt.headPath,line:Bt}}}const se=/not our ref|couldn't find remote ref|no such remote ref|unadvertised object/i,re=["--quiet","--no-tags","--no-write-f\
etch-head","--no-recurse-submodules","--refmap="],Ft=7;function Vt(ft,{stderr:A}){return new O.yo(`the baseline could not be fetched (${ft}): ${(0,u.Uu)(A)}`,"Check the network and that the job has `c\
ontents: read`, or check out with `fetch-depth: 0` so that nothing needs fetching.")}class oe{constructor(A,k){this.git=A,this.credentials=k}async readName(){const k=(await this.git.run(["remote"])).split(
`
`).filter(Boolean);return k.includes("origin")?"origin":k[0]}name(){return this.knownName??=this.readName(),this.knownName}async buildEnv(){if(!this.credentials)return{};const{serverUrl:A,token:k}=this.
credentials,X=`${new URL(A).origin}/`,rt=await this.git.ask(["config","--get-urlmatch","http.extraheader",X]);if(rt&&/authorization:/i.test(rt))return{};const lt=Buffer.from(`x-access-token:${k}`).toString(
"base64"),bt=`'http.${X}.extraheader=AUTHORIZATION: basic ${lt}'`,Mt=process.env.GIT_CONFIG_PARAMETERS;return{GIT_CONFIG_PARAMETERS:Mt?`${Mt} ${bt}`:bt}}env(){return this.knownEnv??=this.buildEnv(),this.
knownEnv}async call(A,k){const X=await this.name();if(X===void 0)return;const rt=[...A,"--",X,...k],lt=await this.git.attempt(rt,{env:await this.env()});if((0,u.Um)(lt))throw(0,u.tv)(rt,lt);return lt}async fetch(A,k){
const rt=(await this.git.run(["rev-parse","--is-shallow-repository"])).trim()==="true",lt=["fetch",...re];rt&&lt.push(`--depth=${k}`);const bt=await this.call(lt,A);if(!bt)return!1;if(bt.ok)return!0;if(se.
test(bt.stderr))return!1;throw Vt(A[0]?.slice(0,Ft)??"",bt)}async lookUp(A){const k=await this.call(["ls-remote"],A);if(!k)return;if(!k.ok)throw Vt((0,y.aY)(A[0]??""),k);const X=new Map;for(const rt of k.
stdout.split(`
`)){const[lt,bt]=rt.split("	");lt&&bt&&X.set(bt,lt)}return A.map(rt=>X.get(rt)).find(Boolean)}async defaultBranch(){const A=await this.call(["ls-remote","--symref"],["HEAD"]);if(A&&!A.ok)throw new O.yo(
`the remote could not be asked for its default branch: ${(0,u.Uu)(A.stderr)}`,"Check the network, or name a revision with `baseline`.");return A?.stdout.match(/^ref: refs\/heads\/(.+)\tHEAD$/m)?.[1]}}
const fe=[...(0,u.H9)(["core.splitIndex=false","core.ignoreStat=false"]),"update-index","-z","--index-info"],we=["diff-index","-z","--name-status","--find-renames=30%","--diff-filter=R"],de=["diff-ind\
ex","-z","--name-only","--no-renames","--diff-filter=D"],ee=3;async function le(ft){const{git:A,commit:k,paths:X,temporaryFolder:rt}=ft,lt=rt.createFolder();try{const bt=await A.internalPath("index"),
Mt=_.join(lt,"index");m.existsSync(bt)&&rt.writing(()=>m.copyFileSync(bt,Mt));const kt={...ft.env,GIT_INDEX_FILE:Mt},Ut=X.filter(Wt=>!(0,a._K)(Wt)&&(0,a._N)(_.join(A.directory,Wt))).map(Wt=>`100644 ${k}\
	${Wt}`);await A.run(fe,{env:kt,input:(0,u.nb)(Ut)});const Jt=await A.fields([...we,k,"--"],{env:kt}),qt=new Map;for(let Wt=0;Wt<Jt.length;Wt+=ee){const[Qt,ce="",Pe=""]=Jt.slice(Wt,Wt+ee);qt.set(Pe,ce)}
return qt}finally{m.rmSync(lt,{recursive:!0,force:!0})}}function Re(ft){const A=new Map;for(const k of ft){const X=_.basename(k);A.set(X,A.has(X)?void 0:k)}return A}function Ae(ft,A,k){return ft.fields(
[...de,A,"--"],{env:k})}async function Oe(ft){const{git:A,commit:k,paths:X,env:rt}=ft,lt=new Map;if(X.length===0)return lt;const bt=await Ae(A,k,rt);if(bt.length===0)return lt;const Mt=await le(ft),kt=new Set(
Mt.values()),Bt=Re(bt.filter(Ut=>!kt.has(Ut)));for(const Ut of X){const Jt=Mt.get(Ut)??Bt.get(_.basename(Ut));Jt&&lt.set(Ut,{path:Jt,isGuess:!Mt.has(Ut)})}return lt}const ie=/^(?:[\da-f]{40}|[\da-f]{64})$/i,
Le=/^(.+)([~^])(\d*)$/,$e=/transport '.*' not allowed|from promisor remote/;class Ce{constructor(A,k){this.git=A,this.remote=k}async findLocally(A){if(A.startsWith("-"))return;const k=["rev-parse","--\
verify","--quiet",`${A}^{commit}`],X=await this.git.attempt(k,{env:{GIT_ALLOW_PROTOCOL:""}});if(X.ok)return X.stdout.trim();if(!((0,u.GV)(X)||$e.test(X.stderr)))throw(0,u.tv)(k,X)}async nthParent(A,k){
const X=await this.obtain(A);return X&&this.obtainParent(X,k-1)}async nthAncestor(A,k){let X=await this.obtain(A);for(let rt=0;X&&rt<k;rt++)X=await this.obtainParent(X,0);return X}async obtainParent(A,k){
const rt=(await q(this.git,A))[k];return rt&&this.obtain(rt)}async obtainRemoteRef(A){const k=await this.remote.name()??"origin",X=`${k}/`,rt=A.startsWith(X)?A.slice(X.length):A,lt=await this.findLocally(
`refs/remotes/${k}/${rt}`)??await this.remote.lookUp([`refs/heads/${rt}`,`refs/tags/${rt}`,rt]);return lt&&this.obtain(lt)}async obtain(A){const k=await this.findLocally(A);if(k)return k;if(ie.test(A))
return await this.remote.fetch([A],1)?this.findLocally(A):void 0;const[,X,rt,lt]=Le.exec(A)??[];if(!X)return this.obtainRemoteRef(A);const bt=Number(lt||1);return rt==="~"?this.nthAncestor(X,bt):this.
nthParent(X,bt)}}async function Ee(ft){const A=(await ft.run(["rev-parse","--symbolic-full-name","HEAD"])).trim();return/^refs\/heads\/(.+)/.exec(A)?.[1]}async function Be(ft,A,k,X){const rt=["grep","\
-z","--files-with-matches","--fixed-strings","--all-match","--no-color"],lt=k.flatMap(Bt=>["-e",Bt]),bt=[":(icase)*.yml",":(icase)*.yaml"],Mt=[...rt,...lt,A,"--",...bt],kt=await ft.attempt(Mt,{env:X});
if(!kt.ok&&!(0,u.GV)(kt))throw(0,u.tv)(Mt,kt);return kt.stdout.split("\0").slice(0,-1).map(Bt=>Bt.slice(`${A}:`.length))}const je=/^(\S) (\d+) (\w+) \d\t(.*)$/s,Ne="S",be="120000",he="160000";async function ye(ft,A){
const k={files:new Set,submodules:[],skipped:new Map};for(const X of await ft.fields(["ls-files","-z","-t","--stage"],{env:A})){const[,rt,lt,bt="",Mt=""]=je.exec(X)??[];if(lt===he){k.submodules.push(Mt);
continue}k.files.add(Mt),rt===Ne&&k.skipped.set(Mt,{id:bt,isLink:lt===be})}return k}const Se=7;function ve(ft,A){return A.startsWith(`${ft}/`)}function me({folder:ft,commit:A},k,X){const rt=A.slice(0,
Se);return new O.yo(`an earlier commit has the submodule ${(0,y.aY)(ft)} at ${rt}, ${k}`,X)}class ae{constructor(A,k,X){this.git=A,this.index=k,this.open=X,this.opened=new Map}checkedOut(A){if(!(0,a._N)(
_.join(this.git.directory,A,".git")))return;const k=this.opened.get(A)??this.open(this.git.inSubmodule(A));return this.opened.set(A,k),k}async folders(){return(await this.index()).submodules}async sort(A){
const{submodules:k}=await this.index(),X=A.filter(lt=>!k.some(bt=>ve(bt,lt))),rt=[];for(const lt of k){const bt=A.filter(kt=>ve(lt,kt)),Mt=bt.length>0?this.checkedOut(lt):void 0;Mt&&rt.push({folder:lt,
repository:Mt,paths:bt.map(kt=>kt.slice(lt.length+1))})}return{own:X,inner:rt}}async holding(A){const k=this.checkedOut(A.folder);if(!k){const{submodules:X}=await this.index();if(X.includes(A.folder))
return;throw me(A,"and it is no longer there, so its files cannot be compared","Keep the submodule until no pattern reaches it, or give `baseline: none` for this change.")}if(await k.obtain(A.commit))
return k;throw me(A,"which is not in its clone and could not be fetched","Push that commit to the submodule's remote, or give `baseline: none`.")}close(){for(const A of this.opened.values())A.close()}}
function pe(ft,A){const k=_.resolve(ft.directory,A);return(0,a._N)(k)?(0,a.qL)(ft.directory,A):A}function Ie(ft,A){const k=A.split("/");return k.map((rt,lt)=>k.slice(0,lt+1).join("/")).find(rt=>m.lstatSync(
_.resolve(ft.directory,rt)).isSymbolicLink())}async function Ue(ft,A){if(A.length===0)return new Set;const k=["check-ignore","-z","--stdin"],X=(0,u.nb)(A.map(lt=>`./${lt}`)),rt=await ft.attempt(k,{input:X});
if(!rt.ok&&!(0,u.GV)(rt))throw(0,u.tv)(k,rt);return new Set(rt.stdout.split("\0").map(lt=>lt.slice(2)))}function We(ft){return`"${ft.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`}async function Ke(ft,A){if(A.length===0)return new Map;const k=A.map(lt=>`${We(lt)}
`).join(""),rt=(await ft.run(["hash-object","--stdin-paths"],{input:k})).split(`
`);return new Map(A.map((lt,bt)=>[lt,rt[bt]]))}class Fe{constructor(A,k,X,rt){this.git=A,this.remote=k,this.inJob=X,this.submodules=new ae(A,()=>this.index(),rt)}index(){return this.knownIndex??=this.
remote.env().then(A=>ye(this.git,A)),this.knownIndex}leftOut(){const A=k=>!(0,a._N)(_.join(this.git.directory,k));return this.knownLeftOut??=this.index().then(({skipped:k})=>new Map([...k].filter(([X])=>A(
X)))),this.knownLeftOut}async hash(A){const k=A.map(rt=>{const lt=pe(this.git,rt);return{file:rt,real:(0,a._K)(lt)?rt:lt}}),X=await this.hashInPlace(k.map(({real:rt})=>rt));return new Map(k.map(({file:rt,
real:lt})=>[rt,X.get(lt)]))}async hashInPlace(A){const k=new Map;for(const{folder:rt,repository:lt,paths:bt}of(await this.submodules.sort(A)).inner)for(const[Mt,kt]of await lt.contentIds(bt))k.set(`${rt}\
/${Mt}`,kt);const X=A.filter(rt=>!k.has(rt));return new Map([...k,...await Ke(this.git,X)])}async trackedHere(A){const{files:k}=await this.index();if(this.inJob)return A.filter(lt=>k.has(lt));const X=A.
filter(lt=>!k.has(lt)),rt=await Ue(this.git,X);return A.filter(lt=>!rt.has(lt))}async tracked(A){const{own:k,inner:X}=await this.submodules.sort(A.filter(lt=>!(0,a._K)(lt))),rt=[await this.trackedHere(
k)];for(const{folder:lt,repository:bt,paths:Mt}of X){const kt=await bt.tracked(Mt);rt.push(kt.map(Bt=>`${lt}/${Bt}`))}return rt.flat()}partsOf(A){const k=pe(this.git,A),X=k===A?void 0:Ie(this.git,A);return X===
void 0?[A]:[X,k]}async untracked(A){const k=A.map(rt=>this.partsOf(rt)),X=new Set(await this.tracked([...new Set(k.flat())]));return A.filter((rt,lt)=>k[lt]?.some(bt=>!X.has(bt)))}}const He=2**22,Ge=2;
class Me{constructor(A,k,X,rt){this.git=A,this.inJob=k,this.temporaryFolder=rt,this.trees=new Map,this.commits=new Map,this.remote=new oe(A,X),this.revisions=new Ce(A,this.remote),this.blobs=new p(A,this.
remote);const lt=bt=>new Me(bt,k,X,rt);this.working=new Fe(A,this.remote,k,lt)}head(){return this.knownHead??=ut(this.git,this.remote,this.revisions),this.knownHead}parentsOf(A){return q(this.git,A)}firstParents(A){
return ct(this.git,this.remote,this.revisions,A)}log(A,k){return U(this.git,A,k)}treeOf(A){return C(this.git,A)}timeOf(A){return z(this.git,A)}store(){return this.knownStore??=t.e(962).then(t.bind(t,93167)).
then(({GitStore:A})=>new A(this.git,this.remote,this.revisions,this.blobs)),this.knownStore}obtain(A){return this.revisions.obtain(A)}branches(){return this.knownBranches??=this.remote.name().then(A=>v(
this.git,A)),this.knownBranches}async tipOf(A){const{local:k,remote:X}=await this.branches(),rt=X.get(A)??k.get(A);if(rt&&!this.inJob)return rt;const lt=await this.remote.lookUp([`refs/heads/${A}`]).catch(
bt=>{if(!rt)throw bt});return lt?this.obtain(lt):rt}async defaultBranch(){const A=await this.branches();return T(A)??await this.remote.defaultBranch()??D(A)}branch(){return Ee(this.git)}async deletedSince(A){
const k=[await Ae(this.git,A,await this.remote.env())];for(const X of await this.working.submodules.folders()){const rt=await this.submoduleAt(A,X),lt=await rt?.repository.deletedSince(rt.commit)??[];
k.push(lt.map(bt=>`${X}/${bt}`))}return k.flat()}async yamlFilesWith(A,k){return Be(this.git,A,k,await this.remote.env())}mergeBase(A,k){return $(this.git,this.remote,A,k)}treeAt(A){const k=this.trees.
get(A);if(k)return k;const X=new dt(A,this.git,this.remote,this.blobs),rt=new I(X,this.working.submodules);return this.trees.set(A,rt),rt}filesAt(A){const X=this.commits.get(A)??new K(this.treeAt(A),this.
git.directory);return this.commits.set(A,X),X}forget(A){this.trees.delete(A),this.commits.delete(A)}async submoduleAt(A,k){const X=await this.treeAt(A).gitlinkAround(k);if(X?.folder!==k)return;const rt=await this.
working.submodules.holding(X);return rt&&{repository:rt,commit:X.commit}}async formerPaths(A,k){if(k.length===0)return new Map;const{git:X,temporaryFolder:rt}=this,{own:lt,inner:bt}=await this.working.
submodules.sort(k),Mt=await this.remote.env(),kt=await Oe({git:X,commit:A,paths:lt,env:Mt,temporaryFolder:rt});for(const{folder:Bt,paths:Ut}of bt){const Jt=await this.submoduleAt(A,Bt),qt=await Jt?.repository.
formerPaths(Jt.commit,Ut)??[];for(const[Wt,Qt]of qt)kt.set(`${Bt}/${Wt}`,{...Qt,path:`${Bt}/${Qt.path}`})}return kt}async leftOutId(A){const k=(await this.working.leftOut()).get(A);return k?.isLink?this.
filesAt("HEAD").contentId(A):k?.id}async readLeftOut(A){const k=(await this.working.leftOut()).get(A);if(k)return k.isLink?this.filesAt("HEAD").read(A):this.blobs.read(k.id,A)}async workingIds(A){const k=new Map;
for(const rt of A){const lt=await this.leftOutId(rt);lt!==void 0&&k.set(rt,lt)}const X=await this.working.hash(A.filter(rt=>!k.has(rt)));return new Map([...k,...X])}async contentIds(A,k){if(k===void 0)
return this.workingIds(A);const X=new Map;for(const rt of A)X.set(rt,await this.filesAt(k).contentId(rt));return X}async areUnchanged(A,k){const X=await this.contentIds(A,k),rt=bt=>A.every(Mt=>bt.get(
Mt)===X.get(Mt)),lt=await this.head()??k;return rt(await this.contentIds(A,lt))?rt(await this.contentIds(A)):!1}async readAhead(A,k){const X=kt=>(0,a._N)((0,_.join)(this.git.directory,kt))?.size??0,rt=A.
filter(kt=>X(kt)>=He);if(rt.length===0)return;const lt=await this.contentIds(rt,await this.head()??k),Mt=[...await this.contentIds(rt,k)].filter(([kt,Bt])=>Bt&&Bt!==lt.get(kt));for(const[,kt]of Mt.slice(
0,Ge))await this.blobs.readAhead(kt)}isBehindBrokenLink(A,k){return this.filesAt(A).isBehindBrokenLink(k)}tracked(A){return this.working.tracked(A)}async untracked(A,k){if(A.length===0)return[];if(!await this.
head().then(()=>!0,()=>!1))return[];const rt=new Set(await this.working.untracked(A));if(k===void 0)return[...rt];for(const lt of A)await this.isBehindBrokenLink(k,lt)&&rt.add(lt);return[...rt]}async linesOf(A,k){
if(!await this.obtain(A))throw new Error(`the server does not have ${A}`);return Zt(this.git,A,k,await this.remote.env())}close(){this.blobs.close(),this.working.submodules.close()}}function Ve(ft){const A=_.
join(ft,".git");if(!(0,a._N)(A)?.isFile())return A;const k=m.readFileSync(A,"utf8").replace("gitdir:","").trim();return _.resolve(ft,k)}function ze(ft){return(0,a._N)(_.join(Ve(ft),"info","sparse-chec\
kout"))!==void 0}class ht{constructor(A,k){this.onDisk=A,this.repository=k}leftOut(){return this.repository.working.leftOut().catch(A=>{throw new O.yo(`the files outside this sparse checkout cannot be\
 listed: ${(0,O.Yl)(A).problem}`,"Check that git is installed and that `git status` works, or check every file out.")})}async has(A){return await this.onDisk.has(A)||(await this.leftOut()).has(A)}async list(A,k){
const X=await this.onDisk.list(A,k),rt=A===""?"":`${A}/`;for(const lt of(await this.leftOut()).keys()){if(!lt.startsWith(rt))continue;const bt=lt.slice(rt.length),Mt=bt.split("/").slice(0,-1);Mt.length<=
k&&!Mt.some(W.J)&&X.push(bt)}return X}async realPath(A){return await this.onDisk.has(A)?this.onDisk.realPath(A):A}async*read(A){yield*(await this.onDisk.has(A)?void 0:await this.repository.readLeftOut(
A))??this.onDisk.read(A)}}var gt=t(95312),Ot=t(72613),_t=t(3180);function vt(ft){for(let A=ft;;A=_.dirname(A)){if((0,a._N)(_.join(A,".git")))return m.realpathSync(A);if(A===_.dirname(A))return}}function Tt(ft){
return new O.yo("this module cannot be run, since the sparse checkout leaves it out","Add its folder to `sparse-checkout`.",{file:ft})}function St(ft){return new O.yo(`the grader runs in ${(0,y.aY)(ft)}\
, and there is no such folder`,"Check it out, or mend the path.")}async function Rt(ft,A){const k=ft["working-directory"]??".",X=_.resolve(A.start,k);if(!(0,a._N)(X)?.isDirectory())throw new O.yo(`\`wo\
rking-directory\`: there is no folder ${(0,y.aY)(k)}`,"Mend the path, or check the repository out first.");const rt=m.realpathSync(X),lt=vt(rt)??vt(_.resolve(rt,ft.cases?.[0]??".")),bt=lt??m.realpathSync(
A.start),{inJob:Mt,temporaryFolder:kt=new s.W,modules:Bt=new _t.n}=A,{commands:Ut=new Ot.Q}=A,Jt=lt?new Me(new u.TU(lt,Mt),Mt,A.credentials,kt):void 0,qt=new a.aW(bt);return{root:bt,directory:rt,files:Jt&&
ze(bt)?new ht(qt,Jt):qt,repository:Jt,async openStore(Wt){if(Wt==="git")return Jt.store();const{FolderStore:Qt}=await t.e(962).then(t.bind(t,40845));return new Qt(bt,Wt.folder)},progress:A.progress,createBlobStore:Wt=>new o(
kt,Wt),identityOf(Wt){const Qt=_.resolve(bt,Wt),ce=m.statSync(Qt,{bigint:!0,throwIfNoEntry:!1});return ce?`${ce.dev} ${ce.ino}`:Qt},resolve:(...Wt)=>(0,a.Mf)(bt,_.resolve(rt,...Wt)),async loadModule(Wt){
if(!await qt.has(Wt))throw Tt(Wt);return Bt.load(_.resolve(bt,Wt))},openCommand(Wt,Qt){const ce=_.resolve(bt,Qt);if(!(0,a._N)(ce)?.isDirectory())throw St(Qt);return Ut.open(Wt,ce)},hushPrograms(){Bt.hush(),
Ut.hush()},async loadTaskTools(){const{taskTools:Wt}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,94216));return Wt(bt,A.ownsProcess??!1)},close(){return Jt?.close(),(0,gt.X)([Bt.close(),Ut.close()])}}}}),
95312:(function(S,P,t){t.d(P,{X:()=>m});async function m(_){await Promise.allSettled(_),await Promise.all(_)}}),91859:(function(S,P,t){t.d(P,{f:()=>w});var m=t(36464);const _=2,y=500;function O(g){return new Promise(
h=>g.write("",h))}async function w(g,h){let l=!1;const c=i=>{process.exitCode=_,!l&&(l=!0,h(i))};process.exitCode=_,process.on("uncaughtException",i=>{c(i),process.exit()}),process.stdout.on("error",i=>{
i.code==="EPIPE"||i.code==="ECONNRESET"||c((0,m.z)(i,{what:"standard output",otherwise:"send it elsewhere"}))}),process.stderr.on("error",()=>{});try{const i=await g();l||(process.exitCode=i)}catch(i){
c(i)}await Promise.all([O(process.stdout),O(process.stderr)]),setTimeout(()=>process.exit(),y).unref()}}),49537:(function(S,P,t){t.d(P,{p:()=>y});var m=t(71793);const _=1e3;function y(){setTimeout(()=>{
(0,m.w)("node:v8").setFlagsFromString("--no-allocation-site-pretenuring")},_).unref()}}),57660:(function(S,P,t){t.d(P,{p:()=>e,W:()=>n});var m=t(21628),_=t(35590),y=t(56566);function O(r,o,s){let a="";
const u=()=>{a&&s(a),a=""};r.setEncoding("utf8"),r.on("data",E=>{const f=E.split(`
`);f[0]=a+f[0],a=f.pop();for(const d of f)s(d);a.length>o&&u()}),r.on("close",u)}var w=t(2040);const g=["stdout","stderr"],h=2**27,l=1e4,c=2**16,i=250;class n extends _.J{}class e{constructor(o){this.
unread=[],this.stderrTail="";const s=Math.max(2,o.questions,o.answers)+1;this.child=(0,w.Oh)({...o,pipes:s}),this.closed=this.watchForEnd();for(const a of this.child.stdio)a?.on("error",()=>{});this.questions=
this.child.stdio[o.questions],this.readOutput(o),o.input!==void 0&&this.child.stdin?.end(o.input)}readOutput(o){const s=this.child.stdio[o.answers];O(s,h,a=>{this.unread.length<l&&this.unread.push(a),
this.wake?.()});for(const a of g){const u=this.child[a];u!==s&&O(u,c,E=>o.show?.(a,E))}this.child.stderr?.on("data",a=>{this.stderrTail=(0,m.RT)(this.stderrTail+a,o.stderrKept??i)})}async watchForEnd(){
this.ending=await(0,w.z6)(this.child),this.wake?.()}waitForNews(o){return new Promise(s=>{const a=setTimeout(s,o*1e3);this.wake=()=>{clearTimeout(a),s()}})}get hasUnread(){return this.unread.length>0}get hasEnded(){
return this.ending!==void 0}get exitCode(){return this.child.exitCode}get endOfStderr(){return this.stderrTail.trim()||void 0}async waitForLine(o){!this.hasUnread&&!this.hasEnded&&await this.waitForNews(
o)}async ask(o,s){this.questions.write(`${o}
`),await this.waitForLine(s);const a=this.unread.shift();if(a!==void 0)return a;throw this.ending?new _.J(this.ending,this.endOfStderr):new n(`did not answer in ${(0,y.hS)(s,"second")}`,this.endOfStderr)}async stop(o){
this.questions.end();const s=setTimeout(()=>this.child.kill("SIGKILL"),o*1e3),a=setInterval(()=>{},w.sc);return await this.closed,clearTimeout(s),clearInterval(a),this.unread}}}),65802:(function(S,P,t){
t.d(P,{IH:()=>i,Uv:()=>c,W$:()=>h,Xw:()=>l,lF:()=>g});var m=t(73136),_=t(71793),y=t(35590);const O=3,w=4;function g(e){return(0,_.w)("node:v8").serialize(e).toString("base64")}function h(e){return{url:(0,m.
pathToFileURL)(e).href,argv:process.argv}}function l(e){try{return(0,_.w)("node:v8").deserialize(Buffer.from(e,"base64"))}catch{return{crashed:`It wrote to file descriptor ${O}, which is not its own.`}}}
function c(e){const r=l(e);if("crashed"in r)throw new y.J("crashed",r.crashed);return r}function i(e){const r={questions:w,answers:O};return{command:process.execPath,args:["-"],input:n,...r,show:e}}const n=String.
raw`(async () => {
  const { Socket } = await import('node:net');
  const { createInterface } = await import('node:readline');
  const { setImmediate, setTimeout } = await import('node:timers');
  const { inspect } = await import('node:util');
  const { deserialize, serialize } = await import('node:v8');
  // Node defines these for a script on standard input. An ES module must not see them.
  for (const name of ['require', 'module', 'exports', '__filename', '__dirname']) {
    delete globalThis[name];
  }

  const input = new Socket({ fd: ${w}, writable: false });
  const output = new Socket({ fd: ${O}, readable: false });
  const send = (reply) => output.write(serialize(reply).toString('base64') + '\n');
  let exported;

  function messageOf(error) {
    if (error instanceof Error) return String(error.message);
    return typeof error === 'string' ? error : inspect(error, { breakLength: Infinity });
  }

  function primitive(value) {
    return Object(value) === value || typeof value === 'symbol' ? {} : value;
  }

  async function load({ url, argv }) {
    process.argv = argv;
    const { default: outer } = await import(url);
    // CommonJS that was compiled from an ES module has its default one level down.
    exported = outer?.default ?? outer;
    return typeof exported === 'function';
  }

  // JSON.stringify refuses a bigint, and would turn NaN into a null that might be the right answer.
  function whole(returned) {
    if (typeof returned === 'string') return { text: returned };
    const mark = 'bigint' + Math.random().toString(36).slice(2);
    const json = JSON.stringify(returned, (_, value) => {
      if (typeof value === 'bigint') return mark + value;
      if (typeof value !== 'number' || Number.isFinite(value)) return value;
      throw new Error('The task returned ' + value + ', which JSON cannot hold.');
    });
    if (json === undefined) throw new Error('The task returned nothing.');
    return { json: json.replace(new RegExp('"' + mark + '(-?[0-9]+)"', 'g'), '$1') };
  }

  async function call({ argument, keys }) {
    const returned = await exported(argument);
    if (!keys) return whole(returned);
    if (Object(returned) !== returned) return primitive(returned);
    return Object.fromEntries(keys.map((key) => [key, primitive(returned[key])]));
  }

  async function answer(line) {
    const request = deserialize(Buffer.from(line, 'base64'));
    const reply = await (request.url ? load(request) : call(request)).then(
      (returned) => ({ returned }),
      (error) => ({ threw: messageOf(error) }),
    );
    // A rejection that the module did not await comes first, and so counts against this call.
    setImmediate(send, reply);
  }

  process.on('uncaughtException', (error) => {
    send({ crashed: messageOf(error) });
    process.exit(1);
  });
  const requests = createInterface({ input });
  requests.on('line', answer);
  // The module may finish what it is writing, but a timer or a socket must not hold the run.
  requests.on('close', () => setTimeout(() => process.exit(), 500).unref());
})();`}),16151:(function(S,P,t){t.d(P,{Y:()=>y});var m=t(54105);const _=/^([^!-~]*):(?=:)/,y=(O,w)=>{const g=w.split("\r").map(h=>(0,m.s)(h).replace(_,"$1:\\"));process[O].write(`${g.join("\r")}
`)}}),2040:(function(S,P,t){t.d(P,{Oh:()=>c,sc:()=>y,z6:()=>i});var m=t(71793);const _=["INPUT_GITHUB-TOKEN","ACTIONS_RUNTIME_TOKEN","INPUT_CHECKS"],y=500,O=process.platform!=="win32";function w(){const n=Object.
entries(process.env);return Object.fromEntries(n.filter(([e])=>!_.includes(e.toUpperCase())))}function g(n){n.unref();for(const e of n.stdio??[])e?.unref()}function h(n){const e=`read line; kill -s KI\
LL -- -${n}`,r=(0,m.w)("node:child_process").spawn("/bin/sh",["-c",e],{detached:!0,stdio:["pipe","ignore","ignore"],env:{}});return r.on("error",()=>{}),g(r),r}function l(n){try{process.kill(-n,"SIGKI\
LL")}catch{}}function c(n){const{command:e,args:r,isShellLine:o=!1,directory:s,variables:a,pipes:u}=n,E=(0,m.w)("node:child_process").spawn(e,r,{detached:O,stdio:Array(u).fill("pipe"),shell:o,cwd:s,env:{
...a,...w()}});g(E);const f=O?E.pid:void 0;if(f!==void 0){const d=h(f);E.once("exit",()=>{l(f),d.kill("SIGKILL")})}return E}function i(n){const e=()=>{for(const r of n.stdio)r?.destroy()};return n.once(
"exit",()=>setTimeout(e,y).unref()),new Promise(r=>{n.on("error",o=>r(`could not be started (${o.message})`)),n.once("close",(o,s)=>r(s?`was ended by ${s}`:`exited with code ${o}`))})}}),56344:(function(S,P,t){
t.d(P,{DT:()=>l,Hd:()=>h,Xv:()=>g,ke:()=>c});var m=t(21628),_=t(56566);const y=700,O=100,w=80,g="\r\x1B[K";function h(i){return!!i.isTTY&&process.env.TERM!=="dumb"}function l({columns:i}){return(i||w)-
1}class c{constructor(n){this.terminal=n,this.nextDrawAt=Date.now()+y,this.records=0,this.isShown=!1}advance(n,e){if(this.records+=e,Date.now()<this.nextDrawAt)return;this.nextDrawAt=Date.now()+O,this.
isShown=!0;const r=`Graded ${(0,_.vP)(this.records)} records: ${n}`;this.terminal.write(g+(0,m.RK)(r,l(this.terminal)))}clear(){this.isShown&&this.terminal.write(g),this.isShown=!1}}}),75749:(function(S,P,t){
t.d(P,{D:()=>w,b:()=>O});var m=t(35590),_=t(56566),y=t(57660);const O={loadSeconds:60,answerSeconds:60,secondLineSeconds:.02,exitSeconds:2,mostFailures:3};class w{constructor(h,l,c){this.spec=h,this.limits=
l,this.prepare=c,this.failures=[],this.lastTurn=Promise.resolve()}inTurn(h){const l=this.lastTurn.then(h);return this.lastTurn=l.catch(()=>{}),l}refuseIfGivenUp(){const h=this.failures.at(-1);if(!h||this.
failures.length<this.limits.mostFailures)return;const c=`was not started again after ${(0,_.hS)(this.failures.length,"failure")}. The last time, it ${h.problem}`;throw new m.J(c,h.detail,h.hint)}async use(h){
this.refuseIfGivenUp();try{return this.running||(this.running=new y.p(this.spec),await this.prepare(this.running)),await h(this.running)}catch(l){throw l instanceof m.J&&this.failures.push(l),await this.
stopRunning(0),l}}async stopRunning(h){const l=this.running;return this.running=void 0,await l?.stop(h)??[]}run(h){return this.inTurn(()=>this.use(h))}start(){return this.run(async()=>{})}ask(h,l){const{
answerSeconds:c}=this.limits;return this.run(async i=>l(await i.ask(h,c)))}stop(){return this.inTurn(()=>this.stopRunning(this.limits.exitSeconds))}}}),72613:(function(S,P,t){t.d(P,{Q:()=>T});var m=t(
95312),_=t(75749),y=t(21628),O=t(40136),w=t(35590),g=t(4424),h=t(5862),l=t(1766);const c=/[^ -~]+/g,i=/^\ufeff/;function n(D){return(0,h.xn)((0,h.As)(D)).replace(c,y.FI)}function e(D){const j=(0,g.q)(
D.replace(i,""),"record");if(!j.ok||j.repeatedKey!==void 0)return;const{value:W}=j;return(0,l.Gv)(W)&&(0,l.Dc)(W,"pass")!==void 0?W:void 0}function r(D,j){const W=(0,l.Dc)(D,"id");return W===void 0||j===
void 0?!0:((0,l.Et)(W)?(0,l.$4)(W):W)===j}const o=80,s='Write exactly one line to standard output for each line read, such as `{"pass": true}`, and all else to standard error.',a="Answer each line bef\
ore reading the next, end the verdict with a line break, and flush standard output: in Python, `print(json.dumps(verdict), flush=True)`.",u="It is started once, so it must answer each line until its i\
nput ends.",E="Check that the program in `run` is installed and may be executed. Paths are relative to the working directory.",f={0:u,126:E,127:E};class d{constructor(j,W,B){this.program=j,this.commandLine=
W,this.limits=B,this.hasTakenVerdict=!1,this.slowestSeconds=0,this.isOver=!1}async nextLine(j){const{program:W,limits:B}=this,V=performance.now();try{const J=await W.ask(n(j),B.answerSeconds);return this.
slowestSeconds=Math.max(this.slowestSeconds,(performance.now()-V)/1e3),J}catch(J){if(!(J instanceof w.J))throw J;this.isOver=!0;const dt=W.hasEnded?f[W.exitCode??-1]:a;throw new w.J(J.problem,J.detail,
dt)}}remainingLines(){return this.isOver=!0,this.program.stop(this.limits.exitSeconds+2*this.slowestSeconds)}refuseSurplus(j,W){if(!(!this.hasTakenVerdict||j.filter(e).length<=W))throw new O.yo(`${(0,y.
aY)(this.commandLine,o)} wrote more verdicts than it was given cases, so it is not known which is for which`,s)}async failure(j){const W=[...j,...await this.remainingLines()];this.refuseSurplus(W,j.length);
const B=W.find(J=>!e(J)),V=J=>new w.J(J,this.program.endOfStderr,s);return B?.trim()===""?V("wrote an empty line, which is not a verdict"):B?V(`wrote ${(0,y.aY)(B,o)}, which is not a verdict`):W.length>
1?V("wrote more than one verdict"):V(`wrote ${(0,y.aY)(W.join(),o)}, whose \`id\` is not this case's`)}async ask(j){const{program:W}=this;if(W.hasUnread)throw await this.failure([]);const B=await this.
nextLine(j);this.hasTakenVerdict||await W.waitForLine(this.limits.secondLineSeconds);const V=e(B);if(!(V&&!W.hasUnread&&r(V,j.id)))throw await this.failure([B]);return this.hasTakenVerdict=!0,V}async finish(){
this.isOver||this.refuseSurplus(await this.remainingLines(),0)}}const p=0,b=1,M={PYTHONUNBUFFERED:"1"};class v{constructor(j,W){this.supervisor=new _.D(j,W,async B=>{this.exchange=new d(B,j.command,W)})}ask(j){
return this.supervisor.run(()=>this.exchange.ask(j))}async stop(){await this.exchange?.finish()}}class T{constructor(j,W){this.show=j,this.processes=new Map,this.limits={..._.b,...W}}open(j,W){const B=JSON.
stringify([j,W]),V={command:j,args:[],isShellLine:!0,directory:W,variables:M,questions:p,answers:b,show:(dt,it)=>this.show?.(dt,it)},J=this.processes.get(B)??new v(V,this.limits);return this.processes.
set(B,J),J}hush(){this.show=void 0}close(){return(0,m.X)(Array.from(this.processes.values(),j=>j.stop()))}}}),3180:(function(S,P,t){t.d(P,{n:()=>l});var m=t(76760),_=t(21628),y=t(40136),O=t(35590),w=t(
65802),g=t(75749);class h{constructor(i,n,e){this.file=i,this.limits=n,this.supervisor=new g.D((0,w.IH)(e),n,r=>this.importInto(r))}async importInto(i){const n=(0,w.lF)((0,w.W$)(this.file)),e=(0,w.Uv)(
await i.ask(n,this.limits.loadSeconds));if("threw"in e)throw new O.J("threw",e.threw);this.exportsFunction=e.returned===!0}async load(){return this.exportsFunction===void 0&&await this.supervisor.start(),
this.exportsFunction?this:void 0}call(i,n){return this.supervisor.ask((0,w.lF)({argument:i,keys:n}),w.Uv)}async stop(i){const e=(await this.supervisor.stop()).map(w.Xw).find(o=>"crashed"in o);if(!e)return;
const r=i?"":`: ${(0,_.aY)(e.crashed)}`;return new y.yo(`${(0,_.aY)((0,m.basename)(this.file))} threw an error outside any case${r}`,"Have the module return or throw, and await all that it starts.")}}
class l{constructor(i,n){this.show=i,this.processes=new Map,this.isHushed=!1,this.limits={...g.b,...n}}load(i){const n=this.processes.get(i)??new h(i,this.limits,(e,r)=>this.show?.(e,r));return this.processes.
set(i,n),n.load()}hush(){this.show=void 0,this.isHushed=!0}async close(){const n=(await Promise.all(Array.from(this.processes.values(),e=>e.stop(this.isHushed)))).find(Boolean);if(n)throw n}}}),73248:(function(S,P,t){
t.d(P,{Fq:()=>c,S$:()=>w,VO:()=>O,ap:()=>l,nI:()=>y,uA:()=>g});var m=t(1766);function _(i,n,e){let r=0,o=n.length;for(;n[r]==="0";)r++;if(r===o)return{sign:0,digits:"",exponent:0n};for(;n[o-1]==="0";)
o--;return{sign:i,digits:n.slice(r,o),exponent:e+BigInt(n.length-o)}}function y(i){const n=(0,m.$4)(i),e=n.startsWith("-"),r=e?n.slice(1):n,[o="",s="0"]=r.split(/e/i),[a="",u=""]=o.split("."),E=BigInt(
s)-BigInt(u.length);return _(e?-1:1,a+u,E)}function O(i){return i.exponent+BigInt(i.digits.length)}function w(i,n){if(typeof i=="number"&&typeof n=="number")return Math.sign(i-n);const e=y(i),r=y(n);return e.
sign!==r.sign?Math.sign(e.sign-r.sign):O(e)!==O(r)?O(e)>O(r)?e.sign:-e.sign:e.digits===r.digits?0:e.digits>r.digits?e.sign:-e.sign}function g(i){if(typeof i=="number")return String(i);const n=Number(i.
text);if(Number.isFinite(n)&&w(i,n)===0)return String(n);const{sign:e,digits:r,exponent:o}=y(i);return`${e<0?"-":""}${r}e${o}`}const h=1000n;function l(i){if(Number.isSafeInteger(i))return String(i);const{
sign:n,digits:e,exponent:r}=y(i);if(r<0n||r>h)return;if(n===0)return"0";const o="0".repeat(Number(r));return`${n<0?"-":""}${e}${o}`}function c(i){return typeof i=="number"?Number.isInteger(i):y(i).exponent>=
0n}}),44139:(function(S,P,t){t.d(P,{L:()=>s,t:()=>u});var m=t(1763),_=t(31094),y=t(36170),O=t(7168),w=t(65044),g=t(23696),h=t(80688),l=t(38111),c=t(20744),i=t(1766);const n={ignore:[],unordered:[],tolerance:void 0,
nfc:!1},e=1e5;function r(E){const[f,d]=E.toSorted((p,b)=>p.length-b.length);return f?.length===d?.length?void 0:f}function o(E,f){return Array.isArray(E)&&Array.isArray(f)||(0,i.Gv)(E)&&(0,i.Gv)(f)}class s{constructor(f){
this.relaxations=f,this.rootScope=new l.H(f.ignore,f.unordered)}differences(f,d,p=[]){return this.differencesIn(f,d,this.rootScope,p)}matches(f,d,p=this.rootScope){return this.differencesIn(f,d,p,[]).
length===0}partDeciding(f){let d=this.rootScope;for(const[p,b]of f.entries()){if(d.isUnordered)return f.slice(0,p);if(d=d.enter(b),d.isIgnored)return}return f}pair(f,d,p=this.rootScope){const b=(M,v)=>this.
matches(f[M],d[v],p);return(0,h.O)(f,d,p,this.relaxations,b)}differencesIn(f,d,p,b){const M=[];return this.compare(f,d,p,b,M),M}isMatcher(f){return this.relaxations.matchers!==void 0&&(0,w.lW)(f)!==void 0}compare(f,d,p,b,M){
p.isIgnored||(this.isMatcher(f)?this.compareMatcher(f,d,p,b,M):Array.isArray(f)&&Array.isArray(d)?p.isUnordered?this.compareUnordered(f,d,p.enter("*"),b,M):this.compareOrdered(f,d,p,b,M):(0,i.Gv)(f)&&
(0,i.Gv)(d)?this.compareObjects(f,d,p,b,M):(f===void 0||d===void 0||!this.isSame(f,d))&&M.push({path:(0,_.$2)(b),expected:f,actual:d}))}compareChild(f,d,p,b,M,v){d===p&&!this.relaxations.matchers||(M.
push(f),this.compare(d,p,b.enter(f),M,v),M.pop())}compareObjects(f,d,p,b,M){const{nfc:v,subset:T,nullIsAbsent:D}=this.relaxations,j=v?(0,O.n)(f):f,W=v?(0,O.n)(d):d;for(const B of Object.keys(j)){const V=(0,i.
Dc)(W,B);D&&V==null&&this.takesNullOrNothing(j[B])||this.compareChild(B,j[B],V,p,b,M)}if(!T)for(const B of Object.keys(W))Object.hasOwn(j,B)||D&&W[B]===null||this.compareChild(B,void 0,W[B],p,b,M)}takesNullOrNothing(f){
if(!this.isMatcher(f))return f===null;const{values:d,isOptional:p}=(0,w.cU)(f);return p||d.includes(null)}compareOrdered(f,d,p,b,M){const v=this.relaxations.matchers?this.aligned(f,d,p):f,T=Math.max(v.
length,d.length);let D;for(let j=0;j<T;j++){const W=M.length;this.compareChild(j,v[j],d[j],p,b,M),!(W<e)&&(D??={path:(0,_.$2)(b)},M.fill(D,W))}}aligned(f,d,p){const b=(v,T)=>this.matches(f[v],d[T],p.enter(
T));return(0,y.f)(f.map(w.dK),d.length,b).map(v=>f[v])}compareMatcher(f,d,p,b,M){const{values:v,isOptional:T}=(0,w.cU)(f),D=[];if(d===void 0){if(T)return}else for(const W of v){if(this.isPatternFound(
W,d))return;if((0,w.lW)(W))continue;const B=this.differencesIn(W,d,p,b);if(B.length===0)return;(v.length===1||o(W,d))&&D.push(B)}const j=[{path:(0,_.$2)(b),expected:f,actual:d,matcher:!0}];for(const W of r(
D)??j)M.push(W)}isPatternFound(f,d){const{matchers:p,nfc:b}=this.relaxations,M=(0,w.lW)(f);return!p||!M||!("$regex"in M)||typeof d!="string"?!1:b?p(M.$regex.normalize("NFC"),d.normalize("NFC")):p(M.$regex,
d)}isSame(f,d){const{tolerance:p,nfc:b}=this.relaxations;return p!==void 0&&(0,i.Et)(f)&&(0,i.Et)(d)?(0,c.UO)(f,d,p):b&&typeof f=="string"&&typeof d=="string"?f.normalize("NFC")===d.normalize("NFC"):(0,m.
LC)(f,d)}compareUnordered(f,d,p,b,M){if(p.isIgnored)return;const v=f.length===1&&d.length===1,T=v?Int32Array.of(g.P):this.pair(f,d,p),{missing:D,extra:j}=(0,h.D)(T,d.length),W=this.relaxations.matchers?
D.filter(J=>!(0,w.dK)(f[J])):D,B=W.length>0?W:D;if(B.length===1&&j.length===1){const J=f[B[0]],dt=j[0],it=d[dt];if(v||(0,i.Gv)(J)&&(0,i.Gv)(it)){this.compare(J,it,p,[...b,dt],M);return}}const V=J=>(0,_.
$2)([...b,J]);for(const J of W){const dt=f[J],it={path:V(J),expected:dt,member:"missing"};M.push(this.isMatcher(dt)?{...it,matcher:!0}:it)}for(const J of j)M.push({path:V(J),actual:d[J],member:"extra"})}}
const a=new s(n);function u(E,f){return(0,m.LC)(E,f)?[]:a.differences(E,f)}}),1763:(function(S,P,t){t.d(P,{LC:()=>h,ck:()=>n,n6:()=>c});var m=t(73248),_=t(47726),y=t(5862),O=t(1766);function w(e,r){if(e.
length!==r.length)return!1;for(let o=0;o<e.length;o++)if(!h(e[o],r[o]))return!1;return!0}function g(e,r){const o=Object.keys(e);if(o.length!==Object.keys(r).length)return!1;for(const s of o)if(!Object.
hasOwn(r,s)||!h(e[s],r[s]))return!1;return!0}function h(e,r){return e===r?!0:Array.isArray(e)?Array.isArray(r)&&w(e,r):(0,O.Gv)(e)?(0,O.Gv)(r)&&g(e,r):e instanceof _.Lw?r instanceof _.Lw&&e.text===r.text:
r instanceof _.Lw?!1:(0,O.Et)(e)&&(0,O.Et)(r)&&(0,m.S$)(e,r)===0}const l=["null","boolean","number","string","array","object"];function c(e,r){return e===r?0:e<r?-1:1}function i(e){return typeof e=="s\
tring"?e:(0,y.$N)(e)}function n(e,r){const o=l.indexOf((0,O.QP)(e))-l.indexOf((0,O.QP)(r));return o!==0?o:(0,O.Et)(e)&&(0,O.Et)(r)?(0,m.S$)(e,r):c(i(e),i(r))}}),15042:(function(S,P,t){t.d(P,{A:()=>o,m:()=>w});
var m=t(47726),_=t(31094),y=t(62590),O=t(1766);const w=O.lr+64,g=34,h=92,l=32,c=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,i=/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y,n=[{word:"true",value:!0},{word:"fa\
lse",value:!1},{word:"null",value:null}];class e{constructor(a){this.problem=a}}class r{constructor(a,u){this.text=a,this.dialect=u,this.at=0,this.tooDeep=!1,this.path=[]}document(){const a=this.value();
if(this.peek()!==void 0)throw new e("there is more text after the value");return a}peek(){return this.at=(0,y.AN)(this.text,this.at),this.text[this.at]}accept(a){return this.peek()!==a?!1:(this.at++,!0)}expected(a){
return this.at<this.text.length?new e(`expected ${a}`):new e(`the text ends before ${a}`)}value(){const a=this.peek();if(a==='"')return this.string();if(a==="{"||a==="[")return this.container(a);if(c.
lastIndex=this.at,c.test(this.text)){const E=this.text.slice(this.at,c.lastIndex);return this.at=c.lastIndex,(0,O.UB)(E)}const u=n.find(({word:E})=>this.text.startsWith(E,this.at));return u?(this.at+=
u.word.length,u.value):this.nonFinite()}nonFinite(){const a=m.AP.find(u=>this.text.startsWith(u,this.at));if(!a||this.dialect==="strict")throw this.expected("a value");return this.at+=a.length,new m.Lw(
a)}container(a){if(this.path.length>=O.lr&&(this.tooDeep=!0),this.path.length<w)return this.at++,a==="{"?this.object():this.array();const u=(0,y.eU)(this.text,this.at);if(u<0)throw new e("this bracket\
 is never closed");return this.at=u,[]}child(a){this.path.push(a);const u=this.value();return this.path.pop(),u}array(){const a=[];if(this.accept("]"))return a;do a.push(this.child(a.length));while(this.
accept(","));if(!this.accept("]"))throw this.expected("a comma or a closing bracket");return a}object(){const a={};if(this.accept("}"))return a;do{if(this.peek()!=='"')throw this.expected("a key in do\
uble quotes");const u=this.string();if(!this.accept(":"))throw this.expected("a colon");Object.hasOwn(a,u)&&(this.repeatedKey??=(0,_.$2)([...this.path,u])),(0,O.Nk)(a,u,this.child(u))}while(this.accept(
","));if(!this.accept("}"))throw this.expected("a comma or a closing brace");return a}string(){const{text:a}=this,u=this.at;this.at++;for(let E=a.charCodeAt(this.at);E!==g;E=a.charCodeAt(this.at)){if(this.
at>=a.length)throw this.expected("a closing quote");if(E<l)throw new e("a line break or control character in a string must be escaped");if(E===h){if(i.lastIndex=this.at,!i.test(a))throw new e("JSON ha\
s no such escape");this.at=i.lastIndex}else this.at++}return this.at++,JSON.parse(a.slice(u,this.at))}}function o(s,a="strict"){const u=new r(s,a);try{return{ok:!0,value:u.document(),repeatedKey:u.repeatedKey,
tooDeep:u.tooDeep}}catch(E){if(!(E instanceof e))throw E;return{ok:!1,offset:u.at,problem:E.problem,tooDeep:u.tooDeep}}}}),47726:(function(S,P,t){t.d(P,{AP:()=>_,Lw:()=>y,ke:()=>O});var m=t(1766);const _=[
"NaN","Infinity","-Infinity"];class y extends m.vD{static{this.wasRead=!1}constructor(g){super(g),y.wasRead=!0}}function O(w){if(y.wasRead){if(w instanceof y)return{word:w.text,path:[]};if(!(!Array.isArray(
w)&&!(0,m.Gv)(w)))for(const[g,h]of Object.entries(w)){const l=O(h);if(l)return{word:l.word,path:[g,...l.path]}}}}}),4424:(function(S,P,t){t.d(P,{T:()=>f,q:()=>E});var m=t(15042),_=t(62590),y=t(1766);const O=String.
raw`\s*(?:-0(?![.\d])|-?(?:[\d.]{16}|[\d.]{1,15}[eE]|\d{1,15}\.\d{0,15}0(?!\d)|0\.0{6}))`,w=new RegExp(O,"y"),g=new RegExp(`(?:^|[,[])${O}`),h=2**22,l=34,c=92,i=32,n=57;function e(d,p){let b=p-1;for(;b>
0&&d.charCodeAt(b)!==l&&d.charCodeAt(b)!==c;)b--;return d.charCodeAt(b)===c||(0,_.un)(d,b)}function r(d,p){const b=d.charCodeAt(d.charCodeAt(p)===i?p+1:p);return b===l||b>n?!1:(w.lastIndex=p,w.test(d))}
function o(d){const p=d.includes("\\");let b=0;for(let M=d.indexOf(":");M>0;M=d.indexOf(":",M+1)){let v=M-1;for(;d.charCodeAt(v)<=i;)v--;if(!(d.charCodeAt(v)!==l||p&&(0,_.un)(d,v))){if(p&&e(d,v)||r(d,
M+1))return Number.NaN;b++}}return b}class s{constructor(){this.hasNumberItem=!1}keysIn(p,b){if(b===y.lr)return Number.NaN;let M=0;if(Array.isArray(p)){for(const v of p)typeof v=="number"?this.hasNumberItem=
!0:a(v)&&(M+=this.keysIn(v,b+1));return M}for(const v in p){const T=p[v];M+=a(T)?1+this.keysIn(T,b+1):1}return M}}function a(d){return typeof d=="object"&&d!==null}function u(d,p,b){if(!a(p))return typeof p!=
"number"||!g.test(d);const M=new s;return M.keysIn(p,0)!==b?!1:!M.hasNumberItem||!g.test(d)}function E(d,p="strict"){const b=d.length>h?Number.NaN:o(d);if(Number.isNaN(b))return(0,m.A)(d,p);let M;try{
M=JSON.parse(d)}catch{return(0,m.A)(d,p)}return u(d,M,b)?{ok:!0,value:M,repeatedKey:void 0,tooDeep:!1}:(0,m.A)(d,p)}function f(d){const p=E(d,"record");if(!p.ok)throw new Error(`a stored value is not \
JSON: ${p.problem}`);return p.value}}),31094:(function(S,P,t){t.d(P,{$2:()=>g,GG:()=>h,_V:()=>y,fK:()=>l,vp:()=>O});var m=t(1766);const _=/^(?:0|[1-9]\d*)$/;function y(c){return c===""||c.startsWith("\
/")&&!/~(?![01])/.test(c)}function O(c){return c.split("/").slice(1).map(i=>i.replaceAll("~1","/").replaceAll("~0","~"))}function w(c){return typeof c=="number"||!/[~/]/.test(c)?c:c.replaceAll("~","~0").
replaceAll("/","~1")}function g(c){let i="";for(const n of c)i+=`/${w(n)}`;return i}function h(c,i){return Array.isArray(c)?_.test(i)?c[Number(i)]:void 0:(0,m.Gv)(c)?(0,m.Dc)(c,i):void 0}function l(c,i){
let n=c;for(const e of i)n=h(n,e);return n}}),16439:(function(S,P,t){t.d(P,{B:()=>n});var m=t(62590);const _=/[\w.+-]+/y,y=/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\\'"nrt])/g,
O=new Map([["n",`
`],["r","\r"],["t","	"]]),w=new Map([["True","true"],["False","false"],["None","null"],["(","["],[")","]"]]),g=["]","}",")"];function h(e){return e.length>1?String.fromCodePoint(Number.parseInt(e.slice(
1),16)):O.get(e)??e}function l(e){return e==="'"||e==='"'}function c(e,r){const o=e.charAt(r);if(!l(o))return _.lastIndex=r,_.test(e)?_.lastIndex:r+1;let s=e.indexOf(o,r+1);for(;s>=0&&(0,m.un)(e,s);)s=
e.indexOf(o,s+1);return s<0?-1:s+1}function i(e){if(!l(e.charAt(0)))return w.get(e)??e;const r=e.slice(1,-1).replace(y,(o,s)=>h(s));return JSON.stringify(r)}function n(e){const r=[];for(let o=(0,m.AN)(
e,0);o<e.length;){const s=c(e,o);if(s<0)return e;const a=e.slice(o,s);if(a===")"&&r.at(-2)==="(")return e;g.includes(a)&&r.at(-1)===","&&r.pop(),r.push(a),o=(0,m.AN)(e,s)}return r.map(i).join(" ")}}),
36170:(function(S,P,t){t.d(P,{f:()=>m});function m(_,y,O){const w=[..._.keys()],g=w.filter(e=>!_[e]);if(y>=w.length)return w;if(y<=g.length)return g;const h=w.length-y;let l=new Float64Array(h+1).fill(
Number.POSITIVE_INFINITY);l[0]=0;const c=w.map(()=>new Uint8Array(h+1));for(const e of w){const r=l;l=r.map((o,s)=>{const a=e-s,E=Number.isFinite(o)&&a<y?o+ +!O(e,a):Number.POSITIVE_INFINITY,f=_[e]?r[s-
1]:void 0;return f===void 0||E<f?E:(c[e][s]=1,f)})}const i=[];let n=h;for(const e of w.toReversed())c[e]?.[n]?n--:i.push(e);return i.reverse()}}),7168:(function(S,P,t){t.d(P,{n:()=>m});function m(_){const y=Object.
fromEntries(Object.entries(_).map(([O,w])=>[O.normalize("NFC"),w]));return Object.keys(y).length===Object.keys(_).length?y:_}}),65044:(function(S,P,t){t.d(P,{LP:()=>O,OT:()=>n,cU:()=>g,dK:()=>h,lW:()=>w,
mX:()=>y,q1:()=>c,wS:()=>l});var m=t(5862),_=t(1766);const y=["$any","$optional","$regex"];function O(e){return y.find(r=>Object.hasOwn(e,r))}function w(e){return(0,_.Gv)(e)&&O(e)?e:void 0}function g(e){
const r=w(e);if(!r||"$regex"in r)return{values:[e],isOptional:!1};if("$optional"in r)return{...g(r.$optional),isOptional:!0};const o=r.$any.map(g);return{values:o.flatMap(({values:s})=>s),isOptional:o.
some(({isOptional:s})=>s)}}function h(e){return w(e)!==void 0&&g(e).isOptional}function l(e){return g(e).values.every(w)}function c(e,r){return g(e).values.map(s=>w(s)?"string":(0,_.QP)(s)).includes((0,_.
QP)(r))}function i(e){const r=w(e);return r&&"$regex"in r?`text matching /${r.$regex}/`:(0,m.As)(e)}function n(e){return g(e).values.map(i).join(" or ")}}),23696:(function(S,P,t){t.d(P,{P:()=>m,o:()=>y});
const m=-1;class _{constructor(){this.skipTo=new Map}firstFrom(w){let g=w;for(;this.skipTo.has(g);)g=this.skipTo.get(g);let h=w;for(;h!==g;){const l=this.skipTo.get(h);this.skipTo.set(h,g),h=l}return g}remove(w){
this.skipTo.set(w,w+1)}}function y(O){const{lefts:w,rights:g,range:h,fits:l,isOptional:c=()=>!1}=O,i=new Int32Array(w).fill(m),n=new Int32Array(g).fill(m),e=new _,r=new _;function o(d,p){i[d]=p,n[p]=d}
function s(d){const[p,b]=h(d);let M=e.firstFrom(p);for(;M<b&&!l(d,M);)M=e.firstFrom(M+1);M>=b||(e.remove(M),o(d,M))}function a(d,p,b){e.remove(p);let M=d,v=p;for(;v!==m;){const T=i[M];o(M,v),v=T,M=b.get(
T)??m}}function u(d){const p=new Map,b=new _,M=T=>{let D=r.firstFrom(T);for(;b.firstFrom(D)!==D;)D=r.firstFrom(b.firstFrom(D));return D},v=[d];for(const T of v){const[D,j]=h(T);for(let W=M(D);W<j;W=M(
W+1))if(l(T,W)){if(n[W]===m){a(T,W,p);return}b.remove(W),p.set(W,T),v.push(n[W])}}for(const T of p.keys())r.remove(T)}function E(d){for(const p of d)s(p);for(const p of d)i[p]===m&&u(p)}const f=[...i.
keys()];return E(f.filter(d=>!c(d))),E(f.filter(c)),i}}),80688:(function(S,P,t){t.d(P,{O:()=>j,D:()=>B});var m=t(20744),_=t(23696),y=t(73248),O=t(1763),w=t(1766);const g="_",h="#";function l(V,J,dt,it){
return J.isIgnored?g:(0,w.Et)(V)?dt.tolerance===void 0?(0,y.uA)(V):(it.push((0,m.IF)(V)),h):typeof V=="string"?JSON.stringify(c(V,dt)):typeof V!="object"||V===null?String(V):Array.isArray(V)?n(V,J,dt,
it):i(V,J,dt,it)}function c(V,{nfc:J}){return J?V.normalize("NFC"):V}function i(V,J,dt,it){return`{${Object.keys(V).map(K=>({name:c(K,dt),value:V[K]})).filter(({name:K})=>!J.enter(K).isIgnored).filter(
({value:K})=>K!==null||!dt.nullIsAbsent).sort((K,H)=>(0,O.n6)(K.name,H.name)).map(({name:K,value:H})=>{const I=l(H,J.enter(K),dt,it);return`${JSON.stringify(K)}:${I}`}).join()}}`}function n(V,J,dt,it){
const mt=J.isUnordered?[]:it,et=V.map((K,H)=>{const I=J.enter(J.isUnordered?"*":H);return l(K,I,dt,mt)});for(;et.at(-1)===g;)et.pop();if(J.isUnordered){et.sort(),mt.sort((K,H)=>K-H);for(const K of mt)
it.push(K)}return`[${et.join()}]`}const e=64,r=1e-9,o=1e-14,s=1e-300;function a(V,J){const dt=J||Number.MIN_VALUE,mt=(V[0]?.numbers.slice(0,e)??[]).map((et,K)=>{const H=V.map(({numbers:I})=>I[K]);return new Set(
H.map(I=>Math.floor(I/dt))).size});return Math.max(0,mt.indexOf(Math.max(...mt)))}function u(V,J){return J*(1+r)+Math.abs(V)*o+s}function E(V,J){let dt=0,it=V.length;for(;dt<it;){const mt=Math.floor((dt+
it)/2);V[mt]<J?dt=mt+1:it=mt}return dt}function f(V,J,dt,it,mt){const et=V.length>1?a(V,dt):0,K=({numbers:Y})=>Y[et]??0,H=(Y,N)=>K(Y)-K(N);V.sort(H),J.sort(H);const I=J.map(K),x=(Y,N)=>Math.abs(Y-N)<=
u(Y,dt);(0,_.o)({lefts:V.length,rights:J.length,range(Y){const N=K(V[Y]),q=u(N,dt);return[E(I,N-q),E(I,N+q)]},fits(Y,N){const q=V[Y],C=J[N];return q.numbers.every((U,Z)=>x(U,C.numbers[Z]))&&it(q.index,
C.index)}}).forEach((Y,N)=>{mt[V[N].index]=J[Y]?.index??_.P})}var d=t(7168),p=t(65044);const b=8;function M(V,J,dt,it){const mt=new Map,et=(K,H,I,x)=>{if(K===null||H.isIgnored||x>b)return;const F=(Y,N)=>et(
N,H.enter(Y),`${I}/${JSON.stringify(Y)}`,x+1);if(Array.isArray(K)){if(H.isUnordered||it&&K.some(p.dK))return;for(const[Y,N]of K.entries())F(Y,N)}else if((0,w.Gv)(K)){if(it&&(0,p.lW)(K))return;const Y=dt?
(0,d.n)(K):K;for(const[N,q]of Object.entries(Y))F(N,q)}else(0,w.Et)(K)?mt.set(I,(0,m.IF)(K)):mt.set(I,dt?String(K).normalize("NFC"):String(K))};return et(V,J,"",0),mt}function v(V,J){const dt=new Map;
for(const mt of V)for(const[et,K]of mt){const H=J&&typeof K=="number"?Math.floor(K/J):K;dt.set(et,(dt.get(et)??new Set).add(H))}return[...dt].sort(([,mt],[,et])=>et.size-mt.size)[0]?.[0]??""}function T(){
const V=new Map;return J=>typeof J!="string"?J??Number.MAX_VALUE:(V.has(J)||V.set(J,V.size),V.get(J))}function D(V,J,dt,{tolerance:it,nfc:mt,matchers:et},K){const H=(0,m.IF)(it??0),I=et!==void 0,x=V.map(
U=>M(U,dt,mt,I)),F=v(x,H),Y=T(),N=J.map((U,Z)=>({index:Z,key:Y(M(U,dt,mt,!1).get(F))})).sort((U,Z)=>U.key-Z.key),q=N.map(({key:U})=>U),C=U=>N[U]?.index??_.P;return(0,_.o)({lefts:V.length,rights:J.length,
range(U){const Z=x[U]?.get(F);if(Z===void 0)return[0,J.length];const $=Y(Z),R=u($,typeof Z=="number"?H:0);return[E(q,$-R),E(q,$+R)]},fits:(U,Z)=>K(U,C(Z)),isOptional:U=>I&&(0,p.dK)(V[U])}).map(C)}function j(V,J,dt,it,mt){
if(it.subset||it.matchers)return D(V,J,dt,it,mt);const et=new Map,K=(x,F,Y)=>{const N=[],q=l(F,dt,it,N),C=et.get(q)??{lefts:[],rights:[]};et.set(q,C),C[x].push({index:Y,numbers:N})};for(const[x,F]of V.
entries())K("lefts",F,x);for(const[x,F]of J.entries())K("rights",F,x);const{tolerance:H}=it,I=new Int32Array(V.length).fill(_.P);for(const x of et.values()){const F=!!x.lefts[0]?.numbers.length;H!==void 0&&
F?f(x.lefts,x.rights,(0,m.IF)(H),mt,I):W(x,I)}return I}function W({lefts:V,rights:J},dt){for(const[it,mt]of V.entries())dt[mt.index]=J[it]?.index??_.P}function B(V,J){const dt=new Set(V),it=Array.from(
{length:J},(mt,et)=>et);return{missing:[...V.keys()].filter(mt=>V[mt]===_.P),extra:it.filter(mt=>!dt.has(mt))}}}),38111:(function(S,P,t){t.d(P,{H:()=>m});class m{constructor(y,O){this.ignore=y,this.unordered=
O,this.isIgnored=y.some(w=>w.length===0),this.isUnordered=O.some(w=>w.length===0)}enter(y){if(this.ignore.length+this.unordered.length===0)return this;const O=w=>w.filter(([g])=>g==="*"||g===String(y)).
map(g=>g.slice(1));return new m(O(this.ignore),O(this.unordered))}}}),62590:(function(S,P,t){t.d(P,{AN:()=>e,b4:()=>b,eU:()=>u,jI:()=>f,kH:()=>p,un:()=>r});const m=9,_=10,y=13,O=32,w=34,g=91,h=92,l=93,
c=123,i=125;function n(M){return M===O||M===_||M===y||M===m}function e(M,v){let T=v;for(;n(M.charCodeAt(T));)T++;return T}function r(M,v){let T=v-1;for(;M.charCodeAt(T)===h;)T--;return(v-1-T)%2===1}function o(M,v){
let T=M.indexOf('"',v+1);for(;T>=0&&r(M,T);)T=M.indexOf('"',T+1);return T<0?-1:T+1}function s(M,v){let T=v;for(;T<M.length&&!`,]} 	\r
`.includes(M.charAt(T));)T++;return T}function a(M,v){let T=0,D=v;for(;D>=0&&D<M.length;){const j=M.charCodeAt(D);if(D=j===w?o(M,D):D+1,j===g||j===c)T++;else if((j===l||j===i)&&(T--,T===0))return D}return-1}
function u(M,v){const T=M[v];return T==='"'?o(M,v):T==="["||T==="{"?a(M,v):s(M,v)}function E(M,v,T){try{return M[v]==='"'?JSON.parse(M.slice(v,T)):void 0}catch{return}}function*f(M,v){if(M[v]!=="{"&&M[v]!==
"[")return-1;const T=M[v]==="{"?"}":"]";let D=e(M,v+1);if(M[D]===T)return D+1;for(let j=0;;j++){const W=D;let B=String(j);if(T==="}"){const J=u(M,D);if(B=E(M,D,J),D=e(M,J),M[D]!==":")return-1;D=e(M,D+
1)}const V=u(M,D);if(B===void 0||V<=D)return-1;if(yield{name:B,entryStart:W,start:D,end:V},D=e(M,V),M[D]===T)return D+1;if(M[D]!==",")return-1;D=e(M,D+1)}}function d(M,v,T){for(const D of f(M,v))if(D.
name===T)return D}function p(M,v){let T=e(M,0);for(const D of v)T=d(M,T,D)?.start??M.length;return f(M,T)}function b(M,v){let T=e(M,0),D=T;for(const j of v){const W=d(M,T,j);if(!W)break;T=W.start,D=W.
entryStart}return D}}),5862:(function(S,P,t){t.d(P,{$N:()=>l,As:()=>g,xn:()=>h});var m=t(73248),_=t(47726),y=t(62590),O=t(1766);function w(c,i,n){if(c instanceof O.vD)return c.text;if(typeof c!="objec\
t"||c===null)return JSON.stringify(c);const e=n+i,r=a=>a.length===0?"":e+a.join(`,${e}`)+n;if(Array.isArray(c)){const a=c.map(u=>w(u,i,e));return`[${r(a)}]`}const o=i?": ":":",s=Object.entries(c).filter(
([,a])=>a!==void 0).map(([a,u])=>JSON.stringify(a)+o+w(u,i,e));return`{${r(s)}}`}function g(c,i=0){const n=O.vD.toJsonCalls,e=JSON.stringify(c,null,i);return O.vD.toJsonCalls!==n?w(c," ".repeat(i),i?`\

`:""):e}function h(c){if(!/NaN|Infinity/.test(c))return c;const i=/"|NaN|-?Infinity/g;let n="",e=0;for(let r=i.exec(c);r;r=i.exec(c)){if(r[0]==='"'){i.lastIndex=(0,y.eU)(c,r.index);continue}n+=`${c.slice(
e,r.index)}"${r[0]}"`,e=i.lastIndex}return n+c.slice(e)}function l(c){return c instanceof _.Lw?c.text:(0,O.Et)(c)?(0,m.uA)(c):typeof c!="object"||c===null?JSON.stringify(c):Array.isArray(c)?`[${c.map(
l).join(",")}]`:`{${Object.keys(c).sort().map(n=>`${JSON.stringify(n)}:${l(c[n])}`).join(",")}}`}}),20744:(function(S,P,t){t.d(P,{Db:()=>e,IF:()=>i,UO:()=>n,iw:()=>r});var m=t(73248),_=t(1766);const y=1e-12,
O=1e-300,w=4;function g(o,s){return{units:BigInt(o.sign*s)*BigInt(o.digits),exponent:o.exponent,magnitude:(0,m.VO)(o)}}function h(o,s){return o.magnitude===s.magnitude?0:o.magnitude>s.magnitude?-1:1}function l(o){
const s=o.filter(E=>E.units!==0n).sort(h);let a=0n,u=0n;for(const E of s){if(a===0n){a=E.units,u=E.exponent;continue}if(u>E.magnitude)break;const f=u<E.exponent?u:E.exponent;a=a*10n**(u-f)+E.units*10n**
(E.exponent-f),u=f}return a>0n}function c(o,s,a){const u=a.units<0n?-a.units:a.units,E={...a,units:-u},f=(d,p)=>l([g(d,1),g(p,-1),E]);return!f(o,s)&&!f(s,o)}function i(o){return typeof o=="number"?o:Math.
max(-Number.MAX_VALUE,Math.min(Number.MAX_VALUE,Number(o.text)))}function n(o,s,a){const u=Number((0,_.$4)(o)),E=Number((0,_.$4)(s)),f=Number((0,_.$4)(a)),d=Math.abs(u-E)-f,p=y*(Math.abs(u)+Math.abs(E)+
f)+O;return Math.abs(d)>p?d<0:c((0,m.nI)(o),(0,m.nI)(s),g((0,m.nI)(a),1))}function e(o,s,a){const u=g((0,m.nI)(o),1),E=g((0,m.nI)(a),1),f={units:u.units*E.units,exponent:u.exponent+E.exponent,magnitude:u.
magnitude+E.magnitude};return c((0,m.nI)(o),(0,m.nI)(s),f)}function r(o,s){const a=(0,m.nI)(o),u=(0,m.nI)(s);if(a.sign===0)return!0;const E=a.exponent-u.exponent;if(E<0n)return!1;const f=BigInt(u.digits.
length*w),d=10n**(E<f?E:f);return BigInt(a.digits)*d%BigInt(u.digits)===0n}}),1766:(function(S,P,t){t.d(P,{$4:()=>g,Bp:()=>w,Dc:()=>e,Et:()=>h,Gv:()=>c,Nk:()=>r,QP:()=>i,UB:()=>y,Wo:()=>l,f_:()=>o,go:()=>n,
lr:()=>_,vD:()=>m});class m{static{this.toJsonCalls=0}constructor(a){this.text=a}toJSON(){return m.toJsonCalls++,this.text}}const _=512;function y(s){const a=Number(s);return String(a)===s?a:new m(s)}
const O=/^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/;function w(s){const a=O.exec(s);if(!a)return;const[,u,E="",f,d=""]=a,p=u==="-"?"-":"",b=E.replace(/^0+/,"")||"0",M=f?`.${f}`:"";return y(p+
b+M+d)}function g(s){return typeof s=="number"?String(s):s.text}function h(s){return typeof s=="number"||s instanceof m}function l(s){return s!=null}function c(s){return typeof s=="object"&&s!==null&&
!Array.isArray(s)&&!(s instanceof m)}function i(s){return s===null?"null":Array.isArray(s)?"array":h(s)?"number":typeof s}function n(s){return{null:"null",boolean:"a boolean",number:"a number",string:"\
a string",array:"a list",object:"an object"}[i(s)]}function e(s,a){return Object.hasOwn(s,a)?s[a]:void 0}function r(s,a,u){a==="__proto__"?Object.defineProperty(s,a,{value:u,enumerable:!0,writable:!0,
configurable:!0}):s[a]=u}function o(s,a=_){return!Array.isArray(s)&&!c(s)?!1:a===0||Object.values(s).some(u=>o(u,a-1))}}),8652:(function(S,P,t){t.d(P,{x:()=>g});var m=t(23194);function _(h,l){return h.
trials().map(i=>({trial:i,results:i.checks().filter(l)})).filter(({results:i})=>i.length>0)}function y({trials:h}){return new Set(h.flatMap(({results:l})=>l.map(({check:c})=>c)))}function O(h,l){if(l===
void 0){const n=h.unknown?void 0:h.statusBefore==="pass";return{now:h.status==="pass",before:n}}const{now:c,before:i}=h.checks().find(({name:n})=>n===l)??{};return{now:c?.status==="pass",before:i&&i.status===
"pass"}}function w(h){const l=h.checks(),c=l.filter(({change:n})=>n!=="added"&&n!=="removed");if(h.unknown||c.length===l.length)return;const i=n=>c.every(e=>e[n]?.status==="pass");return{now:i("now"),
before:i("before")}}function g({scorer:h},l,c){const i=O(l,c),n=h.knownResults(l),e=(b,M)=>{const v=l[b],D=v?_(v,W=>M(W)&&(b==="now"||n(W))):[];if(!v||D.length===0)return;const j=h.meanOfChecks(D.flatMap(
({results:W})=>W));return{graded:v,trials:D,passes:i[b],score:j}},r=b=>c===void 0?b.check!==m.ZO:b.check===c,o=e("now",r),s=e("before",r);if(!o||!s)return{now:o,before:s,shared:void 0};if(c!==void 0||
!l.namesChecks)return{now:o,before:s,shared:{now:o,before:s}};const a=y(o),u=y(s),E=e("now",b=>u.has(b.check)),f=e("before",b=>a.has(b.check)),d=w(l)??i,p=E&&f&&{now:{...E,passes:d.now},before:{...f,passes:d.
before}};return{now:o,before:s,shared:p}}}),70886:(function(S,P,t){t.d(P,{Jw:()=>g,We:()=>_,jd:()=>y,r5:()=>O,yR:()=>w});var m=t(51204);const _="*";function y({min:h,max:l}){return h!==void 0||l!==void 0}
function O({maxDrop:h,maxRise:l}){return h!==void 0||l!==void 0}function w(h){return y(h)||O(h)}function g(h){return h.flatMap(({metric:l,check:c,path:i})=>{const n=m.C[l].watches;return n?[{check:c,subject:n,
path:i}]:[]})}}),46103:(function(S,P,t){t.d(P,{Dn:()=>_,TO:()=>w,xS:()=>y});var m=t(23194);const _="(no answer)";function y({results:g}){return g.map(h=>(0,m.KY)(h)?.labels).find(Boolean)}function O(g){
return g.sort(([h],[l])=>h<l?-1:1)}class w{constructor(h){this.names=h,this.byLabel=new Map,this.trials=0,this.pairs=new Map}countsFor(h){const l=this.byLabel.get(h)??{expected:0,answered:0,right:0};return this.
byLabel.set(h,l),l}addPair(h,l,c){const i=this.pairs.get(h)??new Map;this.pairs.set(h,i.set(l,(i.get(l)??0)+c))}addTrial(h,l){const{expected:c,answered:i,areMembers:n}=h;this.trials+=l,this.names.add(
h);const e=new Set(c);for(const r of c)this.countsFor(r).expected+=l;for(const r of i){const o=this.countsFor(r);o.answered+=l,e.has(r)&&(o.right+=l)}n||this.addPair(c[0],i[0],l)}add({trials:h},l){for(const c of h.
map(y))c&&this.addTrial(c,l)}countsOf(h){const l=this.names.labelNamed(h);return l===void 0?void 0:this.byLabel.get(l)}namesWhere(h){return[...this.byLabel].filter(([,c])=>h(c)).map(([c])=>this.names.
nameOf(c)).sort()}confusion(){const h=c=>c===void 0?_:this.names.nameOf(c),l=Array.from(this.pairs,([c,i])=>[h(c),O(Array.from(i,([n,e])=>[h(n),e]))]);return O(l)}}}),52292:(function(S,P,t){t.d(P,{Kl:()=>l,
S4:()=>y,dT:()=>O});var m=t(95538),_=t(70886);function y(c){return["min","max","maxDrop","maxRise"].includes(c)}function O({amount:c,isRelative:i},n){return i?c*Math.abs(n):c}function w({entry:{min:c,
max:i},value:n}){if(n!==null)return c!==void 0&&(0,m.P)(n,c)<0?"min":i!==void 0&&(0,m.P)(n,i)>0?"max":void 0}function g(c,{hasPairs:i,mayBeRenamed:n}){const{entry:e,baseline:r,isOneOfEach:o}=c;return!i||
n.includes(e.check??"")?!1:r===null||o}function h(c,i){const{maxDrop:n,maxRise:e}=c.entry,{value:r,baseline:o}=c.shared;if(c.baselineGap)return"no-baseline-figure";if(r===null||o===null)return g(c,i)?
void 0:"nothing-shared";if(n&&(0,m.P)(o,r+O(n,o))>0)return"maxDrop";if(e&&(0,m.P)(r,o+O(e,o))>0)return"maxRise"}function l(c,i){const{entry:n,value:e,gap:r,isOneOfEach:o}=c;if(!(0,_.yR)(n))return;if(i.
isCutShort)return"cut-short";if(r)return"no-figure";if(e===null&&(!o||(0,_.jd)(n)))return"no-value";const s=i.hasBaseline&&(0,_.r5)(n);return w(c)??(s?h(c,i):void 0)}}),5673:(function(S,P,t){t.d(P,{cX:()=>l,
n:()=>c,xP:()=>i});var m=t(70886),_=t(46103),y=t(51204),O=t(95270);function w(n,e,r,o){const{now:s,before:a,sharedNow:u,sharedBefore:E}=e,f=({sample:d})=>y.C[n.metric].of(d,n);return{entry:n,isOneOfEach:r,
cases:s.cases,value:f(s),outOf:y.C[n.metric].outOf?.(s.sample,n),baseline:f(a),shared:{cases:u.cases,value:f(u),baseline:f(E)},gap:s.gap,baselineGap:E.gap,labels:o}}function g(n,{now:e,sharedNow:r}){const o=y.
C[n.metric],{takes:s}=o;if(!s||n[s]!==m.We)return[n];const a=[e,r].flatMap(({sample:u})=>o.choices?.(u)??[]);return[...new Set(a)].map(u=>({...n,[s]:u}))}function h(n,e){const r=e.labelsOf(n.check),o=[
n.tag,n.label,n.path].includes(m.We),s=e.slicesOf(n),a=s.flatMap(([p,b])=>g({...n,tag:p},b).map(M=>w(M,b,o,r)));if(!o)return a;const u=({value:p,gap:b})=>p!==null||b!==void 0;if(a.some(u))return a.filter(
p=>u(p)||p.shared.value!==null);const E={cases:0,value:null,baseline:null},f={...E,shared:E,gap:void 0,baselineGap:void 0},d=s.reduce((p,[,{now:b}])=>p+b.cases,0);return[{...f,entry:n,cases:d,isOneOfEach:!1,
labels:r}]}function l(n,e){return n.flatMap(r=>!(y.C[r.metric].watches==="labels"&&r.check===void 0)||e.length===0?[r]:e.map(s=>({...r,check:s})))}function c(n,e,r){const o=new O.B(n,e.map(({entry:s})=>s),
r);return new Map(e.map(s=>[s,h(s.entry,o)[0]]))}function i(n,e){const r=new Map;if(e.length===0)return{readings:[],confusions:r};const o=e.filter(({metric:a})=>y.C[a].watches==="labels").map(a=>({...a,
tag:void 0})),s=new O.B(n,[...e,...o]);for(const a of o){const u=s.slicesOf(a)[0]?.[1].now.sample;a.check===void 0||!(u instanceof _.TO)||r.has(a.check)||r.set(a.check,u.confusion())}for(const[a,u]of r)
u.length===0&&r.delete(a);return{readings:e.flatMap(a=>h(a,s)),confusions:r}}}),51204:(function(S,P,t){t.d(P,{C:()=>it,U:()=>mt});var m=t(23194);function _({results:et}){const K=new Map;for(const H of et)
for(const[I,x]of Object.entries((0,m.KY)(H)?.fields??{}))K.set(I,x&&K.get(I)!==!1);return K}class y{constructor(){this.byPath=new Map}add({trials:K},H){for(const I of K)for(const[x,F]of _(I)){const Y=this.
byPath.get(x)??{expected:0,right:0};this.byPath.set(x,Y),Y.expected+=H,F&&(Y.right+=H)}}}const O={createSample:()=>new y,of({byPath:et},{path:K=""}){const H=et.get(K);return H?H.right/H.expected:null},
outOf:({byPath:et},{path:K=""})=>et.get(K)?.expected,takes:"path",choices:({byPath:et})=>[...et.keys()].filter(K=>K.lastIndexOf("/")===0),watches:"fields",needs:{isMetBy:({results:et})=>et.some(({observation:K})=>K)||
et.every(({status:K})=>K!=="error"),what:"`expected` that can be read",remedy:"Mend the case."},isShare:!0};var w=t(46103);const g=({right:et,answered:K})=>K>0?et/K:0,h=({right:et,expected:K})=>K>0?et/
K:null,l=({right:et,expected:K,answered:H})=>2*et/(K+H),c="Only exact `text`, `json-equal` and `unordered-set` have labels, and only in a case that can be graded.",i={isMetBy:et=>(0,w.xS)(et)!==void 0,
what:"expected label",remedy:c},n={isMetBy:et=>i.isMetBy(et)&&et.results.some(m.$M),what:"finished output with a label",remedy:`Record the missing outputs. ${c}`},e={createSample:et=>new w.TO(et),watches:"\
labels",needs:i,isShare:!0};function r(et,K){return{...e,takes:"label",of(H,{label:I=""}){const x=H.countsOf(I);return x?et(x):null},ofCase(H,{label:I=""}){const x=H.countsOf(I);return x?1-K(x)/H.trials:
1},choices:H=>H.namesWhere(I=>et(I)!==null)}}const o=({answered:et,right:K})=>et-K,s=({expected:et,right:K})=>et-K,a={...r(g,o),outOf:(et,{label:K=""})=>et.countsOf(K)?.answered,needs:n},u={...r(h,s),
outOf:(et,{label:K=""})=>et.countsOf(K)?.expected},E=r(l,et=>o(et)+s(et));function f({byLabel:et}){const K={expected:0,answered:0,right:0};for(const{expected:H,answered:I,right:x}of et.values())K.expected+=
H,K.answered+=I,K.right+=x;return et.size>0?l(K):null}function d({byLabel:et}){const K=Array.from(et.values(),l);return K.length>0?K.reduce((H,I)=>H+I,0)/K.length:null}const p=et=>f(et)??1,b={...e,of:f,
ofCase:p},M={...e,of:d,ofCase:p};class v{constructor(){this.cases=0,this.passes=0,this.scoreSum=0}add({passes:K,score:H},I){this.cases+=I,K&&(this.passes+=I),this.scoreSum+=H*I}}const T={createSample:()=>new v,
of:({cases:et,passes:K})=>et>0?K/et:null,outOf:({cases:et})=>et,isKnown:({passes:et})=>et!==void 0,isShare:!0},D={createSample:()=>new v,of:({cases:et,scoreSum:K})=>et>0?K/et:null,needs:{isMetBy:({results:et})=>et.
every(({score:K,isLowerBetter:H})=>K!==null||!H),what:"score",remedy:"Where lower is better, no number can safely stand in for one. Record it again."},isShare:!1};function j(et,K){if(et.length===0)return null;
const H=new Float64Array(et).sort(),I=(H.length-1)*(K/100),x=H[Math.floor(I)],F=H[Math.ceil(I)];return x+(F-x)*(I%1)}class W{constructor(K){this.role=K,this.figures=[]}add({trials:K}){for(const{trial:H}of K){
const I=H.usage[this.role];I!==void 0&&this.figures.push(I)}}}function B({figures:et},K){return K.percentile!==void 0?j(et,K.percentile):et.length===0?null:et.reduce((H,I)=>H+I,0)/et.length}function V(et){
const H=`Record it as a plain number such as 1380.5, with no unit or comma, and name its key: ${`\`{${et}: KEY}\` in \`fields\` (or in \`output-fields\`, if that is given)`}.`;return et==="tokens"?`${H}\
 A \`response\` that reports its usage needs none.`:H}function J(et){return{createSample:()=>new W(et),of:B,takes:"percentile",readsEachCase:!0,...et==="tokens"&&{watches:"tokens"},needs:{isMetBy:({trial:K})=>K.
usage[et]!==void 0,what:`\`${et}\``,remedy:V(et)},isShare:!1}}const it={"pass-rate":T,score:D,precision:a,recall:u,f1:E,"macro-f1":M,"micro-f1":b,"field-accuracy":O,tokens:J("tokens"),cost:J("cost"),latency:J(
"latency")},mt=Object.keys(it)}),75104:(function(S,P,t){t.d(P,{J:()=>w,a:()=>y});function m({needs:g},{trials:h}){return g?h.filter(l=>!g.isMetBy(l)):[]}function _(g,h){const l=({trial:c})=>["pending",
"error"].includes(c.status);return g.isKnown?.(h)!==!1&&!m(g,h).some(l)}function y({now:g,before:h,shared:l},c,i){const n=r=>r!==void 0&&(i===void 0||r.graded.tags.includes(i)),e=l&&(n(g)||n(h));return{
now:n(g)?g:void 0,before:n(h)&&c.isKnown?.(h)!==!1?h:void 0,shared:e&&_(c,l.before)?l:void 0}}class O{constructor(h,l){this.metric=h,this.cases=0,this.sample=h.createSample(l)}add(h,l){if(!h)return;this.
cases+=l,this.sample.add(h,l);const c=m(this.metric,h).length;c!==0&&(this.gap??={trials:0,firstCase:h.graded},this.gap.trials+=c*l)}}class w{constructor(h,l){this.now=new O(h,l),this.before=new O(h,l),
this.sharedNow=new O(h,l),this.sharedBefore=new O(h,l)}add({now:h,before:l,shared:c},i){this.now.add(h,i),this.before.add(l,i),this.sharedNow.add(c?.now,i),this.sharedBefore.add(c?.before,i)}}}),95270:(function(S,P,t){
t.d(P,{B:()=>i,H:()=>c});var m=t(8652),_=t(70886),y=t(4424),O=t(1766);function w(n){return n.startsWith('"')?JSON.parse(n):n}class g{constructor(){this.expected=new Map,this.answered=new Set,this.names=
new Map,this.labels=new Map}add({expected:e,answered:r,spelling:o}){for(const s of e){const a=this.expected.get(s)??new Set;this.expected.set(s,a.add(o??w(s)))}for(const s of r)this.answered.add(s)}claim(e,r){
const s=(this.labels.get(r)??e)!==e?`${r} (${(0,O.go)((0,y.T)(e))})`:r;this.labels.set(s,e),this.names.has(e)||this.names.set(e,s)}settle(){if(!(this.names.size>0)){for(const[e,r]of this.expected)for(const o of r)
this.claim(e,o);for(const e of[...this.expected.keys(),...this.answered])this.claim(e,w(e))}}nameOf(e){return this.settle(),this.names.get(e)??w(e)}labelNamed(e){return this.settle(),this.labels.get(e)}}
var h=t(51204),l=t(75104);function c({now:n,before:e}){return new Set([...n?.tags??[],...e?.tags??[]])}class i{constructor(e,r,o){this.byCheck=new Map;for(const u of r)this.prepare(u);const s=(u,E)=>{
const f=[void 0,...c(u)];for(const[d,{labels:p,families:b}]of this.byCheck){const M=(0,m.x)(e,u,d);for(const v of b.values())o?.(u,{metric:v.metric,check:d})||this.addTo(v,{sides:M,tags:f,times:E},p)}};
if(!(o||r.some(({metric:u})=>h.C[u].readsEachCase)))e.forEachKind(s);else for(let u=0;u<e.size;u++)s(e.at(u),1)}prepare({metric:e,check:r,tag:o}){const s=this.byCheck.get(r)??{labels:new g,families:new Map};
this.byCheck.set(r,s);const a=s.families.get(e)??{metric:e,hasEachTag:!1,slices:new Map};s.families.set(e,a),o===_.We?a.hasEachTag=!0:a.slices.set(o,new l.J(h.C[e],s.labels))}addTo({metric:e,hasEachTag:r,
slices:o},{sides:s,tags:a,times:u},E){for(const f of a)r&&f!==void 0&&!o.has(f)&&o.set(f,new l.J(h.C[e],E)),o.get(f)?.add((0,l.a)(s,h.C[e],f),u)}labelsOf(e){return this.byCheck.get(e).labels}slicesOf({
metric:e,check:r,tag:o}){const{families:s}=this.byCheck.get(r),{slices:a}=s.get(e);return o!==_.We?[[o,a.get(o)]]:[...a].filter(([E,{now:f,sharedNow:d}])=>E!==void 0&&f.cases+d.cases>0).sort(([E=""],[
f=""])=>E<f?-1:1)}}}),71793:(function(S,P,t){t.d(P,{w:()=>y});const _=(0,jt(import.meta.url)("node:module").createRequire)(import.meta.url);function y(O){return _(O)}}),65344:(function(S,P,t){t.d(P,{k:()=>m,
m:()=>_});const m=["answer","output","chunks","response"],_=["tokens","cost","latency"]}),56453:(function(S,P,t){t.d(P,{f:()=>O});var m=t(5862),_=t(25327);const y=12;function O(w){return(0,_.sc)((0,m.
$N)(w)).slice(0,y)}}),62531:(function(S,P,t){t.d(P,{V:()=>y,j:()=>_});var m=t(76760);function _(O){return/\.[^./]+(?:\.gz)?$/i.exec(O)?.[0]??""}function y(O){return m.posix.basename(O,_(O))}}),28418:(function(S,P,t){
t.d(P,{m:()=>m});function m(_){return _.map(y=>({name:y.name,arguments:"arguments"in y?y.arguments:y.argumentText}))}}),21628:(function(S,P,t){t.d(P,{Az:()=>p,E5:()=>M,FI:()=>o,Jj:()=>s,Kx:()=>E,RK:()=>f,
RT:()=>a,VH:()=>b,aY:()=>d,kV:()=>v,ts:()=>u});var m=t(5862),_=t(7047);const y=/[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Zs}/gu,w=`(?!${[String.raw`(?<=(?=[\p{L}\p{M}])\p{scx=Arabic})\u200c(?=(?=\p{L})\p{sc=Arabic})`,
String.raw`(?<=(?=\p{Mn})[\u0900-\u0dff])[\u200c\u200d](?=[\u0900-\u0dff])`,String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,String.raw`(?<=\p{Extended_Pictographic})\ufe0f`].
join("|")})(?:${y.source})`;let g,h;const l=/[^ -~]/,c=/[\ud800-\udbff]$/,i={"\n":"\\n","\r":"\\r","	":"\\t"},n=60,e=80;function r(T){const D=T.charCodeAt(0).toString(16).padStart(4,"0");return i[T]??
`\\u${D}`}function o(T){return T.replace(/./gs,r)}function s(T,D){return T.length<=D?T:`${T.slice(0,D-1).replace(c,"")}\u2026`}function a(T,D=80){return T.length<=D?T:`\u2026${T.slice(-D).replace(/^[\udc00-\udfff]/,
"")}`}function u(T){return T.replace(y,o)}function E(T,D){return h??=new RegExp(y,"uy"),(0,_.$)(h,T,D)}function f(T,D=200){const j=s(T,D+1);return l.test(j)?(g??=new RegExp(w,"gu"),s(j.replace(g,o),D)):
s(j,D)}function d(T,D=200){const j=f(T,D)||" ";if(!j.includes("`")&&!j.startsWith(" "))return`\`${j}\``;const W="`".repeat(p(j)+1),B=/^`|`$|^ .* $/.test(j)?" ":"";return`${W}${B}${j}${B}${W}`}function p(T){
return(T.match(/`+/g)??[]).reduce((j,W)=>Math.max(j,W.length),0)}function b(T,D=80){const j=typeof T=="string"?s(T,D):T;return f((0,m.As)(j),D)}function M(T,D=12,j=T.length){const W=T.slice(0,D).map(V=>d(
V,n)),B=W.join(", ");return j>W.length?`${B} and ${j-W.length} more`:B}function v(T){return d(T.replace(/\/\d+(?=\/|$)/g,"/*"),e)}}),34765:(function(S,P,t){t.d(P,{Bx:()=>g,Mz:()=>e,ek:()=>c,ez:()=>O,fc:()=>h,
g7:()=>i,kB:()=>n,wj:()=>l});var m=t(1766),_=t(21628),y=t(56566);const O={fail:["mismatch","parse-error","duplicate-key","too-deep","not-a-list","no-match","truncated","refused"],pending:["incomplete",
"provider-error","skipped"],error:["comparison-operands","expected-set-definition","invalid-text-chunks","invalid-end-state","ambiguous-output","duplicate-key","grader-error"]},w={pass:0,fail:1,pending:2,
error:3};function g(r,o){return w[r]>w[o]}function h({reason:r}){return r===null?1:r==="mismatch"?0:null}const l={fail:"was rejected",error:"could not be run"};function c(r){const o=r[0]?.path;if(!o)return"";
const s=r.length-1,a=s>0?` and ${(0,y.hS)(s,"other place")}`:"";return` at ${(0,_.aY)(o,80)}${a}`}function i(r){return`differs${c(r)||" from what is expected"}`}class n{constructor(o){this.text=o}}class e{constructor(o,s,a,u,E=!1,f=h(
{reason:s}),d=!1){this.status=o,this.reason=s,this.result=a,this.explanation=u,this.blamesCase=E,this.score=f,this.isOfWrongKind=d}static pass(o){return new e("pass",null,o)}static mismatch(o,s){return new e(
"fail","mismatch",o,s)}static differs(o,s){return e.mismatch(o,{message:i(s),differences:s})}static notAList(o,s){const a=`is ${(0,m.go)(s)}, not a list`;return e.stop("fail","not-a-list",{message:a,differences:[
{path:"",expected:o,actual:s}]})}static stop(o,s,a){const u=s==="comparison-operands"||s==="expected-set-definition";return new e(o,s,u?{error:s}:{status:s},a)}with({explanation:o=this.explanation,blamesCase:s=this.
blamesCase,score:a=this.score,isOfWrongKind:u=this.isOfWrongKind}){const{status:E,reason:f,result:d}=this;return new e(E,f,d,o,s,a,u)}ofWrongKind(){return this.with({isOfWrongKind:!0})}blamingCase(){return this.
with({blamesCase:!0})}withScore(o){return this.with({score:o})}withExplanation(o){return this.explanation?this.with({explanation:{...this.explanation,...o}}):this}about(o){if(!this.explanation)return this;
const s=`${o} ${this.explanation.message}`;return this.withExplanation({message:s,offset:void 0})}withHint(o){return o?this.withExplanation({hint:o}):this}asFaultOfExpected(o){const s=this.reason==="d\
uplicate-key"?this.reason:"comparison-operands";return e.stop("error",s,{message:`cannot be graded: \`expected\` ${this.explanation?.message}`,detail:this.explanation?.detail,hint:o})}}}),79167:(function(S,P,t){
t.d(P,{$z:()=>m,ey:()=>_,oC:()=>y});function m(O,w){const g=new Map;for(const h of O){const l=w(h),c=g.get(l)??[];c.push(h),g.set(l,c)}return g}function _(O,w){const g=new Map;for(const h of O){const l=w(
h);g.has(l)||g.set(l,h)}return[...g.values()]}function y(O){const w=new Map;for(const[g,h]of O){const l=w.has(g)&&w.get(g)!==h;w.set(g,l?null:h)}return w}}),15471:(function(S,P,t){t.d(P,{Cl:()=>g,Nu:()=>c,
j$:()=>w,ze:()=>h});var m=t(21628);const _=400,y=30,O=40;function w({file:i,line:n}){const e=(0,m.RK)(i,_);return n?`${e}:${n}`:e}function g(i,n,e){const r=i.slice(n,e);let o=0;for(let s=r.indexOf(`
`);s>=0;s=r.indexOf(`
`,s+1))o++;return o}function h(i){let n=0,e=1;return r=>(r<n?e-=g(i,r,n):e+=g(i,n,r),n=r,e)}function l(i,n){const e=Math.max(0,n-y),r=e>0?"\u2026":"",o=(0,m.RK)(i.slice(e,n)),s=(0,m.RK)(i.slice(n),O);
return`${r}${o}\u25B8${s}`}function c(i,n){return{line:g(i,0,n)+1,column:n===0?1:n-i.lastIndexOf(`
`,n-1),excerpt:l(i,n)}}}),57020:(function(S,P,t){t.d(P,{$:()=>m});function m({problem:_,remedy:y,location:O}){return{message:`${_.charAt(0).toUpperCase()}${_.slice(1)}. ${y}`,location:O}}}),58295:(function(S,P,t){
t.d(P,{FQ:()=>h,GS:()=>W,Hz:()=>D,I3:()=>r,Jt:()=>o,Mn:()=>T,Qm:()=>i,Qq:()=>e,Wn:()=>M,c3:()=>v,mh:()=>b,p6:()=>p,rD:()=>f,rf:()=>d,uM:()=>E,ux:()=>n,v4:()=>u,yL:()=>s});var m=t(73248),_=t(31094),y=t(
5862),O=t(1766),w=t(21628),g=t(56566);class h extends Error{constructor(V,J,dt=[]){super(V),this.problem=V,this.remedy=J,this.path=dt}}const l=/^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i,c=/^\d{1,15}$/;function i(B,V,J=`\
Write ${V}.`){const dt=typeof B=="string"?B:(0,w.VH)(B);return new h(`cannot be ${(0,w.aY)(dt)}`,J)}function n(B,V){try{return V()}catch(J){throw J instanceof h?new h(J.problem,J.remedy,[B,...J.path]):
J}}const e={schema:{type:["string","number"]},read(B){if(typeof B=="string")return B.trim();if((0,O.Et)(B))return(0,O.$4)(B);throw i(B,"one piece of text")}},r={schema:e.schema,read:B=>typeof B=="stri\
ng"?B:e.read(B)},o={schema:{type:"boolean"},read(B){const V=typeof B=="string"?B.trim().toLowerCase():(0,y.As)(B);if(V!=="true"&&V!=="false")throw i(B,"","Valid choices: true, false.");return V==="tru\
e"}};function s(B,V="",J={}){return{schema:{enum:[...B]},read(dt){const it=typeof dt=="string"?dt.trim():(0,w.VH)(dt);if(B.includes(it))return it;const mt=Object.entries(J).find(([et])=>et===it)?.[1]??
it;throw i(dt,"",(0,g.Cw)(mt,B)+V)}}}function a(B){return typeof B=="string"||(0,O.Et)(B)?e.read(B):""}function u(B,V,J){return{schema:{type:"number",minimum:B,maximum:V},read(dt){const it=a(dt),mt=l.
test(it.replace(/^-/,""))?Number(it):Number.NaN;if(mt>=B&&mt<=V)return mt;throw i(dt,J)}}}const E=u(0,1,"a number from 0 to 1, such as 0.9");function f(B){return{schema:{type:"integer",minimum:B},read(V){
const J=a(V);if(!c.test(J)||Number(J)<B)throw i(V,`a whole number, ${B} or more`);return Number(J)}}}function d(B){return{schema:B===void 0?{type:"number"}:{type:"number",minimum:B},read(V){const J=typeof V==
"string"?(0,O.Bp)(V.trim()):V;if((0,O.Et)(J)&&(B===void 0||(0,m.S$)(J,B)>=0))return J;throw i(V,B===void 0?"a number":`a number, ${B} or more`)}}}const p={schema:{type:"string",format:"date"},read(B){
const V=typeof B=="string"?B.trim():"";if(new Date(`${V}T00:00Z`).toJSON()?.slice(0,10)!==V)throw i(B,"a date as YYYY-MM-DD");return V}},b={schema:{},read:B=>B},M={schema:{type:"string",pattern:"^(/|$\
)"},read(B){if(typeof B!="string"||!(0,_._V)(B))throw i(B,"a JSON Pointer, such as /items/0/price");return(0,_.vp)(B)}};function v(B,V){return{schema:{anyOf:[V?{type:"string"}:B.schema,{type:"array",items:B.
schema}]},read(J){return Array.isArray(J)?J.map((it,mt)=>n(String(mt),()=>B.read(it))):typeof J!="string"||!V?[B.read(J)]:J.split(V).map(it=>it.trim()).filter(Boolean).map(it=>B.read(it))}}}const T=v(
e,/[\r\n]/),D={schema:{type:"object"},read(B){if(!(0,O.Gv)(B))throw i(B,"a mapping, such as `{key: value, key: value}`, with a space after the colon");return B}};function j(B,V){const J=V.length>0?(0,g.
Cw)(B,V):"No key is valid here: remove it.";return new h("is not a known key",J,[B])}function W(B,V){return{schema:{type:"object",properties:Object.fromEntries(Object.entries(B).map(([dt,it])=>[dt,{...V&&
{description:V[dt]},...it.schema}])),additionalProperties:!1},read(dt){const it={};for(const[mt,et]of Object.entries(D.read(dt))){const K=Object.hasOwn(B,mt)?B[mt]:void 0;if(!K)throw j(mt,Object.keys(
B));et!==null&&et!==""&&(it[mt]=n(mt,()=>K.read(et)))}return it}}}}),11651:(function(S,P,t){t.d(P,{Jd:()=>w,Mc:()=>_,Qh:()=>c,X:()=>l,XF:()=>y,vX:()=>g});var m=t(40136);const _=["input","output","expe\
cted"],y="[redacted]",O=/^\[redacted(?: [0-9a-f]+)?\]$/,w="`redact` hides the values. To see them, run the CLI with `--redact none`.";function g(i){return typeof i=="string"&&O.test(i)}const h=/(`+)(?!`).*?[^`]\1(?!`)/gs;
function l(i,n){return i.replace(h,e=>n?.(e)?e:"\u2026")}function c(i,n){if(n.length===0)return i;const[e=""]=l(i.problem).split(": ");return new m.IO(e,w,i.location)}}),99434:(function(S,P,t){t.d(P,{
P:()=>m,k:()=>_});class m extends Error{constructor(O,w="If the answer is right, edit the case by hand."){super(O),this.why=O,this.remedy=w}}function _(y){try{return y()}catch(O){if(O instanceof m)return O;
throw O}}}),7047:(function(S,P,t){t.d(P,{$:()=>y});const m=65535;function _(O,w,g){let h=g;for(O.lastIndex=g;O.test(w);)h=O.lastIndex;return h}function y(O,w,g){let h=0,l=0;for(;;){h=_(O,w,h),l=_(O,g,
l);const c=w.codePointAt(h);if(c!==g.codePointAt(l))return!1;if(c===void 0)return!0;const i=c>m?2:1;h+=i,l+=i}}}),25327:(function(S,P,t){t.d(P,{ez:()=>O,sc:()=>y,yS:()=>_});var m=t(71793);function _(){
return(0,m.w)("node:crypto").createHash("sha256")}function y(w){return _().update(w).digest("hex")}async function O(w){const g=_();for await(const h of w)g.update(h);return g.digest("hex")}}),63282:(function(S,P,t){
t.d(P,{O:()=>y});const m=-2128831035;function _(O,w){const g=Math.imul(O^w,2654435761);return g^g>>>15}function y(O,{index:w,count:g}){let h=m;for(let l=0;l<O.length;l++)h=_(h,O.charCodeAt(l));return(_(
h,O.length)>>>0)%g===w-1}}),74062:(function(S,P,t){t.d(P,{r:()=>_});const m=1e290;function _(y){return Math.max(-m,Math.min(m,y))}}),24985:(function(S,P,t){t.d(P,{JW:()=>m,oZ:()=>_,u2:()=>y});const m=[
"output","answer","response","record"],_="unfinished";function y(O){return O!==void 0&&O.pass*2>O.total}}),57621:(function(S,P,t){t.d(P,{f:()=>_});function m(y){return y?!0:void 0}function _(y){const{
graderName:O,graderOptions:w,at:g}=y;return{grader:O,at:g,expectsPart:m(g&&y.hasConstant),isNegated:m(y.isNegated),extracts:m(y.extracts),match:O==="text"&&typeof w.match=="string"?w.match:void 0,k:O===
"ranking"&&typeof w.k=="number"?w.k:void 0,ignoresCase:m(w["ignore-case"]),isSquad:m(w.normalize),trims:m(w.trim),composes:m(w.unicode),hasPlainPunctuation:m(w["plain-punctuation"]),pairsMembers:m(O===
"tool-calls"||w.unordered||w.matchers)}}}),40136:(function(S,P,t){t.d(P,{IO:()=>O,NR:()=>w,Yl:()=>h,bD:()=>g,yo:()=>y});var m=t(57975),_=t(15471);class y extends Error{constructor(c,i,n){const e=n?`${(0,_.
j$)(n)}: `:"";super(`${e}${c}
${i}`),this.problem=c,this.remedy=i,this.location=n}}class O extends y{}function w(l){if(l instanceof y)return l;throw l}function g(l){return l instanceof Error?String(l.message):typeof l=="string"?l:
(0,m.inspect)(l,{breakLength:Number.POSITIVE_INFINITY})}function h(l){return l instanceof y?l:new y(`gradegate stopped unexpectedly: ${g(l)}`,"Please report this as a bug, with the options and a file \
that shows it.")}}),35590:(function(S,P,t){t.d(P,{J:()=>m});class m extends Error{constructor(y,O,w){super(y),this.problem=y,this.detail=O,this.hint=w}}}),56566:(function(S,P,t){t.d(P,{Cw:()=>e,KN:()=>l,
QO:()=>r,au:()=>n,hS:()=>g,m_:()=>h,pA:()=>i,vP:()=>w});var m=t(21916),_=t(21628);const y=100,O=3;function w(o){return String(o).replace(/\B(?=(?:\d{3})+$)/g,",")}function g(o,s,a=`${s}s`){return`${w(
o)} ${o===1?s:a}`}function h(o){return o.slice(0,7)}function l(o){const s=Math.round(o*1e3)/10;return`${o>0&&o<1?Math.min(99.9,Math.max(.1,s)):s}%`}function c(o){return Math.max(2,o.length/3)}function i(o,s){
const a=o.toLowerCase().replaceAll("_","-").slice(0,y),u=s.map(d=>({choice:d,edits:(0,m.Io)(a,d.toLowerCase())})).sort((d,p)=>d.edits-p.edits),E=u.find(({choice:d,edits:p})=>p<=c(d));return E?E.choice:
a.length<O?void 0:u.find(({choice:d})=>d.includes(a)||a.includes(d))?.choice}function n(o,s,a){const u=i(o,s);return u?`Did you mean ${(0,_.aY)(u)}? ${a}`:a}function e(o,s){return n(o,s,`Valid choices\
: ${s.join(", ")}.`)}function r(o,s){if(Number.isInteger(o))return String(o);const a=(E,f)=>Number(E.toPrecision(f));let u=3;for(;u<17&&s!==o&&a(s??0,u)===a(o,u);)u++;return String(a(o,u))}}),9259:(function(S,P,t){
t.d(P,{J:()=>m});function m({event:_,ref:y,defaultBranch:O}){return _==="push"&&O!==void 0&&y===`refs/heads/${O}`}}),93741:(function(S,P,t){t.d(P,{h:()=>c});var m=t(99434),_=t(6875);const y=()=>t.e(298).
then(t.bind(t,67004)),O=async()=>(await Promise.all([t.e(815),t.e(81)]).then(t.bind(t,58012))).editYaml,w=async()=>(await Promise.all([t.e(728),t.e(600)]).then(t.bind(t,71152))).editTable,g={".jsonl":async()=>(await y()).
editJsonLines,".ndjson":async()=>(await y()).editJsonLines,".json":async()=>(await y()).editJsonDocument,".yaml":O,".yml":O,".csv":w,".tsv":w},h=new m.P("The file is compressed.","Unpack it, accept, a\
nd pack it again."),l=new m.P("The file is a spreadsheet.","Edit it there, or save it as CSV and name that in `cases`.");function c(i){return/\.gz$/i.test(i)?h:g[(0,_.je)(i)]??l}}),3364:(function(S,P,t){
t.d(P,{M:()=>w,U:()=>h});var m=t(21628),_=t(15471),y=t(58295),O=t(40136);const w={schema:y.Qq.schema,read(l){const c=y.Qq.read(l);try{return new TextDecoder(c).encoding}catch{throw(0,y.Qm)(l,"a label \
of the Encoding Standard, such as windows-1252, utf-16le, shift_jis or gbk")}}};function g(l,c){const i=new TextDecoder(c).decode(l);return(0,_.Cl)(i,0,Math.max(0,i.indexOf("\uFFFD",1)))}async function*h(l,c,i){
const n=new TextDecoder(c,{fatal:!0});let e=1;function r(o){try{const s=n.decode(o,{stream:o!==void 0});return e+=(0,_.Cl)(s,0,s.length),Buffer.from(s)}catch{throw new O.IO(`the text is not ${(0,m.aY)(
c)}, which \`encoding\` names`,"Save every case and output file in that encoding, or correct the option.",{file:i,line:e+g(o,c)})}}for await(const o of l)yield r(o);yield r()}}),68179:(function(S,P,t){
t.d(P,{H:()=>_,v:()=>m});function m(y,O){const w=new Set(y);return{has:async g=>w.has(g),list:async()=>[],realPath:async g=>g,read:O}}function _(y,O){return{source:m([y],()=>O),path:y}}}),18144:(function(S,P,t){
t.d(P,{IM:()=>_,Jp:()=>y,VB:()=>O,lY:()=>h});var m=t(76760);const _=!0,y=/[*?[{]|[@+!]\(/;function O(l){return l.startsWith("!")}async function w(l,c){const i=new Set(l.map(o=>m.posix.dirname(o)));if(i.
size<2)return l;const n=new Map;for(const o of i)n.set(o,await c.realPath(o));const e=new Map;for(const o of l){const s=m.posix.join(n.get(m.posix.dirname(o))??"",m.posix.basename(o));(o===s||!e.has(s))&&
e.set(s,o)}const r=new Set(e.values());return l.filter(o=>r.has(o))}async function g(l,c,i,n){if(await c.has(i(l)))return[i(l)];const e=l.split("/"),r=e.findIndex(b=>y.test(b));if(r<0)return[];const o=e.
slice(0,r),s=e.slice(r),a=i(o.map(b=>`${b}/`).join("")),u=s.join("/"),E=u.includes("**")?Number.POSITIVE_INFINITY:s.length-1,{default:f}=await t.e(248).then(t.t.bind(t,14006,19)),d=f(u,{dot:n,windows:!1});
return(await c.list(a,E)).filter(b=>d(b)).sort().map(b=>m.posix.join(a,b))}async function h(l,c,i,n=!1){const e=new Set,r=[];for(const o of l)if(O(o)){const s=await g(o.slice(1),c,i,n);for(const a of s)
e.delete(a)}else{const s=await g(o,c,i,n);s.length===0&&r.push(o);for(const a of s)e.add(a)}return{paths:await w([...e],c),unmatched:r}}}),93142:(function(S,P,t){t.d(P,{JM:()=>_,TM:()=>y,ty:()=>m});const m=64*
2**20,_="If pandas wrote the file, use `to_json(orient='records')`.";function y(O){return O.trim().toLowerCase()}}),85987:(function(S,P,t){t.d(P,{D:()=>r,z:()=>c});var m=t(1766),_=t(40136),y=t(93142);
const O=["columns","index","data"];function w(o){return(0,m.Gv)(o)||Array.isArray(o)}function g(o){const s={};for(const[a,u]of o)(0,m.Nk)(s,a,u);return s}function h(o){const s=Object.values(o);if(!s.every(
w))return;const a=Object.keys(s[0]??{}),u=E=>Object.keys(E).length===a.length&&a.every(f=>Object.hasOwn(E,f));return a.length>0&&s.every(u)?a:void 0}function l(o,s){return s!==void 0&&Object.hasOwn(o,
s)}function c(o,s){const a=h(o);return!a||!s.gradedKeys.some(u=>l(o,u))?!1:l(o,s.idKey)||l(o,s.outputKey)?!0:Object.values(o).every(m.Gv)&&a.every(u=>/^\d+$/.test(u))}function i(o,{idKey:s}){if(!l(o,s)||
!h(o))return;const a=Object.entries(o);return{rowsPath:[s],row:u=>g(a.map(([E,f])=>[E,f[u]]))}}function n({schema:o,data:s}){if(!(!(0,m.Gv)(o)||!l(o,"pandas_version")||!Array.isArray(s)))return{rowsPath:[
"data"],row:a=>s[Number(a)]}}function e(o,{idKey:s,path:a}){const{columns:u,data:E}=o;if(Object.keys(o).some(v=>!O.includes(v))||!Array.isArray(u)||!Array.isArray(E)||!E.every(Array.isArray))return;const d=u.
filter(v=>typeof v=="string"),p=new Set(d).size===u.length&&E.every(v=>v.length===u.length),b=(0,m.Dc)(o,"index")??[],M=Array.isArray(b)&&b.every((v,T)=>v===T);if(!p||!(M||d.includes(s??""))){const v="\
the table needs a name for each column, and a column for its ids",T=`${y.JM} If the index holds the ids, call \`reset_index()\` first.`;throw new _.IO(v,T,{file:a,line:1})}return{rowsPath:["data"],row(v){
const T=E[Number(v)];return g(d.map((D,j)=>[D,T[j]]))}}}function r(o,s){if((0,m.Gv)(o))return i(o,s)??n(o)??e(o,s)}}),94384:(function(S,P,t){t.d(P,{O0:()=>r,YF:()=>l,em:()=>o});var m=t(31094),_=t(1766),
y=t(21628),O=t(40136),w=t(93142),g=t(85987);const h=3;function l({records:s=[]}){const a=s.at(-1)==="*";return{path:a?s.slice(0,-1):s,takesObject:a}}function c(s,a=[]){if(Array.isArray(s))return(0,_.Gv)(
s[0])?[{path:a,isList:!0,records:s}]:[];if(!(0,_.Gv)(s)||a.length===h)return[];const u=Object.entries(s).flatMap(([d,p])=>c(p,[...a,d])),E=Object.values(s);return E.length>0&&E.every(_.Gv)?[{path:a,isList:!1,
records:E},...u]:u}function i(s,{keys:a}){const u=({records:[f={}]})=>a.some(d=>Object.hasOwn(f,d)),E=(f,d)=>Number(u(d))-Number(u(f))||d.records.length-f.records.length||Number(d.isList)-Number(f.isList);
return c(s).sort(E)[0]}function n({path:s,records:[a={}]},u){const E=(0,m.$2)([...s,"*"]),f=Object.hasOwn(a,"id")?", id: id":"";return`If each record stands under a key of its own, say so: ${(0,y.aY)(
`${u}: '{records: ${E}${f}}'`)}. ${w.JM}`}function e(s,a){const{option:u}=a,E=i(s,a);if(!E)return"Write the file as a list of records.";if(!E.isList)return n(E,u);if(E.path.length===0)return`The docum\
ent is itself a list: leave \`records\` out of \`${u}\`.`;const f=(0,m.$2)(E.path),d=`${u}: '{records: ${f}}'`;return`If the records are the list at ${(0,y.aY)(f)}, say so: ${(0,y.aY)(d)}`}function r(s,a){
const{path:u,takesObject:E}=l(a),f=(0,m.fK)(s,u),d=f===void 0?"nothing":(0,_.go)(f),p=E?"an object or a list":"a list",M=`\`records\` points at ${(0,y.aY)((0,m.$2)(u))}, where there is ${d}, not ${p}`;
return new O.IO(M,e(s,a),{file:a.path,line:1})}function o(s,a){if(!(0,_.Gv)(s))return;const u={file:a.path,line:1};if((0,g.z)(s,a)){const b=`${w.JM} If it is one record, put it in a list.`;throw new O.
IO("the document seems to hold columns, not records",b,u)}if(a.gradedKeys.some(b=>b!=="id"&&Object.hasOwn(s,b)))return;const f=Object.hasOwn(s,a.idKey??"id");if(!c(s).some(({isList:b})=>b||!f)&&!Object.
values(s).every(_.Gv))return;const p="the document is one object, not a list of records";throw new O.IO(p,e(s,a),u)}}),1424:(function(S,P,t){t.d(P,{s:()=>s});var m=t(4573),_=t(4424),y=t(15471),O=t(40136),
w=t(93142),g=t(51681),h=t(88318);const l=123,c=32,i=9;function n(a,u){return/^(?:<{7}|={7}|>{7})/.test(a)?"Resolve the merge conflict.":u===1&&/^\s*[[{]\s*$/.test(a)?"This looks like pretty-printed JS\
ON. Give the file the extension .json.":"Mend the line: each holds one whole JSON object, in UTF-8."}function e(a,u,E){const f=(0,_.q)(a,"record");if(f.ok)return f;const{column:d,excerpt:p}=(0,y.Nu)(a,
f.offset),b=`not valid JSON: ${f.problem} (column ${d}): ${p}`;throw new O.IO(b,n(a,E),{file:u,line:E})}function r(a,u,E,f){if(a.length>w.ty)throw(0,h.D1)({file:u,line:E});const d=(0,h.D4)(a,{file:u,line:E});
if(d.charCodeAt(0)!==l&&d.trim()==="")return;const{value:p,repeatedKey:b,tooDeep:M}=f(d,u,E);return{line:E,value:p,repeatedKey:b,tooDeep:M}}function o(a,u){let E=u;for(;a[E]===c||a[E]===i;)E++;return E}
async function*s(a,u=e){const{path:E,unreadable:f}=a;let d=0;function p(M){try{return r(M,E,d,u)}catch(v){if(!(v instanceof O.IO))throw v;f(v);return}}function*b(M){const T=a.takeLine&&M.length<=w.ty&&
(0,m.isUtf8)(M)?a.takeLine:void 0;for(let D=0,j=0;D<M.length;D=j+1){if(d++,j=T&&M[D]===l?T(M,D,E,d):-1,j>=0||(j=o(M,D),M[j]===g.LF))continue;j=M.indexOf(g.LF,j),j<0&&(j=M.length);const W=p(M.subarray(
D,j));W&&(yield W)}}for await(const M of(0,g.z)(a.bytes))yield b(M)}}),87131:(function(S,P,t){t.d(P,{I3:()=>m,aD:()=>_,nx:()=>y});const m="The test ended before it was scored.",_="overall";class y extends Error{}}),
67648:(function(S,P,t){t.d(P,{GH:()=>w,bo:()=>h,wS:()=>g});var m=t(40136),_=t(6875),y=t(57146);const O=2**16;async function w(l){let c=Buffer.alloc(0);for await(const i of(0,_.dy)(l))if(c=Buffer.concat(
[c,i]),c.length>=O)break;return c.subarray(0,O)}async function g(l,c){for(const i of y.K2)if(i!==c&&(await y.a[i]()).recognises(l))return i}async function h(l,c){const i=await w(l).catch(m.NR),n=Buffer.
isBuffer(i)&&await g(i,c);if(!n)return"";const{what:e}=await y.a[n]();return`It looks like ${e}. To gate on that, give \`from: ${n}\`${c?"":" in place of `grader`"}.`}}),57146:(function(S,P,t){t.d(P,{
K2:()=>y,a:()=>_,wl:()=>m});const m=/\.(?:xml|eval)(?:\.gz)?$/i,_={promptfoo:async()=>(await t.e(312).then(t.bind(t,97462))).promptfoo,inspect:async()=>(await t.e(312).then(t.bind(t,54223))).inspect,"\
lm-eval":async()=>(await t.e(312).then(t.bind(t,53274))).lmEval,vitest:async()=>(await t.e(312).then(t.bind(t,44257))).vitest,junit:async()=>(await t.e(312).then(t.bind(t,90369))).junit},y=Object.keys(
_)}),51681:(function(S,P,t){t.d(P,{LF:()=>_,z:()=>y});var m=t(93142);const _=10;async function*y(O,w=m.ty){let g=[],h=0,l=!1;for await(const c of O){const i=c.indexOf(_)+1,n=c.lastIndexOf(_)+1;i>0&&(l||
(yield Buffer.concat([...g,c.subarray(0,i)])),yield c.subarray(i,n),g=[],h=0,l=!1),!l&&(g.push(Buffer.from(c.subarray(n))),h+=c.length-n,h>w&&(yield Buffer.concat(g),g=[],l=!0))}yield Buffer.concat(g)}}),
11670:(function(S,P,t){t.d(P,{I:()=>y,w:()=>O});var m=t(76760),_=t(18144);function y(w){return w.startsWith("!")?`./${w}`:w}function O(w,g){const h=w.split("/"),l=h.findIndex(i=>_.Jp.test(i)),c=h.map(
(i,n)=>l>=0&&n>=l?i.replace(/[*?[\]{}()]/g,"\\$&"):i);return y(m.posix.join(...c,g))}}),6875:(function(S,P,t){t.d(P,{uw:()=>J,je:()=>dt,bx:()=>et,bI:()=>mt,T3:()=>it,dy:()=>V});var m=t(76760),_=t(40136),
y=t(3364),O=t(15042),w=t(4424),g=t(62590),h=t(21628),l=t(15471),c=t(93142),i=t(88318),n=t(85987),e=t(94384);function r(K,H){const I=new Map;let x=H;for(const{name:F,entryStart:Y,start:N}of(0,g.jI)(K,H.
start)){const q=x.line+(0,l.Cl)(K,x.entryStart,Y);x={entryStart:Y,line:q,start:N},I.has(F)||I.set(F,x)}return I}function o(K,H){const I=(0,g.AN)(K,0),x=H+(0,l.Cl)(K,0,I),F={entryStart:I,line:x,start:I};
return Y=>{let N=F;for(const q of Y){N.children??=r(K,N);const C=N.children.get(q);if(!C)break;N=C}return N.line}}const s=256*2**20,a=3;function u(K){return K.length*a<=c.ty?!1:Buffer.byteLength(K)>c.
ty}class E{constructor(H,I){this.text=H,this.request=I,this.countedOffset=0,this.countedLine=1}lineAt(H){return this.countedLine+=(0,l.Cl)(this.text,this.countedOffset,H),this.countedOffset=H,this.countedLine}syntaxError(H,I){
const x=(0,O.A)(H,"record");if(x.ok)return;const{line:F,excerpt:Y}=(0,l.Nu)(H,x.offset);return new _.IO(`not valid JSON: ${x.problem}: ${Y}`,"Mend it there. JSON has no comments or trailing commas; a \
.yaml file may have both.",{file:this.request.path,line:I+F-1})}structureError(){const H=(0,w.q)(this.text,"record");return H.ok?(0,e.O0)(H.value,this.request):this.syntaxError(this.text,1)}readRecord(H,I){
const{path:x,unreadable:F}=this.request,Y=this.text.slice(H,I),N=this.lineAt(H);if(u(Y)){F((0,i.D1)({file:x,line:N}));return}const q=(0,w.q)(Y,"record");if(!q.ok){F(this.syntaxError(Y,N));return}const{
value:C,repeatedKey:z,tooDeep:U}=q;return{line:N,start:H,value:C,repeatedKey:z,tooDeep:U,lineOf:o(Y,N)}}*recordsIn(H){const I=this.text[H]==="{"&&(0,e.YF)(this.request).takesObject;if(this.text[H]!=="\
["&&!I)throw this.structureError();const x=(0,g.jI)(this.text,H);let F=x.next();for(;!F.done;F=x.next()){const{name:N,entryStart:q,start:C,end:z}=F.value,U=this.lineAt(q),Z=this.readRecord(C,z);Z&&(yield I?
{...Z,line:U,key:N}:Z)}const Y=F.value;if(Y<0)throw this.structureError();return Y}*recordsBelow(H,I){const[x,...F]=I;if(x===void 0)return yield*this.recordsIn(H);const Y=(0,g.jI)(this.text,H);let N=!1,
q=Y.next();for(;!q.done;q=Y.next()){const z=q.value;if(z.name!==x){if(!(0,w.q)(this.text.slice(z.start,z.end),"record").ok)throw this.structureError();continue}if(N){const U={file:this.request.path,line:this.
lineAt(z.start)};throw new _.IO(`the key ${(0,h.aY)(x)} is there twice`,"Join its two lists.",U)}N=!0,yield*this.recordsBelow(z.start,F)}const C=q.value;if(C<0||!N)throw this.structureError();return C}endOfObject(H,I){
const{text:x}=this,F=x.indexOf(`
`,H),Y=F<0?x.length:F;if(!(I||x.slice(H,Y).trim()==="{"))return Y;const q=(0,g.eU)(x,H);return q>0?q:x.length}*recordsInSequence(H){const{text:I}=this;let x=H;for(;x<I.length;){const F=x===H,Y=this.endOfObject(
x,F),N=this.readRecord(x,Y);if(x=(0,g.AN)(I,Y),!N)continue;F&&x===I.length?yield*this.recordsInOnlyObject(N):yield N}}*rowsOf(H,{repeatedKey:I,tooDeep:x}){if(I!==void 0){const F={file:this.request.path,
line:1};throw new _.IO(`the key ${(0,h.aY)(I)} is there twice`,"Keep one of the two.",F)}for(const{name:F,entryStart:Y}of(0,g.kH)(this.text,H.rowsPath))yield{line:this.lineAt(Y),value:H.row(F),repeatedKey:I,
tooDeep:x}}recordsInOnlyObject(H){const I=(0,n.D)(H.value,this.request);return I?this.rowsOf(I,H):((0,e.em)(H.value,this.request),[H])}*records(){const{text:H,request:I}=this,x=(0,g.AN)(H,0);if(x===H.
length)return;if(H[x]==="{"&&!I.records){yield*this.recordsInSequence(x);return}const F=yield*this.recordsBelow(x,(0,e.YF)(I).path);if((0,g.AN)(H,F)<H.length)throw this.structureError()}}async function*f(K){
const H=await(0,i.yR)(K.bytes,K.path,s);yield new E(H,K).records()}var d=t(1424);function p(K){let H=K.length;for(;K[H-1]===`
`;)H--;return K.slice(0,H)}function b(K){const H=K==="output";return async function*({path:I,bytes:x,takesWholeFiles:F}){const{name:Y,ext:N}=m.posix.parse(I.replace(/\.gz$/i,""));if(!F){const z=`a ${N}\
 file is one output, and cannot hold cases`;throw new _.IO(z,"Name it in `outputs`, or narrow the pattern.",{file:I})}const q=await(0,i.yR)(x,I,c.ty,"Shorten it.");yield[{line:1,value:{id:Y,[K]:H?p(q):
q},repeatedKey:void 0,tooDeep:!1,shape:"file",textLineOf:()=>H?1:void 0}]}}const M={".jsonl":()=>d.s,".ndjson":()=>d.s,".json":()=>f,".yaml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(
t,40351))).readYaml,".yml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,40351))).readYaml,".csv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".t\
sv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".xlsx":async()=>(await Promise.all([t.e(728),t.e(894),t.e(58)]).then(t.bind(t,81297))).readSpreadsheet,".txt":()=>b(
"output"),".sse":()=>b("response")},v=[".xlsx"],T=[".csv",".tsv",".xlsx"],D=/^version https:\/\/git-lfs\.github\.com\/spec\//,j=60;async function*W(K,H){let I=!0;for await(const x of K){if(I&&D.test(x.
toString("latin1",0,j)))throw new _.yo("this is a Git LFS pointer, not the content","Keep the file in git itself (it can be gzipped), or check out with `lfs: true` and give `baseline: none` with `base\
line-outputs`.",{file:H});I=!1,yield x}}function B(K){const H=Object.keys(M).join(", ");return new _.IO("the extension names no known format",`Narrow the pattern, or rename the file. Known extensions:\
 ${H}, each also with .gz.`,{file:K})}async function*V({source:K,path:H}){const I=W(K.read(H),H);if(!/\.gz$/i.test(H))return yield*I;const{gunzip:x}=await t.e(623).then(t.bind(t,31032));yield*x(I,H)}function J(K,H,I){
return(0,i.BF)(I?(0,y.U)(K,I,H):K)}function dt(K){return m.posix.extname(K.replace(/\.gz$/i,"")).toLowerCase()}async function*it(K,H,I){const{path:x}=K,F=dt(x),Y=M[F];if(!Y)throw B(x);const N=V(K),C=v.
includes(F)?N:J(N,x,I);yield*(await Y())({...H,path:x,bytes:C})}function mt(K){return T.includes(dt(K))}function et(K){return dt(K)in M}}),88318:(function(S,P,t){t.d(P,{BF:()=>e,D1:()=>o,D4:()=>i,T3:()=>c,
io:()=>s,yR:()=>a});var m=t(15471),_=t(40136),y=t(93142),O=t(51681);const w=13,g=2**20,h="\uFFFD",l=new TextDecoder("utf-8",{fatal:!0});function c(u){return new _.IO("the text is not UTF-8",'Save the \
file as UTF-8; in a spreadsheet, choose "CSV UTF-8". For case and output files, you can name the encoding instead, as in `encoding: windows-1252` or `encoding: utf-16le`.',u)}function i(u,{file:E,line:f=1}){
try{return l.decode(u)}catch{const d=u.toString(),p=d.indexOf(h);throw c({file:E,line:f+(0,m.Cl)(d,0,p)})}}function n(u){const E=u.toString("latin1");return Buffer.from(E.replace(/\r\n?/g,`
`),"latin1")}async function*e(u){let E=!1;for await(const f of u){if(f.length===0)continue;const p=E&&f[0]===O.LF?f.subarray(1):f;E=p.at(-1)===w,yield p.includes(w)?n(p):p}}function r(u,E,f,d){return new _.
IO(`the ${u} is larger than ${E/g} MiB`,f,d)}function o(u){return r("record",y.ty,"Shorten it, or leave out the keys that are not graded.",u)}async function s(u,E,f,d="Split it, or use JSON Lines."){const p=[];
let b=0;for await(const M of u){if(b+=M.length,b>f)throw r("file",f,d,{file:E,line:1});p.push(Buffer.from(M))}return Buffer.concat(p)}async function a(u,E,f,d){return i(await s(u,E,f,d),{file:E})}}),97996:(function(S,P,t){
t.d(P,{w:()=>l});var m=t(1766),_=t(40136),y=t(93142),O=t(6875);const w=1e3;function g({value:c,line:i},n){if((0,m.Gv)(c))return;const e="Write each record as an object, with keys such as `id`, `expect\
ed` and `output`.";throw new _.IO(`the record is ${(0,m.go)(c)}, not an object`,Array.isArray(c)?`${e} ${y.JM}`:e,{file:n,line:i})}async function h(c,i){const{sought:n,encoding:e,shortcut:r,progress:o,
visit:s}=i;let a=0,u=0;const E=()=>{o?.(c.path,a-u),u=a},f=p=>{a++,i.unreadable(p)},d=r&&((p,b,M,v)=>{const T=r.takeLine(p,b,M,v);return T>=0&&a++,T});for await(const p of(0,O.T3)(c,{...n,takeLine:d,unreadable:f},
e)){E();for(const b of p){a++;try{g(b,c.path);const M=s(b,c.path);M&&await M,(M||a-u>w)&&E()}catch(M){if(!(M instanceof _.IO))throw M;i.unreadable(M)}}}if(!(a>0))throw new _.IO("the file holds no reco\
rds","Fill it, delete it, or narrow the pattern so that it does not match. In a table, the first row is the header, and records follow it.",{file:c.path})}async function l(c,i){try{for(const n of c)i.
beginFile?.(n.path),await h(n,i).catch(e=>{if(!(e instanceof _.IO))throw e;i.unreadable(e)})}finally{i.shortcut?.close?.()}}}),61910:(function(S,P,t){t.d(P,{CF:()=>g,D7:()=>w,E4:()=>i,P3:()=>l,R0:()=>h,
UQ:()=>c});var m=t(21628),_=t(56566),y=t(3817);const O=8;function w(n){const e=n.slice(0,O).map(o=>(0,m.aY)(o,y.EV)),r=n.length>O?` and ${(0,_.vP)(n.length-O)} more`:"";return`the ${n.length>1?"checks":
"check"} ${e.join(", ")}${r}`}function g(n){const e=n.flatMap(({check:o})=>o??[]),r=e.length>0?` in ${w(e)}`:"";return`Waived for \`${n[0]?.rule}\`${r}`}function h(n){const{alsoFailing:e=[],failingBefore:r=[],
failsAlike:o=[]}=n,s=[];return o.length>0&&s.push(`So it does not pass ${w(o)}.`),e.length>0&&s.push(`It also fails ${w(e)}.`),r.length>0&&s.push(`It already failed ${w(r)}.`),s}function l({checks:n=[]},e){
if(n.length<2)return[];if(n.length<=e)return n;const r=({total:s,pass:a})=>s-a;return n.toSorted((s,a)=>a.regressed-s.regressed||r(a)-r(s)).slice(0,e)}function c({score:n,scoreChange:e,pass:r,total:o}){
return n===null||n===r/o?"":!e||Math.abs(e)<1e-12?(0,_.QO)(n):`${(0,_.QO)(n)} (${e>0?"+":""}${(0,_.QO)(e)})`}function i({pass:n,total:e}){return e===0?"lost":`${(0,_.vP)(n)} of ${(0,_.vP)(e)}`}}),70396:(function(S,P,t){
t.d(P,{CC:()=>i,G5:()=>h,Lk:()=>l,fD:()=>c,r7:()=>g});var m=t(87239),_=t(21628);const y=500,O=/^[\w@%+,./:-][\w@%+=,./:-]*$/;function w(n){return Buffer.from(n).toString("hex").replace(/../g,"\\x$&")}
function g(n){return O.test(n)?n:(0,_.RK)(n,Number.POSITIVE_INFINITY)===n&&!n.includes("##[")?`'${n.replaceAll("'","'\\''")}'`:`$'${n.replace(/[^\w @%+=,./:-]/gu,w)}'`}function h(n){return["gradegate",
...n.map(g)].join(" ")}function l(n){return n.length>y?[]:(0,m.J)("case",n)}function c({name:n},{suites:e}){return e.length>1?(0,m.J)("suite",n):[]}function i({suite:n,result:{id:e}},r){return h([...r.
arguments,...c(n,r),...l(e)])}}),56408:(function(S,P,t){t.d(P,{p1:()=>C,b6:()=>z,Xq:()=>q,$t:()=>x,qZ:()=>I,em:()=>F,YG:()=>H});var m=t(59438),_=t(21628),y=t(56566),O=t(51204),w=t(65344),g=t(3817),h=t(
6908),l=t(43056);function c({passes:U,trials:Z,before:$,unknown:R}){const tt=`passes ${U} of ${Z} trials`;if(!$||R)return{message:tt};const ct=`${$.passCount} of ${$.trialCount}`;return{message:`${tt}\
, and passed ${ct}`,change:`${ct} \u2192 ${U} of ${Z}`}}function i({now:U,before:Z},$,R){const tt=(0,l.Ru)(U,!1,Z===void 0?[]:[Z]),ct=`${$[0]} ${tt}${R}`;if(Z===void 0)return{message:ct};const ot=(0,l.
Ru)(Z,!1,[U]);return{message:`${ct}, and ${$[1]} ${ot}`,change:`${ot} \u2192 ${tt}`}}function n({breach:{cause:U}}){return"reading"in U?U.reading.entry.metric:"score"}function e(U,Z){const{namesChecks:$,
passes:R,trials:tt,before:ct}=U,ot=ct&&ct.passCount/ct.trialCount,ut=!$&&Z.now===R/tt&&[void 0,ot].includes(Z.before)||O.C[n(Z)].isShare;if(ut&&tt>1)return c(U);if(ut&&U.fails)return;const{check:pt}=Z.
breach,yt=pt&&$?` in the check ${(0,_.aY)(pt,g.EV)}`:"";return i(Z,["scores","scored"],yt)}function r(U){const Z=U.blockedBy.includes("case-drop")?void 0:U.culprits()[0],$=(0,h.eh)(h.gG,U.now?.shownTrial.
input?.value()),R=Z&&w.m.find(ut=>ut===n(Z));if(R)return{...$,...i(Z,["has","had"],` for \`${R}\``)};const tt=Z?e(U,Z):c(U),ct=U.failure();if(!tt)return ct??$;const ot=Z?.breach.check,Q=ot!==void 0&&(ct?.
check??ot)!==ot;return!ct||Q?{...$,...tt}:{...ct,change:tt.change,message:`${tt.message}: it ${ct.message}`}}var o=t(21302),s=t(80839),a=t(25954),u=t(34765);function E(U,Z){const $=U.result.details?.explanation()??
h.gG,R=(0,y.QO)(Z.score,U.score);if(U.status!=="pass"&&U.reason!=="mismatch")return{...$,message:`now ${$.message}`};if((0,a.lm)(U,Z)){const ut=`scores ${(0,y.QO)(U.score,Z.score)}, and scored ${R}`;return{
...$,message:ut,hint:void 0}}const ct=Z.result.details?.explanation()?.differences??[],ot=(0,a.FD)($.differences,ct);return{message:`now also differs${(0,u.ek)(ot)}`,differences:ot,differenceCount:ot.
length}}function f(U){const Z=U.now?.shownTrial.input?.value(),[$,...R]=U.checks().flatMap(({name:tt,now:ct,before:ot,isWorse:Q})=>{if(!Q||!ct||!ot)return[];const ut=(0,h.eh)(E(ct,ot),Z);if(!U.namesChecks)
return[ut];const pt=`is worse in the check ${(0,_.aY)(tt,g.EV)}: it ${ut.message}`;return[{...ut,check:tt,message:pt}]});return $&&{...$,others:R}}var d=t(61910),p=t(37778),b=t(1763),M=t(11651);function v(U,Z){
if((0,M.vX)(U)||(0,M.vX)(Z))return"";const $=[];return U!==void 0&&$.push(`was ${(0,_.aY)((0,_.VH)(U))}`),Z!==void 0&&$.push(`is ${(0,_.aY)((0,_.VH)(Z))}`),$.length>0?`: it ${$.join(" and ")}`:""}function T(U){
const{editedChecks:Z,change:$}=U,[R,tt]=[U.before,U.now].map(yt=>{const Pt=yt?.shownTrial,xt=Pt?.checks().find(({check:Dt})=>Dt===Z[0]);return Pt&&xt&&{trial:Pt,result:xt}}),ct=yt=>yt?.result.criteria?.
value()?.definition,[ot,Q]=[R,tt].map(yt=>yt&&(0,p.aT)(yt)),ut=(0,b.LC)(ot??null,Q??null)?v(ct(R),ct(tt)):v(ot,Q),pt=$==="fixed"?", and now passes":"";return`has a new expectation in ${(0,d.D7)(Z)}${pt}${ut}`}
function D({now:U,before:Z,change:$}){const R=U?.shownTrial.expected?.value(),tt=Z?.shownTrial.expected?.value();return R===void 0&&U?.shownTrial.role?"no longer has an expectation":R!==void 0&&tt!==void 0&&
!(0,M.vX)(R)&&(0,b.LC)(R,tt)?"has a new expectation in one of its trials":`has a new expectation${$==="fixed"?", and now passes":""}${v(tt,R)}`}function j(U){return U.editedChecks.length>0?T(U):D(U)}var W=t(
54105),B=t(40286);const V="If its prompt was edited, first give each prompt a `label`, in a change that edits none.";function J(U,Z){return{message:U,hint:Z,differences:[],differenceCount:0}}function dt({
suite:U,result:{id:Z,statusBefore:$}}){const tt=$==="unknown"?"is gone":`is gone (it ${$==="pass"?"passed":"did not pass"})`,ct="Put it back, or keep its id if it was renamed.",ot=U.grader==="promptfo\
o"&&Z.endsWith("]");return J(tt,ot?`${ct} ${V}`:ct)}function it(U){const Z=U.checks().filter(m.JD),$=`has lost ${(0,d.D7)(Z.map(({name:R})=>R))}`;return J($,"Put the check back, or keep its `name` if \
it was renamed.")}function mt({status:U,waivers:Z}){return U===null?"removed":Z.every(({rule:$})=>$==="stale")?"stale":Z[0]?.rule==="removed"?"lost-check":Z[0]?.rule==="worsened"?"worsened":Z[0]&&(0,s.
HW)(Z[0].rule)?"fell":U==="pass"?"expected-changed":"failing"}function et({suite:U,result:Z}){const $=H({suite:U,topic:mt(Z),result:Z}),R=Z.waivers.map(({rule:tt,reason:ct})=>{const ot=Z.waivers.filter(
Q=>Q.rule===tt&&Q.reason===ct);return`${(0,d.CF)(ot)}: ${(0,_.aY)(ct)}`});return{...$,hint:[...new Set(R)].join(" ")}}function K(U){const Z=U.failure()??J("passes"),{passes:$,trials:R,reruns:tt}=U,ct=[
R>1&&`${$} of ${R} trials pass`,tt&&`it ${(0,B.h)(tt)}`].filter(Boolean);return ct.length===0?Z:{...Z,message:`${Z.message} (${ct.join("; ")})`}}function H(U){const{topic:Z,result:$}=U;switch(Z){case"\
expected-changed":return J(j($));case"input-changed":return J("has a new input, and the same output as before","Record its output again.");case"stale":return J("has an output that was not recorded wit\
h today's input, task, sources and trials","Run `gradegate record`, which makes only what is out of date.");case"fewer-trials":return J(`has ${(0,y.hS)($.trials,"trial")}, and had ${$.trialsBefore}`,"\
Check that no failing trial was dropped.");case"blocked":return J(`passes, but breaks the rule ${(0,_.E5)($.blockedBy)}`);case"lost-check":return it($);case"worsened":return f($)??K($);case"fell":case"\
past-limit":return r($);case"flaky":return J(`passes ${$.passes} of ${$.trials} trials`);case"waived":return et(U);case"removed":return dt(U);default:return K($)}}function I({suite:U,topic:Z,result:$}){
const R=["expected-changed","input-changed","lost-check"].includes(Z),ct=(Z==="worsened"?$.checks().find(({isWorse:ut})=>ut):void 0)?.now?.result??$.leadResult;if(!ct||R||U.isImported)return;const{untracked:ot}=U;
return ot.has(ct.at.file)&&!ot.has($.caseAt.file)?void 0:ct}function x(U){return I(U)?.at??U.result.caseAt}function F(U,{message:Z}){return`${(0,_.aY)(U.id,80)} ${Z}`}function Y({expected:U,actual:Z,member:$,
aside:R}){if($)return`${$} ${U??Z}`;const tt=`expected ${U??"nothing"}, got ${Z??"nothing"}`;return R?`${tt} (${R})`:tt}function N({differences:U,differenceCount:Z,detail:$}){const R=U.map(({path:Q})=>(0,_.
RK)(Q,80)),tt=Math.max(0,...R.map(Q=>Q?Q.length+3:0)),ct=U.map((Q,ut)=>`${R[ut]?.padEnd(tt)}${Y(Q)}`),ot=Z-U.length;return ot>0&&ct.push(`and ${(0,y.vP)(ot)} more`),$&&ct.push($),ct}function q(U){return[
...(U.others??[]).map(({message:$})=>`It also ${$}.`),...(0,d.R0)(U)]}function C(U){const Z=[...N(U),...U.output?[`Output: ${U.output}`]:[]];if(!U.others)return Z;const $=U.others.flatMap(R=>[`It also\
 ${(0,W.p)(R.message)}`,...N(R)]);return[...Z,...$,...(0,d.R0)(U).map(W.p)]}function z({suite:{baseline:U},topic:Z,result:$}){if(!U||$.status===null||Z==="stale")return"";if(Z==="fell"&&$.change!=="re\
gressed")return`Did better on ${U.label}.`;if($.unknown&&$.change!=="regressed")return`Its result on ${U.label} is not known: ${o.ol[$.unknown]}.`;if($.statusBefore==="absent")return`Not on ${U.label}\
.`;const[R]=$.failingChecks();if($.statusBefore!=="pass"&&R?.change==="regressed")return`Passed ${(0,d.D7)([R.name])} on ${U.label}.`;const tt=$.statusBefore==="pass"?"Passed":"Did not pass",ct=$.expectedChanged?
", with another expectation":"";return`${tt} on ${U.label}${ct}.`}}),42248:(function(S,P,t){t.d(P,{BM:()=>u,Q$:()=>o,aC:()=>e,no:()=>a,uJ:()=>i,wW:()=>E,wp:()=>n});var m=t(49186),_=t(62481),y=t(99969),
O=t(56566),w=t(66512),g=t(71512),h=t(87177);const l=5,c=3;function i({figures:f,checks:d}){const b=Object.values(f.breaches).flatMap(T=>T.standing()).filter(({hasCulprits:T})=>T),M=b.slice(0,l).map(T=>(0,w.
DR)(T,!!d)),v=b.length-M.length;return v>0?[...M,`\u2026and ${(0,O.hS)(v,"more figure")}, in \`report.json\`.`]:M}function n({rules:f,hasTrials:d,figures:p}){return f.failOn.includes("score-drop")?!0:
d&&p.scoreChanges.some(({hasMoved:b})=>b)}function e({figures:{faults:f,scoreChanges:d,level:p}}){return f.size>0||d.some(b=>(0,_.Y7)(b,p))}function r({detectable:f,isShare:d,before:p}){return f?d?f:f/
Math.abs(p):Number.MAX_VALUE}function o({interval:f,detectable:d}){const[p=0,b=0]=f??[];return!!d&&p*b>0}function s(f,d,p){return(0,_._H)(f,d)?w.ZB:o(f)?"That is suspicious, but short of the suite's b\
ar for ruling out chance.":`Chance could give that${(0,_.rP)(f)&&!p?", which does not rule out a real drop":""}.`}function a(f,d){const{level:p}=d.figures,b=d.rules.failOn.includes("score-drop")&&!(0,h.
lT)(d),M=(0,_._H)(f,p)&&!f.detectable,v=b&&!M?(0,g.Lo)(f):"";return[s(f,p,b),v].filter(Boolean).join(" ")}function u(f){if(!n(f))return[];const{figures:d,checks:p}=f,{scoreChanges:b,level:M}=d,v=b.filter(
W=>W.hasMoved&&!(0,_.Y7)(W,M)),T=v.toSorted((W,B)=>r(B)-r(W)),D=({check:W})=>W===m.c9;return(b.some(D)?v.filter(D):T).slice(0,c).map(W=>`${(0,g.uQ)(W,p!==void 0)} ${a(W,f)}`)}function E({hasTrials:f,rules:{
failOn:d}}){const p=d.length===y.ck.length&&y.ck.every(b=>d.includes(b));return!f||!p?"":`These outputs have trials, so \`regressed\` can block on chance alone. To block only real drops, set \`${y.yM}\
\`.`}}),36269:(function(S,P,t){t.d(P,{P:()=>h,e:()=>O});var m=t(87685),_=t(56566),y=t(10601);function O(l,c){return l.reduce((i,{counts:n})=>i+n[c],0)}function w(l){const c=new Map;for(const{blocks:i}of l){
const n=i.some(({rule:e})=>e==="failing");for(const e of i){if(n&&(e.rule==="error"||e.rule==="pending"))continue;const r=e.headline(1),o=c.get(r)?.count??0;c.set(r,{...e,count:o+e.count})}}return Array.
from(c.values(),i=>i.headline(i.count)).join(", ")}function g(l){if(l.every(({rules:o})=>o.failOn.length===0))return"Passed: `fail-on` is `never`";const c=l.reduce((o,s)=>o+s.waivedRegressions,0),i=O(
l,"regressed")-c,n=l.reduce((o,s)=>o+s.waived,0),e=l.reduce((o,s)=>o+s.worsened,0),r=[i>0&&(0,y.Pl)("regressed",i),e>0&&(0,y.Pl)("worsened",e)].filter(Boolean);if(r.length>0){const s=l.flatMap(({groups:f})=>f.
filter(({topic:d})=>d==="lifted")).reduce((f,{count:d})=>f+d,0),u=[n>c&&`${(0,_.vP)(n-c)} waived`,s>0&&`${(0,_.vP)(s)} flaky`].filter(Boolean).join(", "),E=c>0?`, with ${(0,_.vP)(c)} more waived`:"";return`\
Passed, although ${r.join(" and ")}${u&&` (${u})`}${E}`}return n>0?`Passed, with ${(0,_.hS)(n,"case")} waived`:l.some(({figures:o})=>(0,m.i)(o))?"Passed, with a metric waived":l.every(({withoutBaseline:o})=>!o)?
"Passed: nothing regressed":O(l,"pass")===O(l,"total")?"Passed: every case passes":"Passed"}function h({verdict:l,suites:c,shard:i}){return i?`Shard ${i.index} of ${i.count} is graded: \`merge-reports\`\
 gives the verdict`:l==="blocked"?`Blocked: ${w(c)}`:g(c)}}),79496:(function(S,P,t){t.d(P,{Bp:()=>O,XV:()=>_,oK:()=>y});const m=6;function _(w){return w.reduce((g,{count:h})=>g+h,0)}function y({patterns:w,
patternsAmong:g}){const h=w[0]?.count??0;if(g==="notice"||h<2)return{leading:[],others:0};if(w.length<=m)return{leading:w,others:0};const l=w.slice(0,m).filter(({count:c})=>c>1);return{leading:l,others:_(
w)-_(l)}}function O({tags:w}){const g=({pass:h,total:l})=>h/l;return w.toSorted(([,h],[,l])=>l.regressed-h.regressed||g(h)-g(l))}}),36031:(function(S,P,t){t.d(P,{DE:()=>e,IN:()=>n,dh:()=>i});var m=t(95538),
_=t(51204),y=t(56566),O=t(43056),w=t(15758),g=t(87177);const h={min:"at least",max:"at most",maxDrop:"may fall",maxRise:"may rise"};function l(r){return Object.keys(h).filter(s=>r[s]!==void 0).map(s=>`${h[s]}\
 ${(0,w.qC)(r,s)}`).join(", ")}function c({entry:r,shared:o,value:s,baseline:a}){if(o.value===null||o.baseline===null)return"";const{isShare:u}=_.C[r.metric],E=(0,m.P)(o.value,o.baseline),f=E>0?"+":"-",
b=(r.maxDrop?.isRelative||r.maxRise?.isRelative)&&o.baseline!==0?` (${f}${(0,O.Ru)(Math.abs(E/o.baseline),!0)})`:"",M=E===0?"none":`${f}${(0,O.k0)(E,u)}${b}`;return o.value===s&&o.baseline===a?M:`${M}\
 on ${(0,y.hS)(o.cases,"case")} in common`}function i(r,o,s){const{entry:a,value:u,baseline:E}=r,{isShare:f}=_.C[a.metric],d=[u??[],E??[],(0,w.BO)(a)].flat(),b=o.figures.faults.has(r)?"broken":"sound";
return{name:(0,w.Kh)(a,o.checks!==void 0),baseline:E===null?"":(0,O.Ru)(E,f,d),now:u===null?"unknown":(0,O.Ru)(u,f,d),change:c(r),limit:l(a),state:s.has(r)?"blocking":b}}function n(r,o){const{readings:s,
faults:a}=r.figures,u=d=>Number(a.has(d)),E=s.length>o?s.toSorted((d,p)=>u(p)-u(d)):s,f=(0,g.$c)(r);return E.slice(0,o).map(d=>i(d,r,f))}function e({baseline:r,now:o,change:s,limit:a}){return[o,r&&`wa\
s ${r}`,s!=="none"&&s].filter(Boolean).join(", ")+(a&&`; ${a}`)}}),29924:(function(S,P,t){t.d(P,{_:()=>f,O:()=>e});var m=t(79167),_=t(99434),y=t(93741),O=t(23194),w=t(87177);function g({reason:d,details:p}){
return d!=="mismatch"?!1:!p?.explanation()?.differences.some(({matcher:b})=>b)}function h({now:d,blockedBy:p},b){if(p.includes("stale")||d?.status!=="fail"||(0,y.h)(d.at.file)instanceof _.P)return!1;const M=d.
shownTrial.expected?.value(),v=Array.isArray(M)&&M.length>1,T=(0,m.$z)((0,O.qS)(d),({check:D})=>D);return b.acceptableChecks.some(D=>!(v&&(b.graderOf(D)||b.grader)==="text")&&T.get(D)?.every(g))}function l(d){
return(0,w.ph)(d).find(p=>h(p,d))}var c=t(70396);const i=14,n=864e5;function e({waiving:d},{date:p}){if(!d.since)return new Date(Date.parse(p)+i*n).toISOString().slice(0,10)}function r(d,p){for(const b of d){
const M=l(b)?.id;if(!(M===void 0||(0,c.Lk)(M).length===0))return[...(0,c.fD)(b,p),...(0,c.Lk)(M)]}}function o(d,p){const b=d.map(M=>e(M,p)).find(Boolean);return["--reason","why",...b?["--until",b]:[]]}
function s(d){return d.blocks.some(({rule:p})=>p==="stale"||p==="pending")?!0:(0,w.ph)(d).some(({now:p})=>p?.status==="error"&&p.shownTrial.role===void 0)}function a(d){return d.some(p=>p.hasTask&&s(p))?
[]:void 0}const u=[{name:"record",when:"Are outputs missing or out of date?",flags:a},{name:"accept",when:"Is the new answer right?",flags:r},{name:"waive",when:"Is the failure intended?",flags:o}];function E(d){
const p=b=>/^--suite(?:=|$)/.test(b);return d.filter((b,M)=>!p(b)&&d[M-1]!=="--suite")}function f(d,p=d.suites){const b=p.filter(w.lT);return b.length===0?[]:u.flatMap(({name:M,when:v,flags:T})=>{const D=T(
b,d);if(!D)return[];const j=D.includes("--suite")?E(d.arguments):d.arguments;return{name:M,when:v,line:(0,c.G5)([M,...D,...j])}})}}),54105:(function(S,P,t){t.d(P,{p:()=>_,s:()=>y});const m=/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;
function _(O){return O.replace(m,(w,g,h)=>h.replace(/^ (.*) $/,"$1"))}function y(O){return O.replaceAll("##[","##\\[").replace(/^([^\S\n]*):(?=:)/gm,"$1:\\")}}),40286:(function(S,P,t){t.d(P,{h:()=>y,l:()=>_});
var m=t(56566);function _(O){if(!O)return"";const{made:w,reused:g}=O;if(w===0)return`No call was made: ${(0,m.hS)(g,"output was","outputs were")} reused.`;const h=`Recorded ${(0,m.hS)(w,"output")}`;return g>
0?`${h}, and reused ${(0,m.vP)(g)}.`:`${h}.`}function y({pass:O,total:w}){return`passed ${(0,m.vP)(O)} of ${(0,m.hS)(w,"more run")}`}}),26522:(function(S,P,t){t.d(P,{Dz:()=>l,YP:()=>g,oA:()=>c,sp:()=>w});
var m=t(96073),_=t(56566),y=t(42248);const O=5;function w(i){if(i<1e-300)return"p < 1e-300";if(i<.001)return`p = ${i.toExponential(1)}`;const n=i>.045&&i<.055?4:2;return`p = ${Number(i.toPrecision(n))}`}
function g({stats:i}){return i.passRateInterval.map(_.KN).join(" to ")}function h({rules:i,stats:n}){return i.failOn.includes("significant-drop")||i.maxRegressions>0||n.passHatK.length>0}function l(i){
const{regressed:n,fixed:e}=i.counts,r=i.stats.mcnemarP,o=i.rules.failOn.includes("significant-drop");if(r===null||!o&&(0,y.wp)(i))return"";if(r<m.cT)return`The ${n>e?"drop":"gain"} is larger than chan\
ce would give (${w(r)}).`;const s=h(i)?1:2;return n<s||!o&&(0,y.aC)(i)?"":`${`If outputs are sampled, chance could give this change (${w(r)})`}, which does not rule out a real drop.`}function c({stats:{
passHatK:i,passAtK:n}}){const e=i.length;if(e<2||i[0]===1)return"";const o=i.map((E,f)=>f+1).filter(E=>E<O||E===e),s=E=>o.map(f=>(0,_.KN)(E[f-1]??0)).join(", "),a=`all pass (\`pass^k\`) in ${s(i)}`,u=`\
at least one (\`pass@k\`) in ${s(n)}`;return`Of k = ${o.join(", ")} trials, ${a}; ${u}.`}}),81818:(function(S,P,t){t.d(P,{Fg:()=>c,HI:()=>g,LG:()=>w,hs:()=>l,l5:()=>h});var m=t(56566),_=t(87177),y=t(10601);
const O=["regressed","worsened","fixed","added","removed"];function w({counts:i,stats:n}){return i.total===0?"No cases":`${(0,m.vP)(i.pass)} of ${(0,m.vP)(i.total)} pass (${(0,m.KN)(n.passRate)})`}function g(i){
const{baseline:n}=i,e={...i.counts,worsened:i.worsened};if(!n)return e.removed>0?`, ${(0,m.vP)(e.removed)} removed`:"";const r=n.total===e.total?"":` of ${(0,m.vP)(n.total)}`,o=`, ${(0,m.vP)(n.pass)}${r}\
 on ${n.label}`,s=O.filter(u=>e[u]>0);if(s.length===0)return o;const a=s.map(u=>{const E=u==="regressed"?i.waivedRegressions:0;return`${(0,m.vP)(e[u])} ${u}${E>0?` (${(0,m.vP)(E)} waived)`:""}`});return`${o}\
: ${a.join(", ")}`}function h({counts:{error:i,pending:n}}){const e=[];return i>0&&e.push(`${(0,y.Pl)("error",i)} (\`error\`)`),n>0&&e.push(`${(0,y.Pl)("pending",n)} (\`pending\`)`),e.length>0?`${e.join(
", and ")}.`:""}function l(i){return`Blocked by ${i.map(e=>`\`${e}\``).join(", ")}.`}function c(i){return(0,_.lT)(i)?l((0,_.sr)(i)):""}}),10601:(function(S,P,t){t.d(P,{Pl:()=>g,SZ:()=>h,Wy:()=>w});var m=t(
99969),_=t(56566);function y(l,c,i=c){return(0,_.hS)(l,`case ${c}`,`cases ${i}`)}const O={stale:{label:"Stale",count:m.GV},lifted:{label:"Flaky",count:l=>`${y(l,"is","are")} flaky: most further runs p\
ass`},regressed:{label:"Regressed",count:l=>y(l,"regressed")},fell:{label:"Got worse",count:l=>y(l,"got worse")},"past-limit":{label:"Past a limit",count:l=>`${y(l,"is","are")} past the limit of a met\
ric`},removed:{label:"Removed",count:l=>y(l,"was removed","were removed")},"lost-check":{label:"Check lost",count:l=>y(l,"lost a check")},error:{label:"Cannot be graded",count:l=>y(l,"cannot be graded")},
pending:{label:"Unfinished",count:l=>y(l,"has no finished output","have no finished output")},"added-failing":{label:"New and failing",count:l=>(0,_.hS)(l,"new case fails","new cases fail")},"new-chec\
k":{label:"New check",count:l=>`${y(l,"fails","fail")} a new check`},worsened:{label:"Worsened",count:l=>y(l,"worsened")},failing:{label:"Failing",count:l=>y(l,"fails","fail")},blocked:{label:"Blocked",
count:l=>y(l,"passes, but breaks a rule","pass, but break a rule")},"expected-changed":{label:"Expectation edited",count:l=>(0,_.hS)(l,"expectation was edited","expectations were edited")},"input-chan\
ged":{label:"Input edited",count:l=>`${y(l,"has","have")} a new input and the old output`},waived:{label:"Waived",count:l=>y(l,"is waived","are waived")},"fewer-trials":{label:"Fewer trials",count:l=>`${y(
l,"has","have")} fewer trials than before`},flaky:{label:"Flaky",count:l=>y(l,"is flaky: its trials disagree","are flaky: their trials disagree")},fixed:{label:"Fixed",count:l=>y(l,"was fixed","were f\
ixed")},"already-skipped":{label:"Still skipped",count:l=>`${y(l,"is","are")} skipped on both sides, and so untested`},"already-error":{label:"Still cannot be graded",count:l=>y(l,"still cannot be gra\
ded")},"already-failing":{label:"Already failing",count:l=>y(l,"was already failing","were already failing")}};function w(l){return O[l].label}function g(l,c){return O[l].count(c)}function h({topic:l,
count:c,level:i}){const n=g(l,c);return i==="warning"||i==="notice"?`${n}, not blocking`:n}}),25461:(function(S,P,t){t.d(P,{KM:()=>h,M0:()=>g,MY:()=>n,pM:()=>l,tp:()=>i});var m=t(57975),_=t(78986);const y=10,
O="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",w="  ";function g({total:e,pass:r,unknown:o=0},s){const a=e-r-o,u=b=>Math.min(1,b),E=(b,M)=>Math.min(M,Math.max(u(b),Math.round(b/e*y))),f=E(r,y-u(
o)-u(a)),d=a>0?E(o,y-f-1):y-f,p="?".repeat(d)+"\u2591".repeat(y-f-d);return s("pass","\u2588".repeat(f))+s("dim",p)}function h(e){const r=e.filter(u=>u!==null),o=r.reduce((u,E)=>Math.min(u,E),Number.POSITIVE_INFINITY),
s=r.reduce((u,E)=>Math.max(u,E),o)-o,a=u=>O[Math.round((s>0?(u-o)/s:.5)*(O.length-1))];return e.map(u=>u===null?"?":a(u)).join("")}function l(e,r){return e==="pass"?r("pass","\u2714"):e==="fail"?r("er\
ror","\u2716"):r("dim",e==="unknown"?"?":"\xB7")}function c(e=""){return(0,m.stripVTControlCharacters)(e).length}function i(e,r=[]){const o=[];for(const a of e)for(const[u,E]of a.entries())o[u]=Math.max(
o[u]??0,c(E));const s=(a,u)=>{const E=o[u],f=" ".repeat(E-c(a));return E===0?[]:[r.includes(u)?f+a:a+f]};return e.map(a=>(w+a.flatMap(s).join(w)).trimEnd())}function n(e,r,o){const s=r.map(a=>`${o("wa\
rning","Warning:")} ${a}`);return(0,_.g)([...e,s].map(a=>a.join(`
`)))}}),78986:(function(S,P,t){t.d(P,{C:()=>y,g:()=>O});var m=t(54105);const _={bold:1,dim:2,error:31,pass:32,warning:33,notice:36};function y(w){return(g,h)=>w&&h?`\x1B[${_[g]}m${h}\x1B[0m`:h}function O(w){
return(0,m.s)(`${w.filter(Boolean).join(`

`)}
`)}}),26980:(function(S,P,t){t.d(P,{b:()=>dt});var m=t(21628),_=t(15471),y=t(56566),O=t(3817),w=t(61910),g=t(56408),h=t(42248),l=t(36269),c=t(79496),i=t(36031),n=t(29924),e=t(54105),r=t(40286),o=t(26522),
s=t(81818),a=t(10601),u=t(25461),E=t(78986);const f=30,d=12,p=20,b={stale:"Stale:",metrics:"Metric:","score-drop":"Score:"},M={error:10,warning:5};function v(it,mt,et,K){const H=(0,g.YG)(it),I=H.hint&&
!K.has(H.hint)?H.hint:"";K.add(I);const x=et(mt,`${(0,a.Wy)(it.topic)}:`),F=et("bold",(0,e.p)((0,g.em)(it.result,H))),N=[...(0,g.p1)(H),et("dim",(0,e.p)((0,g.b6)(it))),H.input&&et("dim",`Input: ${H.input}`),
et("notice",I)].filter(Boolean).map(q=>`  ${q}`);return[(0,_.j$)((0,g.$t)(it)),`${x} ${F}`,...N].join(`
`)}function T(it,mt,et){const{topic:K,level:H,count:I,sample:x}=mt;if(H!=="error"&&H!=="warning")return[];const F=new Set,Y=x.slice(0,M[H]).map(q=>v({suite:it,topic:K,result:q},H,et,F));if(I<=Y.length)
return Y;const N=`${(0,y.vP)(I-Y.length)} more, listed in results.jsonl (see --report-dir)`;return[...Y,et("dim",`${(0,a.Wy)(K)}: ${N}`)]}function D({message:it,location:mt,blocksAs:et},K){const H=et?
K("error",b[et]):K("warning","Warning:"),I=mt?`${(0,_.j$)(mt)}: `:"";return`${H} ${I}${it}`}function j({notes:it},mt){const et=it.slice(0,f).map(H=>D(H,mt)),K=it.length-et.length;return K>0&&et.push(`${(0,y.
vP)(K)} more are listed in report.json.`),et}function W(it){const mt=(0,w.P3)(it,d),et=mt.map(I=>{const{total:x,regressed:F,fixed:Y}=I,N=[x>0?`${(0,w.E4)(I)} pass`:(0,w.E4)(I),F>0&&`${(0,y.vP)(F)} reg\
ressed`,Y>0&&`${(0,y.vP)(Y)} fixed`,(0,w.UQ)(I)&&`mean score ${(0,w.UQ)(I)}`];return[(0,m.RK)(I.name,O.EV),N.filter(Boolean).join(", ")]}),K=(0,u.tp)(et),H=mt.length>0?(it.checks?.length??0)-mt.length:
0;return H>0&&K.push(`  ${(0,y.hS)(H,"more check")} in report.json`),K}function B(it,mt){const et=(0,i.IN)(it,p),K=et.map(({name:F})=>(0,e.p)(F)),H=Math.max(0,...K.map(F=>F.length)),I=et.map((F,Y)=>{const N=`${K[Y]?.
padEnd(H)}  ${(0,i.DE)(F)}`;return F.state==="sound"?`  ${N}`:F.state==="blocking"?mt("error",`\u2716 ${N}`):mt("warning",`! ${N}`)}),x=it.figures.readings.length-et.length;return x>0&&I.push(`  ${(0,y.
hS)(x,"more metric")} in report.json`),I}function V(it,mt,et){const K=mt?`${(0,m.RK)(it.name)}: `:"",H=(0,c.oK)(it).leading,I=it.groups.filter(({level:x,topic:F})=>x!=="error"&&F!=="fixed");return[`${K}${et(
"bold",(0,s.LG)(it))}${(0,e.p)((0,s.HI)(it))}`,...W(it),...B(it,et),...H.map(({count:x,text:F})=>`  ${(0,y.hS)(x,"case")}: ${F}`),it.withoutBaseline??"",...(0,h.uJ)(it),...(0,h.BM)(it),et("dim",(0,r.l)(
it.recording)),et("dim",(0,o.Dz)(it)),et("dim",(0,e.p)((0,o.oA)(it))),...I.map(x=>et("dim",`${(0,a.SZ)(x)}.`)),...j(it,et),et("notice",(0,h.wW)(it)),(0,s.Fg)(it)].filter(Boolean)}function J(it,mt){return it.
verdict==="pass"?mt("pass",`\u2714 ${(0,l.P)(it)}`):mt("error",`\u2716 ${(0,l.P)(it)}`)}function dt(it,mt){const et=(0,E.C)(mt),{suites:K}=it,H=K.flatMap(Y=>Y.groups.flatMap(N=>T(Y,N,et))),I=K.flatMap(
Y=>V(Y,K.length>1,et)),x=(0,n._)(it).map(({when:Y,line:N})=>`${et("dim",Y)} ${N}`),F=[J(it,et),...I,...x].join(`
`);return(0,E.g)([...H,F])}}),53291:(function(S,P,t){t.d(P,{CV:()=>r,qz:()=>n,CI:()=>e});var m=t(59438),_=t(22132),y=t(24985),O=t(3817),w=t(6908);const g=["expected-changed","removed","stale","worsene\
d"],h="Each check passes in enough trials, but too few trials pass them all.";class l extends _.I{constructor(s,a){super(s),this.decision=a,this.blockedBy=a.blockersOf(this),this.waivers=a.waiversOf(this)}get isUneventful(){
return this.decision.isUneventful(this.index)}get isWaived(){return this.waivers.length===0||this.blockedBy.length>0?!1:this.change!=="regressed"?!0:this.waivers.some(({rule:s})=>!g.includes(s))}get reruns(){
return this.decision.rerunsOf(this)}get isLifted(){return(0,y.u2)(this.reruns)}objections(){return this.decision.objectionsTo(this)}culprits(){return this.decision.culpritsOf(this)}failingChecks(){return!this.
namesChecks||!this.fails?[]:(this.knownFailing??=(0,O.ll)(this.checks().filter(m.DI),this.objections().flatMap(({checks:s})=>s)),this.knownFailing)}get leadResult(){return(this.namesChecks?this.failingChecks()[0]:
void 0)?.now?.result??this.now?.shownResult}get at(){return this.leadResult?.at??this.caseAt}failure(){if(this.knownFailure||!this.fails)return this.knownFailure;const s=this.now?.shownTrial.input?.value();
return this.knownFailure=(0,O.H4)(this.failingChecks(),s)??this.summarizeShown(s),this.knownFailure}summarizeShown(s){const a=this.now?.shownResult.details?.explanation(),u=a&&(0,w.eh)(a,s),E=this.namesChecks&&
this.checks().length>1&&this.failingChecks().length===0;return u&&E?{...u,hint:h}:u}}const c=8e3,i=-1;function n(o,s){const a=new Map,u=new Int32Array(o.size).fill(i);for(let E=0;E<u.length;E++){const f=o.
modelOf(E);f!==void 0&&s.treatsAlike(E,f)&&(u[E]=f)}return{size:o.size,caseAt(E){const f=a.get(E);if(f)return f;const d=new l(o.pairAt(E),s);return!d.isUneventful&&d.trials<=1&&a.size<c&&a.set(E,d),d},
modelOf:E=>u[E]===i?void 0:u[E]}}function e({caseAt:o,modelOf:s},a){const u=new Map;return E=>{const f=s(E);if(f===void 0)return a(o(E));const d=u.get(f);if(d)return d;const p=a(o(f));return u.set(f,p),
p}}function r({check:o},s){if(o===s.shownResult.check)return({shownResult:u})=>u;const a=s.shownTrial.checks().findIndex(u=>u.check===o);return({shownTrial:u})=>u.checks()[a]}}),3817:(function(S,P,t){
t.d(P,{EV:()=>w,H4:()=>E,NO:()=>s,ll:()=>o});var m=t(21628),_=t(34765),y=t(6908);const O=4,w=60,g={pass:"passes",fail:"fails",pending:"is unfinished for",error:"cannot be graded by"},h=["error","pendi\
ng","fail"],l="cannot be graded: ",c={message:"has fewer trials than must pass",hint:"Record more trials, or lower `trials-required`.",differences:[],differenceCount:0};function i(f){return f?.result.
status==="pass"}function n(f){return i(f)?c:f?.result.details?.explanation()}function e({now:f,before:d}){return d!==void 0&&d.status!=="pass"&&d.status===f?.status}function r(f){return f.change==="re\
gressed"?3:e(f)?f.isWorse?1:0:2}function o(f,d){const p=({name:M})=>Number(d.includes(M)),b=({now:M})=>h.indexOf(M?.status);return f.toSorted((M,v)=>p(v)-p(M)||r(v)-r(M)||b(M)-b(v))}function s(f){const d=f[0]?.
now;if(!d||d.reason==="mismatch")return[];const p=d.result.details?.text,b=f.filter(({now:M})=>M?.result.details?.text===p);return b.length>1?b:[]}function a({now:f},d){const p=n(f);return p&&(0,y.eh)(
p,d)}function u(f,d){const{name:p,now:b}=f,M=a(f,d);if(!b||!M)return;const v=`${g[b.status]} the check ${(0,m.aY)(p,w)}`,{message:T}=M;if(Object.values(_.wj).includes(T)){const j=b.trial.output&&(0,y.
vp)(b.trial.output.value());return{...M,check:p,message:v,output:j}}const D=T.startsWith(l)?T.slice(l.length):`it ${T}`;return{...M,check:p,message:`${v}: ${D}`}}function E(f,d){if(f.every(({now:W})=>i(
W)))return;const[p]=f;if(!p)return;const b=s(f),M=b.length>0?a(p,d):u(p,d);if(!M)return;const v=f.slice(1).filter(W=>!b.includes(W)),T=e(p)?[]:v.filter(e),D=v.filter(W=>!T.includes(W)),j=W=>W.map(({name:B})=>B);
return{...M,others:D.slice(0,O-1).flatMap(W=>u(W)??[]),alsoFailing:j(D.slice(O-1)),failingBefore:j(T),failsAlike:j(b)}}}),6908:(function(S,P,t){t.d(P,{Te:()=>f,eh:()=>p,gG:()=>h,vC:()=>u,vp:()=>d});var m=t(
65044),_=t(5862),y=t(1766),O=t(21628),w=t(11651),g=t(7047);const h={message:"",differences:[],differenceCount:0},l=8,c=80,i=25,n=/[\p{M}\u1100-\u11ff]/gu;function e(b,M){return`U+${(b.codePointAt(M)??
0).toString(16).toUpperCase().padStart(4,"0")}`}function r(b,M,v){const T=W=>W(b)===W(M);if(T(W=>W.trimEnd()))return"only trailing white space differs";if((0,g.$)(/\s/y,b.slice(v),M.slice(v)))return"o\
nly white space differs";if(T(W=>W.normalize("NFC")))return"the same letters, composed differently";if(T(W=>W.toLowerCase()))return"only letter case differs";if(Math.max(b.charCodeAt(v),M.charCodeAt(v))>
127&&b.length===M.length&&T(W=>W.slice(v+3)))return`${e(M,v)} in place of ${e(b,v)}`}function o(b,M){let v=0;for(;v<b.length&&b[v]===M[v];)v++;return/[\ud800-\udbff]/.test(b.charAt(v-1))?v-1:v}function s(b,M){
const v=o(b,M),T=v>c-i?v-i:0,D=b.normalize("NFC")===M.normalize("NFC"),j=(0,O.Kx)(b.slice(v),M.slice(v)),W=V=>{const J=(0,O.Jj)(V.slice(T).replace(/^[\udc00-\udfff]/,""),c),dt=JSON.stringify(T>0?`\u2026${J}`:
J),it=D?dt.replace(n,O.FI):dt;return(0,O.RK)(j?(0,O.ts)(it):it,2*c)},B=b===M?void 0:r(b,M,v);return{expected:W(b),actual:W(M),aside:B}}function a({path:b,expected:M,actual:v,member:T,matcher:D}){if(v===
void 0)return T?void 0:/\/\d+$/.test(b)?"the list is shorter":"key absent";if(M===void 0||v===null)return;if(D)return(0,m.q1)(M,v)?void 0:(0,y.go)(v);const j=b===""&&Array.isArray(M)&&typeof v=="strin\
g";return(0,y.QP)(M)===(0,y.QP)(v)||j?void 0:(0,y.go)(v)}function u({expected:b,actual:M,member:v}){return b===void 0&&M===void 0&&!v}function E(b){const{expected:M,matcher:v}=b;return M===void 0?u(b)?
"a value":void 0:v?(0,O.RK)((0,m.OT)(M),c):(0,O.VH)(M,c)}function f(b){const{expected:M,actual:v,member:T}=b,D=(0,O.Jj)(b.path,200);if((0,w.vX)(M)||(0,w.vX)(v)){const j=B=>B===void 0||(0,w.vX)(B)?B:(0,O.
VH)(B,c),W=v===void 0?a(b):void 0;return{path:D,expected:j(M),actual:j(v),member:T,aside:W}}return typeof M=="string"&&typeof v=="string"?{path:D,...s(M,v)}:{path:D,expected:E(b),actual:v===void 0?void 0:
(0,O.VH)(v,c),member:T,aside:a(b)}}function d(b){return(0,w.vX)(b)?b:(0,O.RK)((0,_.As)(typeof b=="string"?(0,O.Jj)(b,160):b),165)}function p(b,M){const{message:v,detail:T,hint:D,differences:j,differenceCount:W}=b;
return{message:v,detail:T?(0,O.RK)(T,300):void 0,hint:D,differences:j.slice(0,l).map(f),differenceCount:W,input:M===void 0?void 0:d(M)}}}),43056:(function(S,P,t){t.d(P,{Ru:()=>g,k0:()=>l,lP:()=>h});var m=t(
56566);const _=12;function y(c,i){const e=Math.abs(c)>=10**(i-1)&&Math.abs(c)<1e15?Math.round(c):Number(c.toPrecision(i));return Number.isSafeInteger(e)?(0,m.vP)(e):String(e)}function O(c,i){return String(
Number((c*100).toFixed(i-2)))}function w(c,i,n){const e=(o,s)=>n(o,s)===n(c,s)&&n(o,_)!==n(c,_);let r=3;for(;i.some(o=>e(o,r));)r++;return n(c,r)}function g(c,i,n=[]){return i?`${w(c,[0,1,...n],O)}%`:
w(c,n,y)}function h(c,i,n=[]){return w(Math.abs(c),[0,...n],i?O:y)}function l(c,i,n=[]){const e=h(c,i,n);return i?`${e} ${e==="1"?"point":"points"}`:e}}),15758:(function(S,P,t){t.d(P,{BO:()=>i,Kh:()=>l,
Qx:()=>a,TD:()=>s,qC:()=>c});var m=t(70886),_=t(52292),y=t(51204),O=t(21628),w=t(56566),g=t(43056);const h=60;function l(u,E){const{metric:f,check:d,tag:p,label:b,path:M,percentile:v}=u,T=b??M;return[
v!==void 0&&`p${v}`,`\`${f}\``,T!==void 0&&`${b===void 0?"at":"of"} ${(0,O.aY)(T,h)}`,d!==void 0&&E&&`in the check ${(0,O.aY)(d,h)}`,p!==void 0&&`for the tag ${(0,O.aY)(p,h)}`].filter(Boolean).join(" ")}
function c(u,E,f=[]){const{isShare:d}=y.C[u.metric],p=u[E];return typeof p=="number"?(0,g.Ru)(p,d,f):p.isRelative?`${(0,g.Ru)(p.amount,!0)} of the baseline`:(0,g.k0)(p.amount,d,f)}function i({min:u,max:E}){
return[u,E].filter(f=>f!==void 0)}function n({entry:u,value:E},f){const d=(0,g.Ru)(E,y.C[u.metric].isShare,i(u)),p=c(u,f,[E]);return`is ${d}, and must be at ${f==="min"?"least":"most"} ${p}.`}function e({
entry:u,shared:E,cases:f},d){const{isShare:p}=y.C[u.metric],{amount:b,isRelative:M}=u[d],v=E.value,T=E.baseline,D=Math.abs(v-T),j=M&&T!==0?(0,g.Ru)(D/Math.abs(T),!0,[b]):(0,g.k0)(D,p,[b]),W=`from ${(0,g.
Ru)(T,p,[v])} to ${(0,g.Ru)(v,p,[T])}`,B=E.cases===f?"":`, on the ${(0,w.hS)(E.cases,"case")} in common`;return`${d==="maxDrop"?"fell":"rose"} ${j}, ${W}${B}. The limit is ${c(u,d,[D])}.`}function r({
trials:u,firstCase:E},{metric:f},d){const p=`${u>1?"first ":""}in case ${(0,O.aY)(E.id,h)}`;return`${(0,w.hS)(u,`output${d} has`,`outputs${d} have`)} no ${y.C[f].needs?.what}, ${p}`}function o({entry:u,
cases:E}){const{metric:f,check:d,tag:p,label:b,path:M}=u;if(E===0&&p!==void 0)return`no case${d===void 0?"":" that gets the check"} has ${p===m.We?"a tag":"that tag. Is it misspelt?"}`;if(E===0)return"\
no case gets that check";if(M!==void 0)return`no case expects ${M===m.We?"an object":"a value there"} that \`json-equal\`, or a check with \`at\`, compares`;const v=b!==void 0&&b!==m.We;return`no case\
 ${f==="recall"?"expects":"expects or answers"} ${v?"that label. Is it misspelt?":"any label"}`}function s(u,E){const{entry:f,gap:d,baselineGap:p}=u;return E==="cut-short"?"some tests never ran. Run t\
he tool again.":E==="no-figure"?`${r(d,f,"")}. ${y.C[f.metric].needs?.remedy}`:E==="no-value"?o(u).replace(/[^?]$/,"$&."):`${p?r(p,f," at the baseline"):"none of its cases can be compared with the bas\
eline"}. If this change is meant to set the new baseline, waive \`metrics\` for it.`}function a(u,E,f){const d=l(u.entry,f);return(0,_.S4)(E)?`${d} ${E==="min"||E==="max"?n(u,E):e(u,E)}`:`${d} cannot \
be held to its limit: ${s(u,E)}`}}),66512:(function(S,P,t){t.d(P,{DR:()=>e,ZB:()=>n,gY:()=>d});var m=t(49186),_=t(16152),y=t(62481),O=t(70886),w=t(65344),g=t(21628),h=t(56566),l=t(15758),c=t(71512);const i=5,
n="That is more than chance.";function e({cause:p},b){return"change"in p?`${(0,c.uQ)(p.change,b)} ${n}`:(0,l.Qx)(p.reading,p.fault,b)}function r({breaches:p},b){return Object.values(p).flatMap(v=>v.all).
flatMap(v=>{const{rule:T,cause:D,waiver:j,hasCulprits:W}=v;if(W)return[];const B=e(v,b),V="reading"in D?D.reading.entry.at:void 0;return j?[{message:`${B} Waived: ${(0,g.aY)(j.reason)}`,location:V}]:[
{message:B,location:V,blocksAs:T}]})}function o(p,b){const{entry:M,gap:v,value:T,isOneOfEach:D}=p;if((0,O.yR)(M)||!v&&(T!==null||D))return[];const j=T===null?"cannot be computed":"is incomplete",W=(0,l.
TD)(p,v?"no-figure":"no-value");return[{message:`${(0,l.Kh)(M,b)} ${j}: ${W}`,location:M.at}]}function s(p,b,M){const v=p.checks!==void 0,T=!p.hasTrials&&M.some(({rule:j})=>j==="regressed");return b.scoreChanges.
filter(j=>(0,y.Y7)(j,b.level)&&!(T&&j.isBinary)).map(j=>({message:`${`${(0,c.uQ)(j,v)} ${n}`} The rule \`score-drop\` would block it.`}))}function a(p,{hasFallen:b,couldAnyFall:M}){const v=[];for(const j of M?
p.unsteady:[]){const W=p.at(j);b(W)&&v.push(W.id)}if(v.length===0)return[];const T=`${(0,h.hS)(v.length,"case passes","cases pass")} fewer trials than chance would explain`,D=(0,g.E5)(v,i);return[{message:`${T}\
: ${D}. The rule \`case-drop\` would block that.`}]}function u({rules:p},b,M){if((0,_.XX)(p,b))return[{message:"No case can be compared with the baseline, so no drop can be seen."}];const v=b.scores.hasPairs&&
!M.couldAnyFall;return!p.failOn.includes("case-drop")||!v?[]:[{message:"`case-drop` cannot block, because no case has enough trials to tell a drop from chance. Record five or more, and ten in a large \
suite, or remove the rule."}]}function E({rules:p},{counts:b,unknownCounts:M}){const{failOn:v,minPassRate:T,metrics:D=[]}=p,j=D.filter(O.jd),W=({metric:it})=>w.m.some(mt=>mt===it),B=T===void 0&&j.length>
0&&j.every(W),V=M.size>0&&b.pass<b.total,J=v.length===0||v.includes("failing");return!B||!V||J?[]:[{message:`The only floor is the limit on \`${j[0]?.metric}\`, so a wrong answer with no baseline canno\
t block. Add \`min-pass-rate\`, or a \`min\` on a metric of the answers.`,location:j[0]?.at}]}function f({rules:{metrics:p=[]}},{scoreChanges:b}){const M=b.filter(({check:v})=>v!==m.c9);return p.flatMap(
({metric:v,check:T,maxDrop:D,maxRise:j,at:W})=>{const B=M.filter(dt=>T===void 0||dt.check===T),V=B.length>0&&B.every(dt=>dt.isLowerBetter);return v!=="score"||!D||j||!V?[]:[{message:"A lower score is \
better here, so `max-drop` limits a gain. Use `max-rise`.",location:W}]})}function d(p,b,M,v){const{failOn:T}=p.rules,D=b.checks!==void 0;return[...r(M,D),...T.includes("score-drop")?[]:s(b,M,v),...T.
includes("case-drop")?[]:a(b,M),...u(p,b,M),...f(p,M),...E(p,b),...M.readings.flatMap(j=>o(j,D))]}}),71512:(function(S,P,t){t.d(P,{Lo:()=>r,mc:()=>e,uQ:()=>i});var m=t(95538),_=t(49186),y=t(21628),O=t(
56566),w=t(3817),g=t(43056);const h=.03,l=1e6;function c({mean:o,interval:s,isShare:a}){if(!s||s[0]===s[1])return"";const[u,E]=s,f=b=>{const M=(0,g.lP)(a?Math.min(1,Math.abs(b)):b,a);return a&&!M.includes(
".")?`${M}.0`:M};if(u<0&&E>0)return` (95% interval: a fall of ${f(u)} to a rise of ${f(E)})`;const[d,p]=(o??0)<0?[E,u]:[u,E];return` (95% interval ${f(d)} to ${f(p)})`}function i(o,s){const{check:a,now:u,
before:E,isShare:f,isLowerBetter:d}=o,p=s&&a!==_.c9?`The score of ${(0,y.aY)(a,w.EV)}`:"Score",b=(0,m.P)(u,E);if(b===0)return`${p} stayed at ${(0,g.Ru)(u,f)}${c(o)}.`;const M=`${b<0?"fell":"rose"} ${(0,g.
k0)(b,f)}`,v=`from ${(0,g.Ru)(E,f,[u])} to ${(0,g.Ru)(u,f,[E])}`,T=d?", where lower is better":"";return`${p} ${M}, ${v}${c(o)}${T}.`}function n(o){return(0,O.vP)(Number(Math.ceil(o).toPrecision(2)))}
function e({detectable:o,isShare:s}){return!o||s&&o>=1?"any size":`up to ${(0,g.k0)(o,s)}`}function r(o){const{cases:s,detectable:a,isShare:u,before:E,hasMoved:f}=o;if(!f)return"";if(!a)return`With on\
ly ${(0,O.hS)(s,"case")} in common, this run could have missed a drop of any size.`;const d=`This run could have missed a drop of ${e(o)}.`,p=h*(u?1:Math.abs(E)),b=s*(a/p)**2;if(a<=p||!(b<l))return d;
const M=u?(0,g.k0)(p,!0):`${(0,g.lP)(p,!1)} (3%)`;return`${d} About ${n(b)} cases would show one of ${M}.`}}),21302:(function(S,P,t){t.d(P,{ol:()=>y,ro:()=>O,uG:()=>g});var m=t(16152),_=t(56566);const y={
"no-baseline":"the suite has no baseline",untracked:"git does not track the case or its output","no-output":"the baseline has no finished output for the case","grader-error":"the grader failed at the \
baseline",position:"the case has no `id`, and another may have stood in its position"};function O({unknownCounts:h}){return[...h.values()].reduce((l,c)=>l+c,0)}function w(h,l){const c=O(h);if(c===0)return;
const i=(0,_.hS)(c,"case has no baseline of its own","cases have no baseline of their own"),n=c===1?"it":"they",e=(0,m.Cu)(l)?", unless some trials there are known":"",r=(0,m.ti)(l)?`so ${n} must pass${e}`:
"so a regression there cannot be seen",o=Array.from(h.unknownCounts,([s,a])=>a===c?y[s]:`${y[s]} (${(0,_.vP)(a)})`);return`${i}, ${r}: ${o.sort().join("; ")}.`}function g(h,l){const c=(0,m.ti)(h.rules);
return"whyNone"in h.baseline?`There is no baseline, ${c?"so every case must pass":"so regressions cannot be seen"}: ${h.baseline.whyNone}.`:w(l,h.rules)}}),48463:(function(S,P,t){t.d(P,{T:()=>O,k:()=>w});
var m=t(21628),_=t(40136),y=t(56566);const O=1e4;function w(g,h){const l=(0,y.au)(g,h,"results.jsonl lists every id (see --report-dir).");return new _.yo(`\`--case\`: there is no case ${(0,m.aY)(g)}`,
l)}}),47006:(function(S,P,t){t.d(P,{t8:()=>E,CC:()=>f,bR:()=>d});var m=t(21628),_=t(53291),y=t(3817),O=t(4424),w=t(1766),g=t(11651),h=t(23194);const l=60,c=12,i={"parse-error":"not valid JSON","duplic\
ate-key":"a repeated key",truncated:"truncated at the token limit",refused:"refused, or stopped by a filter",incomplete:"never finished","provider-error":"an error from the provider","expected-set-def\
inition":"`expected` is not a set","invalid-text-chunks":"`chunks` is not a list of text"};function n(p){return(0,w.Gv)(p)?typeof p.name=="string"?(0,m.aY)(p.name,60):"an object":(0,m.aY)(typeof p=="s\
tring"?p:(0,m.VH)(p),60)}function e(p){return p.replace(/^(?:is|has) /,"")}function r(p,b){const{path:M,expected:v,actual:T,member:D,matcher:j}=p,W=M.slice(0,M.lastIndexOf("/"));if(D){const V=W?` in ${(0,m.
kV)(W)}`:"";return`${D} ${n(v??T??null)}${V}`}if(M==="")return e(b);if(v===void 0||T===void 0){const V=T===void 0;return/\/\d+$/.test(M)?`${W?(0,m.kV)(W):"the list"} is too ${V?"short":"long"}`:`${V?"\
missing":"extra"} ${(0,m.kV)(M)}`}return!(!j&&!(0,g.vX)(v)&&!(0,g.vX)(T))||(0,w.QP)(v)===(0,w.QP)(T)?`${(0,m.kV)(M)} differs`:`${(0,m.kV)(M)} is ${(0,w.go)(T)}, not ${(0,w.go)(v)}`}function o(p){const{
expected:b=[],answered:M=[],areMembers:v}=(0,h.KY)(p)?.labels??{},T=[...b,...M].map(B=>(0,O.T)(B));if(v||T.length<2)return;const D=T.every(B=>typeof B=="string"),[j,W]=T.map(B=>(0,m.aY)(D?B:(0,m.VH)(B),
60));return`expected ${j} \u2192 got ${W}`}function s(p,b){const{message:M,differences:v=[],patterns:T}=b,D=v.slice(0,l),j=T??D.map(W=>r(W,M));return j.length>0?[...new Set(j)].slice(0,c):[(p&&i[p])??
e(M)]}const a=2e4;function u(p){const b=p.leadResult,M=b?.details?.explanation();if(!b||!M)return[];const v=o(b),T=v?[v]:s(b.reason,M),D=p.failingChecks();return D.length===0||(0,y.NO)(D).length>0?T:T.
map(j=>`${j} (check ${(0,m.aY)(b.check,y.EV)})`)}function E(p,b){const{size:M,caseAt:v}=b,T=(0,_.CI)(b,u),D=new Map,j=dt=>{if(!D.has(dt)&&D.size>=a)return;const it=D.get(dt)??{text:dt,mentions:0};return D.
set(dt,it),it.mentions++,it},W=p.map(dt=>T(dt).map(j).filter(it=>it!==void 0)),B={text:"other failures",mentions:0},V=[],J=new Array(p.length>0?M:0);for(const[dt,it]of p.entries()){const mt=W[dt],[et=B]=mt.
sort((K,H)=>H.mentions-K.mentions);if(!et.pattern){const K=v(it),H=K.leadResult,I=H!==void 0&&o(H)!==void 0;et.pattern={text:et.text,isLabelPair:I,count:0,example:K},V.push(et.pattern)}et.pattern.count++,
J[it]=et.pattern}return V.sort((dt,it)=>it.count-dt.count),{patterns:V,patternAt:dt=>J[dt]}}function f(p,b){const M=[],v=p.slice(0,b);for(let T=0;T<b;T++)for(const D of v)T<D.length&&M.push(D[T]);return M.
slice(0,b)}function d(p,{patternAt:b},M){if(p.length<=M)return[...p];const v=new Map;for(const W of p){const B=v.get(b(W))??[];v.set(b(W),B),B.length<M&&B.push(W)}const T=W=>W?.count??0,j=[...v].sort(
([W],[B])=>T(B)-T(W)).map(([,W])=>W);return f(j,M)}}),87177:(function(S,P,t){t.d(P,{$c:()=>O,D0:()=>w,lT:()=>m,ph:()=>_,sr:()=>y});function m({blocks:g}){return g.length>0}function _({groups:g}){return g.
flatMap(({level:h,cases:l})=>h==="error"?l:[])}function y({blocks:g}){return[...new Set(g.map(({rule:h})=>h))]}function O({figures:g}){const h=g.breaches.metrics.standing().map(({cause:l})=>l);return new Set(
h.flatMap(l=>"reading"in l?[l.reading]:[]))}function w(g){return g.toSorted((h,l)=>Number(m(l))-Number(m(h)))}}),44432:(function(S,P,t){t.d(P,{q:()=>W,S:()=>mt});var m=t(16307),_=t(22085),y=t(15186),O=t(
24985),w=t(16152),g=t(87685),h=t(99969),l=t(21343);const c=1,i=2,n=[],e={name:"regressed",rule:h.y0.regressed};function r({rule:et},K){return K.checks().flatMap(H=>et.blames?.(H,K)?[H.name]:[])}class o{constructor(K,H,I){
this.comparison=K,this.figures=I,this.eventful=[],this.blocking=[];const x=new Set(H.staleCases);this.reruns=new Map(H.reruns);const F={comparison:K,limits:H.rules,staleSources:H.staleSources,hasOnlyChecksWaived:N=>this.
cover(e,N)[0]?.check!==void 0,hasFallen:I.hasFallen,isStale:({id:N})=>x.has(N),isLifted:N=>(0,O.u2)(this.rerunsOf(N))};this.hasWaivers=H.waivers.length>0,this.hasCheckWaivers=H.waivers.some(({check:N})=>N!==
void 0),this.matcher=new l.j(H.waivers),this.isMarked=new Uint8Array(K.size),this.objections=(0,w.IW)(H,K).map(N=>({...N,marks:new Uint8Array(K.size),count:this.breachesOf(N)?.standing().length??this.
countFiles(N,F)})),this.hasBreaches=(0,g.i)(I);const Y=this.hasBreaches||this.objections.some(({rule:N})=>N.seesSteadyCases);for(const N of Y?this.isMarked.keys():K.unsteady)this.weigh(K.at(N),F),this.
isUneventful(N)||this.eventful.push(N);for(const N of this.objections){const q=N.count>0&&(N.rule.blocks?.(N.count,F)??!0),C=this.blocking.some(({name:z})=>z===N.name);q&&(!C||N.isOfChecks)&&this.blocking.
push(N)}this.blocks=this.blocking.map(({name:N,rule:q,count:C})=>({rule:N,count:C,headline:z=>q.headline(z,H.rules)}))}breachesOf({name:K,rule:H}){return H.isOfFigures?this.figures.breaches[K]:void 0}countFiles({
name:K,rule:H},I){return(H.objectsToFiles?.(I)??[]).filter(F=>!this.waiverFor(K,F)).length}cover(K,H){const I=this.breachesOf(K)?.culpritsAt(H.index);if(I){const q=I.flatMap(({waiver:C})=>C??[]);return q.
length===I.length?q:n}if(!this.hasWaivers)return n;const{id:x}=H,F=this.matcher.find(K.name,x);if(F)return[F];if(!this.hasCheckWaivers)return n;const Y=r(K,H),N=Y.flatMap(q=>this.matcher.find(K.name,x,
q)??[]);return N.length===Y.length?N:n}weigh(K,H){for(const I of this.objections){const x=this.breachesOf(I);if(!(x&&x.culpritsAt(K.index).length>0)&&!I.rule.objectsTo?.(K,H))continue;const Y=this.cover(
I,K).length>0;I.marks[K.index]=Y?i:c,!Y&&!x&&I.count++,this.isMarked[K.index]=1}}rerunsOf(K){return this.reruns.size>0?this.reruns.get(K.id):void 0}waiverFor(K,H){return this.matcher.find(K,H)}isUneventful(K){
return this.comparison.isSteady(K)&&!this.isMarked[K]}treatsAlike(K,H){return this.isUneventful(K)&&this.isUneventful(H)?!0:this.hasBreaches||this.hasCheckWaivers||this.reruns.size>0?!1:this.objections.
every(({marks:I})=>I[K]===I[H]&&I[K]!==i)}blockersOf({index:K}){if(!this.isMarked[K])return n;const H=[];for(const{name:I,marks:x}of this.blocking)x[K]===c&&!H.includes(I)&&H.push(I);return H}objectionsTo(K){
return this.blocking.filter(({marks:I})=>I[K.index]===c).map(I=>{const F=this.breachesOf(I)?.culpritsAt(K.index)?.flatMap(({breach:q})=>q.check??[]),N=(K.namesChecks?F??r(I,K):[]).filter(q=>!this.matcher.
find(I.name,K.id,q));return{rule:I.name,checks:N}})}culpritsOf({index:K}){if(!this.isMarked[K])return n;const H=Object.values(this.figures.breaches).flatMap(x=>x.culpritsAt(K)),I=({waiver:x})=>+(x!==void 0);
return H.sort((x,F)=>I(x)-I(F)||x.rank-F.rank)}waiversOf(K){if(!this.hasWaivers||!this.isMarked[K.index])return n;const H=this.objections.filter(({marks:I})=>I[K.index]===i);return[...new Set(H.flatMap(
I=>this.cover(I,K)))]}}var s=t(21628),a=t(53291),u=t(66512),E=t(47006),f=t(80839);const d=1e3,p=10,b=["regressed","fell","error","pending","added-failing","new-check","failing",...f.Uh];function M(et,K){
return et.map(I=>{const[x]=K(I).culprits();return{index:I,rank:x?.rank??Number.MAX_SAFE_INTEGER}}).sort((I,x)=>I.rank-x.rank).map(({index:I})=>I)}function v(et,K){const{caseAt:H}=et,I=(0,a.CI)(et,$=>({
result:$,standings:[(0,f.YP)($)??[],(0,f.OJ)($)].flat()})),x=new Map;let F=0,Y=0;for(const $ of K.eventful){const{result:R,standings:tt}=I($);R.waivers.length>0&&F++,R.isWaived&&R.change==="regressed"&&
Y++;for(const ct of tt){const ot=x.get((0,f.IQ)(ct))??{...ct,indexes:[]};x.set((0,f.IQ)(ct),ot),ot.indexes.push($)}}const N=[...x.values()].sort(($,R)=>(0,f.IQ)($)-(0,f.IQ)(R));for(const $ of N)$.level===
"error"&&K.hasBreaches&&($.indexes=M($.indexes,H));const q=N.filter(({topic:$})=>b.includes($)),C=q[0]?.level??null,z=q.filter(({level:$})=>$===C).flatMap(({topic:$,indexes:R})=>$==="fell"?R.filter(tt=>H(
tt).fails):R),U=(0,E.t8)(z,et),Z=N.map(({topic:$,level:R,indexes:tt})=>({topic:$,level:R,count:tt.length,cases:tt.slice(0,d).map(H),sample:($==="fell"?tt.slice(0,p):(0,E.bR)(tt,U,p)).map(H)}));return{
...U,groups:Z,patternsAmong:C,waived:F,waivedRegressions:Y}}var T=t(21302),D=t(51015);function j({facts:et,editsOf:K}){if(!et.redactedEdits)return K;const H=new Map(et.redactedEdits);return({id:I})=>H.
get(I)??_.qG}function W(et){const{facts:K,head:H,baseline:I}=et,x=j(et),{untracked:F,withoutHistory:Y}=K,N="whyNone"in K.baseline,q={...K.gaps,untracked:F,withoutHistory:Y,hasNoResults:N};return new m.
U(H,I,{gaps:q,editsOf:x,listsChecks:!!K.checks})}function B({facts:et,baseline:K}){return!K||"whyNone"in et.baseline?null:{...et.baseline,total:K.total,pass:K.passed}}function V({staleSources:et,rules:K},H){
return et.map(I=>{const x=H.waiverFor("stale",I);return{message:`This source changed and the outputs did not, so they may be stale. ${x?`Waived: ${(0,s.aY)(x.reason)}`:"Record them again, or waive `st\
ale` if they come out the same."}`,location:{file:I},blocksAs:!x&&K.failOn.includes("stale")?"stale":void 0}})}function J({staleCases:et=[],rules:K}){return et.length===0||K.failOn.includes("stale")?[]:
[{message:`${(0,h.GV)(et.length)}: ${(0,s.E5)(et)}. Run \`gradegate record\`.`}]}function dt({rules:et},{tags:K,counts:H}){const I=et.criticalTags.filter(x=>!K.some(([F])=>F===x));return I.length===0||
H.total===0?[]:[{message:`\`critical-tags\`: no case has ${(0,s.E5)(I)}. Is it misspelt?`}]}function*it({size:et,caseAt:K}){for(let H=0;H<et;H++)yield K(H)}async function mt(et){const K=(0,D.m)(et),{facts:H}=K,
I=W(K),x=await(0,g.T)(I,H),F=new o(I,H,x),Y=(0,a.qz)(I,F),{groups:N,patterns:q,patternsAmong:C,patternAt:z,waived:U,waivedRegressions:Z}=v(Y,F);return{name:H.name,grader:H.grader,graderOf:$=>H.checks?.
find(({name:R})=>R===$)?.grader??"",termsOf:$=>H.terms?.find(([R])=>R===$)?.[1],isImported:H.isImported===!0,acceptableChecks:H.acceptableChecks??[],baseline:B(K),withoutBaseline:(0,T.uG)(H,I),casesWithoutBaseline:(0,T.
ro)(I),rules:H.rules,blocks:F.blocks,counts:I.counts,worsened:I.worsened,uncompared:I.uncompared,checks:I.checks,waived:U,isRedacted:H.redactedEdits!==void 0,waivedRegressions:Z,hasTask:"task"in H.options,
hasConfirm:"confirm"in H.options,recording:H.recording,stats:I.stats,comparison:I,figures:x,hasTrials:I.hasTrials,tags:I.tags,groups:N,patterns:q,patternsAmong:C,patternOf:({index:$})=>z($),notes:[...V(
H,F),...J(H),...(0,u.gY)(H,I,x,F.blocks),...H.notes,...dt(H,I)],untracked:new Set(H.untracked),waiving:H.waiving,traces:K.traces??{head:[],baseline:[]},...Y,cases:()=>it(Y),fallOf:$=>(0,y.OP)(I.scorer.
scorePairs($))}}}),80839:(function(S,P,t){t.d(P,{HW:()=>h,IQ:()=>e,MM:()=>n,OJ:()=>i,Uh:()=>y,YP:()=>c});var m=t(45764);const _=["stale","regressed","fell","removed","lost-check","error","pending","ad\
ded-failing","new-check","failing","past-limit","worsened","blocked","waived","lifted","expected-changed","input-changed","fewer-trials","fixed","flaky","already-skipped","already-error","already-fail\
ing"],y=["already-skipped","already-error","already-failing"],O=["error","warning",null,"notice"];function w(r){const{status:o,statusBefore:s,change:a,news:u}=r;if(a==="regressed"||a==="removed"||a===
"fixed")return a;if(o!=="pass")return(o==="error"||o==="pending")&&o!==s?o:u.hasNewError?"error":u.hasNewPending?"pending":u.failsNewCheck?"new-check":a===null?"failing":a==="added"?"added-failing":(0,m.
wy)(r.now,r.before)?"already-skipped":o==="error"?"already-error":"already-failing"}function g(r,{now:o}){return r==="removed"?o!==void 0:r==="expected-changed"||r==="worsened"||r==="stale"}function h(r){
return r==="score-drop"||r==="case-drop"||r==="metrics"}function l(r){const o=r.blockedBy.filter(u=>!g(u,r));if(o.length===0||!o.every(h))return;const s=r.culprits().filter(({waiver:u})=>!u);return o.
includes("case-drop")||s.some(({before:u})=>u!==void 0)?"fell":r.fails?void 0:"past-limit"}function c(r){const o=l(r)??w(r),s=y.some(a=>a===o);if(r.blockedBy.some(a=>!g(a,r)))return!o||o==="fixed"?{topic:"\
blocked",level:"error"}:{topic:s?"failing":o,level:"error"};if(r.waivers.length>0)return{topic:"waived",level:"warning"};if(r.isLifted)return{topic:"lifted",level:"warning"};if(!(!o||s&&r.worsened))return o===
"fixed"?{topic:o,level:null}:{topic:o,level:s?"notice":"warning"}}function i(r){const o=[],s=(u,E)=>{r.blockedBy.includes(E)?o.push({topic:u,level:"error"}):r.waivers.some(f=>f.rule===E)||o.push({topic:u,
level:"warning"})};if(r.blockedBy.includes("stale")&&o.push({topic:"stale",level:"error"}),r.news.hasLost&&s("lost-check","removed"),(r.worsened&&l(r)!=="fell"||r.blockedBy.includes("worsened"))&&s("w\
orsened","worsened"),r.expectedChanged){const u=r.blockedBy.includes("expected-changed")?"error":"warning";o.push({topic:"expected-changed",level:u})}return r.inputChanged&&!r.blockedBy.includes("stal\
e")&&o.push({topic:"input-changed",level:"warning"}),r.now&&r.trials<r.trialsBefore&&o.push({topic:"fewer-trials",level:"warning"}),r.flaky&&o.push({topic:"flaky",level:null}),o}function n(r){const o=c(
r),s=i(r),a=s.find(({level:u})=>u==="error");return o?.level==="error"?o:a??o??s[0]}function e(r){return r?O.indexOf(r.level)*_.length+_.indexOf(r.topic):O.length*_.length}}),51015:(function(S,P,t){t.
d(P,{m:()=>i});var m=t(45764),_=t(15186),y=t(16152),O=t(70886),w=t(21628),g=t(23194);const h=n=>(0,m.YX)(n)||!!n.score;function l(n,e){const{failOn:r,metrics:o=[]}=n,s=r.includes("score-drop")||o.some(
O.r5);if((0,y.ks)(n)||!s&&!r.includes("case-drop"))return({shownTrial:f})=>e?f.checks().filter(m.YX):[];const a=f=>(0,O.r5)(f)&&f.metric!=="score"&&f.metric!=="pass-rate",u=s?h:m.YX,E=o.some(a)?_.RN:u;
return f=>(0,g.qS)(f).filter(E)}function c(n,e){const r=new Set(n.checkNames);for(const o of n.cases()){for(const{check:s}of e(o))r.delete(s);if(r.size===0)break}return[...r]}function i(n){const{baseline:e,
head:r,facts:o}=n;if(!e||"whyNone"in o.baseline||e.passed>0||r.total===0)return n;const s=e.checkNames.length>1,a=c(e,l(o.rules,s));if(a.length===0&&e.total>0)return n;const u=s?a.filter(p=>p!==g.Db):
[],E=u.length>0?`, where nothing passes ${(0,w.E5)(u)}`:"",f=`no case passes on ${o.baseline.label}${E}`,d=!o.gaps?.hasOtherIds;return{...n,baseline:d?e:void 0,facts:{...o,baseline:{whyNone:f}}}}}),27495:(function(S,P,t){
t.d(P,{I:()=>l});var m=t(11502),_=t(97996),y=t(54283),O=t(41309),w=t(17968),g=t(27412);const h="Cases have no `id` and no `input`, so they are known by position: inserting one makes the rest look chan\
ged. Give them ids.";class l{constructor(i,n){this.job=i,this.builder=n,this.recordCount=0,this.firstRecords=new Map,this.recordPositions=new g.V;const e=i.isJoined?"cases":"both",{fields:r,cellLists:o}=i;
this.checkRoles=new y.oZ({fields:r,option:"fields",holds:e,cellLists:o},i.checks),this.roles=this.checkRoles.main,this.repeats=new w.z(s=>n.idAt(s)),this.identity=new m.l(this.roles,(s,a)=>{const u=n.
positionOf(s);return u!==void 0&&this.repeats.has(u,a)})}positionOfRecord(i){const n=this.recordPositions.get(i)-1;return n<0?void 0:n}isToBeGraded(i){const{job:n}=this;return!n.shard&&!n.isWanted||(0,O.
J)(n,this.builder.idAt(i))}claim(i,n,e){this.repeats.claim(i,n,e),this.recordPositions.set(this.recordCount++,i+1)}readRecord(i,n){const{roles:e,builder:r}=this,o=e.typed(i),s=e.trialOf(o,n),a={file:n,
line:o.line},u=r.idCount,E=r.addId(this.identity.idOf(o,s,n));if(this.claim(E,s,a),!this.isToBeGraded(E))return;const f=e.expectationOf(o);r.addCase(E,a,f.tags);const d={expected:r.caseValues.put(f.expected),
input:r.caseValues.put(f.input)},p=E<u;return{position:E,expectation:f,stored:d,record:i,typed:o,file:n,isRepeat:p}}async read(i,n){const{job:e,identity:r}=this;await(0,_.w)(e.cases,{sought:this.checkRoles.
sought,encoding:e.encoding,shortcut:n,beginFile:s=>this.firstRecords.set(s,this.recordCount),progress:e.workspace.progress,unreadable:s=>{e.onUnreadable(s),r.skip(),this.recordCount++},visit:(s,a)=>{const u=this.
readRecord(s,a);return u&&i(u)}});const o=r.positional;return o?[{message:h,location:{file:o}}]:[]}}}),54283:(function(S,P,t){t.d(P,{Ds:()=>h,L6:()=>g,_j:()=>l,m_:()=>w,oZ:()=>c});var m=t(29061),_=t(84e3),
y=t(5096);const O=1e3,w={expected:!1,readings:{expected:"text",answer:"text"}};function g(i){return{...{role:void 0,value:void 0,ended:void 0,fault:void 0},path:[],hintIfAbsent:i}}function h({outputs:i,
isPerTrial:n},e){return i[n?e:0]??g("Its record has fewer outputs for this check than for another.")}function l(i,n){return{outputs:n.outputsOf(i),isPerTrial:n.hasWildcard}}class c{constructor(n,e){this.
rules=n,this.byRules=new Map,this.byCheck=new WeakMap;const r=e.find(({fields:s,expected:a})=>!s&&a===void 0);this.main=this.rolesWith(n.fields,r?(0,y.hN)(r):w);const o=[this.main,...e.map(s=>this.rolesOf(
s))];this.areAllAlike=o.every(s=>s===this.main),this.sought={...this.main.sought,keys:[...new Set(o.flatMap(({sought:s})=>s.keys))],gradedKeys:[...new Set(o.flatMap(({sought:s})=>s.gradedKeys))]},this.
needsEveryRecord=n.fields.checks!==void 0||e.some(({fields:s,grader:a})=>s?.expected!==void 0||a.isUsers)}rolesWith(n,e,r){const o=JSON.stringify([n,e,r]);this.byRules.size>O&&this.byRules.clear();const s=this.
byRules.get(o)??new _.Y({...this.rules,fields:n,needs:e,ofCheck:r});return this.byRules.set(o,s),s}rolesOf(n){const e=this.byCheck.get(n);if(e)return e;const r=(0,m.m$)(this.rules.fields,n.fields),o=this.
rolesWith(r,(0,y.hN)(n),n.fields);return this.byCheck.set(n,o),o}dependsOnGrader(n,{expected:e,fault:r}){return n.shape==="row"||e===void 0||r!==void 0}needsRecord(n,e){return this.needsEveryRecord||e.
fault||e.hintIfAbsent?!0:!this.areAllAlike&&this.dependsOnGrader(n,e)}expectationFor(n,e,r){const s=e&&(n.fields||this.dependsOnGrader(e,r))?this.rolesOf(n):this.main,a=e&&s!==this.main?s.expectationOf(
s.typed(e)):r;return n.expected===void 0?a:{...a,expected:n.expected,hintIfAbsent:void 0}}outputsFor(n,e,r){const o=n.fields||e.shape==="row"?this.rolesOf(n):this.main;return o===this.main?r:l(o.typed(
e),o)}}}),84679:(function(S,P,t){t.d(P,{O:()=>y,UX:()=>w,hy:()=>_,wr:()=>O});var m=t(24464);function _(g,h,{at:l=h.at,renames:c}){const{check:i,status:n,reason:e,score:r,isLowerBetter:o,role:s}=h;return{
check:c?.get(i)??i,status:n,reason:e,score:r,isLowerBetter:o,at:l,details:g.details.putText(h.details?.text,n==="pass"),criteria:g.caseValues.copy(h.criteria),observation:g.caseValues.copy(h.observation),
role:s,output:g.outputValues.copy(h.output)}}function y(g,h,l,c){g.addTrial(h,{expected:g.caseValues.copy(l.expected),input:g.caseValues.copy(l.input),role:l.role,output:g.outputValues.copy(l.output),
ended:g.outputValues.copy(l.ended),usage:l.usage,results:l.checks().map(i=>_(g,i,c))})}function O(g,h,l,c){const i=new m.r(g),n=[];for(const e of h){const r=i.addId(e),o=i.hasTrials(r)?void 0:l(e);if(!o)
continue;i.addCase(r,o.at,o.tags);const s={renames:c?.(e)};for(const a of o.trials())y(i,r,a,s);n[r]=o.passesNeeded}return i.finish((e,r)=>n[r])}function*w(...g){for(const h of g)for(let l=0;l<h.idCount;l++)
yield h.idAt(l)}}),14039:(function(S,P,t){t.d(P,{O:()=>Ns});var m=t(65344),_=t(63282),y=t(5096),O=t(57032),w=t(1766);function g(Et){return{expected:Et,input:void 0,tags:[],fault:void 0,hintIfAbsent:void 0}}
class h{constructor(L,G,st){this.check=L,this.watches=G,this.goesByKeys=st}static for(L,G){const st=G.filter(At=>(At.check??L.name)===L.name),nt=(0,y.cP)(L)&&st.some(({subject:At})=>At==="labels"),at=st.
flatMap(({path:At})=>At??[]);if(!nt&&at.length===0)return;const wt=at.every(At=>At.lastIndexOf("/")<=0);return new h(L,G,wt&&!nt)}observe({tape:L,node:G},st,nt){if(this.last&&L.hasKeys(G,this.last.keys))
return this.last.observation;const at=L.valueAt(G),wt=(0,O.l)(this.watches,this.check,g(at),{grade:st,answer:at}),At=nt.putObservation(wt);return this.goesByKeys&&(0,w.Gv)(at)&&(this.last={keys:Object.
keys(at).map(It=>Buffer.from(It)),observation:At}),At}}function l(Et){const{grader:L,at:G,expected:st,fields:nt,isNegated:at,tags:wt,extract:At,extractExpected:It}=Et;return L.isUsers||L.isLowerBetter||
(0,y.MU)(Et)==="text"||st!==void 0||nt||at||wt?!1:(G??[]).every(Lt=>Lt.isWellFormed())&&At.length===0&&It.length===0}const c=()=>{};function i(Et,L){const G={expected:L,answer:L,text:void 0,input:void 0};
return Et.checkExpected?.(L)??Et.grade(G)}function n({check:{grader:Et,at:L},keys:G},st,nt){if(!st)return Et.gradeOfEqual?.(L?c:nt);const{tape:at}=st;let{node:wt}=st;for(const At of G)if(wt=at.memberOf(
wt,At),wt<0)return;return Et.gradeOfEqual?Et.gradeOfEqual(L?c:nt):i(Et,at.valueAt(wt))}class e{constructor(L,G){this.plan=L,this.builder=G,this.needsExpected=L.some(({check:st,keys:nt,observer:at})=>nt.
length>0||at||!st.grader.gradeOfEqual)}static under({job:L,builder:G}){const{checks:st,readOwnChecks:nt,watches:at}=L;if(st.length===0||nt||!st.every(l)||at.some(({subject:At})=>At==="tokens"))return;
const wt=st.map(At=>({check:At,keys:(At.at??[]).map(It=>Buffer.from(It)),observer:h.for(At,at)}));return new e(wt,G)}passOf(L,G){const{role:st,answerText:nt}=L.record,at=this.needsExpected?L.expectation():
void 0;if(this.needsExpected&&!at)return;const wt=[];for(const At of this.plan){const It=n(At,at,nt);if(It?.status!=="pass")return;wt.push(It)}return{expected:at,grades:wt,at:G,role:st}}observationOf(L,{
expected:G,grades:st}){const{observer:nt}=this.plan[L];return G&&nt?.observe(G,st[L],this.builder)}isAsLast(L,G){const{grades:st,at:nt,role:at}=G;if(L.role!==at||L.file!==nt.file)return!1;for(let wt=0;wt<
st.length;wt++)if(st[wt]!==L.grades[wt]||this.observationOf(wt,G)!==L.results[wt]?.observation)return!1;return!0}addTrial(L,G,st){const{builder:nt,last:at}=this,{grades:wt,at:At,role:It}=G;if(at&&this.
isAsLast(at,G)){at.shared??=nt.share(at.results,It),nt.addTrialWith(at.shared,L,At.line,st);return}const $t=this.plan.map(({check:zt},Ht)=>{const Xt=nt.resultOf(zt.name,wt[Ht],At);return Xt.observation=
this.observationOf(Ht,G),Xt}),{input:Lt,expected:Kt,output:Gt}=st;nt.addTrial(L,{input:Lt,expected:Kt,role:It,output:Gt,ended:0,results:$t}),this.last={grades:wt,results:$t,role:It,file:At.file,shared:void 0}}}
const r=10,o=32,s=34,a=44,u=125,E=1024;function f({idKey:Et="id"}){return Buffer.from(`${JSON.stringify(Et)}:`)}function d(Et,L,G){const st=Math.min(Et.length,L+E);for(let nt=L;nt<st&&Et[nt]!==r;nt++){
let at=0;for(;at<G.length&&Et[nt+at]===G[at];)at++;if(at===G.length)return nt+at}return-1}function p(Et,L,G){let st=d(Et,L,G);if(st<0)return;Et[st]===o&&st++;const nt=Et[st]===s;nt&&st++;for(let at=st;at<
Et.length&&Et[at]!==r;at++){const wt=Et[at];if(nt?wt===s:wt===a||wt===u)return{bytes:Et,start:st,end:at}}}var b=t(77288),M=t(4424);const v=34,T=92,D=44,j=58,W=32,B=123,V=91,J=2,dt=110,it=114,mt=116,et=117,
K=48,H=56,I=-1;function x(Et,L){for(let G=L;;G++){const st=Et[G];if(st===W)continue;if(st!==T)return G;const nt=Et[G+1];if(nt!==dt&&nt!==mt&&nt!==it)return G;G++}}function F(Et,L,G){return Et[L+G]===v&&
(G===0||Et[L]===T)}function Y(Et,L,G){if(Et[L]===G)return L+1;const st=x(Et,L);return Et[st]===G?st+1:I}function N(Et,L){const G=Et[L+2]===K&&Et[L+3]===K&&Et[L+4]<H;return Et[L-1]!==T&&Et[L+1]===et&&!G}
function q(Et,L,G,st,nt,at){let wt=nt;for(let At=L;At<G;At++){const It=Et[At];if(It===st[wt]&&It!==T&&(It!==v||at===0))wt++;else{if(st[wt]!==T||It!==v&&It!==T)return I;if(at===0||st[wt+1]===et&&N(Et,At)){
if(It===v)return I;wt++}else if(st[wt+1]===It)wt+=2;else return I}}return wt}class C{constructor(L){this.tape=L,this.attempt=0,this.wasQuoted=!1,this.matchedIn=new Int32Array(L.start.length),this.starts=
new Int32Array(L.start.length),this.ends=new Int32Array(L.start.length)}endOf(L,G,st,nt){if(this.attempt++,this.wasQuoted=nt,!nt)return this.value(L,G,st,0);if(G[st]!==v)return I;const at=this.value(L,
G,x(G,st+1),1);if(at<0)return I;const wt=x(G,at);return G[wt]===v?wt+1:I}twinHoles(L,G,st){return this.tape.scalarsIn(L).flatMap(nt=>{const at={...this.tape.holeAt(nt,G),twin:nt},wt=at.isString?1+Number(
this.wasQuoted):0,At=this.starts[nt]+wt-st;return[at,{...at,start:At,end:this.ends[nt]-wt-st}]})}value(L,G,st,nt){const{bytes:at,start:wt,end:At}=this.tape,It=wt[L],$t=at[It];if($t===B||$t===V)return G[st]===
$t?this.container(L,G,st,nt):I;const Lt=q(at,It,At[L],G,st,nt);return this.starts[L]=st,this.ends[L]=Lt,Lt}container(L,G,st,nt){const{after:at,keyStart:wt,keyEnd:At}=this.tape,It=G[st],$t=at[L];let Lt=st+
1;for(let Kt=L+1;Kt<$t;Kt=at[Kt]){if(Kt>L+1&&(Lt=Y(G,Lt,D)),Lt<0)return I;Lt=x(G,Lt);const Gt=It===B?this.memberAt(L,G,Lt,nt):Kt;if(Gt<0)return I;if(It===B){const zt=At[Gt]-wt[Gt];if(Lt=Y(G,Lt+zt+2*(1+
nt),j),Lt<0)return I;Lt=x(G,Lt)}if(Lt=this.value(Gt,G,Lt,nt),Lt<0)return I}return Y(G,Lt,It+J)}memberAt(L,G,st,nt){const{bytes:at,after:wt,keyStart:At,keyEnd:It}=this.tape;if(!F(G,st,nt))return I;const $t=st+
1+nt,Lt=wt[L];for(let Kt=L+1;Kt<Lt;Kt=wt[Kt]){const Gt=It[Kt];let zt=At[Kt],Ht=$t;for(;zt<Gt&&at[zt]===G[Ht];zt++)Ht++;if(!(zt<Gt||!F(G,Ht,nt)))return this.matchedIn[Kt]===this.attempt?I:(this.matchedIn[Kt]=
this.attempt,Kt)}return I}}const z=34,U=92,Z=44,$=58,R=32,tt=9,ct=45,ot=43,Q=46,ut=48,pt=57,yt=123,Pt=125,xt=91,Dt=93,Nt=101,Yt=117,te=32,Zt=2**14,se=64,re=64,Ft=-1;function Vt(Et){return Uint8Array.from(
{length:256},(L,G)=>Number(Et(G)))}const oe=Vt(Et=>'"\\/bfnrt'.includes(String.fromCharCode(Et))),fe=Vt(Et=>"0123456789abcdefABCDEF".includes(String.fromCharCode(Et))),we=new Map(["true","false","null"].
map(Et=>[Et.charCodeAt(0),Buffer.from(Et)]));function de(Et){return Et>z?Et!==U:Et>=R&&Et!==z}function ee(Et,L){if(Et[L]>R)return L;let G=L;for(;Et[G]===R||Et[G]===tt;)G++;return G}function le(Et,L){let G=L;
for(;Et[G]>=ut&&Et[G]<=pt;)G++;return G>L?G:Ft}function Re(Et,L){for(let G=L+1;;){for(;de(Et[G]);)G++;if(Et[G]!==U)return Et[G]===z?G+1:Ft;const st=Et[G+1]===Yt;if(!st&&oe[Et[G+1]]!==1)return Ft;if(G+=
2,!!st){for(const nt=G+4;G<nt;G++)if(fe[Et[G]]!==1)return Ft}}}function Ae(Et,L){if(Et[L]>pt){const st=we.get(Et[L]);if(!st)return Ft;for(let nt=1;nt<st.length;nt++)if(Et[L+nt]!==st[nt])return Ft;return L+
st.length}let G=Et[L]===ct?L+1:L;if(G=Et[G]===ut?G+1:le(Et,G),G>0&&Et[G]===Q&&(G=le(Et,G+1)),G>0&&(Et[G]|te)===Nt){const st=Et[G+1]===ot||Et[G+1]===ct;G=le(Et,st?G+2:G+1)}return G}class Oe{constructor(L){
this.top=L,this.bytes=Buffer.alloc(0),this.start=new Int32Array(Zt),this.end=new Int32Array(Zt),this.after=new Int32Array(Zt),this.keyStart=new Int32Array(Zt),this.keyEnd=new Int32Array(Zt),this.keyHash=
new Int32Array(Zt),this.size=0}scan(L,G){this.bytes=L,this.size=0;const st=this.value(L,G,0);return st<0?Ft:ee(L,st)}value(L,G,st){const nt=this.size++;if(this.size>=Zt||st>se)return Ft;const at=L[G];
let wt;return at===z?wt=Re(L,G):at===yt?wt=this.members(L,G,nt,st):at===xt?wt=this.items(L,G,st):wt=Ae(L,G),this.note(nt,G,wt)}note(L,G,st){return this.start[L]=G,this.end[L]=st,this.after[L]=this.size,
this.size<Zt?st:Ft}items(L,G,st){let nt=ee(L,G+1);if(L[nt]===Dt)return nt+1;for(;;){if(nt=this.value(L,nt,st+1),nt<0)return Ft;if(nt=ee(L,nt),L[nt]!==Z)return L[nt]===Dt?nt+1:Ft;nt=ee(L,nt+1)}}members(L,G,st,nt){
let at=ee(L,G+1);if(L[at]===Pt)return at+1;for(let wt=0;wt<re&&L[at]===z;wt++){const At=this.size;at++,this.keyStart[At]=at;let It=0;for(let Lt=L[at];de(Lt);Lt=L[++at])It=Math.imul(It,31)+Lt|0;if(L[at]!==
z)return Ft;this.keyEnd[At]=at,this.keyHash[At]=It;for(let Lt=st+1;Lt<At;Lt=this.after[Lt])if(this.keyHash[Lt]===It)return Ft;if(at=ee(L,at+1),L[at]!==$)return Ft;at=ee(L,at+1);const $t=nt===0&&this.top?
this.top.visitMember(At,at):0;if($t===0?at=this.value(L,at,nt+1):at=this.note(this.size++,at,$t),at<0)return Ft;if(at=ee(L,at),L[at]!==Z)return L[at]===Pt?at+1:Ft;at=ee(L,at+1)}return Ft}scalarsIn(L){
return Array.from({length:this.after[L]-L},(st,nt)=>L+nt).filter(st=>{const nt=this.bytes[this.start[st]];return nt!==yt&&nt!==xt})}holeAt(L,G){const st=this.bytes[this.start[L]]===z,nt=Number(st);return{
start:this.start[L]+nt-G,end:this.end[L]-nt-G,isString:st}}text(L){return this.bytes.toString("utf8",this.start[L],this.end[L])}valueAt(L){const G=this.text(L);return this.holdsOnlyStrings(L)?JSON.parse(
G):(0,M.T)(G)}holdsOnlyStrings(L){for(let G=L;G<this.after[L];G++){const st=this.bytes[this.start[G]];if(st!==z&&st!==xt)return!1}return!0}memberOf(L,G){if(this.bytes[this.start[L]]!==yt)return Ft;const st=this.
after[L];for(let nt=L+1;nt<st;nt=this.after[nt])if(this.hasKey(nt,G))return nt;return Ft}hasKeys(L,G){if(this.bytes[this.start[L]]!==yt)return!1;const st=this.after[L];let nt=L+1;for(const at of G){if(nt>=
st||!this.hasKey(nt,at))return!1;nt=this.after[nt]}return nt===st}hasKey(L,G){const st=this.keyStart[L];if(this.keyEnd[L]-st!==G.length)return!1;for(let nt=0;nt<G.length;nt++)if(this.bytes[st+nt]!==G[nt])
return!1;return!0}}const ie=["id","expected","input","tags","answer","output"],Le=ie.indexOf("expected"),$e=ie.indexOf("output"),Ce=-1,Ee="custom_id",Be=10,je=[];function Ne(Et){return Et.length===1&&
Et[0]!=="*"&&!/[^ -~]/.test(Et.join())}class be{constructor(L){this.tape=new Oe(this),this.sameValue=new C(this.tape),this.nodes=new Int32Array(ie.length),this.isProvenEqual=!1,this.isComparing=!1,this.
keysByLength=[];for(const[G,[st=""]]of L){const nt=G==="id"&&st===Ee?Ce:ie.indexOf(G);for(;this.keysByLength.length<=st.length;)this.keysByLength.push([]);this.keysByLength[st.length]?.push({key:Buffer.
from(st),slot:nt})}}static for(L){if(!(L.filter(([st,[nt]])=>st==="id"&&nt!==Ee).length!==1||!L.every(([,st])=>Ne(st))))return new be([...L,["id",[Ee]]])}visitMember(L,G){const{tape:st,nodes:nt}=this,
at=st.keyEnd[L]-st.keyStart[L];for(const{key:It,slot:$t}of this.keysByLength[at]??je)if(st.hasKey(L,It)){if($t===Ce)return-1;nt[$t]=L}const wt=nt[Le],At=nt[$e]===L&&wt!==0&&wt!==L;return!this.isComparing||
!At?0:(this.isProvenEqual=!0,this.sameValue.endOf(wt,st.bytes,G,!0))}members(L){const{tape:G,nodes:st}=this,nt=[];for(let at=1;at<G.after[0];at=G.after[at])nt.push({keyStart:G.keyStart[at]-L,start:G.start[at]-
L,end:G.end[at]-L,slots:[...st.keys()].filter(wt=>st[wt]===at).map(wt=>2*wt)});return nt}scan(L,G,st){this.isComparing=st;const{nodes:nt}=this;for(let wt=0;wt<nt.length;wt++)nt[wt]=0;this.isProvenEqual=
!1;const at=this.tape.scan(L,G);return at>=0&&L[at]===Be?at:-1}}const he=0,ye=2,Se=4,ve=6,me=8,ae=10,pe=-1,Ie=34,Ue=92,We=48,Ke=57,Fe=100,He=1e3,Ge=[],Me=[],Ve=/\\[u/]/;class ze{constructor(){this.bytes=
Buffer.alloc(0),this.lineStart=0,this.offsets=new Int32Array(2*ie.length),this.tagLists=new Map,this.answerText=()=>this.has(ae)?JSON.parse(this.text(ae)):void 0}has(L){return this.offsets[L]>=0}offset(L){
return this.lineStart+this.offsets[L]}text(L){return this.bytes.toString("utf8",this.offset(L),this.offset(L+1))}store(L,G){return this.has(L)?G.putBytes(this.bytes,this.offset(L),this.offset(L+1)):0}get role(){
return this.has(ae)?"output":"answer"}id(){if(!this.has(he))return;const{bytes:L}=this,G=L[this.offset(he)]===Ie,st=this.offset(he)+(G?1:0),nt=this.offset(he+1)-(G?1:0);for(let wt=st;wt<nt;wt++){const At=L[wt];
if(!(G?At!==Ue:At>=We&&At<=Ke))return}return nt>st&&(G||nt-st<=Fe)?{bytes:L,start:st,end:nt}:void 0}get expectedStart(){return this.offset(ye)}value(L){return this.has(L)?this.bytes[this.offset(L)]===
Ie?JSON.parse(this.text(L)):(0,M.T)(this.text(L)):void 0}get hasOneOutput(){return this.has(ae)!==this.has(me)}expectation(){const L=this.value(ye),G=this.value(Se);return{expected:L,input:G,tags:this.
tags(),fault:void 0,hintIfAbsent:void 0}}output(){const L=this.text(this.has(ae)?ae:me),G=L.startsWith('"'),st=G?JSON.parse(L):(0,M.T)(L),{role:nt}=this;return{output:{role:nt,value:st,ended:void 0,path:Me,
fault:void 0,hintIfAbsent:void 0},isAsWritten:G&&!Ve.test(L)}}tags(){if(!this.has(ve))return Ge;const L=this.text(ve),G=this.tagLists.get(L)??(0,b.bk)((0,M.T)(L));return this.tagLists.size<He&&this.tagLists.
set(L,G),G}storeCase(L){return{expected:this.store(ye,L),input:this.store(Se,L)}}storeOutput(L){return this.store(this.has(ae)?ae:me,L)}}const ht=String.raw`[^"\\\0-\x1f]*`,gt=String.raw`${ht}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${ht})*`,
Ot=String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;function _t(Et){return Et.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function vt({isString:Et,twin:L}){return Et?L===void 0?gt:ht:
Ot}function Tt(Et,L){const G=new Map;let st="",nt=0;for(const at of L.toSorted((wt,At)=>wt.start-At.start)){const{twin:wt}=at;st+=_t(Et.slice(nt,at.start)),wt===void 0?st+=`(?:${vt(at)})`:G.has(wt)?st+=
`(?:\\${G.get(wt)})`:(G.set(wt,G.size+1),st+=`(${vt(at)})`),nt=at.end}return new RegExp(`^${st}${_t(Et.slice(nt))}$`)}class St{constructor(L,G,st){this.pattern=L,this.firstKeyStart=G,this.landmarks=st}static of(L,G,st){
const nt=[];let at=0;for(const[wt,{keyStart:At,start:It,end:$t,slots:Lt}]of st.entries()){const Kt=L.slice(At,It);if(Kt.startsWith('"')||L.indexOf(Kt,at)!==At)return;const Gt=st[wt+1]?.keyStart??L.indexOf(
`
`),Ht=G.filter(Xt=>Xt.start>=It&&Xt.end<=$t).reduce((Xt,ne)=>Xt-ne.end+ne.start,$t-It);nt.push({text:Kt,leastLength:Ht,gap:Gt-$t,slots:Lt}),at=It}return new St(Tt(L,G),L.indexOf('"')+1,nt)}match(L,G,st){
if(!this.pattern.test(L))return!1;const{landmarks:nt}=this;for(let wt=0;wt<st.length;wt++)st[wt]=pe;let at=this.firstKeyStart;for(let wt=0;wt<nt.length;wt++){const At=nt[wt],It=at+At.text.length,$t=wt+
1<nt.length?nt[wt+1]:void 0;at=$t?L.indexOf($t.text,It+At.leastLength):G;for(const Lt of At.slots)st[Lt]=It,st[Lt+1]=at-At.gap}return!0}}const Rt=100,ft=2e3,A=1/8;class k{constructor(){this.kept=[],this.
linesToReview=Rt,this.wantsAnother=!1}areWorthTrying(){return--this.linesToReview===0&&this.review(),this.kept.length>0}review(){const L=this.kept.filter(({matches:G})=>G>=ft*A);L.sort((G,st)=>st.matches-
G.matches),this.kept=L.map(({layout:G})=>({layout:G,matches:0})),this.linesToReview=ft,this.wantsAnother=!0}match(L,G,st){for(const nt of this.kept)if(nt.layout.match(L,G,st))return nt.matches++,!0;return!1}add(L){
this.wantsAnother=!1,L&&this.kept.push({layout:L,matches:0})}}const X=ie.indexOf("expected"),rt=ie.indexOf("answer"),lt=ie.indexOf("output"),bt=10,Mt=2**14,kt=400,Bt=32,Ut=-1;function Jt({bytes:Et,start:L,
end:G}){return Et.toString("latin1",L,G)}class qt{constructor(L){this.finder=L,this.record=new ze,this.layouts=new k,this.tape=new Oe,this.sameValue=new C(this.tape),this.wasScanned=!1,this.unprovenInARow=
0}static for(L){const G=be.for(L);return G&&new qt(G)}textOf(L){const{record:G,otherExpected:st}=this,nt=L-G.lineStart+(st?st.end-st.start:0);if(L<0||nt>Mt)return;const at=G.bytes.toString("latin1",G.
lineStart,L+1);return st?at+Jt(st):at}begin(L,G){return this.record.bytes=L,this.record.lineStart=G,this.wasScanned=!1,this.layouts.areWorthTrying()}readByLayout(L,G){const{record:st,layouts:nt}=this,
at=L.indexOf(bt,G),wt=this.textOf(at);return wt!==void 0&&nt.match(wt,at-G,st.offsets)?at:Ut}scan({isComparing:L}={isComparing:!1}){if(++this.unprovenInARow>Bt&&this.unprovenInARow%Bt!==0)return Ut;const{
bytes:st,lineStart:nt,offsets:at}=this.record,{nodes:wt,tape:At}=this.finder,It=this.finder.scan(st,nt,L);this.wasScanned=!0;for(let $t=0;It>=0&&$t<wt.length;$t++){const Lt=wt[$t];at[2*$t]=Lt===0?pe:At.
start[Lt]-nt,at[2*$t+1]=Lt===0?pe:At.end[Lt]-nt}return It}provesEqual(L,G){const{nodes:st,tape:nt}=this.finder,at=st[lt]!==0;if(at===(st[rt]!==0))return!1;if(this.finder.isProvenEqual)return!0;const wt=st[at?
lt:rt];return L.endOf(G,nt.bytes,nt.start[wt],at)===nt.end[wt]}layoutOf(L,G=[],st=[]){const{nodes:nt,tape:at}=this.finder,{lineStart:wt}=this.record,At=this.textOf(L),It=at.scalarsIn(0);if(At===void 0||
It.length+G.length>kt)return;const $t=st.flatMap(Gt=>nt[Gt]?at.scalarsIn(nt[Gt]):[]),Lt=It.filter(Gt=>!$t.includes(Gt)),Kt=[...G,...Lt.map(Gt=>at.holeAt(Gt,wt))];return St.of(At,Kt,this.finder.members(
wt))}readCase(L,G){const st=this.begin(L,G)?this.readByLayout(L,G):Ut;if(st>=0)return st;const nt=this.scan();return nt<0||this.finder.nodes[X]===0?Ut:(this.unprovenInARow=0,this.layouts.wantsAnother&&
this.layouts.add(this.layoutOf(nt)),nt)}readPass(L,G){const st=this.begin(L,G)?this.readByLayout(L,G):Ut;if(st>=0)return st;const nt=this.scan({isComparing:!0}),{nodes:at,sameValue:wt}=this.finder,At=at[X];
if(nt<0||At===0||!this.provesEqual(wt,At))return Ut;this.unprovenInARow=0;const It=At!==at[rt]&&At!==at[lt];if(this.layouts.wantsAnother&&It){const $t=wt.twinHoles(At,G,G);this.layouts.add(this.layoutOf(
nt,$t,[X,rt,lt]))}return nt}readOutputByLayout(L,G,st){const nt=p(L,G,st.idKey);this.otherExpected=nt&&st.expectedOf(nt);const at=this.otherExpected?this.readByLayout(L,G):Ut,wt=at<0?void 0:this.record.
id();return wt&&wt.start===nt?.start&&wt.end===nt.end?at:Ut}readOutput(L,G,st){const nt=this.begin(L,G)?this.readOutputByLayout(L,G,st):Ut;if(nt>=0)return nt;const at=this.scan(),wt=at<0?void 0:this.record.
id();if(this.otherExpected=wt&&st.expectedOf(wt),!this.scanOther()||!this.provesEqual(this.sameValue,0))return Ut;if(this.unprovenInARow=0,this.layouts.wantsAnother){const At=this.sameValue.twinHoles(
0,G-at-1,G);this.layouts.add(this.layoutOf(at,At,[rt,lt]))}return at}scanOther(){if(!this.otherExpected)return!1;const{bytes:L,start:G,end:st}=this.otherExpected;return this.tape.scan(Buffer.from(L.subarray(
G,st)),0)>=0}expectation(){const{tape:L,finder:G,record:st,wasScanned:nt}=this,at={tape:L,node:0};return this.otherExpected?nt||this.scanOther()?at:void 0:nt?{tape:G.tape,node:G.nodes[X]}:L.scan(st.bytes,
st.expectedStart)>=0?at:void 0}}const Wt=-1;function Qt({builder:Et,cases:L},G,st){if(!L.identity.hasIdsIn(st.file))return;const nt=Et.idCount,at=Et.addId(G);if(!(at<nt))return L.claim(at,void 0,st),at}
function ce(Et){const{job:L,builder:G,cases:st}=Et,nt=e.under(Et),at=nt&&qt.for(st.roles.places);if(!at)return;const{record:wt}=at;return{takeLine:(It,$t,Lt,Kt)=>{const Gt=at.readPass(It,$t),zt=Gt<0?void 0:
wt.id();if(!zt)return Wt;const Ht={file:Lt,line:Kt};if(L.shard&&!(0,_.O)(It.toString("utf8",zt.start,zt.end),L.shard))return Qt(Et,zt,Ht)===void 0?Wt:Gt;const Xt=nt.passOf(at,Ht),ne=Xt&&Qt(Et,zt,Ht);if(!Xt||
ne===void 0)return Wt;G.addCase(ne,Ht,wt.tags());const{input:ge,expected:De}=wt.storeCase(G.caseValues),Es=wt.storeOutput(G.outputValues);return nt.addTrial(ne,Xt,{input:ge,expected:De,output:Es}),Gt}}}
function Pe(Et,L){const{builder:G,cases:st}=Et,nt=qt.for(st.roles.places);if(!nt||st.checkRoles.needsEveryRecord)return;const{record:at}=nt;return{takeLine:(At,It,$t,Lt)=>{const Kt=nt.readCase(At,It),
Gt=Kt<0?void 0:at.id(),zt={file:$t,line:Lt},Ht=Gt&&Qt(Et,Gt,zt);return Ht===void 0?Wt:(st.isToBeGraded(Ht)&&(G.addCase(Ht,zt,at.tags()),L.waiting.put(Ht,at.storeCase(G.caseValues))),Kt)}}}function ss(Et,L){
const{builder:G,cases:st}=Et,nt=st.identity.madeUp?void 0:e.under(Et),at=nt&&qt.for(L.roles.main.places);if(!at)return;let wt=0;const At={idKey:f(L.roles.sought),expectedOf($t){const Lt=G.positionOf($t);
if(!(Lt===void 0||L.repeats.hasAny(Lt))&&!L.waiting.hasRecord(Lt))return wt=Lt,G.caseValues.get(L.waiting.storedAt(Lt).expected)?.span()}};return{takeLine:($t,Lt,Kt,Gt)=>{const zt=at.readOutput($t,Lt,
At),Ht=zt<0?void 0:nt.passOf(at,{file:Kt,line:Gt});if(!Ht)return Wt;L.repeats.claim(wt,void 0,Ht.at);const{input:Xt,expected:ne}=L.waiting.storedAt(wt),ge=at.record.storeOutput(G.outputValues);return nt.
addTrial(wt,Ht,{input:Xt,expected:ne,output:ge}),zt}}}const Xe=-1,Ze={};function ns({job:Et,cases:L}){return m.m.some(st=>Et.fields[st])||Et.readOwnChecks||L.checkRoles.needsEveryRecord?!1:Et.checks.every(
({fields:st})=>!st)}function rs(Et){const{builder:L,cases:G,grader:st}=Et,nt=ns(Et)&&qt.for(G.roles.places);if(!nt)return;const{record:at}=nt;return{takeLine:(At,It,$t,Lt)=>{const Kt=nt.readCase(At,It),
Gt=Kt>=0&&at.hasOneOutput?at.id():void 0,zt={file:$t,line:Lt},Ht=Gt&&Qt(Et,Gt,zt);if(Ht===void 0)return Xe;if(!G.isToBeGraded(Ht))return Kt;const Xt=at.expectation();L.addCase(Ht,zt,Xt.tags);const ne=at.
storeCase(L.caseValues),{output:ge,isAsWritten:De}=at.output();if(st.grade({position:Ht,expectation:Xt,stored:ne,record:void 0},{outputs:[ge],isPerTrial:!1},{record:{line:Lt,value:Ze,repeatedKey:void 0,
tooDeep:!1},file:$t,roles:G.checkRoles,storedOutput:De?at.storeOutput(L.outputValues):void 0}))throw new Error("a built-in grader did not answer at once");return Kt}}}var Rs=t(27412);const ms=10,Ls=13;
class $s{constructor({source:L,path:G}){this.buffer=Buffer.alloc(0),this.text=this.buffer,this.start=0,this.line=1;const st=/\.(?:jsonl|ndjson)$/i.test(G)?L.read(G):void 0;st&&Symbol.iterator in st&&(this.
chunks=st[Symbol.iterator]())}close(){this.chunks?.return?.(),this.chunks=void 0}readChunk(){const L=this.chunks?.next();if(!L||L.done||L.value.includes(Ls))return this.close(),!1;const G=this.text.length-
this.start,st=G+L.value.length;return st>this.buffer.length&&(this.buffer=Buffer.allocUnsafeSlow(2*st)),this.start===0&&this.text.buffer===this.buffer.buffer||this.text.copy(this.buffer,0,this.start),
L.value.copy(this.buffer,G),this.text=this.buffer.subarray(0,st),this.start=0,!0}lineEnd(){for(let L=0;;){const G=this.text.indexOf(ms,this.start+L);if(L=this.text.length-this.start,G>=0||!this.readChunk())
return G}}match(L,G,st){if(this.line>L||!this.chunks)return-1;let nt=this.lineEnd();for(;nt>=0&&this.line<L;this.line++)this.start=nt+1,nt=this.lineEnd();const at=st+nt-this.start;return nt<0||G[at]!==
ms||this.text.compare(G,st,at,this.start,nt)!==0?-1:(this.start=nt+1,this.line++,at)}}class ps{constructor(L){this.files=L,this.number=-1,this.numbers=new Map(L.map(({path:G},st)=>[G,st]))}match({file:L,
line:G=0},st,nt){if(L!==this.path){const at=this.numbers.get(L)??-1;if(at<=this.number)return-1;this.close(),this.cursor=new $s(this.files[at]),this.number=at,this.path=L}return this.cursor?.match(G,st,
nt)??-1}close(){this.cursor?.close()}}var gs=t(84679);function Bs(Et,{details:L}){for(let G=0;G<Et.length;G++){const st=Et[G];if(st.details!==L[G]||st.role)return!1}return!0}class _s{constructor(L,G){
this.builder=L,this.byLikeness=new Map,this.hasUsage=G.usageRoles.length>0}copiedLike({likeness:L,shownTrial:G},st){const nt=this.byLikeness.get(L);if(nt)return nt;const at=G.checks(),wt=at.map($t=>(0,gs.
hy)(this.builder,$t,{at:st})),At=at.map($t=>$t.details),It={file:st.file,details:At,shared:this.builder.share(wt,G.role)};return this.byLikeness.set(L,It),It}copy(L,G,st){const{builder:nt}=this,at=G.shownTrial,
At=G.likeness!==0&&!this.hasUsage&&!at.ended?this.copiedLike(G,st):void 0;if(!(At?.file===st.file&&At.shared.role===at.role)||!Bs(at.checks(),At)){(0,gs.O)(nt,L,at,{at:st});return}nt.addTrialWith(At.shared,
L,st.line,{input:nt.caseValues.copy(at.input),expected:nt.caseValues.copy(at.expected),output:nt.outputValues.copy(at.output)})}}class ws{constructor(L,G,st,nt){this.progress=L,this.other=G,this.isUsable=
st,this.use=nt,this.nextPosition=0,this.recordsSeen=0,this.cursor=new ps(G.job.cases)}catchUp(){const{builder:L,cases:G}=this.progress;if(G.recordCount===this.recordsSeen)return;this.recordsSeen=G.recordCount;
const st=G.positionOfRecord(G.recordCount-1),nt=st===void 0?void 0:this.other.run.positionOf(L.idAt(st));nt!==void 0&&(this.nextPosition=nt+1)}takeLine(L,G,st,nt){this.catchUp();const at=this.other.run.
at(this.nextPosition);if(at?.trialCount!==1||!this.isUsable(at))return-1;const wt=this.cursor.match(at.at,L,G);if(wt<0)return-1;const At={file:st,line:nt},It=Qt(this.progress,at.id,At);return It===void 0?
-1:(this.progress.builder.addCase(It,At,at.tags),this.use(It,at,At),this.nextPosition++,this.recordsSeen++,wt)}close(){this.cursor.close()}}function Os({job:Et},L){const{isJoined:G,encoding:st,importing:nt}=L.
job;return L.hasOwnIds&&G===Et.isJoined&&!st&&!nt}function js(Et,L){if(!Os(Et,L))return;const G=new _s(Et.builder,L.run),st=(nt,at,wt)=>G.copy(nt,at,wt);return new ws(Et,L,()=>!0,st)}class os{constructor(L,G,st){
this.progress=L,this.join=G,this.other=st,this.counterparts=new Rs.V}static of(L,G,st){const nt=!L.cases.checkRoles.needsEveryRecord;return Os(L,st)&&nt?new os(L,G,st):void 0}cases(){const{caseValues:L}=this.
progress.builder,G=({status:st,shownTrial:nt})=>st!=="error"&&nt.expected!==void 0;return new ws(this.progress,this.other,G,(st,nt)=>{const{expected:at,input:wt}=nt.shownTrial;this.join.waiting.put(st,
{expected:L.copy(at),input:L.copy(wt)}),this.counterparts.set(st,nt.position+1)})}outputs(){const{builder:L,cases:G}=this.progress;if(G.identity.madeUp)return;const{repeats:st,roles:nt}=this.join,at=new ps(
this.other.job.outputs),wt=new _s(L,this.other.run),At=f(nt.sought);return{takeLine:($t,Lt,Kt,Gt)=>{const zt=p($t,Lt,At),Ht=zt&&L.positionOf(zt);if(Ht===void 0||st.hasAny(Ht))return-1;const Xt=this.counterparts.
get(Ht)-1,ne=Xt<0?void 0:this.other.run.at(Xt),ge=ne?at.match(ne.shownResult.at,$t,Lt):-1;if(!ne||ge<0)return-1;const De={file:Kt,line:Gt};return st.claim(Ht,void 0,De),wt.copy(Ht,ne,De),ge},close:()=>at.
close()}}}class Ns{constructor(){this.linesTaken={plainPasses:0,plainRecords:0,plainCases:0,plainOutputs:0,unchangedLines:0,unchangedOutputs:0}}combine(L){const G=Object.entries(L).flatMap(([st,nt])=>nt?
[{name:st,shortcut:nt,taken:0}]:[]);if(G.length!==0)return{takeLine(st,nt,at,wt){for(const At of G){const It=At.shortcut.takeLine(st,nt,at,wt);if(!(It<0))return At.taken++,It}return-1},close:()=>{for(const{
name:st,shortcut:nt,taken:at}of G)this.linesTaken[st]+=at,nt.close?.()}}}hook(L){let G;return(st,nt)=>{const{job:at,join:wt}=nt;if(!(at.tracedId!==void 0||at.isWanted))return wt?st==="cases"?(G=L&&os.
of(nt,wt,L),this.combine({unchangedLines:G?.cases(),plainCases:Pe(nt,wt)})):this.combine({unchangedOutputs:G?.outputs(),plainOutputs:ss(nt,wt)}):this.combine({unchangedLines:L&&js(nt,L),plainPasses:ce(
nt),plainRecords:rs(nt)})}}}}),17576:(function(S,P,t){t.d(P,{R:()=>Z});var m=t(38877),_=t(27495),y=t(54283),O=t(1763),w=t(31094),g=t(21628);class h{constructor(R,tt){this.builder=R,this.job=tt,this.applied=
new Set,this.hasMetOwnChecks=!1;const{checks:ct}=tt;this.idle=new Set(ct.filter(({tags:ot,at:Q,isNegated:ut})=>ot||Q&&ut))}watchLaterTrial({position:R,expectation:tt,file:ct,record:ot}){if(this.mixedTrials)
return;const Q=this.builder.firstExpected(R)?.value();if((0,O.LC)(Q??null,tt.expected??null))return;const ut=this.builder.caseLocation(R).line,pt=`This trial of ${(0,g.aY)(this.builder.idAt(R),80)} ex\
pects something else than the one on line ${ut}. Each is graded by its own. If they are two cases, give them two ids.`;this.mixedTrials={message:pt,location:{file:ct,line:ot.line}}}watchCheck(R,{lacksPart:tt}){
this.idle.has(R)&&(this.applied.add(R),(!R.isNegated||!tt)&&this.idle.delete(R))}watchOwnChecks(){this.hasMetOwnChecks=!0}ownChecksNote(){const{fields:R,isJoined:tt}=this.job;return!R.checks||this.hasMetOwnChecks?
[]:[{message:`${`\`fields\`: no case has checks under ${(0,g.aY)(R.checks.written)}.`} Is it misspelt?${tt?" They are read from `cases`, and never from `outputs`.":""}`,isOfEveryCase:!0}]}idleNote(R){
const{name:tt,tags:ct,at:ot=[]}=R;if(!this.applied.has(R)&&!ct)return[];const Q=this.applied.has(R)?`no answer has anything at ${(0,g.aY)((0,w.$2)(ot))}`:`no case has ${(0,g.E5)(ct??[])}`;return[{message:`\
The check ${(0,g.aY)(tt)} grades nothing: ${Q}. Is it misspelt?`,isOfEveryCase:!0}]}notes(){const R=[...this.idle].flatMap(tt=>this.idleNote(tt));return R.push(...this.ownChecksNote()),this.mixedTrials?
[this.mixedTrials,...R]:R}}var l=t(40136);const c=40;function i({path:$}){return $.replace(/\d+/g,R=>R.padStart(c,"0"))}function n($,R){const tt=[];let ct;for(const Q of $){const ut=R.has(Q.path);!ut&&
ct!==void 0&&ct<Q.path||tt.push([]),tt.at(-1)?.push({file:Q,key:i(Q)}),ct=ut?void 0:Q.path}return tt.flatMap(Q=>Q.sort((ut,pt)=>(0,O.n6)(ut.key,pt.key))).map(({file:Q})=>Q)}var e=t(97996),r=t(4424),o=t(
5862),s=t(27412);class a{constructor(R,tt,ct){this.builder=R,this.roles=tt,this.expected=new s.V,this.input=new s.V,this.records=new s.V,this.recordTexts=ct.createBlobStore(2**24)}put(R,tt){this.expected.
set(R,tt.expected),this.input.set(R,tt.input)}putRecord(R,{line:tt,value:ct,repeatedKey:ot,tooDeep:Q,shape:ut}){const pt=(0,o.As)({line:tt,value:ct,repeatedKey:ot,tooDeep:Q,shape:ut});this.records.set(
R,this.recordTexts.putText(pt))}storedAt(R){return{expected:this.expected.get(R),input:this.input.get(R)}}hasRecord(R){return this.records.get(R)!==0}get(R){const tt=this.storedAt(R);if(this.hasRecord(
R)){const pt=this.recordTexts.getText(this.records.get(R)),yt=(0,r.T)(pt),{main:Pt}=this.roles;return{position:R,stored:tt,record:yt,expectation:Pt.expectationOf(Pt.typed(yt))}}const{caseValues:ct}=this.
builder,ot=ct.get(tt.expected)?.value(),Q=ct.get(tt.input)?.value();return{position:R,stored:tt,record:void 0,expectation:{expected:ot,input:Q,tags:[],fault:void 0,hintIfAbsent:void 0}}}}var u=t(56566);
const E="The outputs have ids and the cases do not, so they are joined by position. If the cases have ids, name them in `fields`.",f="This output has another `input` than the case in its position. If \
the outputs are out of order, give both files ids.";function*d($,R){const tt=[...R.firstRecords.values()],ct=[...R.firstRecords.keys()],ot=new Map(ct.map((Q,ut)=>[Q,tt[ut+1]??R.recordCount]));for(const{
path:Q}of n($.cases,$.namedPaths)){const ut=ot.get(Q)??0;for(let pt=R.firstRecords.get(Q)??0;pt<ut;pt++)yield pt}}class p{constructor(R,tt,ct){this.job=R,this.cases=tt,this.waiting=ct,this.notes=[],this.
outputCount=0,this.hasMetOtherInput=!1,this.hasMetNoInput=!1}skip(){this.nextPosition()}nextPosition(){this.outputCount++,this.caseRecords??=d(this.job,this.cases);const R=this.caseRecords.next().value;
return R===void 0?void 0:this.cases.positionOfRecord(R)}compareInputs(R,tt,ct){const ot=this.job.outputFields??this.job.fields,Q=(0,w.fK)(R.value,ot.input?.path??["input"]);if(Q===void 0&&(this.hasMetNoInput=
!0),Q===void 0||this.hasMetOtherInput||!this.cases.isToBeGraded(tt))return;const ut=this.waiting.get(tt).expectation.input;ut===void 0&&(this.hasMetNoInput=!0),!(ut===void 0||(0,O.LC)(ut,Q))&&(this.hasMetOtherInput=
!0,this.notes.push({message:f,location:{file:ct,line:R.line}}))}pairing(){return this.outputCount!==this.cases.recordCount?"miscounted":this.hasMetOtherInput?"contradicted":this.hasMetNoInput?"assumed":
"confirmed"}nextCase(R,tt,ct){this.outputCount===0&&R.idOf(tt,ct)!==void 0&&this.notes.push({message:E,location:{file:ct}});const ot=this.nextPosition();return ot!==void 0&&this.compareInputs(tt,ot,ct),
ot}countMismatch(){if(this.outputCount===this.cases.recordCount)return;const R=(0,u.hS)(this.outputCount,"output"),tt=(0,u.hS)(this.cases.recordCount,"case");return new l.IO(`there are ${R} for ${tt},\
 and with no ids they are joined by position`,"Write one output for each case, in the same order, or give both an `id`.",{file:this.job.outputs[0]?.path??""})}}var b=t(17968),M=t(12910);const v=5;class T{constructor(){
this.ids=new M.w,this.repeats=new b.z(R=>this.ids.at(R))}add(R,tt,ct){this.repeats.claim(this.ids.add(R),tt,ct),this.first??=ct}floatHint(R){const[,tt,ct]=/^(-?\d+)(\.0)?$/.exec(R)??[],ot=ct?tt:`${tt}\
.0`;if(!(!tt||!ot||this.ids.find(ot)===void 0))return`Its id is ${(0,g.aY)(R)}, and an output has the id ${(0,g.aY)(ot)}. Ids are text, so those differ. pandas adds \`.0\` to a column with a gap: write \
it with \`astype('Int64')\`.`}notes(){const{size:R}=this.ids;if(R===0)return[];const tt=Array.from({length:Math.min(R,v)},(Q,ut)=>this.ids.at(ut));return[{message:`${(0,u.hS)(R,"output has","outputs h\
ave")} no case: ${(0,g.E5)(tt,v,R)}.`,location:this.first}]}}class D{constructor(R,tt,ct,ot){this.job=R,this.builder=tt,this.cases=ct,this.grader=ot,this.orphans=new T;const{checks:Q,cellLists:ut,isRecorded:pt}=R,
yt=Pt=>new y.oZ({fields:Pt,option:"output-fields",holds:"outputs",cellLists:ut,isRecorded:pt},Q);this.roles=yt(R.outputFields??R.fields),this.unmappedRoles=yt({}),this.waiting=new a(tt,ct.checkRoles,R.
workspace),this.repeats=new b.z(Pt=>tt.idAt(Pt)),this.byPosition=new p(R,ct,this.waiting)}get isByPosition(){return this.cases.identity.madeUp&&!this.job.isRecorded}hasSameChecks(R,tt){const{roles:ct}=this.
cases,ot=Q=>ct.checksOf(ct.typed(Q))??null;return!R||(0,O.LC)(ot(R),ot(tt))}addCase({position:R,expectation:tt,stored:ct,isRepeat:ot,record:Q,file:ut}){if(!ot){this.waiting.put(R,ct),this.cases.checkRoles.
needsRecord(Q,tt)&&this.waiting.putRecord(R,Q);return}const pt=this.waiting.get(R);if((0,O.LC)(pt.expectation.expected??null,tt.expected??null)&&this.hasSameChecks(pt.record,Q))return;const Pt=this.builder.
caseLocation(R).line;throw new l.IO(`this trial expects something else than the one on line ${Pt}`,"Give a case one expectation.",{file:ut,line:Q.line})}caseById(R,tt,ct,ot){const Q=R.idOf(tt,ot),ut={
file:ot,line:tt.line};if(Q===void 0){const yt=R.hint(tt,["id"]);throw new l.IO("the output has no id, but the cases have",yt,ut)}const pt=this.builder.positionOf(Q);return pt===void 0&&this.orphans.add(
Q,ct,ut),pt}gradeRecord(R,tt){const ct=R.shape==="file"?this.unmappedRoles:this.roles,ot=ct.main,Q=ot.typed(R),ut=ot.trialOf(Q,tt),pt=this.isByPosition?this.byPosition.nextCase(ot,Q,tt):this.caseById(
ot,Q,ut,tt);if(pt===void 0||(this.repeats.claim(pt,ut,{file:tt,line:Q.line}),!this.cases.isToBeGraded(pt)))return;const yt={record:R,file:tt,roles:ct};return this.grader.grade(this.waiting.get(pt),(0,y.
_j)(Q,ot),yt)}async gradeUnanswered(){const{outputs:R}=this.job,tt=R.length>1?" or the other output files":"",ot=`No record in ${`${(0,g.aY)(R[0]?.path??"")}${tt}`} has this id. Record an output for i\
t.`;for(let Q=0;Q<this.builder.idCount;Q++){if(this.builder.hasTrials(Q)||!this.cases.isToBeGraded(Q))continue;const ut=this.orphans.floatHint(this.builder.idAt(Q))??ot,pt={outputs:[(0,y.L6)(ut)],isPerTrial:!1};
try{await this.grader.grade(this.waiting.get(Q),pt,void 0)}catch(yt){if(!(yt instanceof l.IO))throw yt;this.job.onUnreadable(yt)}}}pairing(){return this.isByPosition?this.byPosition.pairing():"by-id"}async gradeOutputs(R){
const{job:tt,byPosition:ct,isByPosition:ot}=this,Q=ot?n(tt.outputs,tt.namedPaths):tt.outputs;await(0,e.w)(Q,{sought:this.roles.sought,encoding:tt.isRecorded?void 0:tt.encoding,shortcut:R,progress:tt.workspace.
progress,unreadable:yt=>{tt.onUnreadable(yt),ct.skip()},visit:(yt,Pt)=>this.gradeRecord(yt,Pt)});const pt=ot&&tt.outputs.length>0?ct.countMismatch():void 0;return pt&&tt.onUnreadable(pt),tt.skipsUnanswered||
await this.gradeUnanswered(),[...ct.notes,...this.orphans.notes()]}}var j=t(24464),W=t(29061),B=t(63439),V=t(5096),J=t(82555),dt=t(57032),it=t(6875),mt=t(62590),et=t(15471);function K({differences:$=[]}){
const R=$.find(({member:tt})=>tt!=="missing");return R?(0,w.vp)(R.path):(0,w.vp)($[0]?.path??"").slice(0,-1)}function H($,R,tt){const{grade:ct,finished:ot,extracted:Q}=tt,{explanation:ut}=ct,pt=$.lineOf||
$.textLineOf;if(!ut||ct.status==="error"||!pt)return $.line;const yt=Yt=>$.lineOf?.(Yt)??$.line;if(R.role==="answer")return yt([...R.path,...K(ut)]);const Pt=R.role==="output"?$.textLineOf?.(R.path):void 0;
if(Pt===void 0||!ot||!Q)return yt(R.path);const xt=ut.offset??(0,mt.b4)(Q,K(ut)),Dt=ot.text.lastIndexOf(Q)+xt,Nt=ot.text.trimEnd().length;return Pt+(0,et.Cl)(ot.text,0,Math.min(Dt,Nt))}function I($,R,tt=0){
for(let ct=tt;ct<$;ct++){const ot=R(ct);if(ot)return ot.then(()=>I($,R,ct+1))}}function x($,R){if($ instanceof Promise)return $.then(R);R($)}var F=t(23194);const Y=60;function N($,R,tt,ct){const ot=$.
firstChecks(R).filter(xt=>xt!==F.Db),Q=ot.find(xt=>!tt.includes(xt)),ut=Q??tt.find(xt=>!ot.includes(xt));if(ut===void 0)return;const pt=`this trial of ${(0,g.aY)($.idAt(R),Y)}`,yt=Q===void 0?"has":"la\
cks",Pt=(0,et.j$)($.caseLocation(R));throw new l.IO(`${pt} ${yt} the check ${(0,g.aY)(ut,Y)}, unlike the one at ${Pt}`,"Give every trial of a case the same tags and the same checks.",ct)}function q({watches:$}){
return $.some(({subject:R})=>R==="tokens")}function C($,R){const{role:tt,value:ct}=R.find(ot=>ot.role!==void 0)??{};return $?.tokens!==void 0||tt!=="response"||ct===void 0?$:{...$,tokens:(0,m.gF)(ct)}}
class z{constructor(R,tt,ct,ot){this.job=R,this.builder=tt,this.caseRoles=ct,this.notes=ot,this.traces=[],this.constants=new Map;const Q=R.readOwnChecks!==void 0||R.checks.some(({tags:ut})=>ut);this.mayChecksVary=
Q&&!R.isJoined,this.countsTokens=q(R),this.readsTables=R.cases.some(({path:ut})=>(0,it.bI)(ut))}grade(R,tt,ct){const{checks:ot,readOwnChecks:Q}=this.job,{main:ut}=this.caseRoles,pt=Q&&R.record&&ut.checksOf(
ut.typed(R.record));return pt===void 0||!Q?this.gradeWith(ot,R,tt,ct):(this.notes.watchOwnChecks(),Q(pt,this.placeOfCase(R,ct)).then(Pt=>this.gradeWith([...ot,...Pt],R,tt,ct)))}placeOfCase({position:R},tt){
return!tt||this.job.isJoined?this.builder.caseLocation(R):{file:tt.file,line:tt.record.line}}gradeWith(R,tt,ct,ot){const Q=this.builder.tagsOf(tt.position),ut=[];let pt=ct.outputs.length;for(const Dt of R){
if(!(0,V.Gl)(Dt,Q))continue;const Nt=this.caseRoles.expectationFor(Dt,tt.record,tt.expectation),Yt=ot?ot.roles.outputsFor(Dt,ot.record,ct):ct;ut.push({check:Dt,expectation:Nt,found:Yt,criteria:this.criteriaOf(
Dt,Nt)}),pt=Math.max(pt,Yt.outputs.length)}if(this.mayChecksVary&&this.builder.hasTrials(tt.position)){const Dt=ut.map(({check:Nt})=>Nt.name);N(this.builder,tt.position,Dt,this.placeOfCase(tt,ot))}const Pt=ut.
some(({check:Dt})=>Dt.grader.isUsers)?this.describe(tt,ot):void 0,xt=ot?.roles.main.usagesOf(ot.record,pt);return I(pt,Dt=>{const Nt=[],Yt={memo:new B.B,about:Pt,mayBeCell:this.readsTables},te=I(ut.length,
re=>{const Ft=ut[re],Vt=(0,y.Ds)(Ft.found,Dt),oe=(0,J.z)(Ft.check,Ft.expectation,Vt,Yt);return x(oe,fe=>{const{check:we,expectation:de}=Ft,{job:ee,builder:le}=this;ee.onGraded?.({...fe,id:le.idAt(tt.position),
check:we,expectation:de,output:Vt,about:Pt}),Nt.push(this.resultOf(tt.position,Ft,Vt,fe,ot))})}),Zt=(0,y.Ds)(ct,Dt);let se=xt?.[Dt];return this.countsTokens&&(se=C(se,[Zt,...ut.map(re=>(0,y.Ds)(re.found,
Dt))])),x(te,()=>this.addTrial(tt,Zt,Nt,se,ot?.storedOutput))})}describe({position:R,record:tt},ct){const{builder:ot}=this,Q={...tt?.value,...ct?.record.value};return{id:ot.idAt(R),tags:ot.tagsOf(R),record:Q}}criteriaOf(R,{
expected:tt}){const{definition:ct,fields:ot}=R,Q=R.expected!==void 0||ot?.expected!==void 0;if(!Q&&ct===void 0)return 0;const ut=this.constants.get(R)??this.builder.putCriteria({expected:Q?tt:void 0,definition:ct});
return R.expected!==void 0&&ct===void 0&&this.constants.set(R,ut),ut}resultOf(R,{check:tt,expectation:ct,criteria:ot},Q,ut,pt){const{builder:yt,job:Pt}=this,xt=this.locate(R,Q,ut,pt);if(Pt.tracedId!==
void 0&&Pt.tracedId===yt.idAt(R)){const Nt=yt.trialCountOf(R);this.traces.push({...ut,check:tt.name,trial:Nt,expectation:ct,output:Q,location:xt})}this.notes.watchCheck(tt,ut);const Dt=yt.resultOf(tt.
name,ut.grade,xt);if(Dt.criteria=ot,Dt.isLowerBetter=(0,V.ui)(tt),Pt.watches.length>0){const Nt=(0,dt.l)(Pt.watches,tt,ct,ut);Dt.observation=yt.putObservation(Nt)}return tt.fields&&(0,W.yT)(tt.fields)&&
(Dt.role=Q.role,Dt.output=yt.outputValues.put(Q.value)),Dt}locate(R,tt,ct,ot){const Q=ct.grade.blamesCase&&this.job.isJoined;return!ot||Q?this.builder.caseLocation(R):{file:ot.file,line:H(ot.record,tt,
ct)}}addTrial({position:R,stored:tt},ct,ot,Q,ut){const{builder:pt}=this;ot.length===0&&ot.push(pt.resultOf(F.Db,V.mm,pt.caseLocation(R))),pt.addTrial(R,{input:tt.input,expected:tt.expected,role:ct.role,
output:ut??pt.outputValues.put(ct.value),ended:ct.role?pt.outputValues.put(ct.ended):0,usage:Q,results:ot})}}var U=t(29174);async function Z($,R){const{isJoined:tt}=$;q($)&&await(0,m.TD)();const ct=new j.
r($.workspace,{isJoined:tt}),ot=new _.I($,ct),Q=new h(ct,$),ut=new z($,ct,ot.checkRoles,Q),pt=tt?new D($,ct,ot,ut):void 0,yt={job:$,builder:ct,cases:ot,grader:ut,join:pt},Pt=Dt=>{if(pt)return pt.addCase(
Dt);Dt.isRepeat&&Q.watchLaterTrial(Dt);const Nt={record:Dt.record,file:Dt.file,roles:ot.checkRoles};return ut.grade(Dt,(0,y._j)(Dt.typed,ot.roles),Nt)},xt=await ot.read(Pt,R?.("cases",yt));return pt&&
xt.push(...await pt.gradeOutputs(R?.("outputs",yt))),{job:$,run:ct.finish(Dt=>(0,U.X)($.trialsRequired,Dt)),notes:[...xt,...Q.notes()],traces:ut.traces,hasOwnIds:!ot.identity.madeUp,hasPositionalIds:ot.
identity.positional!==void 0,pairing:pt?.pairing()}}}),41309:(function(S,P,t){t.d(P,{J:()=>_});var m=t(63282);function _({shard:y,isWanted:O},w){return(!y||(0,m.O)(w,y))&&(O?.(w)??!0)}}),17968:(function(S,P,t){
t.d(P,{z:()=>h});var m=t(21628),_=t(15471),y=t(40136),O=t(27412),w=t(97848);const g="Give each case an id of its own, and each repeated output of one case its own `trial`.";class h{constructor(c,i=g){
this.idAt=c,this.remedy=i,this.places=new w._,this.recordCount=0,this.recordWithoutTrial=new O.V,this.recordsByTrial=new Map,this.isMet=new O.V}hasAny(c){return this.isMet.get(c)===1}recordOf(c,i){return i===
void 0?this.recordWithoutTrial.get(c):this.recordsByTrial.get(i)?.get(c)??0}has(c,i){return this.recordOf(c,i)!==0}repeated(c,i,n){const e=(0,_.j$)(this.places.get(this.recordOf(c,i))),r=i===void 0?"":
` with the trial ${(0,m.aY)(i)}`;return new y.IO(`the id ${(0,m.aY)(this.idAt(c))}${r} is already used at ${e}`,this.remedy,n)}claim(c,i,n){if(this.has(c,i))throw this.repeated(c,i,n);const e=++this.recordCount;
if(this.places.set(e,n),this.isMet.set(c,1),i===void 0){this.recordWithoutTrial.set(c,e);return}const r=this.recordsByTrial.get(i)??new Map;this.recordsByTrial.set(i,r.set(c,e))}}}),24464:(function(S,P,t){
t.d(P,{r:()=>Y,d:()=>N});const m=4e3,_=2e3,y=2e3;function O({status:q,score:C,isLowerBetter:z}){return q==="pass"&&C===1&&!z}function w({status:q,score:C,isLowerBetter:z}){return q==="fail"&&!C&&!z}function g(q,C){
return q.check===C?.check&&q.at.file===C.at.file&&(q.criteria??0)===(C.criteria??0)&&(q.observation??0)===(C.observation??0)}class h{constructor(C){this.details=C,this.numbers=new Map,this.lastPasses=
[],this.lastPlace=-1,this.lastNumber=0}describe(C){const{check:z,reason:U,score:Z,at:$,details:R,criteria:tt=0,observation:ct=0}=C,ot=U?this.details.explanationText(R):"",Q=`${z.length} ${$.file.length}\
 ${ot.length}`;return`${U} ${Z} ${tt} ${ct} ${Q} ${z}${$.file}${ot}`}numberFor(C,z,U){let Z=String(z);for(const $ of C)Z+=` ${this.describe($)}`;return U===_&&Z.length>y?0:(!this.numbers.has(Z)&&this.
numbers.size<U&&this.numbers.set(Z,this.numbers.size+1),this.numbers.get(Z)??0)}numberOfFailure(C,z){return C.every(Z=>O(Z)||w(Z))?this.numberFor(C,z,_):0}numberOf(C,z,U){if(U<0)return 0;let Z=U===this.
lastPlace&&C.length===this.lastPasses.length;for(let $=0;$<C.length;$++){const R=C[$];if(!O(R))return z?this.numberOfFailure(C,U):0;Z&&=g(R,this.lastPasses[$])}return Z?this.lastNumber:(this.lastPasses=
C,this.lastPlace=U,this.lastNumber=this.numberFor(C,U,m),this.lastNumber)}}var l=t(34765);class c{constructor(C){this.table=C,this.count=0}resultOf(C,z,U){const{status:Z,reason:$,score:R}=z;return{check:C,
status:Z,reason:$,score:R,at:U,details:this.table.details.put(z)}}setScore(C,z){const{results:U,highestScores:Z}=this.table,{check:$,score:R,isLowerBetter:tt}=z;R!==(0,l.fc)(z)&&(R===null?U.lacksScore.
set(C,1):U.score.set(C,R)),tt&&(U.isLowerBetter.set(C,1),R!==null&&Z.set($,Math.max(R,Z.get($)??R)))}add(C){const{table:z}=this,U=++this.count;return z.results.check.set(U,z.checkNames.add(C.check)),z.
setOutcome(U,C),z.results.at.set(U,C.at),z.results.details.set(U,C.details),this.setScore(U,C),C.criteria&&z.results.criteria.set(U,C.criteria),C.observation&&z.results.observation.set(U,C.observation),
C.output&&z.results.output.set(U,C.output),z.results.role.set(U,C.role),U}addAll(C){const z=this.count+1;let U=z;for(const Z of C){const $=this.add(Z);$>z&&(0,l.Bx)(Z.status,this.table.outcomeOf(U).status)&&
(U=$)}return U}}var i=t(65344),n=t(27412),e=t(4424),r=t(5862);const o=4096,s=200;class a{constructor(C){this.blobs=C,this.ids=new Map,this.texts=new Map}put(C){const z=C.length<=s,U=z?this.ids.get(C):
void 0;if(U!==void 0)return U;const Z=this.blobs.putText(C);return z&&this.ids.size<o&&(this.ids.set(C,Z),this.texts.set(Z,C)),Z}textOf(C){return this.texts.get(C)}}const u=1e3,E=2**21,f=64;function d({
result:q,explanation:C}){if(q instanceof l.kB)return`{"result":${q.text},"differences":[]}`;const{message:z,detail:U,hint:Z,patterns:$,differences:R=[]}=C??{},tt=(0,r.As)({result:q,differences:R.slice(
0,u),differenceCount:R.length>u?R.length:void 0,message:z,detail:U,hint:Z});return $?`${tt}
${JSON.stringify($)}`:tt}class p{constructor(C){this.text=C;const z=C.indexOf(`
`);this.json=z<0?C:C.slice(0,z)}explanation(){return this.parsed??=this.parse(),this.parsed}parse(){const C=(0,e.T)(this.json),{message:z,detail:U,hint:Z,differences:$=[],differenceCount:R}=C;if(z===void 0)
return;const tt=this.text.slice(this.json.length+1);return{message:z,detail:U,hint:Z,differences:$,differenceCount:R??$.length,patterns:tt?JSON.parse(tt):void 0}}}class b{constructor(C){this.blobs=C,this.
usualGrades=new Map,this.kept=new Map,this.lengthKept=0,this.passes=new a(C),this.failures=new a(C)}put(C){const z=C.status==="pass",U=z&&!(C.result instanceof l.kB),Z=U?this.usualGrades.get(C):void 0;
if(Z!==void 0)return Z;const $=this.putText(d(C),z);return U&&this.usualGrades.size<f&&this.usualGrades.set(C,$),$}putText(C,z){return C===void 0?0:(z?this.passes:this.failures).put(C)}explanationText(C){
const z=this.failures.textOf(C)??(C===0?"":this.blobs.getText(C));return z.slice(Math.max(0,z.indexOf(',"differences":[')))}get(C){return C===0?void 0:this.kept.get(C)??this.read(C)}read(C){const z=this.
passes.textOf(C)??this.failures.textOf(C),U=new p(z??this.blobs.getText(C));return z===void 0&&(this.lengthKept+=U.text.length),(z!==void 0||this.lengthKept<=E)&&this.kept.set(C,U),U}seal(){this.blobs.
seal()}}var M=t(12910),v=t(97848),T=t(67194);class D{constructor(){this.lists=[[]],this.listNumbers=new Map,this.rows=new n.V,this.extended=new Map}get(C){return(this.extended.size>0?this.extended.get(
C):void 0)?.list??this.lists[this.rows.get(C)]}listNumber(C){return this.extended.size>0&&this.extended.has(C)?void 0:this.rows.get(C)}add(C,z){if(z.length===0)return;if(this.rows.get(C)===0){this.rows.
set(C,this.numberOf(z));return}const U=this.lists[this.rows.get(C)],Z=this.extended.get(C)??{list:[...U],known:new Set(U)};for(const $ of z)Z.known.has($)||(Z.known.add($),Z.list.push($));Z.list.length>
U.length&&this.extended.set(C,Z)}numberOf(C){const z=JSON.stringify(C),U=this.listNumbers.get(z)??this.lists.push([...new Set(C)])-1;return this.listNumbers.set(z,U),U}}class j{constructor(C,z){this.blobs=
C,this.id=z}span(){return this.blobs.getSpan(this.id)}isStoredAs(C){if(C instanceof j&&C.blobs===this.blobs)return C.id===this.id||C.json()===this.json();const U=this.span(),{bytes:Z,start:$,end:R}=C.
span();return U.bytes.compare(Z,$,R,U.start,U.end)===0}json(){return this.blobs.getText(this.id)}value(){return(0,e.T)(this.json())}}class W{constructor(C){this.blobs=C,this.common=new a(C)}putCommon(C){
return C===void 0?0:this.common.put(C)}put(C){return C===void 0?0:this.blobs.putText((0,r.As)(C))}putJson(C){return C===void 0?0:this.blobs.putText(C)}putBytes(C,z,U){return this.blobs.putBytes(C,z,U)}copy(C){
if(!C)return 0;if(C instanceof j&&(this.shared??=C.blobs,C.blobs===this.shared))return-C.id;const{bytes:z,start:U,end:Z}=C.span();return this.blobs.putBytes(z,U,Z)}get(C){if(C!==0)return C>0?new j(this.
blobs,C):new j(this.shared,-C)}seal(){this.blobs.seal()}}const B=[{status:"pass",reason:null},...["fail","pending","error"].flatMap(q=>l.ez[q].map(C=>({status:q,reason:C})))],V=2**20;class J{constructor(){
this.numbers=new n.V}get(C){const z=this.numbers.get(C);return z===0?void 0:i.k[z-1]}set(C,z){z&&this.numbers.set(C,i.k.indexOf(z)+1)}}class dt{constructor({createBlobStore:C},z){this.ids=new M.w,this.
checkNames=new T.M,this.highestScores=new Map,this.cases={at:new v._,tags:new D,firstTrial:new n.V,lastTrial:new n.V,trialCount:new n.V,passCount:new n.V,passesNeeded:new n.V,shownTrial:new n.V,shownResult:new n.
V,likeness:new n.V},this.trials={next:new n.V,firstResult:new n.V,resultCount:new n.V,worstResult:new n.V,line:new n.V,input:new n.V,expected:new n.V,hasCriteria:new n.V,role:new J,output:new n.V,ended:new n.
V,tokens:new n.o,cost:new n.o,latency:new n.o},this.results={check:new n.V,outcome:new n.V,at:new v._,details:new n.V,score:new n.o,lacksScore:new n.V,isLowerBetter:new n.V,criteria:new n.V,observation:new n.
V,role:new J,output:new n.V},this.caseValues=new W(C((z?48:8)*V)),this.outputValues=new W(C(8*V)),this.details=new b(C(8*V))}outcomeOf(C){return B[this.results.outcome.get(C)]}setOutcome(C,{status:z,reason:U}){
if(z==="pass")return;const Z=B.findIndex($=>$.status===z&&$.reason===U);if(Z<0)throw new Error(`there is no outcome ${z}, ${U}`);this.results.outcome.set(C,Z)}statusOfTrial(C){return this.outcomeOf(this.
trials.worstResult.get(C)).status}seal(){this.caseValues.seal(),this.outputValues.seal(),this.details.seal()}}var it=t(56566);class mt{constructor(C,z){this.table=C,this.results=z}addTooFewTrials(C,z,U){
const{table:Z}=this,$=l.Mz.stop("pending","incomplete",{message:`has ${(0,it.hS)(z,"trial")}, and ${U} must pass`,hint:"Record more trials, or lower `trials-required`."}),R=Z.checkNames.at(Z.results.check.
get(C));return this.results.add(this.results.resultOf(R,$,Z.results.at.get(C)))}settle(C,z){const{table:U}=this,{cases:Z,trials:$}=U;let R=Z.firstTrial.get(C),tt=0,ct=0;for(let yt=R;yt!==0;yt=$.next.get(
yt)){const Pt=U.statusOfTrial(yt);Pt==="pass"?(ct++,tt||=yt):(0,l.Bx)(Pt,U.statusOfTrial(R))&&(R=yt)}const ot=Z.trialCount.get(C),Q=ct>=z&&U.statusOfTrial(R)!=="error",ut=Q?tt:R;let pt=$.worstResult.get(
ut);return!Q&&ct===ot&&(pt=this.addTooFewTrials(pt,ot,z)),z>1&&Z.likeness.set(C,0),Z.passCount.set(C,ct),Z.passesNeeded.set(C,Math.min(z,2**31-1)),Z.shownTrial.set(C,ut),Z.shownResult.set(C,pt),Q}}class et{constructor(C,z,U){
this.table=C,this.row=z,this.trial=U}get check(){return this.table.checkNames.at(this.table.results.check.get(this.row))}get status(){return this.table.outcomeOf(this.row).status}get reason(){return this.
table.outcomeOf(this.row).reason}get score(){const{score:C,lacksScore:z}=this.table.results;return z.get(this.row)?null:C.get(this.row)??(0,l.fc)(this)}get isLowerBetter(){return this.table.results.isLowerBetter.
get(this.row)===1}get criteria(){return this.table.caseValues.get(this.table.results.criteria.get(this.row))}get observation(){return this.table.caseValues.get(this.table.results.observation.get(this.
row))}get role(){return this.table.results.role.get(this.row)}get output(){return this.table.outputValues.get(this.table.results.output.get(this.row))}get at(){const{results:C,trials:z}=this.table;return C.
at.get(this.row,z.line.get(this.trial)||void 0)}get details(){return this.table.details.get(this.table.results.details.get(this.row))}}class K{constructor(C,z){this.table=C,this.row=z}get status(){return this.
table.statusOfTrial(this.row)}get usage(){const{tokens:C,cost:z,latency:U}=this.table.trials,{row:Z}=this;return{tokens:C.get(Z),cost:z.get(Z),latency:U.get(Z)}}checks(){const{firstResult:C,resultCount:z}=this.
table.trials,U=C.get(this.row),Z=U+z.get(this.row),$=[];for(let R=U;R<Z;R++)$.push(new et(this.table,R,this.row));return $}get hasCriteria(){return this.table.trials.hasCriteria.get(this.row)===1}get input(){
return this.table.caseValues.get(this.table.trials.input.get(this.row))}get expected(){return this.table.caseValues.get(this.table.trials.expected.get(this.row))}get role(){return this.table.trials.role.
get(this.row)}get output(){return this.table.outputValues.get(this.table.trials.output.get(this.row))}get ended(){return this.table.outputValues.get(this.table.trials.ended.get(this.row))}}class H{constructor(C,z){
this.table=C,this.position=z}get id(){return this.table.ids.at(this.position)}get at(){return this.table.cases.at.get(this.position)}get tags(){return this.table.cases.tags.get(this.position)}get status(){
return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).status}get reason(){return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).reason}get trialCount(){return this.
table.cases.trialCount.get(this.position)}get passCount(){return this.table.cases.passCount.get(this.position)}get passesNeeded(){return this.table.cases.passesNeeded.get(this.position)}get likeness(){
return this.table.cases.likeness.get(this.position)}trials(){const{table:C}=this,z=[],U=C.cases.firstTrial.get(this.position);for(let Z=U;Z!==0;Z=C.trials.next.get(Z))z.push(new K(C,Z));return z}get shownTrial(){
return new K(this.table,this.table.cases.shownTrial.get(this.position))}get shownResult(){const{table:C,position:z}=this,{shownResult:U,shownTrial:Z}=C.cases;return new et(C,U.get(z),Z.get(z))}}class I{constructor(C,z,U){
this.table=C,this.total=z,this.passed=U}get idCount(){return this.table.ids.size}get hasPlainIds(){return this.areIdsPlain??=this.table.ids.arePlain(),this.areIdsPlain}get checkNames(){return this.table.
checkNames.all}get usageRoles(){return i.m.filter(C=>!this.table.trials[C].isEmpty)}highestScore(C){return this.table.highestScores.get(C)}idAt(C){return this.table.ids.at(C)}positionOf(C){return this.
table.ids.find(C)}at(C){return this.table.cases.trialCount.get(C)>0?new H(this.table,C):void 0}get(C){const z=this.positionOf(C);return z===void 0?void 0:this.at(z)}*cases(){for(let C=0;C<this.idCount;C++){
const z=this.at(C);z&&(yield z)}}}const x=2**26,F=({criteria:q})=>!!q;class Y{constructor(C,{isJoined:z=!1}={}){this.trialCount=0,this.table=new dt(C,z),this.caseValues=this.table.caseValues,this.outputValues=
this.table.outputValues,this.details=this.table.details,this.results=new c(this.table),this.likenesses=new h(this.details)}get idCount(){return this.table.ids.size}addId(C){return this.table.ids.add(C)}positionOf(C){
return this.table.ids.find(C)}idAt(C){return this.table.ids.at(C)}addCase(C,z,U){const{cases:Z}=this.table;Z.at.has(C)?Z.likeness.set(C,0):Z.at.set(C,z),Z.tags.add(C,U)}caseLocation(C){return this.table.
cases.at.get(C)}tagsOf(C){return this.table.cases.tags.get(C)}trialCountOf(C){return this.table.cases.trialCount.get(C)}hasTrials(C){return this.trialCountOf(C)>0}putCriteria(C){return this.caseValues.
put(C)}putObservation(C){return this.caseValues.putCommon(C&&JSON.stringify(C))}firstExpected(C){const{cases:z,trials:U}=this.table;return this.caseValues.get(U.expected.get(z.firstTrial.get(C)))}firstChecks(C){
const{cases:z,trials:U,results:Z,checkNames:$}=this.table,R=z.firstTrial.get(C),tt=U.firstResult.get(R),ct=U.resultCount.get(R);return Array.from({length:ct},(ot,Q)=>$.at(Z.check.get(tt+Q)))}resultOf(C,z,U){
return this.results.resultOf(C,z,U)}placeOf(C){const{at:z,tags:U}=this.table.cases,Z=U.listNumber(C);return Z===void 0?-1:z.fileNumber(C)*x+Z}appendTrial(C,z,U){const{cases:Z,trials:$}=this.table,R=++this.
trialCount;$.input.set(R,z.input),$.expected.set(R,z.expected),$.output.set(R,z.output);const tt=Z.lastTrial.get(C);return tt===0?Z.firstTrial.set(C,R):$.next.set(tt,R),Z.likeness.set(C,tt===0?U:0),Z.
lastTrial.set(C,R),Z.trialCount.set(C,tt===0?1:Z.trialCount.get(C)+1),R}addTrial(C,z){const{trials:U}=this.table,{results:Z,role:$,usage:R}=z,tt=this.hasTrials(C)?-1:this.placeOf(C),ct=this.appendTrial(
C,z,this.likenesses.numberOf(Z,$,tt));U.firstResult.set(ct,this.results.count+1),U.resultCount.set(ct,Z.length),U.worstResult.set(ct,this.results.addAll(Z)),Z.some(F)&&U.hasCriteria.set(ct,1),U.role.set(
ct,$),U.ended.set(ct,z.ended),R&&(U.tokens.set(ct,R.tokens),U.cost.set(ct,R.cost),U.latency.set(ct,R.latency))}share(C,z){const U=this.results.count+1,Z=this.results.addAll(C),$=new Map;return{results:C,
first:U,worst:Z,hasCriteria:C.some(F),role:z,likenessByPlace:$}}addTrialWith(C,z,U,Z){const{trials:$}=this.table,R=this.placeOf(z);let tt=C.likenessByPlace.get(R);tt===void 0&&(tt=this.likenesses.numberOf(
C.results,C.role,R),tt!==0&&C.likenessByPlace.set(R,tt));const ct=this.appendTrial(z,Z,tt);$.firstResult.set(ct,C.first),$.resultCount.set(ct,C.results.length),$.worstResult.set(ct,C.worst),C.hasCriteria&&
$.hasCriteria.set(ct,1),$.role.set(ct,C.role),$.line.set(ct,U)}finish(C){const z=new mt(this.table,this.results);let U=0,Z=0;for(let $=0;$<this.idCount;$++){const R=this.table.cases.trialCount.get($);
R!==0&&(U++,z.settle($,C(R,$))&&Z++)}return this.table.seal(),new I(this.table,U,Z)}}function N(q){return new Y(q).finish(()=>1)}}),23194:(function(S,P,t){t.d(P,{$M:()=>O,Db:()=>m,KY:()=>w,ZO:()=>_,qS:()=>y});
const m="",_="whole run";function y(g){return g.trials().flatMap(h=>h.checks())}function O({status:g}){return g==="pass"||g==="fail"}function w({observation:g}){return g&&JSON.parse(g.json())}}),27412:(function(S,P,t){
t.d(P,{V:()=>h,o:()=>l});const m=12,_=1<<m,y=_-1;function O(c,i,n){for(let e=0;e<_;e++)if(c[e]!==i+n*e)return!1;return!0}function w(c){c.values&&(c.first=c.values[0],c.step=c.values[1]-c.first,O(c.values,
c.first,c.step)&&(c.values=void 0))}function g(c){const i=new Int32Array(_);if(c.first!==0||c.step!==0)for(let n=0;n<_;n++)i[n]=c.first+c.step*n;return c.values=i,i}class h{constructor(){this.pages=[]}get(i){
const n=i>>>m;if(n>=this.pages.length)return 0;const{values:e,first:r,step:o}=this.pages[n],s=i&y;return e?e[s]:r+o*s}set(i,n){const e=i>>>m;if(e>=this.pages.length){if(n===0)return;this.growTo(e)}const r=this.
pages[e];(r.values??g(r))[i&y]=n}growTo(i){const n=this.pages.at(-1);for(n&&w(n);this.pages.length<=i;)this.pages.push({values:void 0,first:0,step:0})}}class l{constructor(){this.pages=new Map}get isEmpty(){
return this.pages.size===0}get(i){if(this.isEmpty)return;const n=this.pages.get(i>>>m)?.[i&y];return Number.isNaN(n)?void 0:n}set(i,n){if(n===void 0)return;let e=this.pages.get(i>>>m);e||(e=new Float64Array(
_).fill(Number.NaN),this.pages.set(i>>>m,e)),e[i&y]=n}}}),12910:(function(S,P,t){t.d(P,{w:()=>i});var m=t(4573),_=t(27412);const y=255,O=6,w=256,g=2**16,h=/[^\w.:/-]/;function l(n,e,r){let o=2166136261;
for(let s=e;s<r;s++)o=Math.imul(o^n[s],16777619);return o^o>>>15}function c(n,e,r){return e&~r|n+1}class i{constructor(){this.size=0,this.text=Buffer.allocUnsafe(2**12),this.starts=new _.V,this.slots=
new Int32Array(2**8),this.lastRead=-1}write(e,r){const o=typeof e=="string"?e.length:e.end-e.start,s=r+o*O+3;if(s>this.text.length){const a=Buffer.allocUnsafeSlow(2*s);this.text.copy(a,0,0,r),this.text=
a}return typeof e=="string"?this.writeText(e,r):this.writeBytes(e,r)}writeBytes({bytes:e,start:r,end:o},s){const{text:a}=this;for(let u=r;u<o;u++)a[s+u-r]=e[u];return s+o-r}writeText(e,r){for(let o=0;o<
e.length;o++){const s=e.charCodeAt(o);if(s>127)return this.writeBeyondAscii(e,r);this.text[r+o]=s}return r+e.length}writeBeyondAscii(e,r){return e.isWellFormed()?r+this.text.write(e,r):(this.text[r]=y,
r+1+this.text.write(JSON.stringify(e),r+1))}isAt(e,r,o){const{text:s}=this,a=this.starts.get(e);if(this.starts.get(e+1)-a!==o-r)return!1;for(let u=o-r-1;u>=0;u--)if(s[a+u]!==s[r+u])return!1;return!0}slotOf(e,r,o){
const{slots:s}=this,a=s.length-1;for(let u=e&a;;u=u+1&a){const E=s[u];if(E===0||((E^e)&~a)===0&&this.isAt((E&a)-1,r,o))return u}}positionIn(e){return(this.slots[e]&this.slots.length-1)-1}grow(){const e=this.
slots.length<262144?4:2,r=new Int32Array(this.slots.length*e),o=r.length-1;for(let s=0;s<this.size;s++){const a=l(this.text,this.starts.get(s),this.starts.get(s+1));let u=a&o;for(;r[u]!==0;)u=u+1&o;r[u]=
c(s,a,o)}this.slots=r}find(e){const r=this.starts.get(this.size),o=this.write(e,r),s=this.positionIn(this.slotOf(l(this.text,r,o),r,o));return s<0?void 0:s}add(e){const r=this.starts.get(this.size),o=this.
write(e,r),s=l(this.text,r,o),a=this.slotOf(s,r,o);if(this.slots[a]!==0)return this.positionIn(a);const u=this.size++;return this.starts.set(this.size,o),this.slots[a]=c(u,s,this.slots.length-1),this.
size*2>this.slots.length&&this.grow(),u}arePlain(){const e=this.starts.get(this.size);for(let r=0;r<e;r+=g){const o=this.text.toString("latin1",r,Math.min(e,r+g));if(h.test(o))return!1}return!0}blockWith(e){
const r=e-e%w,o=e===this.lastRead+1;if(this.lastRead=e,r===this.block?.first)return this.block;if(e!==r||!o||r+w>this.size)return;const s=this.starts.get(r),a=this.text.subarray(s,this.starts.get(r+w)),
u=a.length<=g&&(0,m.isAscii)(a);return this.block=u?{first:r,start:s,text:a.toString("latin1")}:void 0,this.block}at(e){const r=this.starts.get(e),o=this.starts.get(e+1),s=this.blockWith(e);return s?s.
text.slice(r-s.start,o-s.start):this.text[r]!==y?this.text.toString("utf8",r,o):JSON.parse(this.text.toString("utf8",r+1,o))}}}),97848:(function(S,P,t){t.d(P,{_:()=>y});var m=t(27412),_=t(67194);class y{constructor(){
this.paths=new _.M,this.files=new m.V,this.lines=new m.V}has(w){return this.files.get(w)!==0}fileNumber(w){return this.files.get(w)}get(w,g=this.lines.get(w)){return{file:this.paths.at(this.files.get(
w)-1),line:g||void 0}}set(w,{file:g,line:h}){this.files.set(w,this.paths.add(g)+1),this.lines.set(w,h??0)}}}),67194:(function(S,P,t){t.d(P,{M:()=>m});class m{constructor(){this.numbers=new Map,this.strings=
[],this.lastNumber=0}add(y){return this.strings[this.lastNumber]===y?this.lastNumber:(this.lastNumber=this.numbers.get(y)??this.strings.push(y)-1,this.numbers.set(y,this.lastNumber),this.lastNumber)}get all(){
return this.strings}at(y){return this.strings[y]}}}),29174:(function(S,P,t){t.d(P,{X:()=>m});function m(_,y){return _==="all"?y:_==="any"?1:_==="majority"?Math.floor(y/2)+1:_}}),54281:(function(S,P,t){
t.d(P,{B:()=>T,$:()=>j});var m=t(26285),_=t(25327),y=t(79167);const O=/^(\d+)-([\da-f]{40}|[\da-f]{64})-(\d+)-[\da-z]+(?:-(\d+)of(\d+))?$/;function w({commit:W,committedAt:B,savedAt:V,shard:J}){const dt=Math.
floor(Math.random()*4294967296).toString(36),it=J?`-${J.index}of${J.count}`:"";return`${B}-${W}-${V}-${dt}${it}`}function g(W){return W.flatMap(V=>{const[,J,dt,it,mt,et]=O.exec(V)??[];if(!dt)return[];
const K=mt?{index:Number(mt),count:Number(et)}:void 0;return[{name:V,commit:dt,committedAt:Number(J),savedAt:Number(it),shard:K}]}).sort((V,J)=>J.committedAt-V.committedAt||J.savedAt-V.savedAt||(V.name<
J.name?-1:1))}function h(W){const B=new Map;for(const V of W){const{index:J,count:dt}=V.shard??{index:1,count:1},it=B.get(dt)??new Map;if(B.set(dt,it),it.has(J)||it.set(J,V),!(it.size<dt))return[...it].
sort(([mt],[et])=>mt-et).map(([,mt])=>mt)}}function l(W,{commit:B,parts:V}){const J=W.filter(it=>it.commit===B),dt=new Map([[V.map(({name:it})=>it).join(),V]]);for(let it=1;it<J.length;it++){const mt=h(
J.slice(it));mt&&dt.set(mt.map(({name:et})=>et).join(),mt)}return[...dt.values()].slice(1).map(it=>({commit:B,parts:it}))}function c(W){const B=(0,y.$z)(W,({commit:J})=>J),V=new Map;for(const[J,dt]of B){
const it=h(dt);it&&V.set(J,{commit:J,parts:it})}return V}function i(W,B,V){const J=c(W),dt=[...J.values()].slice(0,B),it=J.size>=B?dt.at(-1)?.parts[0]:void 0,mt=new Set([V,...dt.map(({commit:K})=>K)]),
et=({commit:K,committedAt:H})=>J.has(K)||H<(it?.committedAt??0);return W.filter(K=>!mt.has(K.commit)&&et(K))}function n(W,B){const V=({commit:J,shard:dt})=>`${J} ${dt?.index} ${dt?.count}`;return W.filter(
J=>V(J)===V(B)&&J.savedAt<B.savedAt)}var e=t(40136),r=t(68179),o=t(88318);const s=1,a="manifest",u=2**28;async function*E(W,B){const V=(0,_.yS)();for await(const J of W)V.update(J),yield J;B(V.digest(
"hex"))}function*f(W,B){const V=[];for(const it of["cases","outputs"])for(const{source:mt,path:et}of W[it]){const K=String(V.length+1),H=E(mt.read(et),I=>V.push({role:it,path:et,name:K,sha256:I}));yield{
name:K,path:et,bytes:H}}const J={gradegateStore:s,...B,files:V},dt=`${JSON.stringify(J,null,2)}
`;yield{name:a,path:a,bytes:[Buffer.from(dt)]}}function d(W){const B="Run that commit's push job again, or delete the entry from the store.";return new e.yo("the stored run is damaged",B,{file:W})}function p(W){
const{role:B,path:V,name:J,sha256:dt}=W??{};return(B==="cases"||B==="outputs")&&typeof V=="string"&&typeof dt=="string"&&/^\d+$/.test(`${J}`)}function b(W,B){let V;try{V=JSON.parse(W)}catch{throw d(B)}
if(Number(V?.gradegateStore)>s)throw new e.yo("a newer gradegate stored this run","Upgrade gradegate.",{file:B});const J=V?.files;if(!Array.isArray(J)||J.length===0||!J.every(p))throw d(B);return V}async function M(W,B){
const V=await(0,o.io)(W(a),B,u),{files:J}=b(V.toString(),B),dt=new Map(J.map(({path:K,name:H})=>[K,H])),it=(0,r.v)([...dt.keys()],K=>W(dt.get(K)));for(const{path:K,sha256:H}of J)if(await(0,_.ez)(it.read(
K))!==H)throw d(B);const mt=K=>J.filter(({role:H})=>H===K).map(({path:H})=>({source:it,path:H})),et=J.map(({sha256:K})=>K);return{cases:mt("cases"),outputs:mt("outputs"),digests:et}}const v="v1",T=200;
function D(W,B){const{name:V,jobName:J,cases:dt,outputs:it,placeOf:mt,written:et}=W,K=(0,m.wI)(W,B),I="name"in et&&mt(["name"])===void 0?[]:[dt.map(K),it.map(K)],x="name"in et?V:K(V),F=JSON.stringify(
[x,J??null,K("."),...I]),Y=x.toLowerCase().match(/[a-z\d]+/g)??["suite"];return`${v}/${Y.join("-").slice(0,40)}-${(0,_.sc)(F).slice(0,16)}`}class j{constructor(B,V,J,dt){this.store=B,this.name=V,this.
suite=J,this.repository=dt}static async of(B,V){const{repository:J}=V;if(B.store===void 0||!J)return;const dt=(0,m.wI)(B,V)(B.store),it=await V.openStore(B.store==="git"?"git":{folder:dt});return new j(
it,D(B,V),B,J)}get folder(){return this.suite.store==="git"?void 0:this.suite.store}async entries(){return g(await this.store.list(this.name))}async isEmpty(){return c(await this.entries()).size===0}async runOf(B){
return c(await this.entries()).get(B)}async*runsFrom(B){const V=await this.entries(),J=c(V);if(J.size===0)return;let dt=0;for await(const it of this.repository.firstParents(B)){const mt=J.get(it),et=mt?
[mt,...l(V,mt)]:[];for(const K of et)yield{...K,distance:dt};if(J.delete(it),J.size===0||++dt>T)return}}async open({name:B}){return M(await this.store.open(this.name,B),`${this.name}/${B}`)}async matchRun(B,{
cases:V,outputs:J}){const dt=await this.runOf(B);if(!dt)return"none";const it=[];for(const{source:mt,path:et}of[...V,...J])it.push(await(0,_.ez)(mt.read(et)));for(const mt of dt.parts)if((await this.open(
mt)).digests.join()===it.join())return"same";return"other"}async save(B,V,J){const dt=await this.repository.timeOf(V),it={commit:V,committedAt:dt,savedAt:Date.now(),shard:J},mt=w(it);return await this.
store.save(this.name,mt,f(B,{suite:this.suite.name,commit:V})),{...it,name:mt}}async prune(B,V){const J=await this.entries(),dt=i(J,this.suite.storeKeep,B.commit),it=V?n(J,B):[];await this.store.remove(
this.name,[...dt,...it].map(({name:mt})=>mt))}}}),25803:(function(S,P,t){t.d(P,{cu:()=>o,dU:()=>r,y0:()=>l});var m=t(95468),_=t(89161),y=t(99969),O=t(1766),w=t(51204),g=t(58295),h=t(40136);const l="gr\
adegate-waivers.yml",c="Write each waiver as `- {rule: regressed, id: order-7, reason: why it is intended}`.",i=(0,g.GS)({rule:(0,g.yL)(y.iU),id:g.I3,check:g.Qq,metric:(0,g.yL)(w.U),suite:g.Qq,reason:g.
Qq,until:g.p6});function n(s,a,u){if(s[a]!==null&&s[a]!=="")return;const E=`Name a ${u}, or leave \`${a}\` out to cover every ${u}.`;throw new g.FQ("cannot be empty",E,[a])}function e(s,a){if(!(0,O.Gv)(
s))throw new h.yo("a waiver must be a mapping",c,a);n(s,"id","case"),n(s,"check","check"),n(s,"metric","metric");const{rule:u,reason:E,...f}=i.read(s);if(!u)throw new h.yo("the waiver has no `rule`",c,
a);if(!E)throw new h.yo("the waiver has no `reason`",c,a);if((u==="stale"||u==="case-drop")&&f.check!==void 0)throw new g.FQ(`has no meaning for the rule \`${u}\``,"Remove it.",["check"]);if(u!=="metr\
ics"&&f.metric!==void 0)throw new g.FQ("is only for the rule `metrics`","Remove it.",["metric"]);return{rule:u,reason:E,...f,location:a}}async function r(s,a){const{value:u,placeOf:E}=await(0,_.P$)(s,
a);if(u===null)return[];if(!Array.isArray(u))throw new h.yo("the waivers are not a list",c,E([]));return u.map((f,d)=>{try{return e(f,E([String(d)]))}catch(p){throw p instanceof g.FQ?(0,m.i)(p,b=>E([String(
d),...b])):p}})}function o({rule:s,id:a,check:u,metric:E,suite:f,reason:d,until:p}){return JSON.stringify([s,a??"*",u,E,f,d,p])}})},is={};function Ct(S){var P=is[S];if(P!==void 0)return P.exports;var t=is[S]=
{exports:{}},m=!0;try{bs[S].call(t.exports,t,t.exports,Ct),m=!1}finally{m&&delete is[S]}return t.exports}Ct.m=bs,typeof Ct<"u"&&(Ct.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(import.meta.
url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),(()=>{var S=Object.getPrototypeOf?t=>Object.getPrototypeOf(t):t=>t.__proto__,P;Ct.t=function(t,m){if(m&1&&(t=this(t)),m&8||typeof t=="object"&&t&&(m&4&&t.__esModule||
m&16&&typeof t.then=="function"))return t;var _=Object.create(null);Ct.r(_);var y={};P=P||[null,S({}),S([]),S(S)];for(var O=m&2&&t;typeof O=="object"&&!~P.indexOf(O);O=S(O))Object.getOwnPropertyNames(
O).forEach(w=>y[w]=()=>t[w]);return y.default=()=>t,Ct.d(_,y),_}})(),Ct.d=(S,P)=>{for(var t in P)Ct.o(P,t)&&!Ct.o(S,t)&&Object.defineProperty(S,t,{enumerable:!0,get:P[t]})},Ct.f={},Ct.e=S=>Promise.all(
Object.keys(Ct.f).reduce((P,t)=>(Ct.f[t](S,P),P),[])),Ct.u=S=>({0:"chunks/shards.js",4:"chunks/json-schema.js",21:"chunks/github-api.js",44:"chunks/compare.js",58:"chunks/spreadsheets.js",72:"chunks/r\
edact.js",81:"chunks/edit-yaml.js",115:"chunks/accept.js",125:"chunks/junit.js",141:"chunks/history.js",147:"chunks/json-schema.libraries.js",151:"chunks/providers.js",191:"chunks/archives.libraries.j\
s",239:"chunks/github-api.libraries.js",248:"chunks/globs.js",298:"chunks/edit-json.js",312:"chunks/importers.js",322:"chunks/patterns.js",385:"chunks/init.js",401:"chunks/audit.libraries.js",461:"chu\
nks/action+compare+library+reports.shared.js",488:"chunks/distributions.js",489:"chunks/graders.js",528:"chunks/reports.js",550:"chunks/archives.js",600:"chunks/edit-table.js",602:"chunks/yaml.js",623:"\
chunks/gzip.js",692:"chunks/record.js",728:"chunks/edit-table+spreadsheets+tables.shared.js",766:"chunks/accept+audit+graders.shared.js",796:"chunks/tables.js",800:"chunks/junit.libraries.js",815:"chu\
nks/edit-yaml+json-schema+yaml.shared.js",840:"chunks/audit.js",843:"chunks/record+tasks.shared.js",856:"chunks/json-schema+patterns.shared.js",894:"chunks/spreadsheets.libraries.js",899:"chunks/waive\
.js",919:"chunks/tasks.js",920:"chunks/library.js",957:"chunks/action.js",962:"chunks/store.js"})[S],Ct.o=(S,P)=>Object.prototype.hasOwnProperty.call(S,P),Ct.r=S=>{typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(S,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(S,"__esModule",{value:!0})},(()=>{var S={792:0},P=t=>{var{ids:m,modules:_,runtime:y}=t,O,w,g=0;for(O in _)Ct.o(_,O)&&
(Ct.m[O]=_[O]);for(y&&y(Ct);g<m.length;g++)w=m[g],Ct.o(S,w)&&S[w]&&S[w][0](),S[m[g]]=0};Ct.f.j=(t,m)=>{var _=Ct.o(S,t)?S[t]:void 0;if(_!==0)if(_)m.push(_[1]);else{var y=import("./"+Ct.u(t)).then(P,O=>{
throw S[t]!==0&&(S[t]=void 0),O}),y=Promise.race([y,new Promise(O=>_=S[t]=[O])]);m.push(_[1]=y)}}})();var Ye={};Ct.d(Ye,{xw:()=>Rn,dT:()=>Ln,_e:()=>$n,RM:()=>Bn});var as={};Ct.r(as),Ct.d(as,{run:()=>mn});
var Us=Ct(91859),Ws=Ct(49537),Te=Ct(40136),_e=Ct(54105),cs=Ct(78986),Ks=Ct(57975),us=Ct(10806),ke=Ct(21628),qe=Ct(56566),Fs=Ct(15471),Hs=Ct(11651),ys=Ct(48463),Gs=Ct(87177),vs=Ct(80839),Ms=Ct(56408),Vs=Ct(
36269),zs=Ct(10601),Ys=Ct(25461),ds=Ct(5862),Js=Ct(28418),Qs=Ct(34765),Ps=Ct(6908);const Xs=13,Zs=100;function ue(S){return(0,ke.RK)(S,Number.POSITIVE_INFINITY)}function xe(S){if(S===void 0)return[];const P=(0,ds.
As)(S);return P.length<=Zs?[ue(P)]:(0,ds.As)(S,2).split(`
`).map(ue)}function ts(S){return S.split(`
`).map(P=>`\u2502${ue(P)}\u2502`)}function qs({role:S,value:P}){return P===void 0?["none"]:typeof P=="string"&&S!=="answer"?ts(P):xe(P)}function tn({status:S,reason:P,explanation:t}){const{message:m,detail:_}=t??
{},y=P?`${S} (${P}): ${(0,_e.p)(m??"")}`:S;return _?[y,ue(_)]:[y]}function ls(S){return S===void 0?"nothing":ue((0,ds.As)(S))}function en(S){const{expected:P,actual:t,member:m}=S;return(0,Ps.vC)(S)?"e\
xpected a value, got nothing":m?`${m} ${ls(P===void 0?t:P)}`:`expected ${ls(P)}, got ${ls(t)}`}function sn(S){const t=`${S.path?`${ue(S.path)}   `:""}${en(S)}`,{aside:m}=(0,Ps.Te)(S);return m?`${t} (${m}\
)`:t}function Ts({expectation:S,output:P,finished:t,extracted:m,answer:_}){const{input:y,expected:O}=S,w=[["input",typeof y=="string"?ts(y):xe(y)],["expected",xe(O)],[P.role??"output",qs(P)],["ended",
xe(P.ended)]];return t&&P.role!=="output"&&w.push(["assembled",ts(t.text)]),t?.calls?.length&&w.push(["tool calls",xe((0,Js.m)(t.calls))]),m!==void 0&&m!==t?.text&&w.push(["extracted",ts(m)]),P.role!==
"answer"&&_!==m&&w.push(["parsed",xe(_)]),w}function nn(S,P,t){const{grade:m}=S,{hint:_,differences:y=[]}=m.explanation??{},O=new Map(P.flatMap(Ts)),w=([l,c])=>O.get(l)?.join()!==c.join(),g=m.score!==
null&&m.score!==(0,Qs.fc)(m);return[...Ts(S).filter(w),["graded",tn(m)],["score",g?[String(m.score)]:[]],["differences",y.map(sn)],["next",_?[_]:[]]].flatMap(([l,c])=>c.map((i,n)=>`  ${t("dim",(n===0?
l:"").padEnd(Xs))}${i}`))}function As(S,P,t,m){const _=(P.at(-1)?.trial??0)+1;return P.map((y,O)=>{const w=_>1?`, trial ${y.trial+1} of ${_}`:"",g=t?`, check ${ue(y.check)}`:"",h=m("bold",`${S}${w}${g}\
: ${(0,Fs.j$)(y.location)}`),l=P.slice(0,O).filter(c=>c.trial===y.trial);return[h,...nn(y,l,m)].join(`
`)})}function rn(S){const t=(S.namesChecks&&S.now?S.checks():[]).map(({name:m,now:_,before:y,change:O,isWorse:w})=>{const g=[_?_.reason??_.status:"lost",_&&`score ${(0,qe.QO)(_.score,y?.score)}`,_&&y&&
_.score!==y.score&&`was ${(0,qe.QO)(y.score,_.score)}`,w?"worse":_&&O!=="unchanged"&&O];return[ue(m),g.filter(Boolean).join(", ")]});return(0,Ys.tp)(t)}function on(S){return(0,vs.OJ)(S).find(({topic:P})=>P===
"worsened"||P==="lost-check")}function an(S,P,t){const{topic:m="fixed",level:_=null}=(0,vs.YP)(P)??on(P)??{},y={suite:S,topic:m,result:P},O=_||P.change==="fixed"?(0,zs.Wy)(m):"Passing",w=t(_??"pass",`${O}\
:`),g=`In the suite ${ue(S.name)}, graded by ${ue(S.grader)}.`,{blockedBy:h}=P;return[`${w} ${ue(P.id)} ${(0,_e.p)((0,Ms.YG)(y).message)}`,`${g} ${(0,_e.p)((0,Ms.b6)(y))}`.trim(),h.length>0?`It blocks\
, by ${h.join(", ")}.`:"It does not block.",...rn(P)].join(`
`)}function cn(S,P,t){const{baseline:m,traces:_}=S,y=As("Now",_.head,P.namesChecks,t),O=m&&`On ${(0,_e.p)(m.label)}`,w=O?As(O,_.baseline,P.namesChecks,t):[],g=S.isRedacted?[(0,_e.p)(Hs.Jd)]:[];return[
an(S,P,t),...y,...w,...g]}function un(S,P){const t=m=>m.id!==P&&m.blockedBy.includes("regressed");return S.hasConfirm&&(0,Gs.ph)(S).some(t)}function dn(S,P,t){const m=(0,cs.C)(t),_=[];let y=[];for(const g of S.
suites)for(const h of g.cases())h.id===P?y=y.concat(cn(g,h,m)):_.length<ys.T&&_.push(h.id);if(y.length===0)throw(0,ys.k)(P,_);const w=S.suites.some(g=>un(g,P))?". With `--case`, `confirm` runs no othe\
r case again.":"";return(0,cs.g)([...y,`The whole run: ${(0,Vs.P)(S)}${w}`])}var ln=Ct(26980),fs=Ct(49818);async function fn(S){const{renderReportJson:P}=await Promise.all([Ct.e(461),Ct.e(528)]).then(
Ct.bind(Ct,96182));return P(S).join("")}function hn(S,P){const t=(0,fs.hy)(process.stdout);return P===void 0?(0,ln.b)(S,t):dn(S,P,t)}const mn=S=>{if(S.json?.toLowerCase()==="true"&&S.case){const P="Le\
ave one out. With --report-dir, results.jsonl has each case's row.";throw new Te.yo("`--json` prints report.json, which shows no single `--case`",P)}return(0,fs.ki)(S,async(P,{given:{options:t}})=>({text:t.
json?await fn(P):hn(P,t.case),exitCode:P.verdict==="pass"?0:1}))},pn={grade:{summary:"Grade, compare with the default branch, and give the verdict",examples:[["gradegate","Run the suites of gradegate.\
yml"],["gradegate --grader text --cases cases.csv","Run one suite, with no config"],["gradegate --case order-7","Show one case in full"]],load:async()=>as},init:{summary:"Write a config and a workflow\
 that fit the files that are here",examples:[["gradegate init","Look for cases, or write examples"],["gradegate init --grader text --cases cases.csv","Write a config with these options"]],load:()=>Ct.
e(385).then(Ct.bind(Ct,71411))},record:{summary:"Run your `task` for the outputs that are missing or out of date",examples:[["gradegate record","Make only the outputs that changed"],["gradegate record\
 --all","Make every output again"],["gradegate record --all --case ID","Make one case's outputs again"]],load:()=>Promise.all([Ct.e(843),Ct.e(692)]).then(Ct.bind(Ct,95948))},accept:{summary:"Write the\
 answers that differ into the cases, as their new expectations",examples:[["gradegate accept --case order-7","Accept one case's answer"],["gradegate accept","Accept every answer that differs"]],load:()=>Promise.
all([Ct.e(766),Ct.e(115)]).then(Ct.bind(Ct,11081))},waive:{summary:"Append a waiver for each thing that blocks",examples:[["gradegate waive --reason 'New tax rules'","Let this change through"]],load:()=>Ct.
e(899).then(Ct.bind(Ct,74736))},history:{summary:"Grade earlier commits, and show the trend",examples:[["gradegate history --last 50","Show the trend, and the cases that flip most"],["gradegate histor\
y --case order-7","Name the commit that broke a case"]],load:()=>Ct.e(141).then(Ct.bind(Ct,62073))},compare:{summary:"Grade several output files on one suite, and test each against the first",examples:[
["gradegate compare old.jsonl new.jsonl","Set two runs side by side"]],takesFiles:!0,load:()=>Promise.all([Ct.e(461),Ct.e(44)]).then(Ct.bind(Ct,31044))},audit:{summary:"Damage the outputs that pass, a\
nd list the checks that do not notice",examples:[["gradegate audit","Find the checks that can never fail"]],load:()=>Promise.all([Ct.e(401),Ct.e(766),Ct.e(840)]).then(Ct.bind(Ct,37455))},store:{summary:"\
Save this commit's outputs as a baseline",examples:[["gradegate store --store git","Save them in the repository"]],load:()=>Ct.e(962).then(Ct.bind(Ct,98648))}},Je=pn,Qe=new Map((0,us.cz)("cli")),Cs=[...Object.
keys(Je).filter(S=>S!=="grade"),"help"],gn=["LIST","MAPPING","ROLES","RULES","TAGS"];function _n(S,P){if(P===0){const t=`${(0,qe.Cw)(S,Cs)} To grade, give flags alone.`;return new Te.yo(`${(0,ke.aY)(S)}\
 is not a command`,t)}return new Te.yo(`${(0,ke.aY)(S)} belongs to no flag`,"Each flag takes one value. Name a case with --case ID, and put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.")}
function wn(S,P,t){if(S.command&&Je[S.command].takesFiles)S.files.push(P);else{if(S.command||!Cs.includes(P))throw _n(P,t);P==="help"?S.asksFor="help":S.command=P}}function On({name:S,rawName:P}){const t=Qe.
get(S);if(t)return t;const m=Array.from(Qe.keys(),_=>`--${_}`);throw new Te.yo(`${(0,ke.aY)(P)} is not an option`,(0,qe.Cw)(`--${S}`,m))}function En({name:S,value:P,inlineValue:t},m){if(m.value==="SWI\
TCH")return P??"true";if(P!==void 0&&(t||!P.startsWith("--")))return P;throw new Te.yo(`\`--${S}\` has no value`,`Write --${S} ${m.value}.`)}function bn({flags:S,warnings:P},t){const{name:m}=t,_=On(t),
y=En(t,_),O=S[m];if(O!==void 0&&gn.includes(_.value)){S[m]=`${O}
${y}`;return}O!==void 0&&O!==y&&P.push(`\`--${m}\` takes one value, so ${(0,ke.aY)(y)} replaces ${(0,ke.aY)(O)}.`),S[m]=y}function hs(S){return S==="grade"?"gradegate":`gradegate ${S}`}function yn({command:S="\
grade",flags:P}){for(const[t,m]of Object.entries(P)){const{commands:_}=Qe.get(t);if(!m||!_||_.includes(S))continue;const y=_.map(w=>`\`${hs(w)}\``).join(" or "),O=`\`--${t}\` does not belong to \`${hs(
S)}\``;throw new Te.yo(O,`Leave it out, or give it to ${y}.`)}}function vn(S,P){const t=S.startsWith("--")&&Qe.get(S.slice(2))?.alone;return t&&(P===void 0||P.startsWith("--"))?`${S}=${t}`:S}function Mn(S){
const P=S.map((O,w)=>vn(O,S[w+1])),t=Array.from(Qe,([O,{value:w}])=>[O,{type:w==="SWITCH"?"boolean":"string"}]),m=Object.fromEntries(t),{tokens:_}=(0,Ks.parseArgs)({args:P,options:m,strict:!1,tokens:!0}),
y={command:void 0,asksFor:void 0,flags:{},files:[],warnings:[]};for(const O of _)if(O.kind==="positional"&&wn(y,O.value,O.index),O.kind==="option"){if(O.name==="help"||O.name==="h")return{...y,asksFor:"\
help"};if(O.name==="version"||O.name==="v")return{...y,asksFor:"version"};bn(y,O)}return y.asksFor||yn(y),y}const Pn=100,Tn=32,An="Exit codes: 0 passed, 1 blocked, 2 could not evaluate.";function es(S,P,t=Tn){
const _=(0,_e.p)(P).replace(new RegExp(`(.{1,${Pn-t}})(?: |$)`,"g"),`$1
`).trimEnd().replaceAll(`
`,`
${" ".repeat(t)}`);return`  ${S.padEnd(t-2)}${_}`}function Ss([S,{value:P,help:t,otherwise:m}]){const _=P==="SWITCH"?`--${S}`:`--${S} ${P}`;return es(_,`${t}${m?` (default: ${m})`:""}`)}function Is(S){
const P=Math.max(...S.map(([t])=>t.length))+4;return S.map(([t,m])=>es(t,m,P)).join(`
`)}function Cn(){const S=Object.entries(Je);return`Grades model outputs, compares each case with the default branch, and says what broke.

Usage:
${S.map(([t,{summary:m,takesFiles:_}])=>es(`${hs(t)}${_?" FILE\u2026":""}`,m)).join(`
`)}

Examples:
${Is(S.flatMap(([,{examples:t}])=>t))}

Options (repeat the flag for a LIST; a MAPPING is YAML or JSON):
${(0,us.cz)("cli").map(Ss).join(`
`)}
${es("--help, --version","Print this text, or the version")}

${An}
`}function Sn(S){const{summary:P,examples:t}=Je[S],m=(0,us.cz)("cli").filter(([,{commands:y}])=>y?.includes(S));return`${[`${(0,_e.p)(P)}.`,`Examples:
${Is(t)}`,m.length>0&&`Options:
${m.map(Ss).join(`
`)}`,"For the options that choose and describe a suite, see `gradegate --help`."].filter(Boolean).join(`

`)}
`}function In(S){return S?Sn(S):Cn()}var Ds=Ct(73024),ks=Ct(76760);function Dn(){const S=ks.dirname(Ds.realpathSync(process.argv[1])),P=Ds.readFileSync(ks.join(S,"..","package.json"),"utf8");return JSON.
parse(P).version}function xs(S,P,t){const m=(0,cs.C)((0,fs.hy)(process.stderr))(S,P);process.stderr.write((0,_e.s)(`${m} ${t}
`))}async function kn(S){const{command:P,asksFor:t,flags:m,files:_,warnings:y}=Mn(S);if(t)return process.stdout.write(t==="help"?In(P):`${Dn()}
`),0;for(const h of y)xs("warning","Warning:",h);const{run:O}=await Je[P??"grade"].load(),{text:w,exitCode:g}=await O(m,_);return process.stdout.write(w),g}function xn(S){xs("error","Could not evaluat\
e:",(0,Te.Yl)(S).message)}function Rn(){return(0,Ws.p)(),(0,Us.f)(()=>kn(process.argv.slice(2)),xn)}function Ln(){return Promise.all([Ct.e(461),Ct.e(528),Ct.e(957)]).then(Ct.bind(Ct,64067))}function $n(){
return Promise.all([Ct.e(461),Ct.e(528),Ct.e(920)]).then(Ct.bind(Ct,84540))}function Bn(){return Promise.all([Ct.e(461),Ct.e(528),Ct.e(920)]).then(Ct.bind(Ct,13161))}var jn=Ye.xw,Nn=Ye.dT,Un=Ye._e,Wn=Ye.
RM;export{jn as cli,Nn as loadAction,Un as loadLibrary,Wn as loadMatcher};
