import{createRequire as jt}from"module";var ys={21916:(function(C,P){var t;t=!0,P.Io=t=void 0;var h=new Uint32Array(65536),E=function(g,m){for(var p=g.length,o=m.length,r=1<<p-1,a=-1,e=0,i=p,n=p;n--;)
h[g.charCodeAt(n)]|=1<<n;for(n=0;n<o;n++){var s=h[m.charCodeAt(n)],c=s|e;s|=(s&a)+a^a,e|=~(s|a),a&=s,e&r&&i++,a&r&&i--,e=e<<1|1,a=a<<1|~(c|e),e&=c}for(n=p;n--;)h[g.charCodeAt(n)]=0;return i},v=function(g,m){
for(var p=m.length,o=g.length,r=[],a=[],e=Math.ceil(p/32),i=Math.ceil(o/32),n=0;n<e;n++)a[n]=-1,r[n]=0;for(var s=0;s<i-1;s++){for(var c=0,u=-1,M=s*32,l=Math.min(32,o)+M,d=M;d<l;d++)h[g.charCodeAt(d)]|=
1<<d;for(var n=0;n<p;n++){var f=h[m.charCodeAt(n)],w=a[n/32|0]>>>n&1,_=r[n/32|0]>>>n&1,y=f|c,T=((f|_)&u)+u^u|f|_,D=c|~(T|u),x=u&T;D>>>31^w&&(a[n/32|0]^=1<<n),x>>>31^_&&(r[n/32|0]^=1<<n),D=D<<1|w,x=x<<
1|_,u=x|~(y|D),c=D&y}for(var d=M;d<l;d++)h[g.charCodeAt(d)]=0}for(var $=0,j=-1,V=s*32,z=Math.min(32,o-V)+V,d=V;d<z;d++)h[g.charCodeAt(d)]|=1<<d;for(var ut=o,n=0;n<p;n++){var f=h[m.charCodeAt(n)],w=a[n/
32|0]>>>n&1,_=r[n/32|0]>>>n&1,y=f|$,T=((f|_)&j)+j^j|f|_,D=$|~(T|j),x=j&T;ut+=D>>>o-1&1,ut-=x>>>o-1&1,D>>>31^w&&(a[n/32|0]^=1<<n),x>>>31^_&&(r[n/32|0]^=1<<n),D=D<<1|w,x=x<<1|_,j=x|~(y|D),$=D&y}for(var d=V;d<
z;d++)h[g.charCodeAt(d)]=0;return ut},b=function(g,m){if(g.length<m.length){var p=m;m=g,g=p}return m.length===0?g.length:g.length<=32?E(g,m):v(g,m)};P.Io=b;var O=function(g,m){for(var p=1/0,o=0,r=0;r<
m.length;r++){var a=b(g,m[r]);a<p&&(p=a,o=r)}return m[o]};t=O}),42613:(function(C){C.exports=jt(import.meta.url)("assert")}),20181:(function(C){C.exports=jt(import.meta.url)("buffer")}),24434:(function(C){
C.exports=jt(import.meta.url)("events")}),79896:(function(C){C.exports=jt(import.meta.url)("fs")}),58611:(function(C){C.exports=jt(import.meta.url)("http")}),65692:(function(C){C.exports=jt(import.meta.
url)("https")}),73339:(function(C){C.exports=jt(import.meta.url)("module")}),69278:(function(C){C.exports=jt(import.meta.url)("net")}),34589:(function(C){C.exports=jt(import.meta.url)("node:assert")}),
16698:(function(C){C.exports=jt(import.meta.url)("node:async_hooks")}),4573:(function(C){C.exports=jt(import.meta.url)("node:buffer")}),31421:(function(C){C.exports=jt(import.meta.url)("node:child_pro\
cess")}),37540:(function(C){C.exports=jt(import.meta.url)("node:console")}),77598:(function(C){C.exports=jt(import.meta.url)("node:crypto")}),53053:(function(C){C.exports=jt(import.meta.url)("node:dia\
gnostics_channel")}),40610:(function(C){C.exports=jt(import.meta.url)("node:dns")}),78474:(function(C){C.exports=jt(import.meta.url)("node:events")}),73024:(function(C){C.exports=jt(import.meta.url)("\
node:fs")}),51455:(function(C){C.exports=jt(import.meta.url)("node:fs/promises")}),37067:(function(C){C.exports=jt(import.meta.url)("node:http")}),32467:(function(C){C.exports=jt(import.meta.url)("nod\
e:http2")}),77030:(function(C){C.exports=jt(import.meta.url)("node:net")}),76760:(function(C){C.exports=jt(import.meta.url)("node:path")}),643:(function(C){C.exports=jt(import.meta.url)("node:perf_hoo\
ks")}),1708:(function(C){C.exports=jt(import.meta.url)("node:process")}),41792:(function(C){C.exports=jt(import.meta.url)("node:querystring")}),57075:(function(C){C.exports=jt(import.meta.url)("node:s\
tream")}),38321:(function(C){C.exports=jt(import.meta.url)("node:stream/consumers")}),46466:(function(C){C.exports=jt(import.meta.url)("node:stream/promises")}),58500:(function(C){C.exports=jt(import.meta.
url)("node:timers/promises")}),41692:(function(C){C.exports=jt(import.meta.url)("node:tls")}),73136:(function(C){C.exports=jt(import.meta.url)("node:url")}),57975:(function(C){C.exports=jt(import.meta.
url)("node:util")}),73429:(function(C){C.exports=jt(import.meta.url)("node:util/types")}),30714:(function(C){C.exports=jt(import.meta.url)("node:vm")}),75919:(function(C){C.exports=jt(import.meta.url)(
"node:worker_threads")}),38522:(function(C){C.exports=jt(import.meta.url)("node:zlib")}),70857:(function(C){C.exports=jt(import.meta.url)("os")}),932:(function(C){C.exports=jt(import.meta.url)("proces\
s")}),2203:(function(C){C.exports=jt(import.meta.url)("stream")}),13193:(function(C){C.exports=jt(import.meta.url)("string_decoder")}),64756:(function(C){C.exports=jt(import.meta.url)("tls")}),39023:(function(C){
C.exports=jt(import.meta.url)("util")}),43106:(function(C){C.exports=jt(import.meta.url)("zlib")}),61790:(function(C,P,t){t.d(P,{H:()=>r,f:()=>e});var h=t(1766),E=t(21628),v=t(34765),b=t(56566),O=t(38877),
g=t(76570);function m(i){return v.Mz.stop("error","invalid-end-state",{message:i,hint:"Record `ended` as true or false: true only if the stream reached its end."})}function p(i){return v.Mz.stop("erro\
r","invalid-text-chunks",{message:i,hint:"Record `chunks` as a list of strings, in the order they came."})}function o(i,n="never ended"){return v.Mz.stop("pending","incomplete",{message:n,detail:(0,E.
RT)(i),hint:g.DU})}function r({unanswered:i,text:n}){const s=i==="user"?"a message from the user":"a tool's result";return v.Mz.stop("pending","incomplete",{message:`never ended: its conversation stop\
s at ${s}, with no reply`,detail:(0,E.RT)(n)||void 0,hint:'Record it again. If the conversation is meant to end there, add `"ended": true` to the record.'})}function a(i,n){if(!Array.isArray(i))return p(
`has ${(0,h.go)(i)} for \`chunks\`, not a list`);const s=i.findIndex(u=>typeof u!="string");if(s>=0){const u=(0,h.go)(i[s]);return p(`has ${u} at \`/chunks/${s}\`, not text`)}if(n===void 0)return m("d\
oes not say whether its stream ended");if(typeof n!="boolean")return m(`has ${(0,E.aY)((0,E.VH)(n))} for \`ended\``);const c=i.join("");return n?{text:c}:o(c,`never ended: its stream stops after ${(0,b.
hS)(i.length,"chunk")}`)}function e({role:i,value:n=null,ended:s}){if(i==="answer")return s===!1?o(""):void 0;if(i==="chunks")return a(n,s);const c=i==="response"?(0,O.uh)(n):{text:n};return c instanceof
v.Mz?c:s===!1?o(c.text):c.unanswered?s===!0?{text:c.text,calls:c.calls??[]}:c.calls?.length?c:r(c):c}}),32045:(function(C,P,t){t.d(P,{AK:()=>r,Ci:()=>s,j1:()=>u,o6:()=>M,pj:()=>o});var h=t(21628),E=t(
34765),v=t(58295),b=t(40136),O=t(56566),g=t(8858);const m=120;function p(l,d,f){return E.Mz.stop("fail","no-match",{message:l,detail:(0,h.RT)(d,m),hint:f})}const o={written:"reasoning",apply:g.S},r={written:"\
fence",apply(l){const d=(0,g.C)(l);return d.length<2?d[0]??l:p(`has ${d.length} code fences, and \`fence\` takes one`,l,`To take the last, write ${(0,h.aY)("extract: '/```\\w*\\n(.*?)\\n```/s'")}`)}},
a=[o,r],e=/^\/(.+)\/([gimsu]*)$/s,i="Valid choices, one to a line: reasoning, fence, or /pattern/ with any of the flags i, m and s.";function n(l){const d=v.Qq.read(l),f=a.map(y=>y.written);if(f.includes(
d)||e.test(d))return d;const w=(0,O.pA)(d,f),_=w?`Did you mean \`${w}\`? `:"";throw(0,v.Qm)(l,"",_+i)}const s=(0,v.c3)({schema:{type:"string"},read:n},/[\r\n]/);async function c(l){const[,d,f=""]=e.exec(
l)??[];if(d===void 0)return a.find(_=>_.written===l);const{compilePattern:w}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638));try{const _=w(d,f);return{written:l,apply:y=>_.lastMatch(y)??p(
`has no match for ${(0,h.aY)(l)}`,y)}}catch(_){throw new v.FQ(`has a pattern that is not valid: ${(0,h.aY)((0,b.bD)(_))}`,"Patterns have RE2 syntax, which has no lookaround or backreferences.")}}function u(l){
return Promise.all(l.map(c))}function M(l,d){let f=d;for(const w of l){const _=w.apply(f);if(typeof _!="string")return _;f=_}return f}}),38877:(function(C,P,t){t.d(P,{TD:()=>E,gF:()=>O,uh:()=>b});let h;
function E(){if(!h)return t.e(151).then(t.bind(t,21911)).then(g=>{h=g})}function v(){if(!h)throw new Error("a response was read before the providers were loaded");return h}function b(g){return v().assembleResponse(
g)}function O(g){return v().tokensIn(g)}}),76570:(function(C,P,t){t.d(P,{DU:()=>g,Wp:()=>r,gZ:()=>m,m$:()=>o});var h=t(4424),E=t(1766),v=t(21628),b=t(34765),O=t(15471);const g="Record it again. An unf\
inished output is not graded, even if its text would pass.",m=b.Mz.stop("fail","too-deep",{message:`is nested more than ${E.lr} levels deep`});function p(a,{problem:e,offset:i}){if(a.trim()==="")return b.
Mz.stop("fail","parse-error",{message:"is not valid JSON: the text is empty"});const{line:n,column:s,excerpt:c}=(0,O.Nu)(a,i),u=`is not valid JSON: ${e} (line ${n}, column ${s} of the text)`;return b.
Mz.stop("fail","parse-error",{message:u,detail:c,offset:i})}function o(a,e=""){return b.Mz.stop("fail","duplicate-key",{message:`repeats the key ${(0,v.aY)(a,80)}${e}`,hint:"Parsers disagree on which \
value wins, so a repeated key never passes."})}function r(a,e){if(e==="text")return a;const i=(0,h.q)(a);return i.tooDeep?m:i.ok?i.repeatedKey===void 0?i.value:o(i.repeatedKey):e==="json-or-text"?a:p(
a,i)}}),8858:(function(C,P,t){t.d(P,{C:()=>m,S:()=>E});function h(p){const o=/<\/?think(?:ing)?>/.exec(p);return o?.[0].startsWith("</")?p.slice(o.index+o[0].length).trimStart():p}function E(p){const[
o,r]=/^\s*<(think|thinking)>/.exec(p)??[];if(!o)return h(p);const a=`</${r}>`,e=p.indexOf(a,o.length);return e<0?"":p.slice(e+a.length).trimStart()}const v=/^\s*(`{3,}(?=[^`]*$)|~{3,})|(?<!`)(`{3,})[\w+#-]*\s*$/,
b=/^```(?:json\b)?([^`\n]+)```$/i;function O(p){const[,o,r]=v.exec(p)??[];return o??r}function g(p,o){const r=p.trim();return r.startsWith(o)&&/^(?:`+|~+)$/.test(r)}function m(p){const o=b.exec(p.trim())?.[1];
if(o)return[o.trim()];const r=[],a=p.split(`
`);let e;const i=(s,c)=>a.slice(s,c).join(`
`);for(const[s,c]of a.entries())if(e)g(c,e.fence)&&(r.push(i(e.from,s).replace(/\r$/,"")),e=void 0);else{const u=O(c);u&&(e={fence:u,from:s+1})}if(!e)return r;const n=i(e.from,a.length).trimEnd();return n.
endsWith(e.fence)&&r.push(n.slice(0,-e.fence.length)),r}}),87334:(function(C,P,t){t.d(P,{R:()=>Me});var h=t(32133),E=t(8044),v=t(87239),b=t(57020),O=t(40136),g=t(9259),m=t(21302),p=t(87177),o=t(44432),
r=t(14039),a=t(2274),e=t(47950),i=t(21628),n=t(18144),s=t(18331);const c=3,u={whyNone:"`baseline-outputs` matches no file"};function M(dt,{head:gt,workspace:Et}){if(dt.length===0)return;const Ot=new Set(
(0,e.$w)(gt).map(Mt=>Et.identityOf(Mt)));return dt.find(Mt=>Ot.has(Et.identityOf(Mt)))}async function l(dt){const{today:gt,workspace:Et,notes:Ot}=dt,Mt=(0,e.wI)(gt,Et),{paths:At,unmatched:It}=await(0,n.
lY)(gt.baselineOutputs,Et.files,Mt);It.length>0&&Ot.push({message:`\`baseline-outputs\`: no file matches ${(0,i.E5)(It)} yet.`});const ft=M(At,dt);if(ft)throw new O.yo(`${(0,i.aY)(ft)} holds today's o\
utputs and is in \`baseline-outputs\` too, so it would be compared with itself`,"Keep the baseline's outputs in files of their own, and narrow the patterns.",gt.placeOf(["baseline-outputs"]));return(0,e.
nG)(Et.files,At)}async function d(dt){const{before:gt,isDropped:Et,at:Ot,workspace:Mt}=dt;if("whyNone"in Ot||Et&&!gt.from)return[];const At=(0,e.wI)(gt,Mt),{paths:It}=await(0,n.lY)(gt.baselineOutputs,
Mt.files,At);return M(It,dt)?[]:(0,e.nG)(Mt.files,It)}function f(dt,{at:gt,committed:Et,head:Ot}){return"commit"in gt&&Et&&Et.cases.length>0?{commit:gt.commit,label:gt.label,cases:Et.cases,outputs:dt,
standsIn:!0}:{commit:null,label:"the baseline",cases:Ot.cases,outputs:dt,standsIn:!0}}function w(dt,{before:gt,isDropped:Et}){return dt.cases.length===0?!1:!(gt.outputs.length>0&&!Et)||dt.outputs.length>
0}function _({before:dt,committed:gt,workspace:Et}){const Ot=new Set(gt&&(0,e.$w)(gt));return!(0,e.HA)(dt).map((0,e.wI)(dt,Et)).every(At=>Ot.has(At))}function y({nearest:dt},{committed:gt,generated:Et}){
const Ot=new Set(gt&&(0,e.$w)(gt));return dt.distance>0&&Et.every(Mt=>Ot.has(Mt))}async function T(dt){const{today:gt,isDropped:Et,committed:Ot,generated:Mt,at:At}=dt,It=gt.baselineOutputs.length>0&&!Et,
ft=await(It?l(dt):d(dt));if(ft.length>0)return f(ft,dt);if("whyNone"in At)return It?u:At;const A=Ot!==void 0&&w(Ot,dt),Q=Mt.length>0||!A||_(dt)?await(0,s.I)(dt,At):void 0;if(Q&&"shelf"in Q){if(!A||!y(
Q,dt))return Q}else if(It&&Mt.length>0)return Q??u;if(A){const{cases:_t,outputs:St}=Ot;return{commit:At.commit,label:At.label,cases:_t,outputs:St,standsIn:!1}}if(Q&&await(0,e.qH)(dt.head,dt.workspace))
return Q;if(Mt.length===0)return{whyNone:`the suite's files are not on ${At.label}. Once they are, old failures no longer block`};const nt=(0,i.E5)(Mt,c);return Q??{whyNone:`git does not track ${nt} (\
commit the outputs, or give \`store: git\`)`}}var D=t(44045),x=t(50804),$=t(19756);async function j(dt,{today:gt,before:Et,workspace:Ot}){const Mt=A=>(0,n.lY)(A.sources,dt,(0,e.wI)(A,Ot),n.IM),At=await Mt(
gt);if(Et===gt)return At;const It=await Mt(Et);return{paths:[...new Set([...At.paths,...It.paths])],unmatched:At.unmatched}}async function V({today:dt,before:gt,workspace:Et}){return!gt.task||dt.task?
[]:(0,x.h)(gt,gt.task.line,Et)}async function z(dt){const{today:gt,commit:Et,holders:Ot,workspace:Mt}=dt,{repository:At}=Mt,It=Et&&At?await j(At.filesAt(Et),dt):{paths:[],unmatched:gt.sources.filter(_t=>!(0,n.
VB)(_t))},{paths:ft}=await j(Mt.files,dt),A=[...ft,...await V(dt)];if(await(0,e.PO)("sources",It.unmatched,gt,Mt,n.IM),!At||!Et)return[];if(Ot.now.length===0)return[];if(It.paths.length===0&&A.length===
0)return[];const k=new Set(await At.untracked(A)),Q=A.filter(_t=>!k.has(_t)),nt=await(0,$.Y)(Mt,Et,[...It.paths,...Q]);return nt.length===0?[]:(await(0,$.Y)(Mt,Et,[...Ot.before,...Ot.now])).length===0?
nt:[]}async function ut({cases:dt,outputs:gt},{repository:Et},Ot){const Mt=new Set([...dt,...gt].map(({path:At})=>At));return await Et?.untracked([...Mt],Ot)??[]}async function ot(dt,gt,Et){const{today:Ot,
before:Mt,at:At}=dt,It="commit"in At?At.commit:void 0,ft=It!==void 0||Ot.baselineOutputs.length>0,A=new Set(ft?await ut(gt,Et,It):[]),k=(0,e.$w)(gt).filter(Ut=>A.has(Ut)),Q=It?await(0,D.q)(dt,gt,A,It,
Et):void 0,nt=[...Q?.notes??[]],lt={...dt,head:gt,committed:Q,untracked:A,generated:k,workspace:Et,notes:nt},_t=await T(lt),St={before:Q?(0,e.$w)(Q):[],now:(0,e.$w)(gt).filter(Ut=>!A.has(Ut))},Dt="she\
lf"in _t||"standsIn"in _t&&_t.standsIn,$t={today:Ot,before:Mt,commit:It,holders:St,workspace:Et};return{baseline:_t,committed:Q,untracked:ft?[...A]:void 0,withoutHistory:Dt?[]:k,staleSources:dt.isDropped?
[]:await z($t),notes:nt}}var mt=t(68854),et=t(5096),K=t(10806),F=t(43213),I=t(5862),R=t(1766),H=t(79167),Y=t(87131),U=t(84679),Z=t(23194);const S=({criteria:dt})=>dt&&(0,I.$N)(dt.value()),J=({check:dt})=>/^([\w-]+): /.
exec(dt)?.[1];function W(dt,gt){const Et=new Set(gt.shownTrial.checks().map(({check:Ot})=>Ot));return new Set(dt.shownTrial.checks().filter(({check:Ot})=>!Et.has(Ot)))}function*X(dt,gt){for(const Et of dt){
const Ot=gt(Et);Ot!==void 0&&(yield[Ot,Et])}}function N({check:dt,criteria:gt}){const Et=gt?.value()?.expected;return dt===Y.aD&&(0,R.Gv)(Et)&&Et.type===Y.aD}function B(dt,gt){const Et=(0,Z.qS)(gt),Ot=({
status:Mt,details:At})=>Mt==="pending"||At?.explanation()?.detail===Y.I3;return Et.filter(({check:Mt})=>Mt===dt).every(Ot)}function q(dt,gt){const Et=W(gt,dt),Ot=W(dt,gt),Mt=new Map;for(const At of[S,
J]){const It=(0,H.oC)(X(Ot,At));for(const[ft,A]of(0,H.oC)(X(Et,At))){const k=It.get(ft);!A||!k||(Mt.set(A.check,k.check),Et.delete(A),Ot.delete(k))}}for(const At of Et)(dt.status==="pass"&&B(At.check,
gt)||N(At))&&Mt.set(At.check,Z.Db);return Mt}function at(dt,gt,Et){const Ot=new Map;for(const At of gt.cases()){const It=dt.get(At.id),ft=It&&q(At,It);ft?.size&&Ot.set(At.id,ft)}if(Ot.size===0)return dt;
const Mt=At=>dt.get(At);return(0,U.wr)(Et,(0,U.UX)(dt),Mt,At=>Ot.get(At))}var pt=t(24464),it=t(89161),tt=t(56566);class ht{constructor(){this.kept=new WeakMap}get(gt,Et,Ot){const Mt=this.kept.get(gt)??
new Map;this.kept.set(gt,Mt);const At=JSON.stringify(Et),It=Mt.get(At)??Ot();return Mt.set(At,It),It}}var yt=t(4093),vt=t(25803);const Ct=()=>!0;async function kt(dt,gt,Et,Ot){if(await dt.isBehindBrokenLink(
gt,Et))return Ct;const Mt=dt.filesAt(gt),At=new Set([await(0,yt.y)(dt,gt,Et)??Et,...Ot]),ft=!await Mt.has(Et)?await dt.yamlFilesWith(gt,["rule","reason"]):[],A=new Set;let k="";for(const Q of new Set(
[...At,...ft])){if(!await Mt.has(Q))continue;const nt=await(0,it.Mb)({source:Mt,path:Q}),lt=typeof nt=="string",_t=lt?await(0,vt.dU)(nt,Q).catch(()=>{}):void 0;for(const St of _t??[])A.add((0,vt.cu)(St));
if(!(_t||!At.has(Q))){if(!lt)return Ct;k+=nt}}return Q=>A.has((0,vt.cu)(Q))||k.includes(Q.reason)}const Bt=60,Kt=new ht,Jt=new ht;function Qt(dt,gt){return(0,e.wI)(dt,gt)(dt.waivers??vt.y0)}async function Zt(dt,gt,Et){
const{today:Ot,before:Mt,workspace:At}=Et,{repository:It}=At,ft=[Qt(Mt,At),(0,e.wI)(Ot,At)(vt.y0)],A=async(_t,St)=>{if(!St||!It)return{waivers:_t,at:St};const Dt=await Jt.get(At,[St.commit,gt,...ft],()=>kt(
It,St.commit,gt,ft));return{waivers:_t.filter(Dt),at:St}};if(dt.length===0)return[];const k=await A(dt,Et.at),Q=new Set(k.waivers),nt=dt.filter(_t=>!Q.has(_t)),lt=nt.length>0?await Et.findStartOfChange?.():
void 0;return!lt||!("commit"in lt)?[k]:[k,await A(nt,lt)]}function ne(dt,gt,Et){const[Ot]=dt;if(!Ot)return[];const Mt=Ot.id===void 0?"":` of ${(0,i.aY)(Ot.id,Bt)}`,At=`for \`${Ot.rule}\`${Mt}`,It=(0,tt.
hS)(dt.length,"waiver");return[{message:dt.length===1?`${It} (${At}) ${gt}`:`${It} (the first is ${At}) ${Et}`,location:Ot.location}]}function re(dt){return ne(dt,"has expired, and can be deleted.","h\
ave expired, and can be deleted.")}function Gt({waivers:dt,at:gt}){if(!gt){const Et="no `until`, and with no baseline commit only dated waivers count.";return ne(dt,`has ${Et}`,`have ${Et}`)}return ne(
dt,`is spent, since ${gt.label} has it too. Delete it.`,`are spent, since ${gt.label} has them too. Delete them.`)}function oe({location:dt,...gt}){return gt}async function ue(dt){const{today:gt,date:Et,
workspace:Ot}=dt,Mt=Qt(gt,Ot);if(!await Ot.files.has(Mt)){if(gt.waivers===void 0||dt.mayBeNew)return{file:Mt,waivers:[],notes:[]};throw new O.yo(`\`waivers\`: there is no file ${(0,i.aY)(gt.waivers)}`,
"Mend the path, or create the file: it may be empty.",gt.placeOf(["waivers"]))}const It=(await Kt.get(Ot,[Mt],async()=>(0,vt.dU)(await(0,it.Bl)({source:Ot.files,path:Mt}),Mt))).filter(({suite:nt})=>nt===
void 0||nt===gt.name),ft=It.filter(({until:nt})=>nt!==void 0&&nt<Et),A=It.filter(({until:nt})=>nt===void 0),k=await Zt(A,Mt,dt),Q=new Set([...ft,...k.flatMap(({waivers:nt})=>nt)]);return{file:Mt,waivers:It.
filter(nt=>!Q.has(nt)).map(oe),notes:[...re(ft),...k.flatMap(Gt)]}}var fe=t(92465),me=t(75632),he=t(44506),we=t(96083);async function Le(dt,{committed:gt},Et,Ot){const{at:Mt}=dt;if(!("commit"in Mt)||!gt||
gt.cases.length===0)return;const At=gt.cases.map(({path:k})=>k),It=Et?.job.cases.map(({path:k})=>k);if(At.join("\0")===It?.join("\0")&&await Ot.workspace.repository?.areUnchanged(At,Mt.commit))return;
const A={...Mt,cases:gt.cases,outputs:[],standsIn:!1};return(0,fe.Z)(dt,A,void 0,{...Ot,tracedId:void 0})}function Oe(dt,gt){const Et=!dt.hasOwnIds&&gt?.hasOwnIds===!0;return{hasPositionalIds:dt.hasPositionalIds,
hasOtherIds:Et}}function ce(dt,gt,Et,Ot,Mt){const At=Ot.pairing==="assumed"&&Et.commit===null,It=dt.today.from!==void 0&&gt.withoutHistory.length>0;return{mayLackCases:!("commit"in dt.at)||Ot.isCutShort===
!0||It,mayLackOutputs:Ot.skippedCount>0||gt.committed?.lacksOutputFile===!0,mayBeUnfinished:Et.standsIn,isOrderInDoubt:At||Ot.pairing==="contradicted",...Oe(Ot,Mt)}}async function $e(dt,gt,Et,Ot,Mt){const{
commit:At,label:It,nearest:ft,areCasesTracked:A}=gt,k=await new we.W(dt,gt,Mt).grade(Et,Ot),nt={holdsUntrackedFiles:!0,mayBeUnfinished:!0,mayLackCases:k.isCutShort===!0||ft.distance>0&&!A,isOrderInDoubt:k.
pairing==="contradicted",...Oe(k,Et)};return{about:{commit:At,label:It},graded:k,gaps:nt}}async function Be(dt,gt,Et,Ot,Mt){const At=gt.baseline,It=Ot?Et:void 0;if("whyNone"in At){const Q=await Le(dt,
gt,It,Mt);return{about:At,graded:Q,gaps:{}}}if("shelf"in At)return $e(dt,At,Et,It,Mt);const ft=await(0,fe.Z)(dt,At,It,Mt),A=ce(dt,gt,At,ft,Et);return{about:ft.pairing==="miscounted"&&Et?{whyNone:`the \
outputs on ${At.label} cannot be matched with its cases`}:{commit:At.commit,label:At.label},graded:ft,gaps:A}}const Yt={cases:[],outputs:[]};function Te({written:dt,redact:gt}){const Et=Object.entries(
(0,E.M)(dt,gt)).filter(([Ot])=>Ot in K.s0);return Object.fromEntries(Et.map(([Ot,Mt])=>[Ot,(0,I.$N)(Mt)]).sort())}function je({today:dt}){if(dt.listsChecks)return dt.from?[]:dt.checks.map(({name:gt,graderName:Et})=>({
name:gt,grader:Et}))}function Ne(dt,gt){const Et=new Set([...dt,...gt].filter(et.cP).map(({name:Ot})=>Ot));return dt.map(({name:Ot})=>Ot).filter(Ot=>Et.has(Ot))}async function Ue(dt,gt,Et){const{today:Ot,
before:Mt,findStartOfChange:At}=dt,{workspace:It,date:ft}=Et,A="commit"in dt.at?dt.at:void 0,k=gt??Yt,Q=Et.isWaiving||!gt,nt=await ue({today:Ot,before:Mt,at:A,findStartOfChange:At,date:ft,mayBeNew:Q,workspace:It}),
lt=await ot(dt,k,It);await(0,fe.p)(lt,It);const _t=gt&&await(0,he.q7)(Ot,gt,Et),St=gt?.binder.usedFiles??[],Dt={notes:A?await(0,a.T)(It,A.commit,St):[]},Ut=(0,I.$N)(Mt.written)===(0,I.$N)(Ot.written)&&
Dt.notes.length===0,zt={...Et,headAliases:_t?.aliases},qt=await Be(dt,lt,_t,Ut,zt),Nt=_t!==void 0&&_t.run.passed<_t.run.total,Xt=lt.untracked??(Nt?await ut(k,It):[]),ee=[dt,Dt,lt,_t,qt.graded,nt],ze={
name:Ot.name,grader:(0,F.Iy)(Ot),checks:je(dt),terms:(0,me.w)(Ot),isImported:Ot.from!==void 0,classifiers:Ne(gt?.checks??[],qt.graded?.job.checks??[]),acceptableChecks:Ot.from?[]:(0,mt.R)(gt?.checks??
[]),options:Te(Ot),rules:gt?Ot.rules:{...Ot.rules,metrics:[]},baseline:qt.about,gaps:qt.gaps,notes:ee.flatMap(os=>os?.notes??[]),untracked:Xt,withoutHistory:lt.withoutHistory,staleSources:lt.staleSources,
recording:Et.recordings?.get(Ot.name),waivers:nt.waivers,waiving:{file:nt.file,suite:Ot.name,since:A?.commit}},Ye=qt.graded?.run,ns=Ot.from&&_t&&Ye,Ze={facts:ze,head:_t?.run??(0,pt.d)(It),baseline:ns?
at(Ye,_t.run,It):Ye,traces:{head:_t?.traces??[],baseline:qt.graded?.traces??[]}},{task:qe}=Ot;if(!qe||!_t)return Ze;const{withTaskFacts:rs}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,26130));
return rs(Ze,{...Ot,task:qe},_t.job,It)}var Ae=t(80258),ie=t(77915),Ee=t(99969),We=t(54281);async function Ke({repository:dt},gt){const Et=await dt?.head();if(!Et)throw new O.yo("no commit is checked \
out","Run actions/checkout first, or commit something.");if(gt&&gt!==Et){const Ot=`the checkout is ${(0,tt.m_)(Et)}, and not the commit that was pushed`;throw new O.yo(Ot,"Remove `ref` from the checko\
ut step, and commit nothing before this one.")}return Et}function be(dt,gt){const{problem:Et,remedy:Ot,location:Mt}=(0,O.NR)(gt);return new O.yo(`${dt}: ${Et}`,Ot,Mt)}async function ae(dt,gt,Et){const[
Ot]=await(0,$.Y)(Et,gt,(0,e.$w)(dt));if(Ot===void 0)return;const Mt="git tracks this file, so its committed copy is the baseline";throw new O.yo(Mt,"Run `git rm --cached` on it, and add it to .gitigno\
re.",{file:Ot})}async function Fe(dt,gt,Et,Ot){const Mt=Ot.repository.filesAt(Et),It=[...gt.outputs.length>0?dt.cases:[],...dt.sources],{paths:ft}=await(0,n.lY)(It,Mt,(0,e.wI)(dt,Ot),!0),[A]=await(0,$.
Y)(Ot,Et,ft);if(A===void 0)return;const k="this file has uncommitted changes, so the outputs may not be those of `HEAD`";throw new O.yo(k,"Commit or stash them, and make the outputs again.",{file:A})}
function Se(dt){if(dt!==0)throw new O.yo((0,Ee.GV)(dt),"Run `gradegate record` first.")}async function Ce(dt,gt,{shard:Et,pushed:Ot,isFinished:Mt,staleCount:At,outputsToStore:It}){const ft={suite:dt.name,
done:void 0,fault:void 0};if(dt.store===void 0)return ft;try{const A=await(0,e.kw)(dt,gt),k=await Ke(gt,Ot);if(!await(0,e.qH)(A,gt))return await ae(A,k,gt),ft;Ot||(await Fe(dt,A,k,gt),Se(At));const Q=await We.
$.of(dt,gt),nt=It?[It]:A.outputs,lt=await Q.save({cases:A.cases,outputs:nt},k,Et);ft.done=`Stored the outputs of ${(0,i.aY)(dt.name)} for ${(0,tt.m_)(k)}.`,await Q.prune(lt,Mt)}catch(A){const k=ft.done?
"old runs could not be deleted from the store":"the outputs could not be stored";ft.fault=be(k,A)}return ft}function ye(dt,gt){const{given:Et,typed:Ot=Et,trigger:Mt}=dt,At=Mt?.pullRequest?.baseBranch,
It=!Mt||At!==void 0&&At===Mt.defaultBranch,ft=gt.every(({today:Q})=>Q.baseline==="auto"),A=gt[0]?.at,k=(0,E.M)(Ot.written,gt.flatMap(({today:Q})=>Q.redact));return It||!ft||!A||!("commit"in A)?(0,v.Y)(
k):(0,v.Y)({...k,baseline:A.commit})}async function He(dt,gt){const{given:Et,workspace:Ot,trigger:Mt,fastPath:At=new r.O}=dt,{options:It}=Et,ft=await(0,h.kG)(Et,Ot),A=ft.filter(({name:Dt})=>It.suite?.
includes(Dt)??!0),k=await(0,Ae.C)(A,{workspace:Ot,trigger:Mt,shard:It.shard}),Q=new Map;for(const Dt of A)Q.set(Dt.name,await(0,he.QG)(Dt,Ot));const nt=({name:Dt})=>Q.get(Dt)?.binder.usedFiles??[],lt=await new h.
xB(ft,nt,Et,Ot,Mt).plan(A);lt.some(({today:Dt})=>Dt.redact.length>0)&&Ot.hushPrograms();const _t={workspace:Ot,date:gt,tracedId:It.case,shard:It.shard,isWaiving:It.reason!==void 0,fastPath:At,recordings:k},
St=[];for(const Dt of lt){const $t=await Ue(Dt,Q.get(Dt.today.name),_t);St.push(await(0,ie.C)($t,Dt.today,Ot))}return{suites:St,chosen:A,arguments:ye(dt,lt)}}async function Ge(dt,gt){const{mergeReports:Et}=await t.
e(0).then(t.bind(t,65315));return Et(gt,dt.given,dt.workspace,dt.trigger)}function Ve(dt){const gt=new Set,Et=Ot=>{const Mt=JSON.stringify(Ot),At=gt.has(Mt);return gt.add(Mt),!At};return dt.map(Ot=>({
...Ot,notes:Ot.notes.filter(Mt=>Mt.location?.file!==Ot.waiving.file||Et(Mt))}))}function ve(dt){const gt={...dt.facts.rules,failOn:[],criticalTags:[],metrics:[],alpha:0};return{...dt,facts:{...dt.facts,
rules:gt}}}async function ge(dt,gt){const Et=await dt.repository?.head().catch(O.NR);if(!(Et instanceof O.yo))return Et??null;const Ot=`A shard could not record its commit, so the merge cannot tell wh\
ether it is left over from another run: ${Et.problem}`;return gt[0]?.facts.notes.push({message:Ot}),null}async function pe(dt,{chosen:gt=[],suites:Et},Ot){const{given:Mt,workspace:At,trigger:It,savesOutputs:ft}=dt;
if(!ft&&!(It&&(0,g.J)(It)))return[];const A=[];for(const k of gt){const{facts:Q,outputsToStore:nt}=Et.find($t=>$t.facts.name===k.name),lt=Q.staleCases?.length??0,{counts:_t}=Ot.find(({name:$t})=>$t===
k.name),St=_t.pending+_t.error+lt===0,Dt={shard:Mt.options.shard,pushed:It?.sha,isFinished:St,staleCount:lt,outputsToStore:nt};A.push(await Ce(k,At,Dt))}return A}function Ie(dt,gt){const Et=gt.find(Ot=>Ot.
suite===dt.name)?.fault;return Et?{...dt,notes:[(0,b.$)(Et),...dt.notes]}:dt}function De(dt,gt,Et){const{name:Ot,baseline:Mt,withoutBaseline:At,counts:It}=dt,ft=gt.some(k=>k.suite===Ot&&k.done),A=Et.some(
k=>k.name===Ot&&k.baseline!=="none");return Mt||!At||!ft||!A?dt:{...dt,withoutBaseline:(0,m.sm)(At,It.pass>0)}}async function Me(dt){const{given:gt,workspace:Et,now:Ot}=dt,{shard:Mt,"merge-reports":At=[]}=gt.
options,It=Ot.toISOString().slice(0,10),ft=At.length>0?await Ge(dt,At):await He(dt,It),A=Mt?await ge(Et,ft.suites):null,k=Mt?ft.suites.map(ve):ft.suites,Q=Ve(await Promise.all(k.map(o.S))),nt=await pe(
dt,ft,Q),lt=Q.map(Ut=>Ie(Ut,nt)).map(Ut=>De(Ut,nt,ft.chosen??[])),St={verdict:lt.some(p.lT)?"blocked":"pass",suites:lt,date:It,savings:nt,arguments:ft.arguments};if(!Mt)return St;const{shardLines:Dt}=await t.
e(0).then(t.bind(t,94875)),$t={shard:Mt,commit:A,arguments:ft.arguments};return{...St,shard:{...Mt,lines:()=>Dt($t,ft.suites)}}}}),92465:(function(C,P,t){t.d(P,{Z:()=>w,p:()=>d});var h=t(29061),E=t(21628),
v=t(15471),b=t(11651),O=t(40136),g=t(56566),m=t(49411),p=t(30473),o=t(6249),r=t(34765);const a=r.Mz.stop("error","grader-error",{message:"has no grader"}),e=r.Mz.pass({pass:!0});function i({name:_,graderName:y,
tags:T,fields:D},x){return{name:_,graderName:y,graderOptions:{},tags:T,fields:D,grader:{reads:"text",needsExpected:!1,grade:()=>x},...{extract:[],extractExpected:[]}}}class n{constructor(y,T,D){this.planned=
y,this.notes=[];const x=T&&D.repository?.filesAt(T),$=x?[x,D.files]:[D.files];this.oldBinder=new p.v(D,$,y.before.directory),this.todaysBinder=new p.v(D,[D.files],y.today.directory)}get usedFiles(){return this.
oldBinder.usedFiles}counterpartOf(y){const{today:T,isDropped:D}=this.planned;if(!D&&!(T.from&&!this.planned.before.from))return T.checks.find(({name:x,isListed:$})=>x===y.name||!$&&!y.isListed)}bindAsItWas(y,T){
const D={...y,name:T.name};return(0,m.WV)(y.graderName)&&(0,m.WV)(T.graderName)?this.todaysBinder.bind({...D,graderName:T.graderName}):this.oldBinder.bind(D)}async bindKept(y,T){try{return await this.
bindAsItWas(y,T)}catch(D){if(!(D instanceof O.yo))throw D;const x=this.planned.isInHistory?"The commit's own grader cannot be set up, so today's grades it: ":"The baseline's grader cannot be set up, s\
o today's grades both sides: ";return this.notes.push({message:x+(0,E.aY)(D.problem)}),this.todaysBinder.bind({...T,tags:y.tags})}}async bindLost(y){try{if(y.graderName!=="command")return await this.oldBinder.
bind(y)}catch(D){if(!(D instanceof O.yo))throw D}if(this.planned.isDropped)return i(y,a);if(this.planned.isInHistory)return this.notes.push({message:`The commit's check ${(0,E.aY)(y.name)} is not run,\
 so it is unknown whether the cases that have it passed.`}),i(y,a);const T=`The baseline's check ${(0,E.aY)(y.name)} is not run, and is taken to have passed.`;return this.notes.push({message:T}),i(y,e)}async bind(){
const{before:y}=this.planned,T=[];for(const D of y.checks){const x=this.counterpartOf(D);T.push(await(x?this.bindKept(D,x):this.bindLost(D)))}return{checks:T,readOwnChecks:(0,o.q)(y,this.oldBinder)}}}
var s=t(44506),c=t(92429);function u(_,y,T){if(!_?.location)return[];const D=`${(0,g.hS)(y,"record")} on ${T} could not be read`,x=y>1?"were skipped. The first":"was skipped",$=(0,E.aY)(`${(0,v.j$)(_.
location)}: ${_.problem}`,300);return[{message:`${D}, and ${x}: ${$}`}]}function M({cases:_,outputs:y}){return[..._,...y].map(({path:T})=>T)}async function l(_,y,{repository:T}){if(!_.commit||_.standsIn||
_.isStored||!T)return!1;const D=M(y);return D.join("\0")!==M(_).join("\0")?!1:T.areUnchanged(D,_.commit)}async function d({baseline:_},{repository:y}){!("cases"in _)||!_.commit||await y?.readAhead(M(_),
_.commit)}function f({before:_,today:y}){const T=(0,h.Eh)(y.outputFields??y.fields);return{..._,rules:y.rules,redact:y.redact,fields:{...T,..._.fields},outputFields:_.outputFields&&{...T,..._.outputFields}}}
async function w(_,y,T,D,x){const{workspace:$,tracedId:j,fastPath:V,headAliases:z}=D;if(T&&j===void 0&&await l(y,T.job,$))return{...T,notes:[],skippedCount:0};_.today.redact.length>0&&$.hushPrograms();
const ot=new n(_,y.commit,$);let mt,et=0;const K=(0,s.vw)(f(_),{...y,...await ot.bind()},D),F={...K,cases:K.importing&&y.standsIn?y.outputs:y.cases,importing:K.importing&&{...K.importing,isBaseline:!0,
headAliases:z},isJoined:y.standsIn||(y.isStored?y:_.before).outputs.length>0,isWanted:x,skipsUnanswered:y.commit===null,onUnreadable(I){mt??=(0,b.Qh)(I,_.today.redact),et++}};try{const I=await(0,c.b)(
F,V?.hook(T)),R=u(mt,et,y.label),{notes:H,usedFiles:Y}=ot;return{...I,notes:[...H,...R],skippedCount:et,usedFiles:Y}}catch(I){if(!(I instanceof O.yo)||_.isInHistory)throw I;const R=`at the baseline, ${y.
label}, ${I.problem}`;throw new O.yo(R,I.remedy,I.location)}}}),75632:(function(C,P,t){t.d(P,{w:()=>b});var h=t(31094),E=t(57621);function v(O){return(0,E.f)({...O,at:O.at&&(0,h.$2)(O.at),hasConstant:O.
expected!==void 0,isNegated:O.isNegated===!0,extracts:O.extract.length>0})}function b({from:O,checks:g}){return O?[]:g.map(m=>[m.name,v(m)])}}),19045:(function(C,P,t){t.d(P,{E:()=>v,q:()=>b});var h=t(
40136),E=t(67648);async function v(O,g){if(!(O instanceof h.IO))return O;const m=g.find(({path:o})=>o===O.location?.file),p=m&&await(0,E.bo)(m);return p?new h.IO(O.problem,p,O.location):O}async function b({
job:O,run:g}){const[m]=O.cases,p=g.passed===0&&g.at(0)?.status==="error",o=m&&p&&!O.importing?await(0,E.bo)(m):"";return m&&o?[{message:o,location:{file:m.path}}]:[]}}),44506:(function(C,P,t){t.d(P,{QG:()=>i,
R3:()=>e,ZB:()=>s,q7:()=>c,vw:()=>n});var h=t(30473),E=t(6249),v=t(8044),b=t(19057),O=t(47950),g=t(5862),m=t(70886),p=t(11651),o=t(23194),r=t(19045),a=t(92429);async function e(u,M){u.redact.length>0&&
M.hushPrograms();const l=new h.v(M,[M.files],u.directory),d=[];for(const w of u.checks)d.push(await l.bind(w));const f=(0,E.q)(u,l);return!f&&!u.from&&(0,b.TB)(u,d.map(({name:w})=>w)),{binder:l,checks:d,
readOwnChecks:f}}async function i(u,M){return{...await e(u,M),...await(0,O.kw)(u,M)}}function n(u,{cases:M,outputs:l,checks:d,readOwnChecks:f},{workspace:w,shard:_,tracedId:y}){const T=et=>{throw(0,p.
Qh)(et,u.redact)},{fields:D,outputFields:x,encoding:$,cellLists:j,trialsRequired:V}=u,z=[...u.cases,...u.outputs,...u.baselineOutputs],ut=new Set(z.map((0,O.wI)(u,w))),ot={fields:D,outputFields:x,trialsRequired:V,
shard:_,tracedId:y,workspace:w},mt={encoding:$,cellLists:j,namedPaths:ut};return{cases:M,outputs:l,isJoined:l.length>0,isRecorded:u.task!==void 0,checks:d,readOwnChecks:f,importing:u.from&&{tool:u.from,
directory:w.resolve(u.directory),redacted:u.redact},watches:(0,m.Jw)(u.rules.metrics??[]),...ot,...mt,onUnreadable:T}}function s({redact:u,written:M},{binder:l}){if(u.length===0)return l.warnings();const d=(0,g.
As)((0,v.M)(M,u)),f=w=>w.split(/[`: ]+/).every(_=>d.includes(_));return l.warnings().map(w=>(0,p.X)(w,f))}async function c(u,M,l){const d=n(u,M,l),f=await(0,a.b)(d,l.fastPath?.hook()).catch(async _=>{
throw u.from?_:await(0,r.E)(_,M.cases)});if((M.readOwnChecks||u.from)&&!l.shard){const _=f.run.checkNames.filter(T=>T!==o.Db),y=u.from?[]:M.checks.map(({name:T})=>T);(0,b.TB)(u,[...new Set([...y,..._])])}
const w=s(u,M).map(_=>({message:_,isOfEveryCase:!0}));return{...f,notes:[...await(0,r.q)(f),...f.notes,...w]}}}),80258:(function(C,P,t){t.d(P,{C:()=>E});var h=t(44506);async function E(v,b){const O=v.
filter(({records:p})=>p);if(O.length===0)return new Map;for(const p of v)await(0,h.R3)(p,b.workspace);const{recordSuites:g}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,86843)),m=await g(O,b);
return new Map(m.map(({suite:p,made:o,reused:r})=>[p.name,{made:o,reused:r}]))}}),92429:(function(C,P,t){t.d(P,{b:()=>E});var h=t(17576);async function E(v,b){if(!v.importing)return(0,h.R)(v,b);const{
importFiles:O}=await t.e(312).then(t.bind(t,4206));return O(v,v.importing)}}),96083:(function(C,P,t){t.d(P,{W:()=>s});var h=t(63282),E=t(56566),v=t(84679),b=t(92465),O=t(22085),g=t(45764);function m(c,u){
return c.status!=="error"?c.status!=="pending":!u&&c.role!==void 0}function p(c,u){if((0,g.O2)(c,g.cG).length===0)return!1;const M=new Set((0,g.O2)(c,g.YX)),l=new Set(u.flatMap(f=>(0,g.O2)(f,g.cG))),d=f=>!M.
has(f)&&!l.has(f);return u.some(f=>(0,g.O2)(f,g.YX).some(d))}class o{constructor(u,M,l){this.trialsNow=M,this.isImported=l,this.finished=[],this.added=[],this.passesNeeded=1,this.isMended=!1,u&&this.add(
u),this.isMended=!1}get hasTrials(){return this.base!==void 0}get isWhole(){return this.finished.length>=Math.max(this.base?.trialCount??1,this.trialsNow)}add(u){if(p(u,this.added))return;this.added.push(
u);const M=u.trials().filter(w=>m(w,this.isImported));if(M.length===0)return;this.base||(this.passesNeeded=u.passesNeeded),this.base??=u;const l=Math.max(this.base.trialCount,Math.min(this.trialsNow,u.
trialCount)),d=M.slice(0,Math.max(0,l-this.finished.length));this.finished=[...this.finished,...d],this.isMended||=d.length>0,d.length>0&&l>this.base.trialCount&&this.base.status!=="pass"&&(this.passesNeeded=
u.passesNeeded)}toCase(){const u=this.base,l=u.trials().filter(f=>!m(f,this.isImported)).slice(0,Math.max(0,u.trialCount-this.finished.length)),d=[...this.finished,...l];return{at:u.at,tags:u.tags,passesNeeded:this.
passesNeeded,trials:()=>d}}}const r=5;function a({shownResult:c}){return c.details?.explanation()?.detail?.replace(/\n.*|\d+/gs,"")}function e(c,u){return(0,g.wy)(c,u)&&a(c)===a(u)}class i{constructor(u,M,l){
this.head=u,this.nearest=M,this.areCasesTracked=l,this.mended=new Map,this.sought=new Map,this.fullerRuns=[],this.runsSearched=0,this.mayLackCases=!l&&M.isCutShort===!0;const d=M.job.importing!==void 0;
for(const f of u.run.cases()){const w=M.run.get(f.id),_=!l&&(M.isCutShort||f.status!=="pass");if(w?e(f,w):!_)continue;const y=new o(w,f.trialCount,d);if(y.isWhole)continue;const T=(0,g.wy)(f,w);this.sought.
set(f.id,{asked:w??f,isAbsent:!w,isSkipped:T,mended:y})}}get isOver(){return this.sought.size===0&&!this.mayLackCases}isSought(u){return this.sought.has(u)||this.mayLackCases&&this.isInNeither(u)}isInNeither(u){
return!this.head.run.get(u)&&!this.nearest.run.get(u)}removedCase(u){if(this.isInNeither(u))return this.fullerRuns.find(M=>M.get(u))?.get(u)}searchIn({run:u,isCutShort:M}){this.mayLackCases&&this.fullerRuns.
push(u),this.mayLackCases&&=M===!0,M||this.runsSearched++;const l=this.runsSearched>=r;for(const[d,{asked:f,isAbsent:w,isSkipped:_,mended:y}]of this.sought){const T=u.get(d),D=T!==void 0&&(0,O.Mv)(f,T);
D&&y.add(T),y.isMended&&this.mended.set(d,y);const x=T?!D:this.areCasesTracked,$=y.hasTrials||_||w&&!T;(y.isWhole||x||l&&$)&&this.sought.delete(d)}}}function n(c,u){return c===0?[]:[{message:`${(0,E.hS)(
c,"case lacks","cases lack")} finished outputs on ${u}, so earlier runs stand in for those.`}]}class s{constructor(u,M,l){this.planned=u,this.stored=M,this.context=l,this.commit="commit"in u.at?u.at.commit:
null}async gradePart(u,M,l){const{shard:d}=u,{shelf:f,label:w}=this.stored,_={...await f.open(u),commit:this.commit,label:w,standsIn:!1,isStored:!0},y=d&&(T=>(0,h.O)(T,d)&&(l?.(T)??!0));return(0,b.Z)(
this.planned,_,M,this.context,y??l)}async gradeRun({parts:u},M,l){const{shard:d,workspace:f}=this.context,w=u.length===d?.count?u[d.index-1]:void 0,_=[];for(const D of w?[w]:u)_.push(await this.gradePart(
D,M,l));const[y]=_;if(_.length===1)return y;const T=_.map(({run:D})=>D);return{...y,run:(0,v.wr)(f,(0,v.UX)(...T),D=>T.find(x=>x.get(D))?.get(D)),traces:_.flatMap(({traces:D})=>D),skippedCount:Math.max(
..._.map(({skippedCount:D})=>D)),isCutShort:_.some(({isCutShort:D})=>D)}}async start(u){const{committed:M,label:l,nearest:d,earlier:f}=this.stored;if(!M)return[await this.gradeRun(d,u),f];const w={...M,
commit:this.commit,label:l,standsIn:!1};async function*_(){yield d,yield*f}return[await(0,b.Z)(this.planned,w,void 0,this.context),_()]}async grade(u,M){const{areCasesTracked:l,nearest:d,label:f}=this.
stored,[w,_]=await this.start(M);if(!u)return w;const y=new i(u,w,l),{mended:T,fullerRuns:D}=y,{tracedId:x="",workspace:$,shard:j}=this.context;let{traces:V}=w,z=0;for await(const et of y.isOver?[]:_){
const K=T.has(x),F=await this.gradeRun(et,void 0,I=>y.isSought(I));if(y.searchIn(F),!K&&T.has(x)&&(V=F.traces),et===d&&(z=T.size),y.isOver)break}if(T.size===0&&D.length===0&&!j)return w;const ut=(0,v.
UX)(w.run,u.run,...D),ot=(0,v.wr)($,ut,et=>T.get(et)?.toCase()??w.run.get(et)??y.removedCase(et)),mt=[...w.notes,...n(T.size-z,f)];return{...w,run:ot,traces:V,notes:mt}}}}),77915:(function(C,P,t){t.d(
P,{C:()=>b,V:()=>E});var h=t(22085);async function E(O,g,m){if(g.redact.length===0)return O;const{copyWithoutValues:p}=await t.e(72).then(t.bind(t,77525));return p(O,g,m)}function v(O,g){const m=[];for(const p of O.
cases()){const o=g.get(p.id),r=o?(0,h.F9)(p,o):h.qG;r!==h.qG&&m.push([p.id,r])}return m}async function b(O,g,m){if(g.redact.length===0)return O;const{facts:p,head:o,baseline:r}=O,a=await E(o,g,m),e=r!==
void 0&&r!==o;return{facts:{...p,redactedEdits:e?v(o,r):[]},outputsToStore:O.outputsToStore,head:a,baseline:e?await E(r,g,m):r&&a}}}),19756:(function(C,P,t){t.d(P,{Y:()=>v});function h(b,O){return Array.
from(b,([m,p])=>({path:m,contentId:p})).filter(({path:m})=>!O.has(m))}function E(b,O){const g=new Set(O.map(({contentId:m})=>m));return b.filter(({contentId:m})=>!g.has(m)).map(({path:m})=>m)}async function v({
repository:b,files:O},g,m){if(!b)return[];const p=b.filesAt(g),o=[],r=[],a=[];for(const M of new Set(m))await p.has(M)?o.push(M):r.push(M),await O.has(M)&&a.push(M);const e=await b.formerPaths(g,r);for(const{
path:M,isGuess:l}of e.values())!l&&!o.includes(M)&&o.push(M);const[i,n]=await Promise.all([b.contentIds(o,g),b.contentIds(a)]),s=a.filter(M=>i.has(M)&&i.get(M)!==n.get(M)),c=h(n,i),u=h(i,n);return[...s,
...E(c,u),...E(u,c)]}}),51004:(function(C,P,t){t.d(P,{Fo:()=>m,QQ:()=>b,tw:()=>o,v1:()=>p,wW:()=>g});var h=t(21628),E=t(40136),v=t(56566);const b="Name a revision with `baseline`, or give `baseline: n\
one`.",O=60;function g(r,a){return!a||r.startsWith(a)?{commit:r,label:(0,v.m_)(r)}:{commit:r,label:`${(0,h.aY)(a,O)} (${(0,v.m_)(r)})`}}async function m(r,a,e){const i=await r.obtain(a);if(i)return g(
i,e);throw new E.yo(`the baseline ${(0,h.aY)(a)} is not in this clone, and could not be fetched`,"Check its spelling. If it is right, push it, or check out with `fetch-depth: 0`.")}async function p(r,a,e){
const[i]=await r.parentsOf(a);return i?m(r,i,e):{whyNone:"this is the first commit"}}async function o(r,a,e){const i=await r.tipOf(e);if(!i){const s=`the branch ${(0,h.aY)(e)} was not found, so there \
is nothing to compare with`;throw new E.yo(s,b)}const n=await r.mergeBase(a,i);return n?g(n,e):{whyNone:`this branch shares no history with ${(0,h.aY)(e)}`}}}),44045:(function(C,P,t){t.d(P,{q:()=>l});
var h=t(76760),E=t(47950),v=t(21628),b=t(18144),O=t(11502),g=t(84e3),m=t(62531),p=t(57146),o=t(6875),r=t(97996);const a={expected:!1,readings:{expected:"text",answer:"text"}};async function e(d,f,w){if(f.
from){const{caseKeysIn:$}=await t.e(312).then(t.bind(t,76514));return{keys:await $(d,f.from,f.encoding),hasExpected:!0,hasOutput:!0}}const _=w==="outputs"?f.outputFields??f.fields:f.fields,y=w==="outp\
uts"?"outputs":"both",T=new g.Y({fields:_,option:"fields",holds:y,needs:a}),D=new O.l(T,()=>!1),x={keys:new Set,hasExpected:!1,hasOutput:!1};return await(0,r.w)(d,{encoding:f.encoding,sought:T.sought,
shortcut:void 0,progress:void 0,unreadable:()=>{},visit($,j){const V=T.typed($),z=T.trialOf(V,j),ut=D.idOf(V,z,j);T.idOf(V,j)===void 0&&T.inputOf(V)===void 0||x.keys.add(JSON.stringify([ut,z])),x.hasExpected||=
T.expectationOf(V).expected!==void 0,x.hasOutput||=T.outputsOf(V).some(({role:mt})=>mt!==void 0)}}),x}function i(d,f,w){return w==="outputs"?d.hasOutput:d.hasExpected===f.hasExpected&&(f.hasExpected||
d.hasOutput===f.hasOutput)}async function n(d,f,w,_,y){if(w.length===0||y.length===0)return[];const T=await e(w,f,d),D=T.keys.size>0,x=T.keys;for(const z of(await e(_,f,d)).keys)x.delete(z);if(D&&x.size===
0)return[];const $=new Set(w.map(({path:z})=>(0,m.V)(z))),j=y.filter(({path:z})=>$.has((0,m.V)(z))),V=[];for(const z of new Set([...j,...D?y:[]])){const ut=await e([z],f,d),ot=[...ut.keys].filter(mt=>x.
has(mt));if(!(!i(ut,T,d)||D&&ot.length===0)){for(const mt of ot)x.delete(mt);V.push(z)}}return V}async function s(d,f,w,_){const y=new Set([...w.cases,...w.outputs].map(({path:x})=>x)),T=x=>(0,o.bx)(x)||
d.from!==void 0&&p.wl.test(x),D=_.filter(({path:x})=>T(x)&&!y.has(x));return{cases:await n("cases",d,f.cases,w.cases,D),outputs:await n("outputs",d,f.outputs,w.outputs,D)}}function c(d,{oldPath:f,newPath:w}){
const _=h.posix.relative(`/${h.posix.dirname(w)}`,`/${d}`),y=h.posix.join(h.posix.dirname(f),_);return y==="."?"":y}async function u(d,f,w){const _=D=>c(w.resolve(D),f),{paths:y}=await(0,b.lY)(d,w.committed,
_),T=[];for(const D of y)await w.workingTree.has(D)||T.push(D);return T}async function M(d,f,w){const{paths:_,unmatched:y}=await(0,b.lY)(d,w.committed,w.resolve),T=y.length>0,D=[];for(const{path:z}of f){
const ut=w.formerPaths.get(z);!ut||ut.isGuess&&!T||D.push({oldPath:ut.path,newPath:z})}const[x]=D,$=[...y,...d.filter(b.VB)],j=x?await u($,x,w):[],V=D.map(({oldPath:z})=>z);return(0,E.nG)(w.committed,
new Set([..._,...V,...j]))}async function l({today:d,before:f,isInHistory:w},_,y,T,D){const{repository:x}=D;if(!x)return;const $=x.filesAt(T),j=new Set;for(const{path:U}of[..._.cases,..._.outputs])await $.
has(U)||j.add(U);const V=[...j].filter(U=>!y.has(U)),z={committed:$,workingTree:D.files,resolve:(0,E.wI)(f,D),formerPaths:await x.formerPaths(T,V)},ut=f.outputs.length>0,ot={cases:await M(f.cases,_.cases,
z),outputs:ut?await M(f.outputs,_.outputs,z):[]},mt=({path:U})=>j.has(U),et={cases:_.cases.filter(mt),outputs:_.outputs.filter(mt)},F=f===d&&j.size>0?(0,E.nG)($,await x.deletedSince(T)):[],I=await s(d,
et,ot,F),R=w?"the suite":"the baseline",H=[...I.cases,...I.outputs].map(({path:U})=>({message:`${(0,v.aY)(U)} is gone, and is taken as part of ${R}, since new files hold its cases.`})),Y=({path:U})=>!z.
formerPaths.has(U);return{cases:[...ot.cases,...I.cases],outputs:[...ot.outputs,...I.outputs],lacksOutputFile:et.outputs.some(Y),notes:H}}}),6414:(function(C,P,t){t.d(P,{M:()=>u,r:()=>M});var h=t(21628),
E=t(40136),v=t(9259),b=t(51004);async function O(l,d,{sha:f,pullRequest:w}){if(!w)throw new E.yo("the event names no pull request",b.QQ);const{baseBranch:_}=w,y=d===w.head,T=d===f,[,D]=await l.parentsOf(
d);if(!y&&D&&(T||D===w.head))return(0,b.v1)(l,d,_);const $=await(0,b.tw)(l,d,_);if(!("commit"in $&&$.commit===d))return $;if(y){const V=await(0,b.Fo)(l,w.base),z=await l.mergeBase(d,V.commit);return(0,b.
wW)(z??V.commit,_)}if(T)return(0,b.v1)(l,d,_);throw new E.yo(`the checkout is the base branch ${(0,h.aY)(_)}, not the pull request`,"Remove `ref` from the checkout step.")}async function g(l,d,{previous:f,
defaultBranch:w}){const y=f&&/[^0]/.test(f)?await l.obtain(f):void 0;return y&&y!==d?(0,b.wW)(y,w):(0,b.v1)(l,d,w)}async function m(l,d,{queuedFor:f,defaultBranch:w,previous:_}){const y=f??w;if(!y)throw new E.
yo("the event names no branch to merge into",b.QQ);const T=await(0,b.tw)(l,d,y);return"commit"in T&&T.commit===d?(0,b.Fo)(l,_??`${d}^`,y):T}function p(){return new E.yo("the working directory is not a\
 git checkout, so the baseline cannot be read","Run actions/checkout first, with git installed. If it has a `path`, set `working-directory` to it. Or give `baseline: none`.")}function o({event:l}){return new E.
yo(`on \`${l}\` the checkout is not the pull request, so its changes would not be graded`,"Run on `pull_request`. Or check the pull request out with the checkout step's `ref`, and name the branch to c\
ompare with in `baseline`.")}function r({event:l}){return l==="pull_request_target"||l==="workflow_run"}async function a({repository:l,trigger:d},f){const w=d?/^refs\/heads\/(.+)/.exec(d.ref)?.[1]:await l.
branch();return w!==void 0&&w!==f}async function e(l){const{repository:d,head:f,trigger:w}=l,_=w?.defaultBranch??await d.defaultBranch();if(!_)throw new E.yo("the default branch could not be told",b.QQ);
const y=await(0,b.tw)(d,f,_);if(!("commit"in y)||y.commit!==f)return y;if(w?.isAboutPullRequest)throw o(w);return!await l.isUntouched(f)||await a(l,_)?y:(0,b.v1)(d,f,_)}function i(l){const{event:d,pullRequest:f}=l;
return d==="pull_request"||f?O:d==="merge_group"?m:(0,v.J)(l)?g:void 0}async function n(l){const{repository:d,trigger:f}=l;if(f&&r(f))throw o(f);const w=f&&i(f),_=await d?.head();if(d&&_)return f&&w?w(
d,_,f):e({...l,repository:d,head:_});if(w)throw p();return{whyNone:d?"the repository has no commit yet":"this is not a git repository"}}async function s(l,d){const{repository:f,head:w}=l,{event:_,sha:y,
pullRequest:T,defaultBranch:D,isAboutPullRequest:x}=d,$=T?.baseBranch??D;if(_!=="pull_request_target"&&!x||w!==y||w===T?.head||!$)return!1;const[,j]=await f.parentsOf(w);if(j&&j===T?.head)return!1;const V=await(0,b.
tw)(f,w,$);return"commit"in V&&V.commit===w&&l.isUntouched(w)}async function c(l,d){const{repository:f,trigger:w}=d,_=await f?.head();if(!f||!_)throw p();const y=await(0,b.Fo)(f,l,l);if(w&&await s({...d,
repository:f,head:_},w))throw o(w);if(y.commit!==_||!await d.isUntouched(_))return y;if(w)return n(d);const T=`The baseline ${(0,h.aY)(l)} is the checked-out commit, and the suite's files are untouche\
d, so they are compared with themselves. Leave \`--baseline\` out, or name another.`;return{...y,warning:T}}async function u(l,d){return l==="none"?{whyNone:"`baseline` is `none`"}:l==="auto"?n(d):c(l,
d)}async function M(l){const{repository:d,trigger:f}=l,w=await d?.head(),_=f?.pullRequest?.baseBranch??f?.defaultBranch;return f&&r(f)&&d&&w&&_?(0,b.tw)(d,w,_):n(l)}}),4093:(function(C,P,t){t.d(P,{y:()=>h});
async function h(E,v,b){return await E.filesAt(v).has(b)?b:(await E.formerPaths(v,[b])).get(b)?.path}}),69397:(function(C,P,t){t.d(P,{B:()=>o,H:()=>p});var h=t(76760),E=t(79772),v=t(89161),b=t(47950),
O=t(40136),g=t(18144),m=t(4093);const p={suites:[]};class o{constructor(a,e,i,n,s){this.file=a,this.todaysSuites=e,this.given=i,this.workspace=n,this.repository=s,this.byCommit=new Map}async parse(a,e){
const i=await(0,v.Mb)({source:a,path:e});if(typeof i!="string")return{suites:[],fault:i};try{return{suites:await(0,E.o4)(i,e,this.given)}}catch(n){if(!(n instanceof O.yo))throw n;return{suites:[],fault:n}}}sharesSuite({
suites:a}){return a.some(({name:e})=>this.todaysSuites.some(i=>i.name===e))}async formerPath(a){const e=this.repository.filesAt(a),i=await(0,m.y)(this.repository,a,this.file);if(i===this.file)return i;
const s=(await this.repository.deletedSince(a)).filter(c=>/\.(?:ya?ml|json)$/i.test(c));for(const c of new Set([i??[],s].flat()))if(this.sharesSuite(await this.parse(e,c)))return c;return i}async withOldDirectory(a,e,i){
const{workspace:n}=this,s=async l=>(await(0,g.lY)(l.cases,e,(0,b.wI)(l,n))).paths.length>0;if(await s(a))return a;const c=`/${n.resolve(".")}`,u=h.posix.relative(`/${h.posix.dirname(this.file)}`,c),M=`\
/${h.posix.dirname(i)}`;for(const l of[h.posix.join(M,u),M,"/"]){const d=h.posix.join(h.posix.relative(c,l),a.directory);if(await s({...a,directory:d}))return{...a,directory:d}}return a}async read(a){
const e=await this.formerPath(a);if(e===void 0)return p;const i=this.repository.filesAt(a),n=await this.parse(i,e);if(e===this.file)return n;const s=[];for(const c of n.suites)s.push(await this.withOldDirectory(
c,i,e));return{...n,suites:s}}at(a){const e=this.byCommit.get(a)??this.read(a);return this.byCommit.set(a,e),e}}}),32133:(function(C,P,t){t.d(P,{xB:()=>I,Bw:()=>K,sM:()=>F,W1:()=>ot,xA:()=>et,kG:()=>mt});
var h=t(49411),E=t(79772),v=t(70886);const b=({from:R})=>R!==void 0&&"`from` reads the tool's own format",O=({task:R})=>!R&&"there is no `task`",g=({rules:R})=>!R.failOn.includes("regressed")&&"`fail-\
on` leaves out the rule `regressed`",m={"max-regressions":g,"grader-options":({written:R})=>!("grader"in R||"from"in R)&&"there is no `grader`. Each check has options of its own","store-keep":({store:R})=>R===
void 0&&"there is no `store`","task-gives":O,trials:O,concurrency:O,"task-timeout":O,confirm:R=>O(R)||g(R),fields:b,extract:b,"output-fields":({outputs:R,baselineOutputs:H})=>R.length+H.length===0&&"t\
here are no `outputs`. Use `fields`"},p=["regressed","failing","significant-drop","score-drop"];function o({rules:{failOn:R},placeOf:H}){return R.some(Z=>p.includes(Z))||!R.includes("worsened")?[]:[{message:"\
`worsened` does not block a case that regressed. Add `regressed` to `fail-on`.",location:H(["fail-on"])}]}function r({rules:{failOn:R,metrics:H=[]},placeOf:Y}){return!R.includes("metrics")||H.some(v.yR)?
[]:[{message:"`fail-on` names `metrics`, but no entry of `metrics` has a limit.",location:Y(["fail-on"])}]}function a(R){return R.rules.failOn.length===0?[]:[...Object.entries(m).flatMap(([Y,U])=>{const Z=Y in
R.written&&U(R);return Z?[{message:`\`${Y}\` has no effect, because ${Z}.`,location:R.placeOf([Y])}]:[]}),...o(R),...r(R)]}var e=t(19057),i=t(43213),n=t(21628),s=t(40136),c=t(56566),u=t(57146),M=t(47950),
l=t(54281),d=t(6414),f=t(18144),w=t(19756);async function _(R,H,{ruleFiles:Y,stored:U=[]},Z){const{repository:S}=Z;if(!S)return!1;const J=async at=>{const pt=[];for(const tt of Y)await at.has(tt)&&pt.
push(tt);if(!H)return pt;const it=(0,M.wI)(H,Z);for(const tt of[H.cases,H.outputs,H.sources])pt.push(...(await(0,f.lY)(tt,at,it,f.IM)).paths);return pt},W=await J(S.filesAt(R)),X=await J(Z.files),N=new Set(
[...await S.untracked(X),...U]),B=X.filter(at=>!N.has(at)),q=new Set(W);return B.some(at=>!q.has(at))?!1:(await(0,w.Y)(Z,R,W)).length===0}const y=["schedule","workflow_dispatch","repository_dispatch"];
class T{constructor(H,Y,U){this.ruleFilesOf=H,this.workspace=Y,this.trigger=U,this.shared=new Map}async isUntouched(H,Y){const{workspace:U,trigger:Z}=this,S=this.ruleFilesOf(Y);if(!Y)return _(H,void 0,
{ruleFiles:S},U);const J=await l.$.of(Y,U),W=J&&await(0,M.kw)(Y,U),N=W&&await(0,M.qH)(W,U)?await J.matchRun(H,W):"none",B=!Z||y.includes(Z.event);if(N==="other"&&B)return!1;const q=W&&N==="same"?(0,M.
$w)(W):[];return _(H,Y,{ruleFiles:S,stored:q},U)}async find(H,Y,U){const Z=this.shared.get(H);if(Z)return Z;const{workspace:S,trigger:J}=this;let W=!1;const X=async B=>(W=!0,this.isUntouched(B,Y)),N=await U(
{repository:S.repository,trigger:J,isUntouched:X});return W||this.shared.set(H,N),N}named(H,Y){return this.find(`baseline ${H}`,Y,U=>(0,d.M)(H,U))}startOfChange(H){return this.find("start",H,d.r)}}var D=t(
69397),x=t(2274);function $(R,H){return H.find(Y=>Y.name===R)}function j({problem:R}){return{message:`The baseline's config cannot be read, so today's rules grade both sides, and edits to them are not\
 shown: ${(0,n.aY)(R)}`}}function V({problem:R}){return{message:`The config that this change replaces cannot be found, so edited rules and dropped suites may go unseen: ${R}. Mend that, or give \`basel\
ine\` as an input or a flag.`}}function z({redact:R}){return{message:`This run still hides ${(0,n.E5)(R)}, since the baseline's \`redact\` does. To see the values, run the CLI with \`--redact none\`.`}}
function ut(R){if(R){const H="Mend the path. It is relative to the working directory.";return new s.yo(`\`config\`: there is no file ${(0,n.aY)(R)}`,H)}return new s.yo(`\`grader\` is not given, and ther\
e is no ${E.PV}`,`Give \`grader\` and \`cases\`, name a \`config\` file, or run \`gradegate init\`. For another tool's results, give \`from\`: ${u.K2.join(", ")}. Valid graders: ${Object.keys(h.jO).join(
", ")}.`)}function ot({options:R},H){return R.config!==void 0||!(0,i.uR)(R)?H.resolve(R.config??E.PV):void 0}async function mt(R,H){const Y=ot(R,H);if(Y===void 0)return[(0,e.WC)(R,".",()=>{})];if(!await H.
files.has(Y))throw ut(R.options.config);return(0,E.Xg)({source:H.files,path:Y},R)}function et(R,H){const Y=R.find(Z=>!H.includes(Z));if(Y===void 0)return;const U=`\`--suite\`: there is no suite ${(0,n.
aY)(Y)}`;throw new s.yo(U,(0,c.Cw)(Y,H))}function K(R,{options:{suite:H}}){return et(H??[],R.map(({name:Y})=>Y)),R.filter(({name:Y})=>H?.includes(Y)??!0)}async function F(R,H){return K(await mt(R,H),R)}
class I{constructor(H,Y,U,Z,S){this.all=H,this.given=U;const J=ot(U,Z),{repository:W}=Z;this.config=J;const X=N=>[J??[],N?Y(N):[]].flat();this.commits=new T(X,Z,S),J!==void 0&&W&&(this.oldConfigs=new D.
B(J,H,U,Z,W))}async configAtAutoBaseline(){if(!this.oldConfigs)return D.H;const H=await this.commits.named("auto").catch(s.NR);return H instanceof s.yo?(this.autoBaselineFault=H,D.H):"commit"in H?this.
oldConfigs.at(H.commit):D.H}async configAt(H){return this.oldConfigs?"commit"in H?this.oldConfigs.at(H.commit):this.given.options.baseline?D.H:this.configAtAutoBaseline():D.H}async suiteReplacedBy(H,Y){
if(!(H.baseline!=="auto"&&!this.given.options.baseline))return Y;const{suites:Z}=await this.configAtAutoBaseline();return $(H.name,Z)??Y}async planOne(H){const Y=await this.commits.named(H.baseline,H),
{suites:U,fault:Z}=await this.configAt(Y),S=$(H.name,U),J=Z?void 0:await this.suiteReplacedBy(H,S),W=U.filter(({name:q})=>!$(q,this.all)),X=(0,e.BL)(H,J?[J]:W),N=S??X,B=[...(0,x.u)(J??X,X),...a(X)];return X!==
H&&B.push(z(X)),Z&&B.unshift(j(Z)),"commit"in Y&&Y.warning&&B.push({message:Y.warning}),{today:X,before:N,isDropped:!1,at:Y,notes:B,...this.startOfChange(X)}}startOfChange(H){return H.baseline==="auto"?
{}:{findStartOfChange:()=>this.commits.startOfChange(H)}}async baselineOfDropped(H,Y){if(!Y||!("commit"in Y))return this.commits.named(H.baseline);const U=await this.commits.named(H.baseline).catch(s.
NR);return U instanceof s.yo||"commit"in U?Y:U}async planDropped(H,Y){const U=(0,e.BL)(H,this.all),Z=await this.baselineOfDropped(U,Y),J=[{message:`The suite ${(0,n.aY)(U.name)} was dropped from the c\
onfig.`,location:{file:this.config??""}}];return{today:U,before:U,isDropped:!0,at:Z,notes:J,...this.startOfChange(U)}}async findDropped(H){const Y=new Set(this.all.map(({name:W})=>W)),U=[],Z=async({suites:W},X)=>{
for(const N of W)Y.has(N.name)||(Y.add(N.name),U.push(await this.planDropped(N,X)))},{baseline:S}=this.given.options,J=H.map(({at:W})=>W);S&&J.push(await this.commits.named(S));for(const W of J)await Z(
await this.configAt(W),W);return S||await Z(await this.configAtAutoBaseline()),U}async plan(H){const Y=[];for(const J of H)Y.push(await this.planOne(J));const U=await this.findDropped(Y);this.autoBaselineFault&&
Y[0]?.notes.push(V(this.autoBaselineFault));const{suite:Z}=this.given.options;if(!Z)return[...Y,...U];const S=[...this.all,...U.map(({today:J})=>J)].map(({name:J})=>J);return et(Z,S),[...Y,...U.filter(
({today:J})=>Z.includes(J.name))]}}}),2274:(function(C,P,t){t.d(P,{T:()=>o,u:()=>p});var h=t(8044),E=t(5862),v=t(21628),b=t(19756);const O=300;function g(r){return r===void 0?"not set":(0,v.aY)(typeof r==
"string"?r:(0,E.As)(r),O)}function m({written:r,checks:a}){const{checks:e,...i}=r,n=new Map;for(const[s,c]of Object.entries(i))n.set(`\`${s}\``,{value:c,path:[s]});for(const[s,c]of[e??[]].flat().entries()){
const{name:u,...M}=c,l=`the check ${(0,v.aY)(a[s]?.name??"")}`;n.set(l,{value:M,path:["checks",String(s)]})}return n}function p(r,a){const e=m(r),i=m(a),n=[];for(const s of new Set([...e.keys(),...i.keys()])){
const c=e.get(s),u=i.get(s);if((0,E.$N)(c?.value??null)===(0,E.$N)(u?.value??null))continue;const[M,l]=[c,u].map(w=>g(w&&(0,h.I)(w.value,a.redact))),f=`The suite's rules were edited: ${`${s} was ${M},\
 and is ${l}`}.`;n.push({message:f,location:a.placeOf(u?.path??c?.path.slice(0,1)??[])})}return n}async function o(r,a,e){const i=r.repository?.filesAt(a),n=[];for(const u of new Set(e))await i?.has(u)&&
n.push(u);const s=n.length>0?await(0,b.Y)(r,a,n):[],c="The suite's rules were edited: its grader uses this file, which changed.";return s.map(u=>({message:c,location:{file:u}}))}}),18331:(function(C,P,t){
t.d(P,{I:()=>g,T:()=>b});var h=t(21628),E=t(56566),v=t(54281);const b="One is saved when this step runs on a push to the default branch, which under `store: git` needs `contents: write`, or by `gradeg\
ate store`";async function O(m,p,o){const r=m.folder?`the store in the folder ${(0,h.aY)(m.folder)}`:"the store";if(!await m.isEmpty()){const a=`${o.label} or the ${v.B} commits before it`;return`${r}\
 has no run of ${a}. ${b}`}return`${r} has no earlier run of ${(0,h.aY)(p)}. ${b}. Changes after that are compared with it, and old failures no longer block. To let failures through until then, set \`m\
in-pass-rate\` or add a waiver`}async function g(m,p){const{today:o,before:r,head:a,committed:e,untracked:i,workspace:n}=m,s=await v.$.of(r.store===void 0?o:r,n);if(!s)return;const c=s.runsFrom(p.commit),
{value:u}=await c.next();if(!u)return{whyNone:await O(s,o.name,p)};const{commit:M,distance:l}=u,d=(e?.cases.length??0)>0&&a.cases.every(({path:w})=>!i.has(w)),f=`${(0,E.m_)(M)}, ${(0,E.hS)(l,"commit")}\
 before ${p.label}`;return{commit:M,label:l===0?p.label:f,shelf:s,nearest:u,earlier:c,committed:l>0&&d&&r.outputs.length>0?e:void 0,areCasesTracked:d}}}),10048:(function(C,P,t){t.d(P,{Em:()=>n,Xi:()=>i,
ne:()=>o,wy:()=>e});var h=t(76570),E=t(4424),v=t(16439),b=t(21628),O=t(58295);const g=/^\s*\[/,m=/^\s*[[{(]/,p=["|",";",","],o={schema:{type:"string"},read(s){const c=O.Qq.read(s);if(c==="json"||c==="\
python")return c;if(c==="\\n")return{separator:`
`};if(/^[^\p{L}\p{N}]+$/u.test(c))return{separator:c};throw(0,O.Qm)(s,"","Valid choices: json, python, a separator with no letter or digit, such as |, or \\n.")}};function r(s){return(0,E.q)(s).ok}function a(s,c){
return g.test(s)&&r(s)?(0,h.Wp)(s,"json"):s.split(c).map(M=>M.trim()).filter(M=>M!=="")}function e(s,c,u){if(typeof c=="object")return a(s,c.separator);if(c==="json")return g.test(s)?(0,h.Wp)(s,"json"):
void 0;const M=r(s)?s:(0,v.B)(s);return g.test(s)||u!=="text"&&r(M)?(0,h.Wp)(M,"json"):void 0}function i(s){if(m.test(s))return r(s)?"json":r((0,v.B)(s))?"python":void 0;const c=p.find(u=>s.includes(u));
return c?{separator:c}:void 0}function n(s){return(0,b.aY)(`cell-lists: ${typeof s=="string"?s:`'${s.separator}'`}`)}}),29061:(function(C,P,t){t.d(P,{Eh:()=>a,OA:()=>p,m$:()=>e,oA:()=>o,yT:()=>r});var h=t(
31094),E=t(65344),v=t(58295);const b="a key, or a JSON Pointer in which `~` is `~0` and a `/` inside a key is `~1`",O={schema:v.Qq.schema,read(i){const n=v.Qq.read(i);if(!n.startsWith("/"))return{written:n,
path:[n]};if(!(0,h._V)(n))throw(0,v.Qm)(i,b);return{written:n,path:(0,h.vp)(n)}}},g={expected:O,answer:O,output:O,chunks:O,response:O,ended:O},m={id:(0,v.c3)(O),...g,input:O,tags:O,trial:O,records:O,checks:O,
tokens:O,cost:O,latency:O},p=(0,v.GS)(m),o=(0,v.GS)(g);function r(i){return E.k.some(n=>i?.[n]!==void 0)}function a(i){const n=E.m.filter(s=>i[s]!==void 0);return Object.fromEntries(n.map(s=>[s,i[s]]))}
function e(i,n){const s={...i};if(r(n))for(const c of E.k)delete s[c];return{...s,...n}}}),11502:(function(C,P,t){t.d(P,{l:()=>v});var h=t(56453),E=t(40136);class v{constructor(O,g){this.roles=O,this.
isTaken=g,this.madeUp=!1,this.position=0,this.repeats=new Map}skip(){this.position++}hasIdsIn(O){return this.first?.file===O&&this.first.hasId}refuseMixedIds(O,g,m){if(this.first?.file!==g&&(this.first=
{file:g,line:m,hasId:O}),this.first.hasId===O)return;const p=O?m:this.first.line,o=O?this.first.line:m;throw new E.IO(`the record has no id, but the one on line ${p} has`,"Give every record an id.",{file:g,
line:o})}idOf(O,g,m){const p=this.roles.idOf(O,m);if(this.refuseMixedIds(p!==void 0,m,O.line),p!==void 0)return p;this.madeUp=!0,this.position++;const o=this.roles.inputOf(O);return o===void 0?(this.positional??=
m,`#${this.position}`):this.idFromInput(o,g)}idFromInput(O,g){const m=(0,h.f)(O);if(!this.isTaken(m,g))return m;const p=m+(g??""),o=(this.repeats.get(p)??1)+1;return this.repeats.set(p,o),`${m}-${o}`}}}),
77288:(function(C,P,t){t.d(P,{Bf:()=>i,Vb:()=>n,at:()=>e,bk:()=>c,e5:()=>u,u_:()=>M,y:()=>l});var h=t(73248),E=t(47726),v=t(31094),b=t(1766),O=t(21628),g=t(34765),m=t(24985),p=t(40136),o=t(93142);const r=[],
a=80;function e({value:d},f){if(f)return f.length===1?(0,b.Dc)(d,f[0]):(0,v.fK)(d,f)}function i(d){return(0,b.Et)(d)&&!(d instanceof E.Lw)}function n(d,f,{line:w},_){const y=i(d)?(0,h.ap)(d):d;if(typeof y==
"string"&&y!=="")return y;const T="Make it a whole number, or a string that is not empty.";throw new p.IO(`the ${f} is ${(0,O.aY)((0,O.VH)(d))}`,(0,b.Gv)(d)?`${T} ${o.JM}`:T,{file:_,line:w})}function s(d){
return i(d)?(0,b.$4)(d):typeof d=="string"?d.trim():""}function c(d){return d===void 0?r:(typeof d=="string"?d.split(/[,;]/):[d].flat()).map(s).filter(Boolean)}function u({repeatedKey:d}){if(d!==void 0)
return g.Mz.stop("error","duplicate-key",{message:`has the key ${(0,O.aY)(d,a)} twice in its record`,hint:"Keep one of the two."})}function M({value:d}){const f=(0,b.Dc)(d,m.oZ);if(typeof f=="string")
return g.Mz.stop("pending","incomplete",{message:"has no output from the task",detail:f,hint:"Run `gradegate record`, which makes what is missing."})}function l(d,f){const w=f.indexOf("*");if(w<0)return[
f];const _=(0,v.fK)(d.value,f.slice(0,w)),y=Array.isArray(_)||(0,b.Gv)(_)?Object.keys(_):[];return y.length===0||y.includes("*")?[f]:y.flatMap(T=>l(d,f.with(w,T)))}}),80207:(function(C,P,t){t.d(P,{LW:()=>e,
ML:()=>w,Tx:()=>n,ZU:()=>c,pS:()=>s,sj:()=>f});var h=t(1766),E=t(65344),v=t(21628),b=t(56566);const O={id:[/^id$/,/(?:^|_)(?:id|uid|uuid|idx|key|name)$/],expected:[/^expect/,/gold|ideal|truth|target|reference|label|correct|want/],
output:[/^(?:output|answer|response)s?$/,/actual|predict|completion|reply|generat|output|response|answer|result|got/,/text/]},g=["input","tags","trial","ended"],m=["choices","candidates","stop_reason",
"stopReason"],p=/^[\p{L}_][\p{L}\d_.-]*(?: [\p{L}\d_.-]+){0,2}$/u,o=200,r=20,a=400;function e(_){return _.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/[\s-]+/g,"_").toLowerCase()}function i(_,y){for(const T of O[_]){
const D=y.find(x=>T.test(e(x)));if(D!==void 0)return D}if(_!=="id")return y.find(T=>(0,b.pA)(T,[_]))}function n(_){const y=T=>i(T,_)!==void 0;return _.every(T=>p.test(T))&&(y("expected")||y("output"))}
function s(_){return/^[a-z/][\w/.*-]*$/i.test(_)&&!/^(?:null|true|false)$/i.test(_)?_:JSON.stringify(_)}function c(_){return _===void 0||typeof _=="string"?"output":(0,h.Gv)(_)&&m.some(T=>T in _)?"res\
ponse":"answer"}function u(_){const y=new Map;for(const[T,D]of Object.entries(_)){const x=[D].flat(),$=x.map(({written:j})=>s(j)).join(", ");y.set(T,x.length===1?$:`[${$}]`)}return y}function M(_,y,T){
const D=[...y.values(),...g];return Object.keys(_).slice(0,o).filter(x=>!D.includes(s(x))).filter(x=>!(x in O)||T.includes(x))}function l(_,y,T,D){const x=u(T);let $=M(_,x,y);for(const j of y){const V=$.
length===1&&y.length===1?$[0]:void 0,z=i(j,$)??V;$=$.filter(ot=>ot!==z);const ut=z===void 0?D:s(z);if(j==="output"){for(const mt of E.k)x.delete(mt);const ot=z===void 0?void 0:_[z];x.set(c(ot),ut)}else
x.set(j,ut)}return x}function d(_,y,T){const D=Object.keys(_);return D.length===0?"The record is empty.":`The ${y==="fields"?"record":"output record"}'s ${T}s are ${(0,v.E5)(D,r)}.`}function f(_,y,T,D,x){
const $=l(_,y,T,x.toUpperCase()),j=Array.from($,([z,ut])=>`${z}: ${ut}`).join(", "),V=(0,v.aY)(`${D}: '{${j.replaceAll("'","''")}}'`,a);return`${d(_,D,x)} If one of them holds it, name it: ${V}`}function w(_,y,T,D){
return`${`Record it at ${(0,v.aY)(y.written)}, or mend the check's \`fields\`.`} ${d(_,T,D)}`}}),84e3:(function(C,P,t){t.d(P,{Y:()=>pt});var h=t(1766),E=t(65344),v=t(21628),b=t(34765),O=t(40136),g=t(93142),
m=t(76570),p=t(4424),o=t(16439),r=t(10048);const a="This grader reads the cell as JSON, in which text stands in double quotes. The `text` grader takes it as it is.",e="Write the list as `cell-lists` s\
ays, with commas, and with text in quotes.",i=E.k.filter(it=>it!=="output"),n=["chunks","ended",...E.m];function s(it,tt){const ht=tt!=="text"&&/^\s*(?:true|false)\s*$/i.test(it);return(0,m.Wp)(ht?it.
toLowerCase():it,tt)}function c(it){const tt=(0,p.q)(it,"record");return tt.ok&&!tt.tooDeep&&tt.repeatedKey===void 0?tt.value:s(it,"json-or-text")}function u(it){const tt=s(it,"json-or-text");if(tt!==
it)return tt;const ht=(0,m.Wp)((0,o.B)(it),"json");return Array.isArray(ht)?ht:it}function M(it,tt,ht,yt){if(ht.length>1)return c(it);if(n.includes(tt))return s(it,"json-or-text");if(tt==="checks"||tt===
"tags"&&it.startsWith("["))return u(it);if(tt!=="expected"&&tt!=="answer")return it;const vt=yt.readings[tt],Ct=tt==="answer"&&vt==="text"?void 0:yt.lists;return(Ct&&(0,r.wy)(it,Ct,vt))??s(it,vt)}function l(it,{
lists:tt}){if(tt&&it.trimStart().startsWith("["))return e;const ht=(0,r.Xi)(it);return ht?`If the cell holds a list, say so: ${(0,r.Em)(ht)}. ${a}`:a}function d(it,[tt=""]){return(0,h.Dc)(it.value,(0,g.
TM)(tt))}function f(it,tt){const ht=(0,p.q)(it),yt=ht.ok?ht:(0,p.q)((0,o.B)(it));return`/${tt}${yt.ok?yt.repeatedKey:""}`}function w(it,tt){const ht={...it.value},yt={...it,value:ht},vt=tt.places.some(
([Ct,kt])=>i.includes(Ct)&&d(it,kt));for(const[Ct,kt]of tt.places){const Bt=d(it,kt);if(Bt===void 0)continue;const Kt=kt[0]??"";if(Bt===""&&!(Ct==="output"&&!vt)){delete ht[Kt];continue}const Qt=M(Bt,
Ct,kt,tt);if(!(Qt instanceof b.Mz)){(0,h.Nk)(ht,Kt,Qt);continue}(0,h.Nk)(ht,Kt,Bt),Qt.reason==="duplicate-key"?yt.repeatedKey??=f(Bt,Kt):Ct==="expected"?yt.expectedFault=Qt.asFaultOfExpected(l(Bt,tt)):
Ct==="answer"&&(yt.answerFault=Qt.withHint(l(Bt,tt)))}for(const Ct of tt.hiddenKeys)delete ht[Ct];return yt}var _=t(31094),y=t(77288);const T=["custom_id"],D=[["response"],["result"],["error"]],x=["re\
sponse",[]];function $(it,tt){return tt.includes("*")?(0,y.y)(it,tt).some(ht=>(0,y.at)(it,ht)!==void 0):(0,y.at)(it,tt)!==void 0}function j(it,tt){return(0,y.at)(it,T)===void 0||it.shape==="row"||tt.some(
([yt,vt])=>yt!=="response"||vt.join()!=="response")?!1:D.some(yt=>(0,y.at)(it,yt)!==void 0)}class V{constructor(tt,ht,yt){this.paths=tt,this.option=ht,this.hintIfAbsent=yt,this.places=[];for(const vt of E.
k){const Ct=tt[vt];Ct&&this.places.push([vt,Ct])}}held(tt){const ht=this.places.filter(([,vt])=>$(tt,vt));if(ht.length<2)return ht;const yt=ht.filter(([,vt])=>!this.hasSecondRole(vt));return yt.length>
0?yt:ht}hasSecondRole(tt){const{input:ht,tags:yt,trial:vt}=this.paths;return[ht,yt,vt].some(Ct=>Ct&&(0,_.$2)(Ct)===(0,_.$2)(tt))}ambiguityFault(tt){if(tt.length<2)return;const ht=tt.map(([Ct])=>Ct),yt=ht.
at(-1),vt=`${this.option}: '{${yt}: ${yt}}'`;return b.Mz.stop("error","ambiguous-output",{message:`holds more than one output: ${(0,v.E5)(ht)}`,hint:`Keep one, or name the one to grade: \`${vt}\``})}endedPath(tt,ht){
const{ended:yt}=this.paths;if(!yt||!tt.includes("*"))return yt;const vt=ht.filter((Ct,kt)=>tt[kt]==="*");return yt.map(Ct=>Ct==="*"?vt.shift()??Ct:Ct)}outputsOf(tt){const ht=this.held(tt),yt=j(tt,ht)?
x:ht[0],[vt,Ct=[]]=yt??[],kt=(0,y.e5)(tt)??this.ambiguityFault(ht)??tt.answerFault;return(0,y.y)(tt,Ct).map(Bt=>{const Kt=vt&&(0,y.at)(tt,Bt),Jt=tt.tooDeep&&(0,h.f_)(Kt);return{role:vt,value:Jt?void 0:
Kt,ended:(0,y.at)(tt,this.endedPath(Ct,Bt)),path:Bt,fault:kt??(Jt?m.gZ:void 0),hintIfAbsent:vt?void 0:this.hintIfAbsent(tt)}})}}var z=t(80207);const ut=E.k,ot=["expected",...E.k,"ended"],mt=["input","\
trial"];function et(it,tt){const ht=E.k.filter(Bt=>it[Bt]),yt=ht.length>0?ht:E.k,vt=tt==="outputs"?[]:["expected","input","tags"];it.checks&&tt!=="outputs"&&vt.push("checks");const Ct=E.m.filter(Bt=>it[Bt]),
kt=tt==="cases"?[]:[...yt,"ended",...Ct];return[...vt,...kt,"trial"]}function K(it,tt){const ht=et(it,tt),yt=(Ct,kt)=>(0,_.$2)(it[Ct]?.path??[])===`/${kt}`&&(ot.includes(Ct)||mt.includes(kt)),vt=ht.filter(
Ct=>it[Ct]||!ht.some(kt=>yt(kt,Ct)));return Object.fromEntries(vt.map(Ct=>[Ct,it[Ct]?.path??[Ct]]))}function F([it="",...tt]){return(0,_.$2)([(0,g.TM)(it),...tt])}function I(it){const tt=it.find(([vt])=>vt===
"expected");if(!tt)return[];const[,ht]=tt,yt=it.filter(([vt,Ct])=>ut.includes(vt)&&F(Ct)===F(ht));return yt.length>0&&ht[0]==="expected"?[tt]:yt}function R(it){const tt=I(it),ht=it.filter(vt=>!tt.includes(
vt)),yt=([vt])=>ot.includes(vt);return{places:[...ht.filter(vt=>!yt(vt)),...ht.filter(yt)],hiddenKeys:tt.map(([,[vt=""]])=>vt)}}var H=t(20744),Y=t(74062);function U(it){if(it===void 0||!(0,y.Bf)(it))return;
const tt=(0,H.IF)(it);return tt>=0?(0,Y.r)(tt):void 0}function Z(it,tt,ht){if(!tt.includes("*"))return new Array(ht).fill(U((0,y.at)(it,tt)));const yt=(0,y.y)(it,tt);return yt.length===ht?yt.map(vt=>U(
(0,y.at)(it,vt))):[]}function S(it,tt,ht){const yt=Array.from({length:ht},()=>({}));for(const[vt,Ct]of tt){const kt=Z(it,Ct,ht);for(const[Bt,Kt]of yt.entries())Kt[vt]=kt[Bt]}return yt}const J=["id"],W=/^\s*expect(?:ed|d|s)?\s*$/i,
X=b.Mz.stop("fail","too-deep",{message:`expects a value nested more than ${h.lr} levels deep`}),N="The first row was taken as the header. If it is a record, add a header above it, such as `id,input,ex\
pected,output`. Of a workbook, only the first sheet is read.",B="If the outputs are in other files, give `outputs`.";function q(it){return it?.length===1?it[0]:void 0}function at({shape:it}){return it===
"row"?"column":"key"}class pt{constructor(tt){this.rules=tt;const{fields:ht,ofCheck:yt,option:vt,holds:Ct,needs:kt,cellLists:Bt}=tt;this.paths=K(ht,Ct),this.hasWildcard=E.k.some(Gt=>this.paths[Gt]?.includes(
"*")),this.usagePlaces=E.m.flatMap(Gt=>{const oe=this.paths[Gt];return oe?[[Gt,oe]]:[]});const Kt=E.k.map(Gt=>yt?.[Gt]).find(Boolean),Jt=Gt=>this.hintOfCheck(Gt,Kt)??this.hint(Gt,["output"]);this.outputs=
new V(this.paths,vt,Jt);const Qt=ht.id?.map(({path:Gt})=>Gt)??[J,T],Zt=[...Qt.map(Gt=>["id",Gt]),...Object.entries(this.paths)];this.places=Zt,this.cellRules={...R(Zt),readings:kt.readings,lists:Bt};const ne=Gt=>Gt.
map(([,[oe=""]])=>oe),re=ne(Zt.filter(([Gt])=>Gt!=="input"&&Gt!=="tags"));this.sought={records:ht.records?.path,option:vt,keys:ne(Zt),gradedKeys:re,idKey:q(Qt[0]),outputKey:q(this.paths.output),takesWholeFiles:Ct===
"outputs"}}typed(tt){return tt.shape==="row"?w(tt,this.cellRules):tt}hint(tt,ht){const yt=tt.value,vt=[...ht,...Object.keys(yt)].join(`
`),{fields:Ct,option:kt,holds:Bt}=this.rules;if(this.lastHint?.about!==vt){const Kt=(0,z.sj)(yt,ht,Ct,kt,at(tt)),Zt=[Bt==="both"&&ht[0]==="output"&&B,this.mayLackHeader(tt)&&N].filter(Boolean).join(" ");
this.lastHint={about:vt,text:Zt?`${Kt}. ${Zt}`:Kt}}return this.lastHint.text}hintOfCheck(tt,ht){const yt=tt.value;return ht&&(0,z.ML)(yt,ht,this.rules.option,at(tt))}mayLackHeader({shape:tt,value:ht}){
const yt=vt=>Object.hasOwn(ht,(0,g.TM)(vt));return tt!=="row"||this.sought.keys.some(yt)?!1:!(0,z.Tx)(Object.keys(ht))}isKnownByBatchId(tt,ht){if((0,y.at)(tt,T)===void 0)return!1;const yt=(0,y.at)(tt,
["response"])!==void 0;return ht.some(({written:vt,path:Ct})=>vt==="id"&&yt||(0,y.at)(tt,Ct)===void 0)}idOf(tt,ht){const yt=this.rules.fields.id,vt=({path:kt})=>(0,y.at)(tt,kt)!==void 0;if(tt.key!==void 0&&
!yt?.some(vt))return(0,y.Vb)(tt.key,"id",tt,ht);if(!yt||this.isKnownByBatchId(tt,yt)){const kt=(0,y.at)(tt,T)??(0,y.at)(tt,J);return kt===void 0?void 0:(0,y.Vb)(kt,"id",tt,ht)}return yt.map(({path:kt,
written:Bt})=>{const Kt=(0,y.at)(tt,kt);if(Kt!==void 0)return(0,y.Vb)(Kt,"id",tt,ht);const Jt=`the record has no id at ${(0,v.aY)(Bt)}`;throw new O.IO(Jt,this.hint(tt,["id"]),{file:ht,line:tt.line})}).
join("/")}inputOf(tt){return(0,y.at)(tt,this.paths.input)}checksOf(tt){return(0,y.at)(tt,this.paths.checks)??void 0}trialOf(tt,ht){const yt=(0,y.at)(tt,this.paths.trial)??void 0;return yt===void 0?void 0:
(0,y.Vb)(yt,"trial",tt,ht)}needsExpected({value:tt}){const{needs:ht,fields:yt}=this.rules;if(ht.expected!=="if-meant")return ht.expected;const vt=Object.keys(tt);return yt.expected!==void 0||vt.some(Ct=>W.
test(Ct))}expectationOf(tt){const ht=(0,y.at)(tt,this.paths.expected),yt=tt.tooDeep&&(0,h.f_)(ht),vt=ht===void 0&&this.needsExpected(tt),Ct=vt&&this.rules.holds==="both"&&this.outputs.held(tt).length===
0;return{expected:yt?void 0:ht,input:this.inputOf(tt),tags:(0,y.bk)((0,y.at)(tt,this.paths.tags)),fault:(0,y.e5)(tt)??tt.expectedFault??(yt?X:void 0),hintIfAbsent:vt?this.hintOfCheck(tt,this.rules.ofCheck?.
expected)??this.hint(tt,Ct?["expected","output"]:["expected"]):void 0}}outputsOf(tt){const ht=this.rules.isRecorded?(0,y.u_)(tt):void 0,yt=this.outputs.outputsOf(tt);return ht?yt.map(vt=>({...vt,fault:ht})):
yt}usagesOf(tt,ht){if(this.usagePlaces.length!==0)return S(this.typed(tt),this.usagePlaces,ht)}}}),68854:(function(C,P,t){t.d(P,{R:()=>o,U:()=>p});var h=t(21628),E=t(99434),v=t(42177);const b=["json-e\
qual","text","number","unordered-set","tool-calls"],O=new E.P("The check has `not`, so `expected` is what the answer must not be.","Mend the output, or waive the case."),g=new E.P("The check has one `\
expected` for all cases.","If the answer is right, edit the check, or waive the case."),m=new E.P("`expected` is a pattern.","If the answer is right, widen it by hand.");function p(r){const{graderName:a,
isNegated:e,expected:i,definition:n}=r;if(!b.includes(a)){const c=`Under ${(0,h.aY)(a)}, an answer cannot stand for \`expected\`.`;return new E.P(c,"Mend the output, edit the case by hand, or waive it\
.")}if(e)return O;if(i!==void 0&&n===void 0)return g;const s=r.graderOptions;if(!(a!=="text"||!(0,v.Zf)(s)))return s.match==="regex"?m:new E.P(`Under \`match: ${s.match}\`, \`expected\` is only a part of\
 the answer.`,"If the answer is right, write down by hand the part that matters.")}function o(r){return r.filter(a=>!p(a)).map(({name:a})=>a)}}),63439:(function(C,P,t){t.d(P,{B:()=>b});var h=t(61790),
E=t(76570),v=t(34765);class b{constructor(){this.assembled=[],this.parsed=[]}assemble(g){const{role:m,value:p,ended:o}=g,r=this.assembled.find(({output:e})=>e.role===m&&e.value===p&&e.ended===o);if(r)
return r.finished;const a=(0,h.f)(g);return this.assembled.push({output:g,finished:a}),a}parse(g,m){if(m==="text")return g;let p=this.parsed.find(r=>r.text===g);p||(p={text:g,answer:(0,E.Wp)(g,"json")},
this.parsed.push(p));const o=p.answer instanceof v.Mz&&p.answer.reason==="parse-error";return m==="json-or-text"&&o?g:p.answer}}}),57264:(function(C,P,t){t.d(P,{Wm:()=>m,X2:()=>p,yT:()=>g});var h=t(31094),
E=t(1766),v=t(21628),b=t(34765);const O=80;function g(o,r,a){const e=(0,h.$2)(o),i=b.Mz.mismatch({pass:!1},{message:`has nothing at ${(0,v.aY)(e,O)}`,differences:[{path:e,expected:r}],patterns:[`missi\
ng ${(0,v.aY)(e,O)}`]});return(0,E.Gv)(a)||Array.isArray(a)?i:i.ofWrongKind()}function m(o,r){const a=typeof r=="string"&&/^\s*[{[]/.test(r);return b.Mz.stop("error","comparison-operands",{message:`ex\
pects nothing at ${(0,v.aY)((0,h.$2)(o),O)}`,hint:a?"`expected` is a string. Write it as a JSON value, without the quotes around it.":"Add it to `expected`, or give the check `tags`, so that it skips \
such cases."})}function p(o,r){const{explanation:a}=o;if(!a||o.reason==="grader-error")return o;const e=(0,h.$2)(r),i=a.differences?.map(c=>({...c,path:e+c.path})),s=i&&/^differs (?:at|from what)/.test(
a.message)?(0,b.g7)(i):`${a.message} at ${(0,v.aY)(e,O)}`;return o.withExplanation({message:s,differences:i,offset:void 0})}}),5096:(function(C,P,t){t.d(P,{Gl:()=>v,MU:()=>g,cP:()=>O,hN:()=>m,mm:()=>E,
ui:()=>b});var h=t(34765);const E=h.Mz.stop("error","comparison-operands",{message:"has no check",hint:"Give it checks of its own, or a tag that one of the suite's checks names."});function v({tags:p},o){
return!p||p.some(r=>o.includes(r))}function b({grader:p,isNegated:o}){return p.isLowerBetter===!0&&!o}function O({grader:p,isNegated:o}){return p.labelsOf!==void 0&&!o}function g({at:p,grader:o}){return p?
"json":o.reads}function m(p){const{grader:o,extractExpected:r,expected:a}=p,e=g(p),i=a!==void 0,n=i||r.length>0;return{expected:i?!1:o.needsExpected,readings:{expected:n?"text":e,answer:e}}}}),82555:(function(C,P,t){
t.d(P,{z:()=>Y});var h=t(61790),E=t(32045),v=t(38877),b=t(47726),O=t(31094),g=t(1766),m=t(28418),p=t(34765),o=t(57264),r=t(10048);const a=1e4;function e(U,Z,S){const{answer:J,finished:W}=S;if(U.reads!==
"text"||typeof Z!="string"||J===void 0||Z.length>a)return;const X=(0,r.Xi)(Z);if(!X)return;const N=(0,r.wy)(Z,X,"text");if(!Array.isArray(N)||U.checkExpected?.(N))return;const B=U.grade({expected:N,answer:J,
text:W?.text,input:void 0});if(!(!(B instanceof p.Mz)||B.status!=="pass"))return`If \`expected\` is a table's cell, it would pass with ${(0,r.Em)(X)}.`}var i=t(5096),n=t(21628);const s={written:"/[{\\[\
].*[}\\]]/s",apply(U){const Z=Math.max(0,U.search(/[{[]/)),S=Math.max(U.lastIndexOf("}"),U.lastIndexOf("]"));return U.slice(Z,S+1)}};function c(U){return U.includes("```")||U.includes("~~~")}function u(U){
return E.pj.apply(U)!==U}function M(U,Z,S,J){const W=Z.filter(ht=>ht!==E.pj&&ht!==E.AK),N=Z.includes(E.pj)||u(S)?[E.pj]:[],B=Z.includes(E.AK)?[E.AK]:[],q=c(S)?[E.AK]:B,at=[...N,...B,...W],pt=[...N,...q,
...W],it=[at,pt].filter(ht=>ht.length>Z.length);return U.reads!=="text"&&J.reason==="parse-error"&&it.push([...N,...W,s]),it}function l(U){return/^\w+$/.test(U)?U:`'${U.replaceAll("'","''")}'`}function d(U){
const Z=U.map(J=>J.written).join(`
`);return U.length<=1?(0,n.aY)(`extract: ${l(Z)}`,400):`${(0,n.aY)(`extract: ${JSON.stringify(Z)}`,400)} (in the CLI, one --extract for each step)`}function f(U,Z){const S=/^\s*<think/.test(Z)&&!Z.includes(
"</think");return U.includes(E.pj)&&S?"Its reasoning block is never closed, so no answer follows it.":U.includes(E.AK)&&Z.split("```").length-1===1?"Its code fence is never closed.":void 0}function w(U,Z,S,J,W){
const X=J.reason==="parse-error";if(!(!X&&!u(S)&&!c(S))){for(const N of M(U,Z,S,J)){const{status:B,reason:q}=W(N);if(B==="pass")return`It would pass with ${d(N)}`;if(X&&q==="mismatch"&&N.at(-1)!==s)return`\
It could be read with ${d(N)}`}return f(Z,S)}}const _=p.Mz.pass({pass:!0}),y=40,T=200;function D(U,Z){if(typeof U!="string")return;const S=U.toLowerCase(),X=[Z].flat().filter(N=>typeof N=="string").map(
N=>({text:N,offset:S.indexOf(N.toLowerCase())})).filter(({offset:N})=>N>=0);return X.length===1?X[0]:void 0}function x(U,Z=0){if(typeof U!="string")return(0,n.VH)(U,T);const S=Math.max(0,Z-y),J=(0,n.Jj)(
U.slice(S),T).toWellFormed();return JSON.stringify(S>0?`\u2026${J}`:J)}function $(U,Z){const{detail:S,differences:J}=U.explanation??{},W=S??(J?.length?x(Z):void 0);return U.withExplanation({hint:void 0,
differences:void 0,detail:W})}function j(U,Z,S,J){if(U.reason==="mismatch"&&!U.isOfWrongKind)return _;if(U.status==="fail")return $(U,J).withScore(0);if(U.status!=="pass")return U;const W=S!==void 0&&
Z.grader.needsExpected!==!1,X=W?D(J,S):void 0,B={message:`${W?`matches ${(0,n.aY)((0,n.VH)(X?.text??S))}`:`passes ${(0,n.aY)(Z.graderName)}`}, and must not`,detail:x(J,X?.offset),patterns:["matches wh\
at it must not"]};return p.Mz.mismatch({pass:!1},B)}var V=t(9914),z=t(33956);const ut={reads:"json"},ot="`output` is raw text. A value that is already parsed is an `answer`: rename it, or map it: `fie\
lds: '{answer: output}'`",mt="An `answer` is taken as it is. If this is raw text, call it `output`, or map it: `fields: '{output: answer}'`";function et(U,Z){const{role:S,value:J,fault:W,hintIfAbsent:X}=Z;
if(W)return W;const N=U.withoutOutput??"comparison-operands";if(J===void 0){const q={message:"has no output",hint:X};return p.Mz.stop("error",N,q).blamingCase()}if(S!=="output"||typeof J=="string")return;
const B=J===null||J instanceof b.Lw;return p.Mz.stop("error",N,{message:`has ${(0,g.go)(J)} for \`output\`, not text`,hint:B?"Record the output again.":ot})}function K(U,Z,S,J){const{check:W,expected:X,
input:N,about:B}=U,{at:q,grader:at,isNegated:pt}=W,it=q?(0,O.fK)(Z,q):Z,tt=kt=>{const Bt=pt?j(kt,W,X,it??null):kt,Kt=it===void 0;return{grade:q&&!Kt?(0,o.X2)(Bt,q):Bt,finished:S,extracted:J,answer:Z,lacksPart:Kt}};
if(it===void 0)return tt((0,o.yT)(q??[],X,Z));const ht=S?.text,yt=S?.calls,vt=q||(0,i.MU)(W)!=="json"?void 0:J,Ct=(0,V.J)(it,"answer")??at.grade({expected:X,answer:it,text:ht,answerText:vt,input:N,calls:yt,
about:B});return Ct instanceof p.Mz?tt(Ct):Ct.then(tt)}function F(U,Z,S){const{check:J,memo:W}=U;if(J.grader.reads==="calls"&&S.calls)return K(U,(0,m.m)(S.calls),S);if(S.unanswered)return{grade:(0,h.H)(
S),finished:S};const X=(0,E.o6)(Z,S.text);if(X instanceof p.Mz)return{grade:X,finished:S};const N=W.parse(X,(0,i.MU)(J));return N instanceof p.Mz?{grade:N,finished:S,extracted:X}:K(U,N,S,X)}function I(U,Z){
return typeof U!="string"?!1:Z.extract.length>0||(0,i.MU)(Z)!=="text"&&/^\s*[{[]/.test(U)}function R(U,Z){const{check:S}=Z,{grade:J,finished:W,answer:X}=U;if(!W)return I(X,S)?mt:void 0;const N=q=>F(Z,
q,W).grade,B=S.at?ut:S.grader;return w(B,S.extract,W.text,J,N)}function H(U,Z){const{check:S,expected:J}=Z,W=R(U,Z);return W||S.at||S.isNegated||!Z.mayBeCell?W:e(S.grader,J,U)}function Y(U,Z,S,J){const W=S.
role==="response"&&(0,v.TD)();if(W)return W.then(()=>Y(U,Z,S,J));const{grader:X}=U,{memo:N,about:B,mayBeCell:q=!1}=J,at=(0,z.k)(U,Z);if(at instanceof p.Mz)return{grade:at.blamingCase()};const pt=et(X,
S)??N.assemble(S);if(pt instanceof p.Mz)return{grade:pt};const it={check:U,expected:at,input:Z.input,memo:N,about:B,mayBeCell:q},tt=pt?F(it,U.extract,pt):K(it,S.value);return tt instanceof Promise||tt.
grade.status!=="fail"||X.isUsers?tt:{...tt,grade:tt.grade.withHint(H(tt,it))}}}),47700:(function(C,P,t){t.d(P,{Yd:()=>b,hK:()=>v,pK:()=>O});var h=t(21628),E=t(58295);function v(g,m){const p=(0,E.GS)(g);
return{optionsSchema:p.schema,bind:async(o,r)=>m(p.read(o),r)}}function b(g){const m=Object.entries(g).map(([o,r])=>{const a=typeof r=="string"?r:JSON.stringify(r);return`${o}: ${a}`}),p=m.join(", ");
return(0,h.aY)(m.length>1?`{${p}}`:p)}function O(g){return`It would pass with ${b(g)} in \`grader-options\`.`}}),83531:(function(C,P,t){t.d(P,{C:()=>s,V:()=>i});var h=t(31094),E=t(65044),v=t(1766),b=t(
21628),O=t(34765),g=t(40136),m=t(56566);const p=3,o=20,r={$any:'Write it as `{"$any": [value, \u2026]}`, with at least one value and no other key.',$optional:'Write it as `{"$optional": value}`, with \
no other key.',$regex:'Write it as `{"$regex": "pattern"}`, with no other key. Patterns have RE2 syntax: there is no lookaround or backreference, and `(?i)` ignores case.'};function a(c,{matchers:u,nfc:M}){
try{u?.(M?c.normalize("NFC"):c,"");return}catch(l){return{problem:`whose pattern ${(0,b.aY)(c,80)} is not valid`,detail:(0,g.bD)(l)}}}function e(c,u,M){const l=Object.keys(c).filter(f=>f!==u);if(l.length>
0)return{problem:`with ${(0,b.E5)(l,p)} beside it`};const d=c[u];if(u!=="$optional")return u==="$regex"?typeof d=="string"?a(d,M):{problem:`that holds ${(0,v.go)(d)}, not a pattern`}:Array.isArray(d)?
d.length===0?{problem:"with no values, which nothing matches"}:void 0:{problem:`that holds ${(0,v.go)(d)}, not a list`}}function i(c,u,M=[]){if(!u.matchers||!((0,v.Gv)(c)||Array.isArray(c)))return;const l=(0,v.
Gv)(c)?(0,E.LP)(c):void 0,d=l&&e(c,l,u);if(d){const f=M.length>0?` at ${(0,b.aY)((0,h.$2)(M),80)}`:"";return O.Mz.stop("error","comparison-operands",{message:`cannot be graded: \`expected\` has \`${l}\
\`${f} ${d.problem}`,detail:d.detail,hint:r[l]})}for(const[f,w]of Object.entries(c)){M.push(f);const _=i(w,u,M);if(M.pop(),_)return _}}function n({path:c,expected:u,actual:M,matcher:l}){if(u===void 0||
l)return[];const d=(0,v.Gv)(u)?Object.keys(u):[];return M===void 0?[...(0,h.vp)(c).slice(-1),...d]:d}function s(c,{matchers:u}){const M=c.slice(0,o),l=({expected:f,actual:w})=>(0,v.Gv)(f)||w===void 0;
if(!M.some(l))return;const d=M.flatMap(n);for(const f of d.filter(w=>w.startsWith("$"))){const w=(0,m.pA)(f,E.mX);if(u&&w&&w!==f)return`${(0,b.aY)(f,60)} is no matcher, so it was compared as a key. Di\
d you mean \`${w}\`?`;if(!u&&w===f)return`\`${w}\` is a matcher only with \`matchers: true\` in \`grader-options\`.`}}}),91188:(function(C,P,t){t.d(P,{t:()=>g});var h=t(31094),E=t(1766),v=t(21628);function b(m,p,o){
if(m===void 0)return!1;const[r,...a]=p;return r===void 0?!o||Array.isArray(m):r!=="*"?b((0,h.GG)(m,r),a,o):!Array.isArray(m)&&!(0,E.Gv)(m)?!1:Object.values(m).some(e=>b(e,a,o))}function O({option:m,path:p}){
const o=(0,v.aY)((0,h.$2)(p)||'""');return`\`${m}\`: ${o} matches ${m==="ignore"?"nothing":"no list"} in any case. Is it misspelt?`}class g{constructor({ignore:p,unordered:o}){this.hasSeenAny=!1,this.
ignoresAll=p.some(r=>r.join()==="*"),this.unused=[...p.map(r=>({option:"ignore",path:r})),...o.map(r=>({option:"unordered",path:r}))]}get isWatching(){return this.unused.length>0}see(p){this.hasSeenAny=
!0,this.isWatching&&(this.unused=this.unused.filter(({option:o,path:r})=>!b(p,r,o==="unordered")))}warnings(){const p=[];return this.ignoresAll&&p.push("`ignore`: `/*` leaves nothing to compare."),this.
hasSeenAny&&p.push(...this.unused.map(O)),p}}}),49411:(function(C,P,t){t.d(P,{jO:()=>ut,Fg:()=>F,tu:()=>K,WV:()=>ot,UV:()=>mt});var h=t(58295),E=t(1763),v=t(65044),b=t(5862),O=t(34765),g=t(47700),m=t(
83531),p=t(91188),o=t(16071),r=t(42523);const a=O.Mz.pass({equal:!0}),e=(0,g.hK)(r.P,async I=>{const R=await(0,r.l)(I),{relaxations:H}=R,Y=new p.t(H);return{reads:"json",needsExpected:!0,...I.matchers&&
{checkExpected:U=>(0,m.V)(U,H)},grade({expected:U=null,answer:Z}){if(Y.see(U),Y.see(Z),!I.matchers&&(0,E.LC)(U,Z))return a;const S=R.differences(U,Z);if(S.length===0)return a;const J=(0,o.M9)(R,U,Z,S),
W=J?(0,g.pK)(J):(0,m.C)(S,H),X=O.Mz.differs({equal:!1},S).withHint(W);return I.matchers&&(0,v.wS)(U)&&typeof Z!="string"?X.ofWrongKind():X},gradeOfEqual(){if(!(I.matchers||Y.isWatching))return a},labelsOf(U,Z,S){
const J=(0,b.$N)(U);if(S)return{expected:[J],answered:[J]};const W=Z===void 0?J:(0,b.$N)(Z);return{expected:[J],answered:W===J?[]:[W]}},partDeciding:U=>R.partDeciding(U),warnings:()=>Y.warnings()}});var i=t(
73248),n=t(20744),s=t(1766),c=t(74062);const u={"at-least":(0,h.rf)(),"at-most":(0,h.rf)(),pass:(0,h.c3)(h.mh)},M="`at-least` is not above 0 and no score is negative, so every score passes.",l=O.Mz.pass(
{pass:!0});function d(I){return typeof I=="string"&&(0,s.Bp)(I)!==void 0?"This score is a string. Record it as a number, or map it as `output` to have it parsed.":typeof I=="string"?"List the labels t\
hat pass in `grader-options`, as in `pass: [correct]`.":typeof I=="object"&&I!==null?"Point `answer` in `fields` at the verdict itself.":void 0}function f(I,R,H,Y){const U=[{path:"",expected:R,actual:H}];
return O.Mz.mismatch({pass:!1},{message:I,differences:U,hint:Y})}function w(I,{least:R,most:H}){return R!==void 0&&(0,i.S$)(I,R)<0?f("scores below `at-least`",R,I):H!==void 0&&(0,i.S$)(I,H)>0?f("score\
s above `at-most`",H,I):l}function _(I,R,H){const Y="has a verdict that does not pass",U=R.length>0&&typeof I=="string";if(R.length>0&&I!==!1){const S=f(Y,R.length===1?R[0]:R,I);return U||I===!0?S:S.ofWrongKind()}
if(H!==void 0)return f("has no number for a score",H,I,d(I)).ofWrongKind();const Z=f(Y,!0,I,d(I));return I===!1?Z:Z.ofWrongKind()}const y=(0,g.hK)(u,I=>{const{"at-most":R,pass:H=[]}=I,Y=R!==void 0,U=I["\
at-least"]??(Y?void 0:1);if(U!==void 0&&R!==void 0&&(0,i.S$)(U,R)>0)throw new h.FQ("is below `at-least`, so no score would pass","Raise it.",["at-most"]);let Z=!1,S=!1;const J=()=>Y||S||(0,i.S$)(U??1,
0)>0;return{warnings:()=>Z&&!J()?[M]:[],reads:"json-or-text",needsExpected:!1,isLowerBetter:Y,grade({answer:W}){const X=H.some(N=>(0,E.LC)(N,W));return(0,s.Et)(W)?(Z=!0,S||=(0,i.S$)(W,0)<0,(X?l:w(W,{least:U,
most:R})).withScore((0,c.r)((0,n.IF)(W)))):Y?X?l.withScore(0):_(W,H,R).withScore(null):W===!0||X?l:_(W,H,R)}}});var T=t(44139);const D=/[\n\r]/g;function x(I,R){if(!I?.isWellFormed())return;const H=I.
replace(D,"");return O.Mz.pass(new O.kB(`{"status":"parsed","value":${H}${R}}`))}const $=',"equal":true',j=(0,g.hK)({},()=>({reads:"json",needsExpected:"if-meant",withoutOutput:"invalid-text-chunks",grade({
expected:I,answer:R,answerText:H}){const Y={status:"parsed",value:R};return I===void 0?x(H,"")??O.Mz.pass(Y):(0,E.LC)(I,R)?x(H,$)??O.Mz.pass({...Y,equal:!0}):O.Mz.differs({...Y,equal:!1},(0,T.t)(I,R))},
gradeOfEqual:I=>x(I(),$)}));var V=t(60162);const z=()=>Promise.all([t.e(766),t.e(489)]).then(t.bind(t,35792)),ut={"json-equal":async()=>e,"unordered-set":async()=>V.V,"stream-json":async()=>j,text:async()=>(await z()).
text,number:async()=>(await z()).number,"json-schema":async()=>(await z()).jsonSchema,"tool-calls":async()=>(await z()).toolCalls,ranking:async()=>(await z()).ranking,score:async()=>y,command:async()=>(await z()).
command},ot=I=>/^\.\.?\//.test(I);function mt(I){const R=I.trim();return R==="command"||ot(R)}const et=(0,h.yL)(Object.keys(ut)," Or the path of your own module, beginning with ./",{exact:"text","exac\
t-match":"text",contains:"text",regex:"text"}),K={schema:{anyOf:[et.schema,{type:"string",pattern:"^\\.\\.?/"}]},read:I=>typeof I=="string"&&ot(I.trim())?I.trim():et.read(I)};async function F(I){return ut[I]?.()??
(await z()).moduleGrader(I)}}),16071:(function(C,P,t){t.d(P,{Bm:()=>e,M9:()=>i,Tu:()=>r});var h=t(44139),E=t(31094),v=t(20744),b=t(1766);const O=200,g=8,m=1e-12,p=/[^ -~]/;function o({expected:n,actual:s}){
if(!(0,b.Et)(n)||!(0,b.Et)(s))return Number.NaN;const c=(0,v.IF)(n),u=(0,v.IF)(s);if(Number.isInteger(c)&&Number.isInteger(u))return Number.NaN;const M=Math.abs(c-u),l=Math.abs(c)/100;return M<l?M:Number.
NaN}function r(n){const s=Math.max(...n.map(o));return Number.isFinite(s)?+`1e${Math.floor(Math.log10(s||m))+1}`:void 0}function a(n,s){const c=(0,E.vp)(s).slice(0,g),u=[],M=[];for(const[l,d]of c.entries()){
const f=Array.isArray((0,E.fK)(n,c.slice(0,l)));f&&u.push([...M]),M.push(f?"*":d)}return u}function e(n,s){return n.length>O?void 0:n.every(({expected:M=null,actual:l=null})=>M===null&&l===null)&&s({nullIsAbsent:!0})?
{"null-is-absent":!0}:n.every(({expected:M,member:l})=>M===void 0&&!l)&&s({subset:!0})?{subset:!0}:void 0}function i({relaxations:n},s,c,u){const[M]=u;if(!M||u.length>O)return;const l=y=>new h.L({...n,
...y}).matches(s,c),d=e(u,l);if(d)return d;if(typeof M.actual=="string"&&p.test(M.actual)&&l({nfc:!0}))return{unicode:"nfc"};const w=r(u);if(w&&l({tolerance:w}))return{tolerance:w};if(u.length===1)return;
const _=a(c,M.path).map(y=>[...n.unordered,y]).findLast(y=>l({unordered:y}));return _&&{unordered:_.map(E.$2)}}}),42523:(function(C,P,t){t.d(P,{P:()=>O,l:()=>g});var h=t(44139),E=t(58295);const v=2e3;
async function b(){const{compilePattern:m}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638)),p=new Map;return(o,r)=>{p.size>v&&p.clear();const a=p.get(o)??m(o,"");return p.set(o,a),a.test(r)}}
const O={ignore:(0,E.c3)(E.Wn),unordered:(0,E.c3)(E.Wn),tolerance:(0,E.rf)(0),unicode:(0,E.yL)(["nfc"]),subset:E.Jt,"null-is-absent":E.Jt,matchers:E.Jt};async function g({ignore:m=[],unordered:p=[],tolerance:o,
unicode:r,subset:a,"null-is-absent":e,matchers:i}){if(m.some(n=>n.length===0)){const n="names the whole answer, so every case would pass";throw new E.FQ(n,"Remove the empty pointer.",["ignore"])}return new h.
L({ignore:m,unordered:p,tolerance:o,nfc:r==="nfc",subset:a,nullIsAbsent:e,matchers:i?await b():void 0})}}),42177:(function(C,P,t){t.d(P,{Rb:()=>O,V5:()=>E,Zf:()=>v,eV:()=>b});var h=t(58295);const E={match:(0,h.
yL)(["exact","contains","word","starts-with","ends-with","regex","f1"]),need:(0,h.yL)(["any","all"]),"at-least":h.uM,trim:h.Jt,"ignore-case":h.Jt,unicode:(0,h.yL)(["nfc"]),"plain-punctuation":h.Jt,normalize:(0,h.
yL)(["squad"])};function v({match:g="exact"}){return g!=="exact"&&g!=="f1"}function b({match:g,normalize:m}){return m!==void 0||g==="word"||g==="f1"}function O(g){return g.match==="f1"?g["at-least"]??
1:1}}),60162:(function(C,P,t){t.d(P,{T:()=>c,V:()=>l});var h=t(1763),E=t(5862),v=t(1766),b=t(21628),O=t(34765),g=t(58295),m=t(47700);const p=O.Mz.pass({missing:[],extra:[],duplicates:[],pass:!0}),o="R\
emove the repeat from the case, or set `duplicates` to `count` or `ignore` in `grader-options`.";function r(d){const f=new Map;return d.forEach((w,_)=>{const y=(0,E.$N)(w),T=f.get(y);T?T.positions.push(
_):f.set(y,{value:w,positions:[_]})}),f}function a(d,f){return d.get(f)?.positions.length??0}function e(d,f){const w=[];for(const[_,y]of d)f(_,y.positions.length)&&w.push(y);return w.sort((_,y)=>(0,h.
ck)(_.value,y.value))}function i(d,f){return O.Mz.stop("error","expected-set-definition",{message:d,hint:f})}function n(d){if(!Array.isArray(d))return i(`expects ${(0,v.go)(d)}, not a list`,"Write `ex\
pected` as a list.")}function s(d){const f=d.every(w=>typeof w=="string");return new Set(f?d:d.map(E.$N)).size<d.length}function c(d,f="Remove the repeat from the case."){if(!Array.isArray(d))return n(
d);if(!s(d))return;const[w]=e(r(d),(_,y)=>y>1);return i(`lists ${(0,b.aY)((0,b.VH)(w.value))} more than once in \`expected\``,f)}function u(d,f,w){const _=[];for(const{value:j,positions:V}of d)_.push(
{path:`/${V[0]}`,expected:j,member:"missing"});for(const{value:j,positions:V}of f)_.push({path:`/${V[0]}`,actual:j,member:"extra"});for(const{value:j,positions:V}of w)_.push({path:`/${V.at(-1)}`,actual:j,
member:"repeated"});const T=`has the wrong members: ${Object.entries({missing:d,extra:f,repeated:w}).filter(([,j])=>j.length>0).map(([j,V])=>`${V.length} ${j}`).join(", ")}`,x=d.length+f.length===0?(0,m.
pK)({duplicates:"ignore"}):void 0,$=j=>j.map(({value:V})=>V);return O.Mz.mismatch({missing:$(d),extra:$(f),duplicates:$(w),pass:!1},{message:T,differences:_,hint:x})}function M(d,f,w){if((0,h.LC)(d,f))
return p;const _=r(d),y=r(f),T=(V,z)=>w==="count"?a(y,V)<z:!y.has(V),D=(V,z)=>z>Math.max(1,a(_,V)),x=e(_,T),$=e(y,V=>!_.has(V)),j=w==="ignore"?[]:e(y,D);return x.length+$.length+j.length===0?p:u(x,$,j)}
const l=(0,m.hK)({duplicates:(0,g.yL)(["forbid","count","ignore"])},({duplicates:d="forbid"})=>({reads:"json",needsExpected:!0,checkExpected:f=>d==="forbid"?c(f,o):n(f),grade({expected:f,answer:w}){return Array.
isArray(w)?M(f,w,d):O.Mz.notAList(f,w)},labelsOf:(f,w)=>({expected:[...r(f).keys()],answered:Array.isArray(w)?[...r(w).keys()]:[],areMembers:!0})}))}),9914:(function(C,P,t){t.d(P,{J:()=>m});var h=t(47726),
E=t(31094),v=t(21628),b=t(34765);const O=80,g="NaN and Infinity never pass. Record a real number, or null if there is none.";function m(p,o){const r=(0,h.ke)(p);if(!r)return;const a=o==="expected"?"ex\
pects":"answers",e=r.path.length>0?` at ${(0,v.aY)((0,E.$2)(r.path),O)}`:"",i=`${a} \`${r.word}\`${e}, which JSON does not have`;return b.Mz.stop("error","comparison-operands",{message:i,hint:g})}}),57032:(function(C,P,t){
t.d(P,{l:()=>n});var h=t(31094),E=t(34765),v=t(5096),b=t(1766);function O(s,c){return c.every((u,M)=>u===s[M])}function g({at:s=[]},c){return s.length>0?[s.slice(0,1)]:(0,b.Gv)(c)?Object.keys(c).map(u=>[
u]):[]}function m(s){return s.map(c=>c.normalize("NFC"))}function p(s){const c=m(s);return Array.from({length:s.length+1},(u,M)=>(0,h.$2)(c.slice(0,M)))}function o({status:s,reason:c,explanation:u}){if(s===
"pass")return()=>!1;if(c!=="mismatch"||!u?.differences)return()=>!0;const M=new Set(u.differences),l=Array.from(M,({path:w})=>p((0,h.vp)(w))),d=new Set(l.map(w=>w.at(-1))),f=new Set(l.flat());return w=>{
const _=p(w);return f.has(_.at(-1))||_.some(y=>d.has(y))}}function r(s,c,u,M,l){const{at:d=[],grader:f}=c;if(O(d,s))return M.status==="pass";if(!O(s,d))return;const w=s.slice(d.length),_=f.partDeciding?.(
w);if(!(!_||(0,h.fK)(u,w)===void 0))return!l([...d,..._])}function a(s,c,u,M){const l=s.flatMap(w=>w==="*"?g(c,u):[(0,h.vp)(w)]),d=o(M),f={};for(const w of l){const _=r(w,c,u,M,d);_!==void 0&&(f[(0,h.
$2)(w)]=_)}return f}var e=t(33956);function i(s,c,{grade:u,answer:M}){const l=u.status==="pass",f=l||u.reason==="mismatch"?(0,h.fK)(M,s.at??[]):void 0;return s.grader.labelsOf?.(c,f,l)}function n(s,c,u,M){
const l=s.filter(y=>y.check===void 0||y.check===c.name),d=(0,v.cP)(c)&&l.some(({subject:y})=>y==="labels"),f=l.flatMap(({path:y})=>y??[]),w=f.length>0&&!c.isNegated;if(!d&&!w)return;const _=(0,e.k)(c,
u);if(!(_===void 0||_ instanceof E.Mz))return{labels:d?i(c,_,M):void 0,fields:w?a(f,c,_,M.grade):void 0}}}),33956:(function(C,P,t){t.d(P,{k:()=>o});var h=t(32045),E=t(76570),v=t(31094),b=t(34765),O=t(
57264),g=t(9914);function m(r,a,e){if(a.length===0)return r;if(Array.isArray(r)&&e==="text"){const s=r.map(c=>m(c,a,e));return s.find(c=>c instanceof b.Mz)??s}if(typeof r!="string")return r;const i=(0,h.
o6)(a,r),n=i instanceof b.Mz?i:(0,E.Wp)(i,e);return n instanceof b.Mz?n.asFaultOfExpected("Mend the case, or `extract-expected`."):n}function p(r,a){const{grader:e,extractExpected:i}=r,n=r.expected===
void 0?r.at:void 0,s=m(a,i,n?"json":e.reads);if(!n||s instanceof b.Mz)return s;const c=(0,v.fK)(s,n);return c===void 0&&e.needsExpected?(0,O.Wm)(n,s):c}function o(r,{expected:a,fault:e,hintIfAbsent:i}){
if(e)return e;if(a===void 0){if(!i)return;const M={message:"has no `expected`",hint:i};return b.Mz.stop("error","comparison-operands",M)}const{grader:n}=r,s=p(r,a);if(s===void 0||s instanceof b.Mz)return s;
const c=n.needsExpected===!1&&!n.isUsers,u=(0,g.J)(s,"expected");return u?c?void 0:u:n.checkExpected?.(s)??s}}),37778:(function(C,P,t){t.d(P,{Rp:()=>v,aT:()=>b,tg:()=>g});var h=t(34765),E=t(23194);function v({
shownTrial:m,shownResult:p}){return{trial:m,result:p}}function b({trial:m,result:p}){const o=p.criteria?.value()?.expected;return o===void 0?m.expected?.value():o}function O(m,p,o,r){let a=p[0],e,i=0,
n=0;for(const d of p){const{status:f,score:w}=d.result;n+=w??r(d.result),f==="pass"?e??=d:i++,(0,h.Bx)(f,a.result.status)&&(a=d)}const c=i<=o.trialCount-o.passesNeeded&&a.result.status!=="error"?e:void 0,
{trial:u,result:M}=c??a,l=n/p.length;return!c&&i===0?{name:m,status:"pending",reason:"incomplete",score:l,trial:u,result:M}:{name:m,status:M.status,reason:M.reason,score:l,trial:u,result:M}}function g(m,p){
const o=new Map;for(const a of m.trials())for(const e of a.checks()){const i=o.get(e.check);i?i.push({trial:a,result:e}):o.set(e.check,[{trial:a,result:e}])}const r=new Map;for(const[a,e]of o)a!==E.Db&&
r.set(a,O(a,e,m,p));return r}}),18994:(function(C,P,t){t.d(P,{V:()=>h});function h(E,v){const b=E==="pass";return b===(v==="pass")?"unchanged":b?"fixed":"regressed"}}),59438:(function(C,P,t){t.d(P,{$5:()=>g,
DI:()=>E,JD:()=>v,KF:()=>O,Op:()=>b,sV:()=>h});const h={hasRegressed:!1,hasLost:!1,hasWorse:!1,hasNewError:!1,hasNewPending:!1,failsNewCheck:!1},E=({now:m})=>m!==void 0&&m.status!=="pass",v=({change:m})=>m===
"removed",b=m=>m.change==="added"&&E(m),O=(m,{now:p,before:o})=>p?.status===m&&o?.status!==m;function g(m,{unknown:p}){const o={hasRegressed:m.some(({change:r})=>r==="regressed"),hasLost:m.some(v),hasWorse:m.
some(({isWorse:r})=>r),hasNewError:!p&&m.some(r=>O("error",r)),hasNewPending:!p&&m.some(r=>O("pending",r)),failsNewCheck:!p&&m.some(b)};return Object.values(o).includes(!0)?o:h}}),22132:(function(C,P,t){
t.d(P,{I:()=>b});var h=t(18994),E=t(59438);function v({now:O,before:g,unknown:m,isNew:p,news:o}){return O?p?"added":o.hasRegressed?"regressed":m||!g?null:(0,h.V)(O.status,g.status):"removed"}class b{constructor(g){
this.pair=g;const{index:m,now:p,before:o,unknown:r,edits:a}=g;this.index=m,this.now=p,this.before=o,this.status=p?.status??null,this.statusBefore=r?"unknown":o?.status??"absent",this.unknown=r,this.change=
v(g),this.expectedChanged=a.expectedChanged,this.inputChanged=a.inputChanged,this.news=g.news}get latest(){return this.now??this.before}get id(){return this.latest.id}get tags(){return this.latest.tags}get reason(){
return this.now?.reason??null}get fails(){return this.status!==null&&this.status!=="pass"}get worsened(){return this.news.hasWorse&&this.change!=="regressed"}get isSteady(){const g=this.status==="pass"&&
this.change!=="fixed",m=this.expectedChanged||this.inputChanged;return!g||m||this.news!==E.sV?!1:!this.flaky&&this.trials>=this.trialsBefore}get score(){const{now:g}=this;if(!g)return null;const{comparer:m}=this.
pair;if(m.hasOneResult(g))return m.scoreOf(g.shownResult);const p=this.checks().flatMap(o=>o.now?.score??[]);return p.reduce((o,r)=>o+r,0)/(p.length||1)}get namesChecks(){return this.pair.comparer.namesChecks}get editedChecks(){
return this.pair.edits.editedChecks??[]}checks(){return this.knownChecks??=this.pair.comparer.compare(this.pair),this.knownChecks}get caseAt(){return this.now?this.now.at:{file:this.latest.at.file}}get trials(){
return this.now?.trialCount??0}get trialsBefore(){return this.unknown?0:this.before?.trialCount??0}get passes(){return this.now?.passCount??0}get flaky(){const{trials:g}=this;return g>1&&this.passes>0&&
this.passes<g}}}),16307:(function(C,P,t){t.d(P,{U:()=>K});var h=t(23194);const E=2**12,v=2**16-1;function b(F,I){const R=F?.likeness??0,H=I?I.likeness:0;return R===0||I?.likeness===0?0:R*E+H}class O{constructor(I){
this.groups=[],this.numbersByKey=new Map,this.numbers=new Uint16Array(I)}join(I,R,H){const Y=this.numbersByKey.get(b(R,H));if(Y===void 0)return;this.numbers[I]=Y;const U=this.groups[Y-1];return U.times++,
U}begin({index:I,now:R,before:H},Y){const U=b(R,H);U===0||this.groups.length===v||this.numbersByKey.set(U,this.groups.push({index:I,times:1,isUnchanged:Y}))}groupOf(I){const R=this.numbers[I];return R===
0?void 0:this.groups[R-1]}}var g=t(59438);class m{constructor(){this.sums=new Map}add({name:I,now:R,before:H,change:Y},U){let Z=this.sums.get(I);Z||(Z={total:0,pass:0,regressed:0,fixed:0,score:0,paired:0,
scoreChange:0},this.sums.set(I,Z)),R&&(Z.total+=U,Z.score+=R.score*U,R.status==="pass"&&(Z.pass+=U),(Y==="regressed"||Y==="fixed")&&(Z[Y]+=U),H&&(Z.paired+=U,Z.scoreChange+=(R.score-H.score)*U))}counts(){
return Array.from(this.sums,([I,{score:R,paired:H,scoreChange:Y,...U}])=>({name:I,...U,score:U.total>0?R/U.total:null,scoreChange:H>0?Y/H:null}))}}var p=t(22132),o=t(37778),r=t(18994),a=t(25954);const e=new Map;
function i({status:F,reason:I},R){return R?F==="pass":I!=="grader-error"}class n{constructor(I,R,H){const Y=new Set([...I.checkNames,...R?.checkNames??[]]);this.namesChecks=H||Y.size>1,this.worstScore=
({check:U,isLowerBetter:Z})=>{if(!Z)return 0;const J=[I.highestScore(U),R?.highestScore(U)].filter(W=>W!==void 0);return J.length>0?Math.max(...J):0}}scoreOf(I){return I.score??this.worstScore(I)}hasOneResult({
trialCount:I,passesNeeded:R}){return!this.namesChecks&&I===1&&R===1}checksIn(I){return I?(0,o.tg)(I,this.worstScore):e}compare({now:I,before:R,unknown:H,isNew:Y}){const U=this.checksIn(I),Z=R===I?U:this.
checksIn(R),S=I?.trialCount===1&&R?.trialCount===1,J=[];for(const[W,X]of U){const N=Z.get(W),B=N&&i(N,H)?N:void 0;let at=Y||R!==void 0&&!N&&H!=="no-baseline"?"added":null;B&&(at=(0,r.V)(X.status,B.status));
const it=!!(B&&S&&at!=="regressed"&&(0,a.uU)(X,B));J.push({name:W,now:X,before:B,change:at,isWorse:it})}for(const[W,X]of Z)U.has(W)||J.push({name:W,now:void 0,before:X,change:"removed",isWorse:!1});return J}mayHaveWorsened({
now:I,before:R,unknown:H}){if(H||I?.trialCount!==1||R?.trialCount!==1)return!1;const Y=I.shownResult,U=R.shownResult;return Y.score!==U.score?!0:Y.status!=="pass"&&Y.details?.text!==U.details?.text}}var s=t(
22085),c=t(45764),u=t(49186),M=t(15186);const l=1+1e-7,d=(F,I)=>F.p-I.p;function f(F,I){const R=[],H=[];for(const{tests:S,attainable:J,outcomes:W}of F){const X={testsLeft:S,perTest:0};for(const N of J)
N>0&&R.push({p:N,charge:X});for(const N of W)H.push({...N,charge:X})}R.sort(d),H.sort(d);const Y=[];let U=0,Z=0;for(const{subject:S,tests:J,p:W,charge:X}of H){for(let N=R[Z];N&&N.p<=W*l;N=R[++Z])U+=N.
charge.testsLeft*(N.p-N.charge.perTest),N.charge.perTest=N.p;if(U>I*l)break;Y.push(S),U-=J*X.perTest,X.testsLeft-=J}return Y}function w(F,I){return I*(I+1)/2+F}function _({passes:F,trials:I,passesBefore:R,
trialsBefore:H}){return F*H<R*I}function y({trials:F,trialsBefore:I},R){if(I===0)return!1;let H=1;for(let Y=1;Y<=F;Y++)if(H*=Y/(I+Y),H<=R*l)return!0;return!1}function T(F){const I=new Map;for(const R of F){
const{trials:H,trialsBefore:Y}=R,U=R.passes+R.passesBefore,Z=`${H} ${Y} ${U}`,S=I.get(Z)??{margins:{trials:H,trialsBefore:Y,allPasses:U},tables:[]};I.set(Z,S),S.tables.push(R)}return[...I.values()]}function D(F,I){
const R=[];let H=0;for(const Y of F){H+=Y.cases;const U=I.get(Y.passes);U!==void 0&&_(Y)&&R.push({subject:Y,tests:Y.cases,p:U})}return{tests:H,attainable:[...I.values()],outcomes:R}}async function x(F,I){
if(!F.some(_))return[];const{fisherTails:R}=await t.e(488).then(t.bind(t,36301)),H=T(F).map(Y=>D(Y.tables,R(Y.margins,I*l)));return f(H,I)}class ${constructor(){this.tables=new Map}add(I){const R=this.
tableOf(I);if(R){R.cases++;return}const{passes:H,trials:Y,passesBefore:U,trialsBefore:Z}=I,S=w(U,Z),J=this.tables.get(S)??new Map;this.tables.set(S,J),J.set(w(H,Y),{passes:H,trials:Y,passesBefore:U,trialsBefore:Z,
cases:1})}async conclude(I){const H=[...this.tables.values()].flatMap(U=>[...U.values()]).filter(U=>y(U,I)),Y=new Set(await x(H,I));return{hasFallen:U=>Y.has(this.tableOf(U)),couldAnyFall:H.length>0}}tableOf({
passes:I,trials:R,passesBefore:H,trialsBefore:Y}){return this.tables.get(w(H,Y))?.get(w(I,R))}}var j=t(96073);function V(F){return[...F].sort(([I],[R])=>I-R)}class z{constructor(){this.cases=new Map,this.
total=0}add(I,R,H=1){if(this.total+=H,I===0)return;const Y=this.cases.get(I)??new Map;Y.size===0&&this.cases.set(I,Y),Y.set(R,(Y.get(R)??0)+H)}estimates(){const I=V(this.cases),R=I[0]?.[0]??0,Y=(I.at(
-1)?.[0]??0)>1?R:0,U=new Float64Array(Y),Z=new Float64Array(Y);for(const[S,J]of I)for(const[W,X]of V(J)){let N=1,B=1;for(let q=0;q<Y;q++)N*=Math.max(0,W-q)/(S-q),B*=Math.max(0,S-W-q)/(S-q),U[q]=U[q]+X*
N,Z[q]=Z[q]+X*(1-B)}return{passHatK:Array.from(U,S=>S/this.total),passAtK:Array.from(Z,S=>S/this.total)}}}var ut=t(12140);class ot{constructor(){this.counts={total:0,pass:0,fail:0,pending:0,error:0,regressed:0,
fixed:0,added:0,removed:0},this.worsened=0,this.uncompared=0,this.hasTrials=!1,this.unknownCounts=new Map,this.estimates=new z,this.byTag=new Map}add(I,R){const{status:H,change:Y,trials:U,unknown:Z}=I;
if(Y&&Y!=="unchanged"&&(this.counts[Y]+=R),!H)return;this.counts.total+=R,Y||(this.uncompared+=R),this.counts[H]+=R,U>1&&(this.hasTrials=!0),I.worsened&&(this.worsened+=R),Z&&this.unknownCounts.set(Z,
(this.unknownCounts.get(Z)??0)+R);const S=H==="error"&&U===1?0:U;this.estimates.add(S,I.passes,R);for(const J of I.tags)this.addToTag(J,I,R)}addToTag(I,{status:R,change:H},Y){const U=this.byTag.get(I)??
{total:0,pass:0,regressed:0,fixed:0};this.byTag.set(I,U),U.total+=Y,R==="pass"&&(U.pass+=Y),(H==="regressed"||H==="fixed")&&(U[H]+=Y)}tags(){return[...this.byTag].sort(([I],[R])=>I<R?-1:1)}stats(I){const{
pass:R,total:H,regressed:Y,fixed:U}=this.counts;return{passRate:H>0?R/H:0,passRateInterval:(0,ut.Y)(R,H),mcnemarP:I?(0,j.QL)(Y,U):null,...this.estimates.estimates()}}}const mt=-1;function et(F,I,R){return R<
F.idCount&&F.idAt(R)===I?F.at(R):F.get(I)}class K{constructor(I,R,{gaps:H={},editsOf:Y=s.F9,listsChecks:U=!1}={}){this.head=I,this.baseline=R,this.trialCounts=new $,this.unsteady=[],this.tally=new ot,
this.checkTally=new m,this.edits=new Map,this.news=new Map,this.hasBaselineResults=R!==void 0&&!H.hasNoResults,this.known=new c.IM({...H,hasNoResults:!this.hasBaselineResults}),this.comparer=new n(I,R,
U),this.scorer=new M.rD(this.comparer,H.mayBeUnfinished===!0);const Z=I.checkNames.filter(N=>N!==h.Db);this.scores=new u.pK(R?Z:[]);const S=I.total+(R?.total??0);this.headPositions=new Int32Array(S),this.
baselinePositions=new Int32Array(S),this.steady=new Uint8Array(S),this.alike=new O(S);let J=0;this.matchCases((N,B)=>{const q=N&&B&&I!==R?Y(N,B):s.qG;this.addCase(J,N,B,q),this.isSteady(J)||this.unsteady.
push(J),J++});for(const{index:N,times:B,isUnchanged:q}of this.alike.groups)q&&B>1&&this.count(this.pairAt(N),B-1);const{tally:W,checkTally:X}=this;this.size=J,this.counts=W.counts,this.worsened=W.worsened,
this.uncompared=W.uncompared,this.hasTrials=W.hasTrials,this.checks=this.comparer.namesChecks?X.counts():void 0,this.stats=W.stats(this.hasBaselineResults),this.unknownCounts=W.unknownCounts,this.tags=
W.tags()}addCase(I,R,H,Y){this.headPositions[I]=R?.position??mt,this.baselinePositions[I]=H?.position??mt,Y!==s.qG&&this.edits.set(I,Y);const U=Y===s.qG?this.alike.join(I,R,H):void 0;if(U?.isUnchanged){
this.steady[I]=this.steady[U.index];return}const Z=this.pairOf(I,R,H,Y),S=this.count(Z,1);Y===s.qG&&!U&&this.alike.begin(Z,S)}count(I,R){I.news=this.compareChecks(I,R),I.news!==g.sV&&this.news.set(I.index,
I.news);const H=this.scorer.scorePairs(I);this.scores.addCase(H,I.index,R);const Y=this.scorer.trialCounts(I);Y&&this.trialCounts.add(Y);const U=new p.I(I);return this.tally.add(U,R),U.isSteady&&(this.
steady[I.index]=1),I.news===g.sV&&H.every(({now:Z,before:S})=>Z===S)}compareChecks(I,R){const{comparer:H}=this,{now:Y,before:U}=I,Z=U!==void 0&&U!==Y;if(!Y||!H.namesChecks&&!(Z&&H.mayHaveWorsened(I)))
return g.sV;const S=H.compare(I);for(const J of S)this.checkTally.add(J,R);return Z?(0,g.$5)(S,I):g.sV}matchCases(I){const{head:R,baseline:H}=this,Y=new Uint8Array(H?.idCount??0);let U=0;for(let Z=0;Z<
R.idCount;Z++){const S=R.at(Z);if(!S)continue;const J=H===R?S:H&&et(H,S.id,U);J&&(Y[J.position]=1,U=J.position+1),I(S,J)}for(let Z=0;Z<Y.length;Z++){const S=Y[Z]?void 0:H?.at(Z);S&&I(void 0,S)}}pairOf(I,R,H,Y){
const U=this.known.whyUnknown(R,H,Y),Z=R!==void 0&&!H&&this.known.isShownToBeNew(R),S=this.news.size>0?this.news.get(I)??g.sV:g.sV;return{index:I,now:R,before:H,edits:Y,unknown:U,isNew:Z,news:S,comparer:this.
comparer}}sidesAt(I){const R=this.baselinePositions[I],H=R===mt?void 0:this.baseline?.at(R);return{now:this.headCaseAt(I),before:H}}pairAt(I){const{now:R,before:H}=this.sidesAt(I),Y=this.edits.size>0?
this.edits.get(I):void 0;return this.pairOf(I,R,H,Y??s.qG)}get comparesScores(){return this.hasBaselineResults||this.scores.hasPairs}isSteady(I){return this.steady[I]===1}modelOf(I){return this.alike.
groupOf(I)?.index}headCaseAt(I){const R=this.headPositions[I];return R===mt?void 0:this.head.at(R)}forEachKind(I){const R=new Map(this.alike.groups.map(({index:H,times:Y})=>[H,Y]));for(let H=0;H<this.
size;H++)this.alike.groupOf(H)||I(this.at(H),R.get(H)??1)}at(I){return new p.I(this.pairAt(I))}}}),22085:(function(C,P,t){t.d(P,{F9:()=>u,Mv:()=>s,qG:()=>E});var h=t(5862);const E={expectedChanged:!1,
inputChanged:!1},v="",b=[],O=M=>M.hasCriteria;function g(M){return M?(0,h.$N)(M.value()):v}function m(M,l){return!M||!l?M===l:M.isStoredAs(l)||g(M)===g(l)}function p(M){const l=new Map(M.map(({expected:d})=>[
d?.json(),d]));return[...new Set(Array.from(l.values(),g))].sort()}function o(M,l){return M.length===l.length&&M.every((d,f)=>d===l[f])}function r(M,l){return M.length===1&&l.length===1?m(M[0]?.expected,
l[0]?.expected):o(p(M),p(l))}function a(M){const l=new Map;for(const{check:d,criteria:f}of M.flatMap(w=>w.checks()))l.set(d,(l.get(d)??new Set).add(g(f)));return l}function e(M,l){if(!M.some(O)&&!l.some(
O))return b;const d=a(l);return[...a(M)].filter(([w,_])=>{const y=d.get(w);return y&&!o([..._].sort(),[...y].sort())}).map(([w])=>w)}function i(M){return M.filter(({input:d,output:f})=>d&&f).map(({output:d})=>g(
d)).sort()}function n(M,l){const d=l[0]?.input;if(!d||m(M[0]?.input,d))return!1;const f=i(M);return f.length>0&&o(f,i(l))}function s(M,l){const d=(T,D)=>!T||!D||m(T,D),{input:f,expected:w}=M.shownTrial,
_=l.shownTrial,y=new Map(_.checks().map(T=>[T.check,T.criteria]));return d(f,_.input)&&d(w,_.expected)&&M.shownTrial.checks().every(T=>d(T.criteria,y.get(T.check)))}function c(M,l){if(M.trialCount!==1||
l.trialCount!==1)return!1;const d=M.shownTrial,f=l.shownTrial;return d.hasCriteria||f.hasCriteria?!1:m(d.expected,f.expected)&&m(d.input,f.input)}const u=(M,l)=>{if(c(M,l))return E;const d=M.trials(),
f=l.trials(),w=!r(d,f),_=n(d,f),y=w?b:e(d,f);return y.length>0?{expectedChanged:!0,inputChanged:_,editedChecks:y}:w||_?{expectedChanged:w,inputChanged:_}:E}}),45764:(function(C,P,t){t.d(P,{IM:()=>e,O2:()=>E,
YX:()=>O,cG:()=>b,eB:()=>p,wy:()=>m});var h=t(23194);function E(i,n){return(0,h.qS)(i).flatMap(s=>n(s)?[s.check]:[])}const v=({reason:i})=>i==="grader-error",b=({status:i})=>i==="fail",O=({status:i})=>i===
"pass",g=({status:i})=>i!=="pass";function m(i,n){return i?.reason!=="skipped"||n?.reason!=="skipped"?!1:i.passCount>=n.passCount}function p(i){return i.status==="error"&&(0,h.qS)(i).some(v)}function o(i,n){
if(!p(i))return!1;const s=E(i,v),c=i.passesNeeded>=i.trialCount,u=E(i,b).some(l=>!s.includes(l));return E(n,g).some(l=>s.includes(l))||!(c&&u)}function r(i,n){if(i.shownTrial.checks().length===1)return!1;
const s=E(i,b),c=E(i,g).filter(u=>!s.includes(u));return E(n,g).some(u=>c.includes(u))}function a(i,n){const s=i.trials(),c=l=>l.status==="error"&&l.output!==void 0&&l.checks().every(({status:d,at:f})=>d===
"error"&&f.file===i.at.file);if(s.some(c))return!0;const u=({trialCount:l,passesNeeded:d})=>Math.max(0,l-d);return s.filter(({status:l})=>l==="fail").length>Math.max(u(i),u(n))}class e{constructor(n){
this.gaps=n,this.untracked=new Set(n.holdsUntrackedFiles?[]:n.untracked),this.withoutHistory=new Set(n.withoutHistory)}isShownToBeNew(n){const{hasNoResults:s,mayLackCases:c}=this.gaps;return!s&&!c&&!this.
untracked.has(n.at.file)}hasGeneratedOutput(n){return this.withoutHistory.size===0?!1:(0,h.qS)(n).some(({at:s})=>this.withoutHistory.has(s.file))}whyFailureIsUnknown(n,s,c){const{gaps:u}=this;if(o(s,n))
return"grader-error";if(m(n,s))return;if(this.hasGeneratedOutput(n))return"untracked";if(u.mayBeUnfinished&&!a(s,n)||u.mayBeUnfinished&&r(s,n)||u.mayLackOutputs&&!s.shownTrial.role)return"no-output";const M=u.
hasPositionalIds&&c.expectedChanged;return u.isOrderInDoubt||M?"position":void 0}whyUnknown(n,s,c){if(this.gaps.hasNoResults)return"no-baseline";if(!(!n||s?.status==="pass"))return s?this.whyFailureIsUnknown(
n,s,c):this.gaps.mayLackCases?"no-output":this.untracked.has(n.at.file)||this.hasGeneratedOutput(n)?"untracked":void 0}}}),95538:(function(C,P,t){t.d(P,{P:()=>E});const h=1e-10;function E(v,b){const O=v-
b,g=Math.max(Math.abs(v),Math.abs(b));return Math.abs(O)>g*h?O:0}}),49186:(function(C,P,t){t.d(P,{c9:()=>e,pK:()=>s,vf:()=>a,a8:()=>i});var h=t(95538);const E=.05,v=2.8,b=1e-12;function O(c){let u=0,M=0;
for(const l of c){const d=u+l;M+=Math.abs(u)>=Math.abs(l)?u-d+l:l-d+u,u=d}return u+M}function g(c,u,M){const l=c.length+M,d=O([...c,u*M])/l,f=c.map(w=>(w-d)**2);return Math.sqrt((O(f)+M*(u-d)**2)/l/(l-
1))}function m(c){return c===0?0:c}function p(c,u){const M=u===0?1:.5**(c-1);return{cases:c,mean:u,interval:[u,u],p:M,detectable:0}}async function o(c,u=0){const M=c.length+u;if(M===0)return{cases:M,mean:null,
interval:null,p:null,detectable:null};const l=u>0?0:c[0],d=c.reduce((j,V)=>Math.min(j,V),l),f=c.reduce((j,V)=>Math.max(j,V),l),w=m(Math.min(f,Math.max(d,O(c)/M)));if(M===1)return{cases:M,mean:w,interval:null,
p:1,detectable:null};const _=f-d;if(_<=Math.abs(w)*b)return p(M,w);const y=j=>(j-d)/_,T=g(c.map(y),y(l),u),{criticalT:D,twoSidedP:x}=await t.e(488).then(t.bind(t,36301)),$=D(E,M-1)*T*_;return{cases:M,
mean:w,interval:[w-$,w+$],p:x(w/_/T,M-1),detectable:v*T*_}}class r{constructor(){this.cases=0,this.moves=new Map,this.nowSum=0,this.beforeSum=0,this.isLowerBetter=!1,this.isShare=!0,this.isBinary=!0}add({
now:u,before:M,isLowerBetter:l},d,f){const w=(0,h.P)(u,M);this.cases+=f,w!==0&&this.moves.set(d,w),this.nowSum+=u*f,this.beforeSum+=M*f,this.isLowerBetter=l,this.isShare&&=u>=0&&u<=1&&M>=0&&M<=1,this.
isBinary&&=this.isShare&&Number.isInteger(u)&&Number.isInteger(M)}}function a({now:c,before:u,isLowerBetter:M}){return M?(0,h.P)(c,u):(0,h.P)(u,c)}const e="";function i(c){const u=M=>c.reduce((l,d)=>l+
(d.isLowerBetter?-d[M]:d[M]),0)/c.length;return{check:e,now:u("now"),before:u("before"),isLowerBetter:!1}}async function n(c,u){const{moves:M,nowSum:l,beforeSum:d,isLowerBetter:f,isShare:w,isBinary:_}=u,
y=[...M.values()],T=u.cases||1,D=y.length>0,x={now:l/T,before:d/T},$=await o(y,u.cases-y.length);return{check:c,...$,...x,isLowerBetter:f,isShare:w,isBinary:_,hasMoved:D,moves:M}}class s{constructor(u){
this.ofCases=new r,this.hasPairs=!1,this.byCheck=new Map(u.map(M=>[M,new r]))}addCase(u,M,l=1){if(u.length!==0){this.hasPairs=!0;for(const d of u)this.byCheck.get(d.check)?.add(d,M,l);this.byCheck.size>
1&&this.ofCases.add(i(u),M,l)}}get hasSparseChecks(){return[...this.byCheck.values()].some(({cases:u})=>u>0&&u<this.ofCases.cases)}changeOf(u){return n(u,this.byCheck.get(u)??this.ofCases)}changes(){const u=[
...this.hasSparseChecks?[e]:[],...this.byCheck.keys()];return Promise.all(u.map(M=>this.changeOf(M)))}}}),15186:(function(C,P,t){t.d(P,{OP:()=>g,RN:()=>b,rD:()=>m});var h=t(23194);const E=[],v=()=>!1,
b=({status:p,reason:o})=>p==="pass"||o==="mismatch",O=({reason:p})=>p!=="grader-error";function g(p){let o;for(const{now:r,before:a,isLowerBetter:e}of p){const i=e?r-a:a-r;o=Math.max(i,o??i)}return o??
0}class m{constructor(o,r){this.comparer=o,this.mayBeUnfinished=r}knownResults({unknown:o}){return o==="untracked"||o==="position"?v:o==="no-baseline"?b:this.mayBeUnfinished||o==="no-output"?h.$M:O}sumsByCheck(o){
const r=new Map;for(const a of o){const{check:e,isLowerBetter:i}=a,n=r.get(e)??{sum:0,trials:0,isLowerBetter:i};r.set(e,n),n.sum+=this.comparer.scoreOf(a),n.trials++}return r}meanOfChecks(o){const r=[
...this.sumsByCheck(o).values()];return r.reduce((a,{sum:e,trials:i})=>a+e/i,0)/r.length}scorePairs(o){const{now:r,before:a}=o;if(!r||!a)return E;const e=this.knownResults(o);if(this.comparer.hasOneResult(
r)&&this.comparer.hasOneResult(a))return this.pairOfResults(r.shownResult,a.shownResult,e);const i=this.sumsByCheck((0,h.qS)(a).filter(e)),n=this.sumsByCheck((0,h.qS)(r)),s=[];for(const[c,{sum:u,trials:M,
isLowerBetter:l}]of n){const d=i.get(c);!d||c===h.Db||s.push({check:c,now:u/M,before:d.sum/d.trials,isLowerBetter:l})}return s}knowsEveryCheck(o){return this.scorePairs(o).length===o.now?.shownTrial.checks().
length}pairOfResults(o,r,a){if(!a(r))return E;const{comparer:e}=this,{check:i,isLowerBetter:n}=o;return[{check:i,now:e.scoreOf(o),before:e.scoreOf(r),isLowerBetter:n}]}trialCounts(o){const{now:r,before:a}=o;
if(!r||!a||r.trialCount===1&&a.trialCount===1)return;const e=this.knownResults(o),i=a.trials().filter(s=>s.checks().every(e));if(i.length===0)return;const n=i.filter(({status:s})=>s==="pass").length;return{
passes:r.passCount,trials:r.trialCount,passesBefore:n,trialsBefore:i.length}}}}),96073:(function(C,P,t){t.d(P,{$d:()=>v,QL:()=>E,cT:()=>h});const h=.05;function E(b,O){const g=Math.min(b,O),m=b+O;if(m-
2*g<=1)return 1;let p=1,o=-m;for(let i=1;i<=g;i++)p*=(m-g+i)/i,p>2**500&&(p/=2**500,o+=500);let r=0,a=1;for(let i=g;i>=0&&a>r*1e-17;i--)r+=a,a*=i/(m-i+1);const e=Math.trunc(o/2);return Math.min(1,2*r*
p*2**e*2**(o-e))}function v(b,O){return b>O&&E(b,O)<h}}),12140:(function(C,P,t){t.d(P,{Y:()=>E});const h=1.959963984540054;function E(v,b){if(b===0)return[0,1];const O=h**2,g=b+O,m=(v+O/2)/g,p=Math.sqrt(
v*(b-v)/b+O/4),o=h*p/g,r=v===0?0:m-o,a=v===b?1:m+o;return[r,a]}}),25954:(function(C,P,t){t.d(P,{FD:()=>O,lm:()=>g,uU:()=>p});var h=t(5862);function E(o){return o.slice(0,Math.max(0,o.lastIndexOf("/")))}
function v({path:o,member:r,expected:a,actual:e}){return`${r} ${E(o)} ${(0,h.$N)(a??e??null)}`}function b(o){const r=new Map;for(const{path:a,member:e}of o)e&&e!=="missing"&&r.set(E(a),(r.get(E(a))??0)+
1);return r}function O(o,r){const a=new Set(r.filter(({member:c})=>!c).map(({path:c})=>c)),e=new Set(r.filter(({member:c})=>c).map(v)),i=b(r),n=b(o),s=c=>a.has(c)||c!==""&&s(E(c));return o.filter(c=>{
const{path:u,member:M}=c;if(!M)return!s(u);const l=E(u);return s(l)||e.has(v(c))?!1:M==="missing"||(n.get(l)??0)>(i.get(l)??0)})}function g(o,r){return o.result.isLowerBetter?o.score>r.score:o.score<r.
score}function m(o,r){if(o.status==="pass"||r.reason!=="mismatch")return!1;const a=o.result.details,e=r.result.details;if(a?.text===e?.text)return!1;const i=e?.explanation();if(!i||i.differenceCount===
0||i.differenceCount>i.differences.length)return!1;const n=o.reason==="mismatch"?a?.explanation()?.differences:[{path:""}];return O(n??[],i.differences).length>0}function p(o,r){return o.score!==r.score?
g(o,r):m(o,r)}}),30473:(function(C,P,t){t.d(P,{v:()=>s});var h=t(32045),E=t(49411),v=t(21628),b=t(58295),O=t(40136),g=t(88318),m=t(22324);const p=32*2**20,o=/^(?:\.\.(?:\/|$)|[a-z]:)/i;function r(c,u,M,l){
const d=w=>{const _=u.resolve(c.directory,w);return l.push(_),_},f=w=>new O.yo(`the grader needs ${(0,v.aY)(w)}, and there is no such file`,"Mend the path. It is relative to the working directory.",c.
placeOf(["grader"]));return{async readText(w){const _=d(w);for(const y of M)if(await y.has(_))return(0,g.yR)(y.read(_),_,p,"Make it smaller.");throw f(_)},async loadModule(w){const _=d(w);if(!await u.
files.has(_))throw f(_);return u.loadModule(_)},async openCommand(w){for(const _ of(0,m.T)(w)){const y=u.resolve(c.directory,_);if(!(y===""||o.test(y))){if(await u.files.has(y))d(_);else if(await M[0]?.
has(y))throw f(y)}}return u.openCommand(w,u.resolve(c.directory))}}}var a=t(95468);const e=1e3;function i(c,u){return u.catch(M=>{throw M instanceof b.FQ?new b.FQ(M.problem,M.remedy,[c,...M.path]):M})}
function n(c,{name:u,isListed:M,placeOf:l}){const d=c instanceof b.FQ?(0,a.i)(c,l):c;if(!(d instanceof O.yo)||!M)return d;const f=`in the check ${(0,v.aY)(u)}, ${d.problem}`;return new O.yo(f,d.remedy,
d.location)}class s{constructor(u,M,l){this.workspace=u,this.sources=M,this.directory=l,this.usedFiles=[],this.watched=[]}async bind(u){const{workspace:M,sources:l,directory:d,usedFiles:f}=this,{graderName:w,
graderOptions:_,extract:y,extractExpected:T,placeOf:D}=u,x=r({directory:d,placeOf:D},M,l,f);try{const $=await(0,E.Fg)(w),j={...u,grader:await i("grader-options",$.bind(_,x)),extract:await i("extract",
(0,h.j1)(y)),extractExpected:await i("extract-expected",(0,h.j1)(T))};return j.grader.warnings&&this.watched.length<e&&this.watched.push(j),j}catch($){throw n($,u)}}warnings(){const u=this.watched.flatMap(
({name:M,grader:l,isListed:d})=>{const f=d?`In the check ${(0,v.aY)(M)}: `:"";return(l.warnings?.()??[]).map(w=>f+w)});return[...new Set(u)]}}}),4048:(function(C,P,t){t.d(P,{AV:()=>n,wf:()=>i,z6:()=>a});
var h=t(32045),E=t(29061),v=t(49411),b=t(1766),O=t(21628),g=t(58295);const m={name:g.Qq,grader:v.tu,"grader-options":g.Hz,extract:h.Ci,"extract-expected":h.Ci,expected:g.mh,fields:E.oA,at:g.Wn,not:g.Jt,
tags:(0,g.c3)(g.Qq,/[,\n]/)},p={name:"Unique in the case. By default, the grader's",grader:"A grader's name, or the path of a module that begins with `./`","grader-options":"The grader's options",extract:"\
Steps that cut the answer out of raw text. By default, the suite's","extract-expected":"The same, for `expected`",expected:"A constant, in place of the case's",fields:"Where this check finds `expected\
` and its output",at:"A JSON Pointer into the answer, and into the case's `expected`",not:"Swaps a pass and a wrong answer. An output that is cut off or unreadable still fails",tags:"Only cases with o\
ne of these tags get the check"},o=Object.entries(m).map(([s,c])=>[s,{kind:c,help:p[s]}]),r=(0,g.GS)(m,p),a={schema:{...r.schema,required:["grader"]},read(s){if(!(0,b.Gv)(s))throw(0,g.Qm)(s,"a check a\
s a mapping, such as {grader: text, at: /city}");const{grader:c,name:u=c,...M}=r.read(s);if(!c||!u){const l=`Valid choices: ${Object.keys(v.jO).join(", ")}.`;throw new g.FQ("is not given",l,["grader"])}
if(M.tags?.length===0)throw new g.FQ("names no tag, so no case would get the check","Remove it.",["tags"]);return{...M,name:u,grader:c,expected:s.expected}}},e=(0,g.c3)(a);function i(s,c=[]){const u=e.
read(s),M=new Set(c);for(const[l,{name:d}]of u.entries()){if(M.has(d)){const f="Give each check a `name` of its own. By default it has its grader's.";throw new g.FQ(`has two checks named ${(0,O.aY)(d)}`,
f,[String(l)])}M.add(d)}return u}const n={schema:{type:"array",minItems:1,items:a.schema},read(s){const c=i(s);if(c.length>0)return c;throw new g.FQ("lists no check","List at least one, such as `- {gr\
ader: json-equal}`.")}}}),31925:(function(C,P,t){t.d(P,{v:()=>g});var h=t(29061),E=t(31094),v=t(65344),b=t(40136);function O(m,p){const o=m.expected&&(0,E.$2)(m.expected.path),r=v.k.find(a=>{const e=m[a];
return e&&(0,E.$2)(e.path)===o});if(r)throw new b.yo(`\`fields\` reads \`expected\` and \`${r}\` from one place, so every case would pass`,"Point each at its own key.",p(["fields",r]))}function g(m,p,o){
const{name:r,expected:a,fields:e,at:i,tags:n}=m;p.sharedFields&&a===void 0&&O((0,h.m$)(p.sharedFields,e),o);const s=a===void 0?p.extractExpected:[];return{name:r,isListed:!0,graderName:m.grader,graderOptions:m["\
grader-options"]??{},extract:m.extract??p.extract,extractExpected:m["extract-expected"]??s,expected:a,fields:e,at:i,isNegated:m.not,tags:n,placeOf:o}}}),79772:(function(C,P,t){t.d(P,{PV:()=>r,Xg:()=>f,
o4:()=>d});var h=t(1766),E=t(21628),v=t(58295),b=t(40136),O=t(10806),g=t(95468),m=t(89161),p=t(19057),o=t(43213);const r="gradegate.yml",a="Write `suites:`, and under it entries such as `- {name: orde\
rs, grader: json-equal, cases: evals/orders.jsonl}`.",e="Give each suite a name of its own.",i={...O.y3,suites:{kind:v.mh,value:"SUITES",help:""}};function n({options:w,written:_},y){return{options:Object.
fromEntries(Object.entries(w).filter(([T])=>y(T))),written:Object.fromEntries(Object.entries(_).filter(([T])=>y(T)))}}function s(w){return n(w,_=>_ in O.s0&&_!=="name")}function c(w,_){const y=(0,o.I$)(
_.options,w.options),T=n(w,D=>!y.includes(D));return{options:{...T.options,..._.options},written:{...T.written,..._.written}}}async function u(w,_){const y=Object.keys(w).find(D=>Object.hasOwn(O.lw,D)&&
!(D in O.y3));if(y){const D=`\`${y}\` is an option of the run, not of a suite`;throw new b.yo(D,"Give it as an input or a flag.",_([y]))}const T=await(0,g.T)(w,i,_);return(0,o.hL)(T.options,_),{...T,placeOf:_}}
async function M(w,_,y){if(!(0,h.Gv)(w))throw new b.yo("a suite must be a mapping of options",a,_([]));const T=await(0,g.T)(w,O.y3,_),{name:D}=T.options;if(D===void 0)throw new b.yo("the suite has no \
`name`",e,_([]));const x=y.find($=>$.name===D);if(x){const $=x.placeOf(["name"])?.line,j=`the name ${(0,E.aY)(D)} is already used on line ${$}`;throw new b.yo(j,e,_(["name"]))}return{...T,placeOf:_}}function l(w,_,y){
const{options:T,written:D}=c(c(w,_),y),x=$=>{const[j=""]=$;return j in y.written?void 0:j in w.written&&!(j in _.written)?w.placeOf($):_.placeOf($)};return(0,p.WC)({options:T,written:D},T["working-dir\
ectory"]??".",x)}async function d(w,_,y){const{value:T,placeOf:D}=await(0,m.P$)(w,_);if(!(0,h.Gv)(T))throw new b.yo("the config is not a mapping",a,D([]));const{suites:x,...$}=T,j=await u($,D),V=s(y);
if(!Array.isArray(x)||x.length===0){const ut="`suites` must be a list of at least one suite";throw new b.yo(ut,a,D(["suites"]))}const z=[];for(const[ut,ot]of x.entries()){const et=await M(ot,K=>D(["su\
ites",String(ut),...K]),z);z.push({...l(j,et,V),jobName:y.options.name})}return z}async function f(w,_){return d(await(0,m.Bl)(w),w.path,_)}}),22324:(function(C,P,t){t.d(P,{T:()=>p});var h=t(76760);const E=/(?:[^\s"'\\;&|<>()]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;&|<>()]+/gs,
v=/\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs,b=/^[;&|<>()]/,O=/^[^\n\r]{1,255}$/;function g(o){return o.replace(v,(r,a,e,i)=>a??e??i)}function m(o,r){const a=g(o),e=a.slice(a.indexOf("=")+1),i=g(o.replaceAll(
"\\","/")),n=[a,e,i];if(r!=="-m")return n;const s=a.replaceAll(".","/");return[...n,`${s}.py`,`${s}/__main__.py`]}function p(o){const r=new Set;let a=".",e="";for(const i of o.match(E)??[]){const n=c=>h.
posix.isAbsolute(c)?c:h.posix.join(a,c),s=e.endsWith(">");if(e==="cd")a=n(g(i));else if(!b.test(i)&&!s){const c=m(i,e).filter(u=>O.test(u));for(const u of c)r.add(n(u))}e=i}return[...r].filter(i=>!/[\n\r]/.
test(i))}}),10806:(function(C,P,t){t.d(P,{y3:()=>S,oP:()=>Y,lw:()=>J,s0:()=>Z,cz:()=>W});var h=t(32045),E=t(10048),v=t(29061),b=t(49411),O=t(33954),g=t(99969),m=t(58295),p=t(3364),o=t(57146),r=t(4048),
a=t(31094),e=t(5862),i=t(1766),n=t(70886),s=t(51204);const c=(0,m.v4)(-Number.MAX_VALUE,Number.MAX_VALUE,"a number, such as 0.9"),M=(0,m.v4)(0,Number.MAX_VALUE,"an amount that is 0 or more, such as 0.\
05, or a share of the baseline, such as 10%"),l={schema:{type:"number"},read:c.read},d={schema:{anyOf:[{type:"number",minimum:0},{type:"string",pattern:"%$"}]},read(N){const[,B]=/^(\d*\.?\d+) ?%$/.exec(
typeof N=="string"?N.trim():"")??[];return B?{amount:Number(B)/100,isRelative:!0}:{amount:M.read(N),isRelative:!1}}},f={schema:{type:["string","number","boolean"]},read:N=>typeof N=="boolean"?(0,e.As)(
N):m.I3.read(N)},w={schema:{type:"string",pattern:"^(/|\\*$)"},read(N){const B=(0,i.Et)(N)?"":m.Qq.read(N);if(B===n.We||B!==""&&(0,a._V)(B))return B;throw(0,m.Qm)(N,"a JSON Pointer, such as /total, or\
 '*' for each top-level key")}},_={metric:(0,m.yL)(s.U),check:m.Qq,tag:m.Qq,label:f,path:w,percentile:(0,m.v4)(0,100,"a number from 0 to 100, such as 95"),min:l,max:l,"max-drop":d,"max-rise":d},y={metric:"\
What is measured",check:"Only this check counts",tag:"Only cases with this tag count. `'*'` makes an entry for each tag",label:"For `precision`, `recall` and `f1`. `'*'` makes an entry for each label",
path:"For `field-accuracy`: a JSON Pointer. `'*'` makes an entry for each top-level key",percentile:"For `tokens`, `cost` and `latency`: this percentile, in place of the mean",min:"A lower value block\
s",max:"A higher value blocks","max-drop":"A larger fall blocks: an amount, or a share of the baseline such as `10%`","max-rise":"A larger rise blocks: an amount, or a share of the baseline such as `1\
0%`"},T=(0,m.GS)(_,y);function D(N){const{metric:B}=N,{takes:q}=s.C[B];for(const at of["label","path","percentile"]){if(at===q||N[at]===void 0)continue;const pt=s.U.filter(it=>s.C[it].takes===at).join(
", ");throw new m.FQ(`has no meaning for \`${B}\``,`Remove it. It is for ${pt}.`,[at])}if((q==="label"||q==="path")&&N[q]===void 0){const at=`Name one, or write \`${q}: '*'\` for each.`;throw new m.FQ(
`has \`${B}\` with no \`${q}\``,at)}}function x({metric:N,min:B,max:q,maxDrop:at,maxRise:pt}){const it=ht=>ht?.isRelative?0:ht?.amount,tt={min:B,max:q,"max-drop":it(at),"max-rise":it(pt)};for(const[ht,
yt=0]of Object.entries(tt)){if(yt>=0&&yt<=1)continue;const vt=`cannot be ${yt}, since \`${N}\` is from 0 to 1`;throw new m.FQ(vt,"Write a share of 1: 0.05 is five points, and 0.9 is 90%.",[ht])}}function $(N){
const B=Object.entries(N).find(([,q])=>q===null||q==="");if(B)throw new m.FQ("is empty","Give it a value, or remove it.",[B[0]])}const j={schema:{...T.schema,required:["metric"]},read(N){if(!(0,i.Gv)(
N))throw(0,m.Qm)(N,"each as a mapping, such as {metric: macro-f1, min: 0.8}");const{metric:B,"max-drop":q,"max-rise":at,...pt}=T.read(N);if(!B)throw new m.FQ("is not given",`Valid choices: ${s.U.join(
", ")}.`,["metric"]);$(N);const it={metric:B,...pt,maxDrop:q,maxRise:at};if(D(it),s.C[B].isShare&&x(it),(pt.min??-1/0)>(pt.max??1/0))throw new m.FQ("is below `min`, so no value would pass","Raise it.",
["max"]);return it}},V={schema:{type:"array",items:j.schema},read:(0,m.c3)(j).read};var z=t(82505),ut=t(11651);const ot=(0,m.c3)((0,m.yL)([...g.Rp,"never"]),/[,\n]/),mt={schema:ot.schema,read(N){const B=ot.
read(N);if(B.length===0)throw new m.FQ("names no rule","Name the rules that block, or write `never`.");if(B.includes("never")&&B.length>1)throw new m.FQ("has `never` beside a rule","Give either `never\
` or the rules that block.");return B.filter(q=>q!=="never")}},et=(0,m.rD)(1),K=(0,m.yL)(["all","any","majority"]," Or a number, 1 or more."),F={schema:{anyOf:[{enum:["all","any","majority"]},et.schema]},
read(N){return/^[1-9]/.test(m.Qq.read(N))?et.read(N):K.read(N)}},I=(0,m.c3)((0,m.yL)([...ut.Mc,"none"]),/[,\n]/),R={schema:I.schema,read(N){const B=I.read(N);if(B.includes("none")&&B.length>1)throw new m.
FQ("has `none` beside a role","Give either `none` or the roles to hide.");return B.filter(q=>q!=="none")}};var H=t(83113);const Y=100,U=Object.keys(b.jO).join(", "),Z={grader:{kind:b.tu,value:"NAME",help:`\
How outputs are graded: ${U}, or the path of a module that begins with \`./\``},checks:{kind:r.AV,value:"MAPPING",help:"In place of `grader`: a list of checks, each with a `name` and a `grader` of its\
 own"},from:{kind:(0,m.yL)(o.K2,"",{pytest:"junit",jest:"vitest"}),value:"TOOL",help:`In place of \`grader\`: the tool whose results \`cases\` names (${o.K2.join(", ")})`},cases:{kind:m.Mn,value:"LIST",
help:"Paths or globs of the case files"},outputs:{kind:m.Mn,value:"LIST",help:"Paths or globs of the output files, joined to the cases by id",otherwise:"each case holds its output"},"grader-options":{
kind:m.Hz,value:"MAPPING",help:"The grader's options"},fields:{kind:v.OA,value:"MAPPING",help:"Where each role is in a record: a key, a column or a JSON Pointer",otherwise:"the role's own name"},"outp\
ut-fields":{kind:v.OA,value:"MAPPING",help:"The same, for the output files",otherwise:"`fields`"},encoding:{kind:p.M,value:"LABEL",help:"The encoding of the case and output files, such as `windows-125\
2` or `utf-16le`",otherwise:"`utf-8`"},"cell-lists":{kind:E.ne,value:"NOTATION",help:"How a table's `expected` and `answer` cells hold lists: `json`, `python`, or a separator such as `;`"},extract:{kind:h.
Ci,value:"LIST",help:"Steps that cut the answer out of raw text: `reasoning`, `fence` or `/pattern/flags`"},"extract-expected":{kind:h.Ci,value:"LIST",help:"The same, for `expected`"},baseline:{kind:m.
Qq,value:"REVISION",help:"What to compare with: `auto`, `none` or a git revision",otherwise:"`auto`"},"baseline-outputs":{kind:m.Mn,value:"LIST",help:"Files on disk that stand in for the baseline's ou\
tputs, when outputs are not committed"},store:{kind:m.Qq,value:"PLACE",help:"Where the default branch's outputs are kept, when they are not committed: `git`, or a folder"},"store-keep":{kind:(0,m.rD)(
1),value:"COUNT",help:"How many runs of the suite stay in the store",otherwise:String(Y)},"fail-on":{kind:mt,value:"RULES",help:`Comma-separated rules that block (${g.Rp.join(", ")}), or \`never\``,otherwise:`\
\`${g.ck.join(", ")}\``},"min-pass-rate":{kind:m.uM,value:"NUMBER",help:"A pass rate below this, from 0 to 1, blocks"},metrics:{kind:V,value:"MAPPING",help:"A list of figures to report and to limit, s\
uch as `{metric: macro-f1, max-drop: 0.02}`"},alpha:{kind:(0,m.v4)(1e-12,.5,"a number above 0 and at most 0.5, such as 0.05"),value:"NUMBER",help:"How often `score-drop` and `case-drop` together may b\
lock on chance alone",otherwise:String(O.p)},"max-regressions":{kind:(0,m.rD)(0),value:"COUNT",help:"How many regressions the rule `regressed` lets through",otherwise:"0"},"critical-tags":{kind:(0,m.c3)(
m.Qq,/[,\n]/),value:"TAGS",help:"Comma-separated tags. A regression in a case that has one always blocks"},"trials-required":{kind:F,value:"AMOUNT",help:"How many of a case's trials must pass: `all`, \
`any`, `majority` or a number",otherwise:"`all`"},sources:{kind:m.Mn,value:"LIST",help:"Paths or globs of what the outputs were made from, such as prompts"},...H.V,redact:{kind:R,value:"ROLES",help:"C\
omma-separated roles (`input`, `output`, `expected`) whose values stay out of every report and log",otherwise:"`none`"},waivers:{kind:m.Qq,value:"PATH",help:"The waiver file",otherwise:"`gradegate-wai\
vers.yml`, if it is there"},name:{kind:m.Qq,value:"NAME",help:"The suite's name in reports",otherwise:"the first `cases` pattern"}},S={...Z,"working-directory":z.p["working-directory"]},J={...Z,...z.p};
function W(N){return Object.entries(J).filter(([,{only:B}])=>B?.includes(N)??!0)}const X={verdict:"`pass`, `blocked`, or `error` when the run could not evaluate",total:"How many cases there are",passed:"\
How many of them pass","pass-rate":"The share that passes, from 0 to 1",regressed:"How many passed at the baseline and no longer do",fixed:"How many did not pass at the baseline and now do",metrics:"T\
he `metrics` of all suites, as one JSON list","report-dir":"The folder that holds the report files"}}),6249:(function(C,P,t){t.d(P,{q:()=>e});var h=t(49411),E=t(5862),v=t(21628),b=t(58295),O=t(40136),
g=t(4048),m=t(31925),p=t(95468);const o=1e3;function r({graderName:i}){if(!(0,h.UV)(i))return;const n=Object.keys(h.jO).filter(s=>!(0,h.UV)(s));throw new b.FQ(`cannot be ${(0,v.aY)(i)}, because a case\
's own checks run no code`,`Move the check to \`checks\`, with \`tags\`. Valid choices here: ${n.join(", ")}.`,["grader"])}function a(i){if(i instanceof O.yo)return i;const n=i.path.filter(u=>!/^\d+$/.
test(u)),s=new b.FQ(i.problem,i.remedy,n);return{problem:n.length===0?`the case's list of checks ${i.problem}`:`in the case's checks, ${(0,p.i)(s).problem}`,remedy:i.remedy}}function e(i,n){if(!i.fields.
checks)return;const s=i.checks.map(({name:M})=>M),c=new Map;async function u(M,l){r(M);const{graderName:d,graderOptions:f,extract:w,extractExpected:_}=M,y=(0,E.$N)([d,f,w,_]);c.size>o&&c.clear();const T=c.
get(y)??await n.bind(M);c.set(y,T);const D={extract:T.extract,extractExpected:T.extractExpected};return{...M,...D,grader:T.grader,definition:l}}return async(M,l)=>{try{const d=Array.isArray(M)?M:[M],f=[];
for(const[w,_]of(0,g.wf)(M,s).entries()){const y=(0,m.v)(_,i.checkDefaults,()=>{});f.push(await u(y,d[w]))}return f}catch(d){if(!(d instanceof b.FQ||d instanceof O.yo))throw d;const{problem:f,remedy:w}=a(
d);throw new O.IO(f,w,l)}}}}),95468:(function(C,P,t){t.d(P,{T:()=>p,i:()=>O});var h=t(21628),E=t(58295),v=t(40136);const b=60;function O({problem:o,remedy:r,path:a},e){const n=a.filter((s,c)=>c===0||!/^\d+$/.
test(s)).map(s=>(0,h.aY)(s,b)).join(" \u2192 ")||"the value";return new v.yo(`${n} ${o}`,r,e?.(a))}async function g(o,r){const{parseYamlSettings:a,YamlError:e}=await Promise.all([t.e(815),t.e(602)]).then(
t.bind(t,32360));try{return a(r).value}catch(i){throw i instanceof e?new E.FQ(`is not valid YAML: ${(0,h.aY)(i.message)} (line ${i.line})`,"Write one `key: value` on each line, or JSON.",[o]):i}}function m(o){
return o===null||typeof o=="string"&&o.trim()===""}async function p(o,r,a){const e=Object.create(null);try{for(const[n,s]of Object.entries(o)){const c=Object.hasOwn(r,n)?r[n]:void 0;if(c&&m(s))continue;
const u=c?.value==="MAPPING"&&typeof s=="string";e[n]=u?await g(n,s):s}const i=Object.fromEntries(Object.entries(r).map(([n,{kind:s}])=>[n,s]));return{options:(0,E.GS)(i).read(e),written:{...e}}}catch(i){
throw i instanceof E.FQ?O(i,a):i}}}),8044:(function(C,P,t){t.d(P,{I:()=>v,M:()=>b});var h=t(1766),E=t(11651);function v(O,g){return g.includes("expected")&&(0,h.Gv)(O)&&"expected"in O?{...O,expected:E.
XF}:O}function b(O,g){const{checks:m}=O;return m===void 0||!g.includes("expected")?O:{...O,checks:[m].flat().map(p=>v(p,g))}}}),82505:(function(C,P,t){t.d(P,{p:()=>b,q:()=>E});var h=t(58295);const E=20,
v={schema:h.Qq.schema,read(O){const g=/^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(h.Qq.read(O)),m=Number(g?.[1]),p=Number(g?.[2]);if(!g||m<1||m>p)throw(0,h.Qm)(O,"the part and the number of parts, such as 2/8. \
Parts count from 1");return{index:m,count:p}}},b={config:{kind:h.Qq,value:"PATH",help:"A YAML file that defines suites",otherwise:"`gradegate.yml`, when none of `grader`, `checks` and `from` is given"},
"working-directory":{kind:h.Qq,value:"PATH",help:"The folder that all other paths are relative to",otherwise:"`.`"},"report-dir":{kind:h.Qq,value:"PATH",help:"Where the report files go",otherwise:"a t\
emporary folder in the action, and none in the CLI"},shard:{kind:v,value:"N/M",help:"Grade one part of the cases, such as `2/8`, and never block"},"merge-reports":{kind:h.Mn,value:"LIST",help:"The sha\
rds' report folders, or globs of them. Applies the gate to all, in place of `grader` and `cases`"},"github-token":{kind:h.Qq,value:"TOKEN",help:"Publishes the comment and the check run, and fetches th\
e baseline if the checkout kept no credentials",otherwise:"the job's token",only:["action"]},comment:{kind:h.Jt,value:"BOOLEAN",help:"Keep one pull request comment up to date. Needs `pull-requests: wr\
ite`",otherwise:"`false`",only:["action"]},"check-run":{kind:h.Jt,value:"BOOLEAN",help:"Publish every annotation in a check run. Needs `checks: write`",otherwise:"`false`",only:["action"]},suite:{kind:h.
Mn,value:"LIST",help:"Run only these suites of the config",only:["cli","library"]},case:{kind:h.I3,value:"ID",help:"Show this case in full. For `record`, `accept`, `waive` and `history`: only this cas\
e",only:["cli"]},json:{kind:h.Jt,value:"SWITCH",help:"Print the result as JSON",only:["cli"],commands:["grade","history","compare","audit"]},all:{kind:h.Jt,value:"SWITCH",help:"For `record`: make ever\
y output again",only:["cli"],commands:["record"]},last:{kind:(0,h.rD)(1),value:"COUNT",help:"For `history`: how many commits to grade",otherwise:String(E),only:["cli"],commands:["history"]},reason:{kind:h.
Qq,value:"TEXT",help:"For `waive`: why the change is intended",only:["cli"],commands:["waive"]},until:{kind:h.p6,value:"DATE",help:"For `waive`: the last day on which the waivers hold",otherwise:"they\
 hold for this change alone",only:["cli"],commands:["waive"]}}}),89161:(function(C,P,t){t.d(P,{Bl:()=>O,Mb:()=>g,P$:()=>m});var h=t(21628),E=t(40136),v=t(88318);const b=16*2**20;function O({source:p,path:o}){
const r=(0,v.BF)(p.read(o));return(0,v.yR)(r,o,b,"Remove the entries that are no longer needed.")}async function g(p){try{return await O(p)}catch(o){if(o instanceof E.IO)return o;throw o}}async function m(p,o){
const{parseYamlSettings:r,YamlError:a}=await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,32360));try{const{value:e,lineOf:i}=r(p);return{value:e,placeOf:n=>({file:o,line:i(n)})}}catch(e){throw e instanceof
a?new E.IO(`not valid YAML: ${(0,h.RK)(e.message)}`,"Mend it there. Indent with spaces, and put text that holds a colon or begins with * in quotes.",{file:o,line:e.line}):e}}}),43213:(function(C,P,t){
t.d(P,{I$:()=>p,Iy:()=>e,gk:()=>a,hL:()=>m,uR:()=>g});var h=t(49411),E=t(40136),v=t(31925);const b=["grader","checks","from"];function O(i){return b.filter(n=>i[n]!==void 0)}function g(i){return O(i).
length>0||i.fields?.checks!==void 0}function m(i,n){const[s,c]=O(i);if(c===void 0)return;const u=c==="from"?"The other tool has graded its results already. Remove one of the two.":"Make the grader one\
 of the checks, or remove one of the two.";throw new E.yo(`\`${s}\` and \`${c}\` are both given`,u,n([c]))}function p(i,n){const[s]=O(i);if(s===void 0)return[];const c=b.filter(M=>M!==s),u=O(n).some(M=>M!==
s&&M!=="checks");return s==="checks"||u?[...c,"grader-options"]:c}function o(i,n){const s=i.outputs?["outputs"]:i.fields?.checks&&["fields","checks"];if(s){const l=`\`${s.join(".")}\` cannot be given w\
ith \`from\``,d="Remove it. The tool's results hold the cases, their outputs and their checks.";throw new E.yo(l,d,n(s))}const c={extract:[],extractExpected:[],sharedFields:void 0},u={name:"score",grader:"\
score","grader-options":i["grader-options"]??{}},M={...(0,v.v)(u,c,n),isListed:!1};return{from:i.from,checks:[M],checkDefaults:c,listsChecks:!0}}function r(i,n,s){return(i.checks??[]).map((c,u)=>(0,v.
v)(c,n,M=>s(["checks",String(u),...M])))}function a(i,n){const{grader:s,fields:c={},outputs:u=[]}=i;if(m(i,n),i.from)return o(i,n);if(!g(i)){const f=`Valid choices: ${Object.keys(h.jO).join(", ")}. Or\
 give \`checks\` or \`from\`.`;throw new E.yo("`grader` is not given",f,n([]))}const M={extract:i.extract??[],extractExpected:i["extract-expected"]??[],sharedFields:u.length===0?c:void 0};if(s===void 0)
return{checks:r(i,M,n),checkDefaults:M,listsChecks:!0};const l={name:s,grader:s,"grader-options":i["grader-options"]??{}};return{checks:[{...(0,v.v)(l,M,n),isListed:!1}],checkDefaults:M,listsChecks:c.
checks!==void 0}}function e({checks:i,from:n}){return n||[...new Set(i.map(({graderName:s})=>s))].join(", ")||"checks"}}),47950:(function(C,P,t){t.d(P,{nG:()=>n,qH:()=>u,kw:()=>d,$w:()=>c,HA:()=>s,PO:()=>l,
wI:()=>i});var h=t(76760),E=t(21628),v=t(40136),b=t(18144),O=t(56566);const g=1e3,m=3;async function p(f,w,_){const y=h.posix.dirname(f),T=await w.list(_(y),0),D=(0,O.pA)(h.posix.basename(f),T.slice(0,
g));return D&&h.posix.join(y,D)}async function o(f,w,_){if(h.posix.isAbsolute(f)||f.split("/").includes(".."))return[];const T=(await _.list(f,Math.min(w,m))).flatMap(D=>D.includes("/")?D.split("/",1):
[]);return[...new Set(T)].slice(0,g)}async function r(f,w,_){const y=f.split("/"),T=y.findIndex(x=>b.Jp.test(x)),D=y.slice(0,T<0?-1:T);for(const[x,$]of[...D.entries()].reverse()){const j=_([...D.slice(
0,x),"."].join("/")),V=await o(j,y.length-x-1,w);if(V.includes($))return;const z=(0,O.pA)($,V);if(z===void 0)continue;const ut=y.with(x,z).join("/");if((await(0,b.lY)([ut],w,_)).paths.length>0)return ut}}
async function a(f,w,_){const y=await p(f,w,_);if(y)return y;const T=await r(f,w,_).catch(v.NR);return T instanceof v.yo?void 0:T}const e=" If the job makes the outputs, make them here first in the sa\
me way.";function i(f,w){return _=>w.resolve(f.directory,_)}function n(f,w){return Array.from(w,_=>({source:f,path:_}))}function s({cases:f,outputs:w}){return w.length>0?w:f}function c({cases:f,outputs:w}){
return(w.length>0?w:f).map(({path:_})=>_)}async function u(f,{repository:w}){const _=await w?.head(),y=_&&w?.filesAt(_);if(!y)return!0;for(const T of c(f))if(!await y.has(T))return!0;return!1}async function M(f,w,_){
if((await w.list(_(f),0)).length>0)return`It is a folder. Name the files in it: ${(0,E.aY)(h.posix.join(f,"*"))}`;const T=await a(f,w,_),D=_("."),$=`Paths are relative to ${D===""?"the root of the rep\
ository":(0,E.aY)(D)}. To give several, put each on its own line.`;return T?`Did you mean ${(0,E.aY)(T)}? ${$}`:$}async function l(f,w,_,y,T=!1){const D=i(_,y),{paths:x,unmatched:$}=await(0,b.lY)(w,y.
files,D,T),[j]=$,V=_.placeOf([f]);if(j!==void 0){const z=f==="outputs"&&_.task!==void 0,ut=f==="outputs"&&_.store!==void 0,ot=z?"Run `gradegate record` to make it, or give `record: true`.":await M(j,y.
files,D)+(ut?e:"");throw new v.yo(`\`${f}\`: no file matches ${(0,E.aY)(j)}`,ot,V)}if(x.length===0&&w.length>0){const z="Narrow the pattern that begins with `!`.";throw new v.yo(`\`${f}\`: every file i\
s excluded`,z,V)}return x}async function d(f,w){const _=await l("cases",f.cases,f,w),y=await l("outputs",f.outputs,f,w);return{cases:n(w.files,_),outputs:n(w.files,y)}}}),19057:(function(C,P,t){t.d(P,
{TB:()=>e,WC:()=>n,BL:()=>i});var h=t(33954),E=t(99969),v=t(21628),b=t(40136),O=t(10806),g=t(43213),m=t(83113);const p=/^\.\.?\/\S+\.[cm]?[jt]s$/;function o(s,c){const{task:u,outputs:M=[]}=s;if(u!==void 0){
if(s.from){const l=`Run ${(0,v.aY)(s.from)} yourself, and leave \`task\` out of this suite.`;throw new b.yo("a suite with `from` cannot have a `task`",l,c(["task"]))}if(M.length===0){const l="Name the\
 file that the task is to fill, such as `outputs: evals/outputs.jsonl`.";throw new b.yo("`task` needs `outputs`",l,c(["task"]))}return{line:u,isModule:p.test(u),gives:s["task-gives"]??m.$.gives,trials:s.
trials??m.$.trials,concurrency:s.concurrency??m.$.concurrency,timeoutSeconds:s["task-timeout"]??m.$.timeoutSeconds,confirm:s.confirm??m.$.confirm}}}const r=s=>({written:s,path:[s]});function a(s,{gives:c}){
const u=c==="record",M=s["output-fields"]??(u?s.fields:void 0),{id:l,trial:d,records:f,...w}=M??{},_=u&&{tokens:r("tokens"),cost:r("cost")};return{latency:r("latency"),..._,...w}}function e({rules:s},c){
for(const{check:u,at:M}of s.metrics??[]){if(u===void 0||c.includes(u))continue;const l=`\`metrics\` names the check ${(0,v.aY)(u)}, which the suite does not have`;throw new b.yo(l,`Its checks are ${(0,v.
E5)(c)}.`,M)}}function i(s,c){const u=new Set([s,...c].flatMap(({redact:l})=>l));return[...u].every(l=>s.redact.includes(l))?s:{...s,redact:[...u]}}function n({options:s,written:c},u,M){const{cases:l=[],
outputs:d=[],fields:f={}}=s,w=(0,g.gk)(s,M);if(!l[0]){const y="Give the path of a case file, such as evals/cases.jsonl. With `grader`, `checks` or `from`, gradegate.yml is read only if `config` names \
it.";throw new b.yo("`cases` is not given",y,M([]))}const _=o(s,M);return{name:s.name??l[0],directory:u,...w,cases:l,outputs:d,fields:f,outputFields:_?a(s,_):s["output-fields"],encoding:s.encoding,cellLists:s["\
cell-lists"],baseline:s.baseline??"auto",baselineOutputs:s["baseline-outputs"]??[],store:s.store,storeKeep:s["store-keep"]??O.oP,rules:{failOn:s["fail-on"]??E.ck,minPassRate:s["min-pass-rate"],maxRegressions:s["\
max-regressions"]??0,criticalTags:s["critical-tags"]??[],metrics:(s.metrics??[]).map((y,T)=>({...y,at:M(["metrics",String(T)])})),alpha:s.alpha??h.p},trialsRequired:s["trials-required"]??"all",sources:s.
sources??[],task:_,records:s.record??!1,redact:s.redact??[],waivers:s.waivers,written:c,placeOf:M}}}),50804:(function(C,P,t){t.d(P,{h:()=>b});var h=t(22324),E=t(47950);const v=/(?:^|\/)(?:node_modules\/|\.?venv\/|\.env(?:\.local)?$)|^\.\.\/.*\bbin\//;
async function b(O,g,m){const p=[];for(const o of(0,h.T)(g).map((0,E.wI)(O,m)))!v.test(o)&&await m.files.has(o)&&p.push(o);return p}}),83113:(function(C,P,t){t.d(P,{$:()=>v,V:()=>g});var h=t(58295),E=t(
24985);const v={gives:"output",trials:1,concurrency:4,timeoutSeconds:120,confirm:0},b=86400,O={schema:{enum:[!0,!1,"true","false","all"]},read(m){if(m==="all")return m;if(/^(?:true|false)$/i.test(String(
m).trim()))return h.Jt.read(m);throw(0,h.Qm)(m,"`true`, `false` or `all`")}},g={task:{kind:h.Qq,value:"COMMAND",help:"Your program that makes an output: a command line, or the path of a module that be\
gins with `./`"},"task-gives":{kind:(0,h.yL)(E.JW),value:"ROLE",help:"What the task gives back: `output`, `answer`, `response`, or `record` for an object of roles",otherwise:`\`${v.gives}\``},trials:{
kind:(0,h.rD)(1),value:"COUNT",help:"How many outputs the task makes for each case",otherwise:String(v.trials)},concurrency:{kind:(0,h.rD)(1),value:"COUNT",help:"How many calls of the task run at once",
otherwise:String(v.concurrency)},"task-timeout":{kind:(0,h.v4)(.001,b,"a number of seconds, such as 30"),value:"SECONDS",help:"How long one call of the task may take",otherwise:String(v.timeoutSeconds)},
record:{kind:O,value:"WHAT",alone:"true",help:"Run the task before grading: `true` for the outputs that are missing or out of date, or `all`",otherwise:"`false`"},confirm:{kind:(0,h.rD)(0),value:"COUN\
T",help:"Run each regressed case this many more times, and lift the regression if most of those pass",otherwise:String(v.confirm)}}}),87239:(function(C,P,t){t.d(P,{J:()=>O,Y:()=>m});var h=t(5862),E=t(
58295),v=t(10806);const b=["report-dir","shard","case"];function O(p,o){return o.startsWith("-")?[`--${p}=${o}`]:[`--${p}`,o]}function g(p,o){return p.value==="LIST"?E.Mn.read(o):[typeof o=="string"?o.
trim():(0,h.As)(o)]}function m(p){return(0,v.cz)("cli").flatMap(([o,r])=>{const a=p[o];return a===void 0||r.commands||b.includes(o)?[]:o==="record"&&a==="all"?O(o,"true"):g(r,a).flatMap(e=>O(o,e))})}}),
49818:(function(C,P,t){t.d(P,{t3:()=>y,hy:()=>f,ki:()=>T,fQ:()=>_});var h=t(87334),E=t(10806),v=t(95468),b=t(7968),O=t(16151),g=t(56344),m=t(72613),p=t(3180),o=t(76760),r=t(79772),a=t(43213),e=t(66639),
i=t(18144),n=t(11670);const s=["cases","outputs","baseline-outputs","sources"];function c({uid:D}){return D===(process.getuid?.()??D)}function u(D){for(let x=D;;x=o.dirname(x)){const $=(0,e._N)(o.join(
x,r.PV));if($)return c($)||$.uid===(0,e._N)(D)?.uid?x:void 0;if((0,e._N)(o.join(x,".git"))||x===o.dirname(x))return}}function M(D){return(D.config??D["working-directory"]??D["merge-reports"])===void 0&&
!(0,a.uR)(D)}function l(D,x){return M(D)&&u(x)||x}function d(D,x,$){const j=(0,e.Mf)(D,x),V=ot=>!ot.trim()||o.isAbsolute(ot)?ot:o.posix.join(j,ot),z=ot=>{const[,mt="",et=""]=/^(!?)(.*)$/s.exec(ot.trim())??
[],K=i.Jp.test(et)&&!(0,e._N)(o.resolve(x,et));return mt+(K&&!o.isAbsolute(et)?(0,n.w)(j,et):(0,n.I)(V(et)))},ut=Object.entries($).map(([ot,mt])=>s.includes(ot)?[ot,mt.split(`
`).map(z).join(`
`)]:[ot,ot==="waivers"||ot==="store"&&mt!=="git"?V(mt):mt]);return Object.fromEntries(ut)}function f(D){const{FORCE_COLOR:x,NO_COLOR:$,TERM:j}=process.env;return x?x!=="0":!!D.isTTY&&!$&&j!=="dumb"}async function w(D,x){
const $=Object.fromEntries((0,E.cz)("cli")),j=process.cwd(),V=await(0,v.T)(D,$),z=x?j:l(V.options,j),ut=z===j?V:await(0,v.T)(d(z,j,D),$),ot=(0,g.Hd)(process.stderr)?new g.ke(process.stderr):void 0,mt=(K,F)=>{
ot?.clear(),(0,O.Y)(ut.options.json?"stderr":K,F)},et=await(0,b.O)(ut.options,{start:z,inJob:!1,ownsProcess:!0,progress:ot?.advance.bind(ot),modules:new p.n(mt),commands:new m.Q(mt)});return{given:ut,
typed:V,workspace:et,progress:ot}}async function _(D,x,{staysHere:$=!1}={}){const j=await w(D,$);return x(j).finally(()=>(j.progress?.clear(),j.workspace.close()))}async function y(D){if(!D["report-di\
r"])return;const{reportFolderFor:x}=await Promise.all([t.e(461),t.e(528)]).then(t.bind(t,58778));return x(D,process.cwd())}async function T(D,x,{savesOutputs:$=!1}={}){const j=await y(D);j?.clear();const{
report:V,session:z}=await _(D,async ot=>{const{given:mt,typed:et,workspace:K}=ot,F=await(0,h.R)({given:mt,typed:et,workspace:K,savesOutputs:$,now:new Date});return{session:ot,report:F}}),ut=await x(V,
z);return j?.write(V),ut}}),16152:(function(C,P,t){t.d(P,{Cu:()=>g,IW:()=>p,XX:()=>m,ks:()=>O,ti:()=>b});var h=t(70886),E=t(23194),v=t(99969);function b({failOn:o,minPassRate:r,metrics:a=[]}){return o.
length===0||r!==void 0||a.some(h.jd)?!1:o.some(e=>v.y0[e].needsBaseline)||a.some(h.r5)}function O({failOn:o}){return o.some(r=>v.y0[r].needsBaseline&&!v.y0[r].readsScores)}function g(o){return o.failOn.
includes("score-drop")&&!O(o)}function m({failOn:o},r){const{hasBaselineResults:a,scores:e,counts:i}=r;return o.some(s=>v.y0[s].readsScores)&&a&&!e.hasPairs&&i.total>0}function p(o,r){const{rules:a,staleCases:e=[]}=o,
{failOn:i,minPassRate:n,criticalTags:s,metrics:c=[]}=a;if(i.length===0)return[];const u=new Set(i);n!==void 0&&u.add("min-pass-rate"),c.some(h.yR)&&u.add("metrics");const M=b(a);M&&m(a,r)&&u.add("fail\
ing");const l=r.hasBaselineResults;!l&&(M||u.has("failing"))&&u.delete("added-failing");const d=Array.from(u,w=>({name:w,rule:v.y0[w]}));for(const w of u){const{ofChecks:_}=v.y0[w];_&&d.push({name:w,rule:_,
isOfChecks:!0})}const f=l&&g(a)?v.ED:v.io;return M&&d.push({name:"failing",rule:f}),r.head.checkNames.includes(E.ZO)&&d.push({name:"error",rule:v.wt}),u.has("stale")&&e.length>0&&d.push({name:"stale",
rule:v.r2}),s.length>0&&(d.push({name:"regressed",rule:v._A}),d.push({name:"failing",rule:v.xu})),d.sort((w,_)=>v.iU.indexOf(w.name)-v.iU.indexOf(_.name))}}),19795:(function(C,P,t){t.d(P,{q:()=>v});const h=[];
function E(b,O){return+(b.before===void 0)-+(O.before===void 0)||O.distance-b.distance}class v{constructor(){this.all=[],this.byCase=new Map}add(O,g){const m=O.waiver?g.filter(({waiver:r})=>r):g,p={...O,
hasCulprits:m.some(({waiver:r})=>!r)};this.all.push(p);const o=m.map(r=>({...r,breach:p,rank:0})).sort(E);for(const[r,a]of o.entries()){a.rank=r;const e=this.byCase.get(a.index);e?e.push(a):this.byCase.
set(a.index,[a])}}standing(){return this.all.filter(({waiver:O})=>!O)}culpritsAt(O){return this.byCase.get(O)??h}}}),97554:(function(C,P,t){t.d(P,{x:()=>u,J:()=>M});var h=t(95538),E=t(8652),v=t(51204),
b=t(75104),O=t(95270);class g{constructor(d){this.first=d,this.byLabel=new Map}add(d){const{label:f}=d.entry,w=this.byLabel.get(f)??[];w.push(d),this.byLabel.set(f,w)}sampleOf(d){const f=v.C[this.first.
entry.metric].createSample(this.first.labels);return f.add(d,1),f}*figuresOf(d){const f=v.C[this.first.entry.metric],w=(0,b.a)(d,f,this.first.entry.tag),_=w.shared?.now??w.now;if(!_)return;const y=this.
sampleOf(_),T=w.shared&&this.sampleOf(w.shared.before),D=f.ofCase??f.of,x=[y,T??y].flatMap($=>f.choices?.($)??[]);for(const $ of f.takes==="label"?new Set(x):[void 0])for(const j of this.byLabel.get($)??
[]){const V=D(y,j.entry),z=(T&&D(T,j.entry))??void 0;V!==null&&(yield[j,{now:V,before:z}])}}}function m(l){const d=new Map;for(const f of l){const{metric:w,check:_,tag:y}=f.entry,T=JSON.stringify([w,_]),
D=d.get(y)??new Map,x=D.get(T)??new g(f);d.set(y,D.set(T,x)),x.add(f)}return d}function p(l,d,f){const w=m(d);for(let _=0;w.size>0&&_<l.size;_++){const y=l.at(_),T=[void 0,...(0,O.H)(y)];for(const D of T.
flatMap(x=>[...w.get(x)?.values()??[]])){const x=(0,E.x)(l,y,D.first.entry.check);for(const[$,j]of D.figuresOf(x))f($,y,j)}}}var o=t(52292),r=t(5673),a=t(23194),e=t(19795);function i({comparesScores:l,
scores:d,head:f,baseline:w}){const _=w?.checkNames??[],y=_.some($=>!f.checkNames.includes($)),T=f.checkNames.filter($=>!_.includes($)),D=y?T:[];return{isCutShort:f.checkNames.includes(a.ZO),hasBaseline:l,
hasPairs:d.hasPairs,mayBeRenamed:D}}function n({entry:l},d,{now:f,before:w}){const _=d==="min"||d==="maxDrop"?-1:1,y=w===void 0?0:_*(0,h.P)(f,w);if(y>0)return{now:f,before:w,distance:y};const T=d==="m\
in"||d==="max"?l[d]:void 0,D=T===void 0?0:_*(0,h.P)(f,T);return D>0?{now:f,before:void 0,distance:D}:void 0}function s(l,d,f){const w=new Map;for(const[_,y]of d)(0,o.S4)(y)&&w.set(_,[]);return p(l,[...w.
keys()],(_,y,T)=>{const D=n(_,d.get(_),T);if(!D)return;const x=f.forCase(y,_.entry);w.get(_)?.push({...D,index:y.index,waiver:x})}),w}function c(l,d,f){const w=new Map;if(!f.hasAny)return w;const _=new Map,
y=({metric:x,check:$})=>JSON.stringify([x,$]),T=(x,$)=>{const j=f.forCase(x,$);return j&&_.set(y($),j),j!==void 0},D=i(l);for(const[x,$]of(0,r.n)(l,[...d.keys()],T)){const j=(0,o.Kl)($,D),ut=!j||(j===
"no-value"||j==="nothing-shared")&&(0,o.S4)(d.get(x))?_.get(y(x.entry)):void 0,ot=f.forAll(x.entry)??ut;ot&&w.set(x,ot)}return w}function u(l,d){const f=new Map,w=d.length>0?i(l):void 0;for(const _ of d){
const y=w&&(0,o.Kl)(_,w);y&&f.set(_,y)}return f}function M(l,d,f){const w=new e.q;if(d.size===0)return w;const _=s(l,d,f),y=c(l,d,f);for(const[T,D]of d){const{check:x}=T.entry,j={rule:"metrics",check:x,
cause:{reading:T,fault:D},waiver:y.get(T)};w.add(j,_.get(T)??[])}return w}}),86890:(function(C,P,t){t.d(P,{I:()=>E});var h=t(21343);class E{constructor(b,O){this.rule=b,this.matchers=new Map,this.waivers=
O.filter(g=>g.rule===b)}ofMetric(b){return this.waivers.filter(O=>[void 0,b].includes(O.metric))}get hasAny(){return this.waivers.length>0}forAll({metric:b,check:O}){return this.ofMetric(b).filter(({id:m="\
*"})=>m==="*").find(m=>[void 0,O].includes(m.check))}forCase(b,{metric:O,check:g}){if(!this.hasAny)return;const m=this.matchers.get(O)??new h.j(this.ofMetric(O));this.matchers.set(O,m);const{id:p}=b;return m.
find(this.rule,p)??m.find(this.rule,p,g)}}}),87685:(function(C,P,t){t.d(P,{T:()=>m,i:()=>g});var h=t(5673),E=t(33954),v=t(97554),b=t(86890),O=t(62481);function g({breaches:p}){return Object.values(p).
some(({all:o})=>o.length>0)}async function m(p,o){const{rules:r,waivers:a,classifiers:e=[]}=o,{failOn:i,metrics:n=[],alpha:s=E.p}=r,c=(0,h.xP)(p,(0,h.cX)(n,e)),u=(0,v.x)(p,c.readings),M=p.comparesScores?
await p.scores.changes():[],l=(0,O.PZ)(M,s),d=i.length>0?u:new Map,f=M.filter($=>(0,O.Y7)($,l)),w=i.includes("score-drop")?f:[],_=new b.I("score-drop",a),y={"score-drop":await(0,O.Ui)(p,w,l,_),metrics:(0,v.
J)(p,d,new b.I("metrics",a))},T=await p.trialCounts.conclude(s/2),D=$=>{const j=p.scorer.trialCounts($);return j!==void 0&&T.hasFallen(j)},{couldAnyFall:x}=T;return{...c,faults:u,scoreChanges:M,level:l,
breaches:y,hasFallen:D,couldAnyFall:x}}}),62481:(function(C,P,t){t.d(P,{PZ:()=>b,Ui:()=>p,Y7:()=>m,_H:()=>O,rP:()=>g});var h=t(49186),E=t(23194),v=t(19795);function b(o,r){const a=o.filter(({check:e,cases:i})=>e!==
h.c9&&i>1);return r/Math.max(1,a.length)}function O({p:o},r){return o!==null&&o<r}function g({mean:o,isLowerBetter:r}){return r?(o??0)>0:(o??0)<0}function m(o,r){return g(o)&&O(o,r)}async function p(o,r,a,e){
const i=new v.q;if(r.length===0)return i;const n=new Map(r.map(({check:c})=>[c,[]])),s=new h.pK(o.head.checkNames.filter(c=>c!==E.Db));for(let c=0;c<o.size;c++){const u=o.at(c),M=o.scorer.scorePairs(u),
l=({check:w})=>e.forCase(u,{check:w}),d=(w,_)=>{const{check:y,now:T,before:D}=w,x=(0,h.vf)(w);x>0&&n.get(y)?.push({index:c,now:T,before:D,distance:x,waiver:_})};s.addCase(M.filter(w=>!l(w)),c);for(const w of M)
d(w,l(w));const f=M.filter(w=>(0,h.vf)(w)>0).map(l);f.length>0&&d((0,h.a8)(M),f.every(Boolean)?f[0]:void 0)}for(const c of r){const u=n.get(c.check),l=!m(await s.changeOf(c.check),a)?u.find(f=>f.waiver)?.
waiver:void 0,d=c.check===h.c9?void 0:c.check;i.add({rule:"score-drop",check:d,cause:{change:c},waiver:l},u)}return i}}),33954:(function(C,P,t){t.d(P,{p:()=>h});const h=.05}),99969:(function(C,P,t){t.
d(P,{ED:()=>w,GV:()=>M,Ko:()=>s,Rp:()=>a,_A:()=>u,ck:()=>e,iU:()=>r,io:()=>f,r2:()=>l,wt:()=>d,xu:()=>_,y0:()=>o,yM:()=>n});var h=t(59438),E=t(45764),v=t(96073),b=t(56566),O=t(23194);function g(y,{statusBefore:T}){
return y.change==="regressed"||T==="pass"&&(0,h.DI)(y)}function m(y){return(T,D)=>{const x=$=>(0,h.KF)(y,$);return D.checks().some(x)?x(T):T.now?.status===y}}const o={regressed:{objectsTo:(y,{isLifted:T})=>y.
change==="regressed"&&!T(y),blames:g,blocks:(y,{limits:T})=>y>T.maxRegressions,headline(y,{maxRegressions:T}){const D=T>0?` (${(0,b.vP)(T)} allowed)`:"";return`${(0,b.hS)(y,"case")} regressed${D}`},needsBaseline:!0},
removed:{objectsTo:({change:y})=>y==="removed",headline:y=>`${(0,b.hS)(y,"case was","cases were")} removed`,ofChecks:{objectsTo:({news:y})=>y.hasLost,blames:h.JD,headline:y=>`${(0,b.hS)(y,"case")} los\
t a check`}},error:{objectsTo:({now:y,statusBefore:T,news:D})=>y?.status==="error"&&(T!=="error"||D.hasNewError||(0,E.eB)(y)),blames:m("error"),headline:y=>`${(0,b.hS)(y,"case")} cannot be graded`},pending:{
objectsTo:({status:y,statusBefore:T,news:D})=>y==="pending"&&T!=="pending"||D.hasNewPending,blames:m("pending"),headline:y=>`${(0,b.hS)(y,"case has","cases have")} no finished output`},stale:{objectsToFiles:({
staleSources:y})=>y,headline:y=>`${(0,b.hS)(y,"source")} changed and the outputs did not`,isOfWholeSuite:!0},"added-failing":{objectsTo:({fails:y,statusBefore:T})=>y&&(T==="absent"||T==="unknown"),blames:h.
DI,headline:y=>(0,b.hS)(y,"new case fails","new cases fail"),ofChecks:{objectsTo:({news:y})=>y.failsNewCheck,blames:h.Op,headline:y=>`${(0,b.hS)(y,"case fails","cases fail")} a new check`}},"expected-\
changed":{objectsTo:({expectedChanged:y})=>y,blames:({name:y},{editedChecks:T})=>T.includes(y),headline:y=>`${(0,b.hS)(y,"expectation was","expectations were")} edited`},failing:{objectsTo:({fails:y})=>y,
blames:h.DI,headline:y=>`${(0,b.hS)(y,"case does","cases do")} not pass`},worsened:{objectsTo:(y,{hasOnlyChecksWaived:T,isLifted:D})=>y.news.hasWorse&&(y.worsened||T(y)||D(y)),blames:({isWorse:y})=>y,
headline:y=>`${(0,b.hS)(y,"case")} worsened`,needsBaseline:!0},"significant-drop":{objectsTo:({change:y})=>y==="regressed",blames:g,blocks:(y,{comparison:T})=>(0,v.$d)(y,T.counts.fixed),headline:()=>"\
the drop is more than chance would give",isOfWholeSuite:!0,needsBaseline:!0},"score-drop":{isOfFigures:!0,headline:y=>`${y===1?"the score":(0,b.hS)(y,"score")} got worse by more than chance`,isOfWholeSuite:!0,
needsBaseline:!0,readsScores:!0},"case-drop":{objectsTo:(y,{hasFallen:T})=>T(y),headline:y=>`${(0,b.hS)(y,"case")} fell by more than chance`,needsBaseline:!0,readsScores:!0},metrics:{isOfFigures:!0,headline:y=>(0,b.
hS)(y,"metric breaks its limit","metrics break their limits"),isOfWholeSuite:!0},"min-pass-rate":{objectsTo:({fails:y},{comparison:T,limits:{minPassRate:D=0}})=>y&&T.stats.passRate<D,blames:h.DI,blocks(y,{
comparison:T,limits:{minPassRate:D=0}}){const{total:x}=T.counts;return(x-y)/x<D},headline:(y,{minPassRate:T=0})=>`the pass rate is below ${Number((T*100).toPrecision(12))}%`,isOfWholeSuite:!0}},r=Object.
keys(o),a=r.filter(y=>y!=="min-pass-rate"),e=["regressed","removed","error","pending","stale"],n=`fail-on: ${["score-drop","case-drop",...e.filter(y=>y!=="regressed")].join(", ")}`;function s({now:y,before:T},D){
return[...y?.tags??[],...T?.tags??[]].some($=>D.criticalTags.includes($))}function c({fails:y,statusBefore:T}){return y&&T==="unknown"}const u={objectsTo:(y,{limits:T})=>y.change==="regressed"&&s(y,T),
blames:g,headline:y=>`${(0,b.hS)(y,"critical case")} regressed`};function M(y){return`${(0,b.hS)(y,"case has","cases have")} an outdated output`}const l={objectsTo:(y,{isStale:T})=>T(y),seesSteadyCases:!0,
headline:M},d={objectsTo:({now:y})=>y?.shownResult.check===O.ZO,headline:()=>"some tests never ran"},f={...o.failing,objectsTo:c},w={...o.failing,objectsTo:(y,{comparison:T})=>c(y)&&!T.scorer.knowsEveryCheck(
y)},_={objectsTo:(y,{limits:T})=>c(y)&&s(y,T),blames:h.DI,headline:y=>`${(0,b.hS)(y,"critical case does","critical cases do")} not pass`}}),21343:(function(C,P,t){t.d(P,{j:()=>m});var h=t(79167);const E=200;
function v({parts:p},o){const r=p[0],a=p.at(-1);if(!o.startsWith(r)||!o.endsWith(a))return!1;let e=r.length;for(const i of p.slice(1,-1)){const n=o.indexOf(i,e);if(n<0)return!1;e=n+i.length}return e<=
o.length-a.length}function b(p){const o=new Map;for(const a of p.flatMap(({parts:e})=>e))o.set(a,(o.get(a)??0)+1);const r=(a,e)=>(o.get(a)??0)-(o.get(e)??0)||e.length-a.length;return p.map(({parts:a})=>a.
filter(e=>e!=="").sort(r)[0]??"")}class O{constructor(o){this.patterns=o,this.root={next:new Map,filed:[]};for(const[r,a]of b(o).entries())this.nodeFor(a.slice(-E)).filed.push(r)}nodeFor(o){let r=this.
root;for(const a of o.split("")){const e=r.next.get(a)??{next:new Map,filed:[]};r.next.set(a,e),r=e}return r}nodesIn(o){const r=new Set([this.root]);for(let a=0;a<o.length;a++){let e=this.root.next.get(
o.charAt(a));for(let i=a+1;e;i++)e.filed.length>0&&r.add(e),e=e.next.get(o.charAt(i))}return r}firstThatFits(o){let r=this.patterns.length;for(const{filed:a}of this.nodesIn(o)){const e=a.find(i=>v(this.
patterns[i],o));r=Math.min(r,e??r)}return this.patterns[r]}}function g(p,o,r){return JSON.stringify([p,o,r])}class m{constructor(o){this.exact=new Map,this.patterns=new Map;const r=[];for(const e of o){
const{rule:i,check:n,id:s="*"}=e,c=s.split(/(?<!\\)\*/).map(u=>u.replaceAll("\\*","*"));c.length===1?this.exact.set(g(i,n,c[0]),e):r.push({parts:c,waiver:e})}const a=(0,h.$z)(r,({waiver:e})=>g(e.rule,
e.check));for(const[e,i]of a)this.patterns.set(e,new O(i))}find(o,r,a){const e=this.exact.size>0&&this.exact.get(g(o,a,r));if(e)return e;if(this.patterns.size!==0)return this.patterns.get(g(o,a))?.firstThatFits(
r)?.waiver}}}),69892:(function(C,P,t){t.d(P,{J:()=>b,z:()=>g});var h=t(76760),E=t(40136);const v=1e4;function b(m){return m===".git"||m==="node_modules"}function O(m){return new E.yo(`a pattern leads \
through more than ${v} links to folders`,"Narrow the pattern, or remove the links that lead in a circle.",{file:m||"."})}async function g(m,p,o){const r=[];let a=0;async function e(i,n,s,c){const{files:u,
linkedFolders:M}=await m.listOwn(i,s);for(const l of u)r.push(n+l);for(const l of M){const d=s-l.split("/").length;if(d<0||b(h.posix.basename(l)))continue;const f=await m.realPath(h.posix.join(i,l));if(!c.
includes(f)){if(a++,a>v)throw O(p);await e(f,`${n}${l}/`,d,[...c,f])}}}return await e(p,"",o,[]),r}}),7828:(function(C,P,t){t.d(P,{W:()=>O});var h=t(73024);const E=jt(import.meta.url)("node:os");var v=t(
76760),b=t(36464);class O{constructor(m){this.directory=m||E.tmpdir(),this.variable=m?"RUNNER_TEMP":"TMPDIR"}writing(m){const p=`set \`${this.variable}\` to another folder`;return(0,b.g)({what:"a temp\
orary file",place:this.directory,otherwise:p},m)}createFolder(){return this.writing(()=>h.mkdtempSync(v.join(this.directory,"gradegate-")))}}}),66639:(function(C,P,t){t.d(P,{Mf:()=>g,_K:()=>p,_N:()=>o,
aW:()=>e,qL:()=>m,zE:()=>r});var h=t(73024),E=t(76760),v=t(40136),b=t(69892);const O=2**18;function g(i,n){return E.relative(i,n).split(E.sep).join("/")}function m(i,n){const s=h.realpathSync.native(E.
resolve(i,n));return g(h.realpathSync.native(i),s)}function p(i){return i===".."||i.startsWith("../")||E.isAbsolute(i)}function o(i){try{return h.statSync(i)}catch{return}}function r(i){return(0,v.bD)(
i).split(", ")[0]}function a(i,n){return new v.yo(`it cannot be read: ${r(n)}`,"Check that it exists, and its permissions.",{file:i})}class e{constructor(n){this.root=n}async has(n){const s=o(E.resolve(
this.root,n));return s!==void 0&&!s.isDirectory()}async realPath(n){try{return m(this.root,n)}catch(s){throw a(n,s)}}list(n,s){return(0,b.z)(this,n,s)}async listOwn(n,s){const c=E.resolve(this.root,n),
u={files:[],linkedFolders:[]},M=(l,d)=>{for(const f of h.readdirSync(E.join(c,l),{withFileTypes:!0})){const w=l+f.name;if(f.isDirectory()){d>0&&!(0,b.J)(f.name)&&M(`${w}/`,d-1);continue}!f.isFile()&&o(
E.join(c,w))?.isDirectory()?u.linkedFolders.push(w):u.files.push(w)}};try{o(c)?.isDirectory()&&M("",s)}catch(l){const d=l.path??c;throw a(g(this.root,d),l)}return u}*read(n){let s;try{s=h.openSync(E.resolve(
this.root,n),"r");const c=h.fstatSync(s).size,u=Buffer.allocUnsafe(Math.min(O,c||O));for(;;){const M=h.readSync(s,u,0,u.length,null);if(M===0)return;yield u.subarray(0,M)}}catch(c){throw a(n,c)}finally{
s!==void 0&&h.closeSync(s)}}}}),36464:(function(C,P,t){t.d(P,{g:()=>r,z:()=>o});var h=t(73024),E=t(76760),v=t(40136),b=t(66639);const O="Free some disk space",g="Give this user the right to write ther\
e",m={ENOSPC:O,EDQUOT:O,EFBIG:"Raise the limit on a file's size",EACCES:g,EPERM:g,EROFS:"Mount the disk for writing",ENOENT:"Create the folder"};function p(a){if(a.code!=="ENOENT"||a.syscall!=="mkdir"||
!a.path)return a;let e=E.resolve(a.path);for(;!(0,b._N)(E.dirname(e))&&e!==E.dirname(e);)e=E.dirname(e);try{return h.mkdirSync(e),h.rmdirSync(e),a}catch(i){return i}}function o(a,{what:e,place:i,otherwise:n}){
const s=p(a),c=m[s.code??""]??"Check the path and its permissions";return new v.yo(`${e} could not be written: ${(0,b.zE)(s)}`,n?`${c}, or ${n}.`:`${c}.`,i===void 0?void 0:{file:i})}function r(a,e){try{
return e()}catch(i){throw i instanceof Error&&"syscall"in i?o(i,a):i}}}),68270:(function(C,P,t){t.d(P,{GV:()=>n,H9:()=>e,TU:()=>u,Um:()=>s,Uu:()=>a,nb:()=>i,tv:()=>c});var h=t(76760),E=t(21628),v=t(40136);
const b=300,O=1,g=/\b(?:fatal|error):/,m=129,p="2.29",o={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0},r=["gc.auto=0","maintenance.auto=false","http.lowSpeedLimit=1","http.lowSpeedTime=60"];
function a(M){const d=M.split(`
`).find(f=>/^(?:fatal|error)/.test(f))??M.trim();return(0,E.aY)(d.replace(/\/\/[^/\s]*@/g,"//"),b)}function e(M){return M.flatMap(l=>["-c",l])}function i(M){return M.map(l=>`${l}\0`).join("")}function n({
status:M,stderr:l}){return M===O&&!g.test(l)}function s({status:M}){return M===m}function c(M,l){const d=M.find(_=>!_.startsWith("-")&&!_.includes("=")),f=l.stderr.trim()?a(l.stderr):"it gave no reaso\
n",w=s(l)?`Install git ${p} or later`:"Mend the checkout";return new v.yo(`\`git ${d}\` failed: ${f}`,`${w}, or give \`baseline: none\`.`)}class u{constructor(l,d,f={}){this.directory=l,this.trustsAnyOwner=
d,this.ownEnv=f}inSubmodule(l){const d=h.join(this.directory,l);return new u(d,this.trustsAnyOwner,o)}locationArguments(){return this.trustsAnyOwner?[`--git-dir=${h.join(this.directory,".git")}`,`--wo\
rk-tree=${this.directory}`]:[]}async start(l,d){const{spawn:f}=await Promise.resolve().then(t.t.bind(t,31421,19)),w=[...this.locationArguments(),...e(r)],_=f("git",[...w,...l],{cwd:this.directory,env:{
...process.env,LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.ownEnv,...d}});return _.stdin.on("error",()=>{}),_.on("error",()=>{}),_}async attempt(l,{input:d,env:f}={}){const w=await this.
start(l,f);return new Promise(_=>{const y={stdout:"",stderr:""};for(const T of["stdout","stderr"])w[T].setEncoding("utf8").on("data",D=>{y[T]+=D});w.on("error",T=>_({ok:!1,status:null,stdout:"",stderr:T.
message})),w.on("close",T=>_({ok:T===0,status:T,...y})),w.stdin.end(d)})}async ask(l,d){const f=await this.attempt(l,d);if(f.ok)return f.stdout.trim();if(!n(f))throw c(l,f)}async run(l,d){const f=await this.
attempt(l,d);if(f.ok)return f.stdout;throw c(l,f)}async fields(l,d){return(await this.run(l,d)).split("\0").slice(0,-1)}async internalPath(l){const d=await this.run(["rev-parse","--git-path",l]);return h.
resolve(this.directory,d.trim())}}}),7968:(function(C,P,t){t.d(P,{O:()=>It});var h=t(73024),E=t(76760),v=t(21628),b=t(40136);const O=32;class g{constructor(){this.memory=new ArrayBuffer(0),this.offset=
0}copy(A,k,Q,nt,lt){const _t=Q-k;if(_t<O){for(let St=0;St<_t;St++)nt[lt+St]=A[k+St];return _t}return A!==this.source&&(this.source=A,this.memory=A.buffer,this.offset=A.byteOffset),nt.set(new Uint8Array(
this.memory,this.offset+k,_t),lt),_t}}const m=3,p=2**15,o=2**18,r=2**15,a=16,e=Buffer.alloc(0),i=new FinalizationRegistry(ft=>h.close(ft,()=>{}));class n{constructor(A,k){this.folder=A,this.bytesInMemory=
k,this.buffer=e,this.ends=[0],this.copier=new g,this.bytesInFile=0,this.bytesInBuffer=0,this.block=e,this.blockStart=0,this.blockEnd=0}openFile(){const A=this.folder.createFolder(),k=h.openSync(E.join(
A,"blobs"),"w+");return h.rmSync(A,{recursive:!0}),i.register(this,k),k}writeToFile(A){this.folder.writing(()=>{this.descriptor??=this.openFile(),h.writeFileSync(this.descriptor,A)}),this.bytesInFile+=
A.length}flush(){this.writeToFile(this.buffer.subarray(0,this.bytesInBuffer)),this.bytesInBuffer=0}grow(A){const k=Math.max(r,a*this.buffer.length,A),Q=Buffer.allocUnsafeSlow(Math.min(this.bytesInMemory,
k));this.buffer.copy(Q,0,0,this.bytesInBuffer),this.buffer=Q}makeRoom(A){const k=this.bytesInBuffer+A;if(k<=this.buffer.length)return;if(this.descriptor===void 0&&k<=this.bytesInMemory){this.grow(k);return}
this.flush();const Q=Math.min(this.bytesInMemory,o);this.buffer.length!==Q&&(this.buffer=Buffer.allocUnsafeSlow(Q))}endBlob(){return this.ends.push(this.bytesInFile+this.bytesInBuffer)-1}putText(A){const k=A.
length*m;if(k>Math.min(this.bytesInMemory,o)){const Q=Buffer.from(A);return this.putBytes(Q,0,Q.length)}return this.makeRoom(k),this.bytesInBuffer+=this.buffer.write(A,this.bytesInBuffer),this.endBlob()}putBytes(A,k,Q){
return this.makeRoom(Q-k),Q-k>this.buffer.length?this.writeToFile(A.subarray(k,Q)):this.bytesInBuffer+=this.copier.copy(A,k,Q,this.buffer,this.bytesInBuffer),this.endBlob()}readFromFile(A,k){const Q=this.
descriptor;if(k-A>p/2){const nt=Buffer.allocUnsafe(k-A);return h.readSync(Q,nt,0,nt.length,A),{bytes:nt,start:0,end:nt.length}}if(A<this.blockStart||k>this.blockEnd){this.block===e&&(this.block=Buffer.
allocUnsafeSlow(p));const lt=A>this.blockStart-p&&A<this.blockEnd+p?p:k-A,_t=A<this.blockStart;this.blockStart=_t?Math.max(0,k-lt):A;const St=h.readSync(Q,this.block,0,lt,this.blockStart);this.blockEnd=
this.blockStart+St}return{bytes:this.block,start:A-this.blockStart,end:k-this.blockStart}}getSpan(A){const k=this.ends[A-1],Q=this.ends[A];return k<this.bytesInFile?this.readFromFile(k,Q):{bytes:this.
buffer,start:k-this.bytesInFile,end:Q-this.bytesInFile}}getText(A){const{bytes:k,start:Q,end:nt}=this.getSpan(A);return k.toString("utf8",Q,nt)}seal(){this.copier=new g,this.descriptor!==void 0&&(this.
flush(),this.buffer=e)}}var s=t(7828),c=t(66639),u=t(68270);const M=["core.bigFileThreshold=1m","core.packedGitWindowSize=16m","core.packedGitLimit=64m"],l=/^[\da-f]+ (?:blob|tree) (\d+)\n$/;class d{constructor(A){
this.child=A,this.unread=Buffer.alloc(0),this.stderr="",this.output=A.stdout[Symbol.asyncIterator](),A.stderr.on("data",k=>{this.stderr+=k})}failure(A){const k=this.stderr?`: ${(0,u.Uu)(this.stderr)}`:
"";return new b.yo(`git could not give this file${k}`,"In a partial clone, check that the remote can be reached.",{file:A})}async awaitOutput(A){if(this.unread.length>0)return;const k=await this.output.
next();if(k.done)throw this.failure(A);this.unread=k.value}take(A){const k=this.unread.subarray(0,A);return this.unread=this.unread.subarray(k.length),k}async readLine(A){let k="";for(;!k.endsWith(`
`);){await this.awaitOutput(A);const Q=this.unread.indexOf(`
`);k+=this.take(Q<0?this.unread.length:Q+1)}return k}ask(A){return this.child.stdin.write(`${A}
`),this}async*answer(A){const k=l.exec(await this.readLine(A));if(!k)throw this.failure(A);let Q=Number(k[1]);for(;Q>0;){await this.awaitOutput(A);const nt=this.take(Q);Q-=nt.length,yield nt}await this.
readLine(A)}stop(){this.child.stdin.destroy(),this.child.stdout.destroy()}}class f{constructor(A,k){this.git=A,this.remote=k,this.asked=new Map}async start(){const A=[...(0,u.H9)(M),"cat-file","--batc\
h"],k=await this.git.start(A,await this.remote.env());return new d(k)}async readAhead(A){this.asked.has(A)||this.asked.set(A,(await this.start()).ask(A))}async ask(A){const{idle:k}=this,Q=this.asked.get(
A);return this.asked.delete(A),Q||(this.idle=void 0,(k??await this.start()).ask(A))}async*read(A,k){const Q=await this.ask(A);try{yield*Q.answer(k),this.idle?.stop(),this.idle=Q}finally{this.idle!==Q&&
Q.stop()}}close(){for(const A of[this.idle,...this.asked.values()])A?.stop();this.idle=void 0,this.asked.clear()}}const w="refs/heads/",_=["main","master","trunk","develop"];async function y(ft,A){const k=`\
refs/remotes/${A??"origin"}/`,nt=await ft.run(["for-each-ref","--format=%(refname) %(objectname) %(symref)","refs/heads",k]),lt={local:new Map,remote:new Map,remoteHead:void 0};for(const[,_t="",St="",
Dt]of nt.matchAll(/^(\S+) (\S+) (\S*)$/gm))_t===`${k}HEAD`?lt.remoteHead=Dt?.slice(k.length):_t.startsWith(k)?lt.remote.set(_t.slice(k.length),St):lt.local.set(_t.slice(w.length),St);return lt}function T({
local:ft,remote:A,remoteHead:k}){return k||(_.find(Q=>A.has(Q))??_.find(Q=>ft.has(Q)))}function D({local:ft}){return ft.size===1?[...ft.keys()][0]:void 0}var x=t(38321),$=t(69892);function*j(ft,A){let k=0;
for(let Q=ft.indexOf(0);Q>=0;Q=ft.indexOf(0,k)){const nt=ft.indexOf(" ",k),lt=Q+1+A/2;yield{mode:ft.toString("latin1",k,nt),name:ft.toString("utf8",nt+1,Q),id:ft.toString("hex",Q+1,lt)},k=lt}}const V=/^(\d+) \w+ (\w+)\t(.*)$/s,
z={4e4:"folder",12e4:"link",16e4:"submodule"};class ut{constructor(A,k,Q,nt){this.commit=A,this.git=k,this.remote=Q,this.blobs=nt,this.trees=new Map}entryOf({mode:A,id:k}){return{kind:z[Number(A)]??"f\
ile",id:k,read:nt=>this.blobs.read(k,nt)}}async listTree(A,k){const Q=new Map,nt=A===""?"":`${A}/`,lt=["--literal-pathspecs","ls-tree","-z"];k&&lt.push("-r"),lt.push(this.commit),nt&&lt.push("--",nt);
for(const _t of await this.git.fields(lt,{env:await this.remote.env()})){const[,St="",Dt="",$t]=V.exec(_t)??[];$t?.startsWith(nt)&&Q.set($t.slice(nt.length),this.entryOf({mode:St,id:Dt,name:$t}))}return Q}async readFolder(A){
const k=new Map,Q=await this.entry(A);if(Q?.kind!=="folder")return k;const nt=await(0,x.buffer)(Q.read(A));for(const lt of j(nt,Q.id.length))k.set(lt.name,this.entryOf(lt));return k}async readTree(A,k){
return(0,c._K)(A)?new Map:k||A===""?this.listTree(A,k):this.readFolder(A)}tree(A,{recursive:k}){const Q=`${k} ${A}`,nt=this.trees.get(Q)??this.readTree(A,k);return this.trees.set(Q,nt),nt}async entry(A){
const k=A.includes("/")?E.posix.dirname(A):"";return(await this.tree(k,{recursive:!1})).get(E.posix.basename(A))}async list(A,k){const Q=new Map;for(const[nt,lt]of await this.tree(A,{recursive:k>0})){
const _t=nt.split("/").slice(0,-1);_t.length<=k&&!_t.some($.J)&&Q.set(nt,lt)}return Q}}const ot=40;function mt(ft,A){return A?.kind==="file"?{kind:"file",path:ft,entry:A}:{kind:A?"folder":"missing",path:ft}}
async function et(ft){const A=[];for await(const k of ft)A.push(k);return Buffer.concat(A).toString()}class K{constructor(A,k){this.tree=A,this.root=k,this.targets=new Map}targetOf(A,k){const Q=this.targets.
get(A)??et(k.read(A));return this.targets.set(A,Q),Q}async step(A,k,Q){const nt=(0,c.Mf)(this.root,(0,E.resolve)(this.root,A,k));if(nt==="")return{kind:"folder",path:nt};if((0,c._K)(nt))return{kind:"o\
utside",path:nt};const lt=await this.tree.entry(nt);if(lt?.kind!=="link")return mt(nt,lt);if(Q.linksLeft===0)return{kind:"broken-link",path:nt};Q.linksLeft--;const _t=await this.targetOf(nt,lt),St=await this.
follow(E.posix.isAbsolute(_t)?"/":A,_t,Q);return St.kind==="file"||St.kind==="folder"?St:{kind:"broken-link",path:St.path}}async follow(A,k,Q){let nt=await this.step(A,".",Q);for(const lt of k.split("\
/")){if(nt.kind==="folder"||nt.kind==="outside"){nt=await this.step(nt.path,lt,Q);continue}nt={kind:nt.kind==="file"?"missing":nt.kind,path:E.posix.join(nt.path,lt)}}return nt}async destinationOf(A){const k=await this.
tree.entry(A);return k&&k.kind!=="link"?mt(A,k):this.follow("",A,{linksLeft:ot})}async has(A){return(await this.destinationOf(A)).kind==="file"}async contentId(A){const k=await this.destinationOf(A);return k.
kind==="file"?k.entry.id:""}async realPath(A){return(await this.destinationOf(A)).path}async isBehindBrokenLink(A){return(await this.destinationOf(A)).kind==="broken-link"}list(A,k){return(0,$.z)(this,
A,k)}async kindBehind(A,k){try{return(await this.destinationOf(A)).kind}catch(Q){if(k||!(Q instanceof b.yo))throw Q;return"file"}}async listOwn(A,k){const Q={files:[],linkedFolders:[]},nt=await this.destinationOf(
A);if(nt.kind!=="folder")return Q;for(const[lt,_t]of await this.tree.list(nt.path,k)){if(_t.kind==="file"&&Q.files.push(lt),_t.kind!=="link")continue;const St=lt.split("/").length<=k,Dt=await this.kindBehind(
E.posix.join(nt.path,lt),St);Dt==="file"&&Q.files.push(lt),Dt==="folder"&&Q.linkedFolders.push(lt)}return Q}async*read(A){const k=await this.destinationOf(A);if(k.kind!=="file")throw new b.yo("it lead\
s to no file that git has","Commit the file that the link leads to, or check the link out.",{file:A});yield*k.entry.read(A)}}function F(ft,A){return E.posix.relative(`/${ft}`,`/${A}`)}class I{constructor(A,k){
this.own=A,this.submodules=k,this.innerTrees=new Map}async gitlinkAround(A){if(A===""||(0,c._K)(A))return;let k="";for(const Q of A.split("/")){k=E.posix.join(k,Q);const nt=await this.own.entry(k);if(nt?.
kind==="submodule")return{folder:k,commit:nt.id}}}treeOf(A){const k=this.innerTrees.get(A.folder)??this.submodules.holding(A).then(Q=>Q?.treeAt(A.commit));return this.innerTrees.set(A.folder,k),k}async entry(A){
const k=await this.own.entry(A);if(k?.kind==="submodule")return await this.treeOf({folder:A,commit:k.id})&&{...k,kind:"folder"};if(k||!A.includes("/"))return k;const Q=await this.gitlinkAround(E.posix.
dirname(A));return Q?(await this.treeOf(Q))?.entry(F(Q.folder,A)):void 0}async list(A,k){const Q=await this.gitlinkAround(A);if(Q)return(await this.treeOf(Q))?.list(F(Q.folder,A),k)??new Map;const nt=new Map;
for(const[lt,_t]of await this.own.list(A,k)){if(_t.kind!=="submodule"){nt.set(lt,_t);continue}const St=k-lt.split("/").length;if(St<0||(0,$.J)(E.posix.basename(lt)))continue;const Dt=await this.treeOf(
{folder:E.posix.join(A,lt),commit:_t.id});for(const[$t,Ut]of await Dt?.list("",St)??[])nt.set(`${lt}/${$t}`,Ut)}return nt}}const R=32,H=8,Y=2**31;async function U(ft,A){return(await ft.run(["cat-file",
"commit",A])).split(`

`)[0]}async function Z(ft,A){const k=await U(ft,A);return Array.from(k.matchAll(/^parent (\w+)$/gm),([,Q])=>Q)}async function S(ft,A){return/^tree (\w+)$/m.exec(await U(ft,A))?.[1]??""}async function J(ft,A){
return Number(/^committer .* (\d+) \S+$/m.exec(await U(ft,A))?.[1]??0)}async function W(ft,A,k){const Q=`--max-count=${Math.min(k,Y-1)}`,nt=["--encoding=UTF-8","--format=%cI %s%x00"];return(await ft.fields(
["rev-list","--first-parent",Q,...nt,A,"--"])).map(_t=>{const[,St="",Dt="",$t=""]=/commit (\w+)\n(\S*) (.*)/s.exec(_t)??[];return{commit:St,date:Dt,subject:$t}})}async function X(ft,A,k){const Q=await ft.
internalPath("shallow");if(!h.existsSync(Q))return[];const nt=new Set(h.readFileSync(Q,"utf8").split(`
`).filter(Boolean)),lt=k?[...A,`^${k}`]:A,_t=await ft.run(["rev-list",...lt,"--"]),St=[];for(const Dt of _t.split(`
`)){if(!nt.has(Dt))continue;(await Z(ft,Dt)).length>0&&St.push(Dt)}return St}async function N(ft,A,k,Q){if(k===Q)return k;for(let nt=R;nt<Y;nt*=H){const lt=await ft.ask(["merge-base",k,Q]);if(lt===k||
lt===Q)return lt;const _t=await X(ft,[k,Q],lt);if(_t.length===0)return lt;if(!await A.fetch(_t,nt))break}throw new b.yo("the merge base is beyond this shallow clone, and more history could not be fetc\
hed","Check out with `fetch-depth: 0`.")}const B=4,q=4;async function*at(ft,A,k,Q){yield Q;let nt=Q;for(let lt=B;;lt*=q){const[_t]=await Z(ft,nt);if(!_t)return;if(yield _t,!(await k.findLocally(_t)||await A.
fetch([_t],lt)))throw new b.yo("the baseline's history is beyond this shallow clone, and could not be fetched","Check out with `fetch-depth: 0`.");const $t=(await ft.run(["rev-list","--first-parent",`\
--max-count=${lt}`,_t,"--"])).trim().split(`
`);yield*$t.slice(1),nt=$t.at(-1)}}function pt(ft){return new b.yo(`git cannot read this checkout: ${ft}`,"Check that git is installed and that `git status` works, or give `baseline: none`.")}async function it(ft){
const{ok:A,stderr:k}=await ft.attempt(["rev-parse","--git-dir"]);if(!A)throw pt((0,u.Uu)(k))}async function tt(ft,A,k){const[Q]=await Promise.all([k.findLocally("HEAD"),A.name()]).catch(async _t=>{throw await it(
ft),_t});if(Q)return Q;await it(ft);const nt=await ft.ask(["symbolic-ref","--quiet","HEAD"]);if(!(nt&&!await ft.ask(["rev-parse","--verify","--quiet",nt])))throw pt("`HEAD` names a commit that is miss\
ing")}const ht=/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g,yt={headStart:1,headCount:0,mergeStart:1,mergeCount:Number.POSITIVE_INFINITY},vt=["--no-color","--no-ext-diff","--no-textconv","--te\
xt","--unified=0","--inter-hunk-context=0"];function Ct(ft,A){return A===0?ft+1:ft}function kt(ft){const[,A,k="1",Q,nt="1"]=ft;return{headStart:Ct(Number(A),Number(k)),headCount:Number(k),mergeStart:Ct(
Number(Q),Number(nt)),mergeCount:Number(nt)}}async function Bt(ft,A,k){if(A.status==="A")return[yt];const Q=await ft.run(["diff",...vt,A.headBlob,A.mergeBlob],{env:k});return Array.from(Q.matchAll(ht),
kt)}function*Kt(ft){let A=0;for(;A<ft.length;){const[k="",Q="",nt=""]=ft.slice(A,A+3),[lt,_t,St="",Dt="",$t=""]=k.split(" "),Ut=$t.startsWith("R");yield{status:$t,headPath:Q,mergePath:Ut?nt:Q,headBlob:St,
mergeBlob:Dt},A+=Ut?3:2}}function Jt(ft,A){const k=ft.findLast(({mergeStart:lt})=>lt<=A);if(!k)return A;const Q=A-k.mergeStart;if(Q>=k.mergeCount)return k.headStart+k.headCount+(Q-k.mergeCount);if(k.headCount!==
0)return k.headStart+Math.min(Q,k.headCount-1)}async function Qt(ft,A,k,Q){const nt=["diff-tree","-r","-z","--raw","--find-renames",A,"HEAD","--"],lt=await ft.fields(nt,{env:Q}),_t=new Map;for(const St of Kt(
lt)){const{status:Dt,headPath:$t,mergePath:Ut}=St;!k.has(Ut)||/\.(?:gz|xlsx)$/i.test(Ut)||Dt==="D"||_t.set(Ut,{headPath:$t,hunks:await Bt(ft,St,Q)})}return St=>{const Dt=_t.get(St.file);if(!Dt)return St;
const $t=St.line&&Jt(Dt.hunks,St.line);return{file:Dt.headPath,line:$t}}}const Zt=/not our ref|couldn't find remote ref|no such remote ref|unadvertised object/i,ne=["--quiet","--no-tags","--no-write-f\
etch-head","--no-recurse-submodules","--refmap="],re=7;function Gt(ft,{stderr:A}){return new b.yo(`the baseline could not be fetched (${ft}): ${(0,u.Uu)(A)}`,"Check the network and that the job has `c\
ontents: read`, or check out with `fetch-depth: 0` so that nothing needs fetching.")}class oe{constructor(A,k){this.git=A,this.credentials=k}async readName(){const k=(await this.git.run(["remote"])).split(
`
`).filter(Boolean);return k.includes("origin")?"origin":k[0]}name(){return this.knownName??=this.readName(),this.knownName}async buildEnv(){if(!this.credentials)return{};const{serverUrl:A,token:k}=this.
credentials,Q=`${new URL(A).origin}/`,nt=await this.git.ask(["config","--get-urlmatch","http.extraheader",Q]);if(nt&&/authorization:/i.test(nt))return{};const lt=Buffer.from(`x-access-token:${k}`).toString(
"base64"),_t=`'http.${Q}.extraheader=AUTHORIZATION: basic ${lt}'`,St=process.env.GIT_CONFIG_PARAMETERS;return{GIT_CONFIG_PARAMETERS:St?`${St} ${_t}`:_t}}env(){return this.knownEnv??=this.buildEnv(),this.
knownEnv}async call(A,k){const Q=await this.name();if(Q===void 0)return;const nt=[...A,"--",Q,...k],lt=await this.git.attempt(nt,{env:await this.env()});if((0,u.Um)(lt))throw(0,u.tv)(nt,lt);return lt}async fetch(A,k){
const nt=(await this.git.run(["rev-parse","--is-shallow-repository"])).trim()==="true",lt=["fetch",...ne];nt&&lt.push(`--depth=${k}`);const _t=await this.call(lt,A);if(!_t)return!1;if(_t.ok)return!0;if(Zt.
test(_t.stderr))return!1;throw Gt(A[0]?.slice(0,re)??"",_t)}async lookUp(A){const k=await this.call(["ls-remote"],A);if(!k)return;if(!k.ok)throw Gt((0,v.aY)(A[0]??""),k);const Q=new Map;for(const nt of k.
stdout.split(`
`)){const[lt,_t]=nt.split("	");lt&&_t&&Q.set(_t,lt)}return A.map(nt=>Q.get(nt)).find(Boolean)}async defaultBranch(){const A=await this.call(["ls-remote","--symref"],["HEAD"]);if(A&&!A.ok)throw new b.yo(
`the remote could not be asked for its default branch: ${(0,u.Uu)(A.stderr)}`,"Check the network, or name a revision with `baseline`.");return A?.stdout.match(/^ref: refs\/heads\/(.+)\tHEAD$/m)?.[1]}}
const ue=[...(0,u.H9)(["core.splitIndex=false","core.ignoreStat=false"]),"update-index","-z","--index-info"],fe=["diff-index","-z","--name-status","--find-renames=30%","--diff-filter=R"],me=["diff-ind\
ex","-z","--name-only","--no-renames","--diff-filter=D"],he=3;async function we(ft){const{git:A,commit:k,paths:Q,temporaryFolder:nt}=ft,lt=nt.createFolder();try{const _t=await A.internalPath("index"),
St=E.join(lt,"index");h.existsSync(_t)&&nt.writing(()=>h.copyFileSync(_t,St));const Dt={...ft.env,GIT_INDEX_FILE:St},Ut=Q.filter(Nt=>!(0,c._K)(Nt)&&(0,c._N)(E.join(A.directory,Nt))).map(Nt=>`100644 ${k}\
	${Nt}`);await A.run(ue,{env:Dt,input:(0,u.nb)(Ut)});const zt=await A.fields([...fe,k,"--"],{env:Dt}),qt=new Map;for(let Nt=0;Nt<zt.length;Nt+=he){const[Xt,ee="",ze=""]=zt.slice(Nt,Nt+he);qt.set(ze,ee)}
return qt}finally{h.rmSync(lt,{recursive:!0,force:!0})}}function Le(ft){const A=new Map;for(const k of ft){const Q=E.basename(k);A.set(Q,A.has(Q)?void 0:k)}return A}function Oe(ft,A,k){return ft.fields(
[...me,A,"--"],{env:k})}async function ce(ft){const{git:A,commit:k,paths:Q,env:nt}=ft,lt=new Map;if(Q.length===0)return lt;const _t=await Oe(A,k,nt);if(_t.length===0)return lt;const St=await we(ft),Dt=new Set(
St.values()),$t=Le(_t.filter(Ut=>!Dt.has(Ut)));for(const Ut of Q){const zt=St.get(Ut)??$t.get(E.basename(Ut));zt&&lt.set(Ut,{path:zt,isGuess:!St.has(Ut)})}return lt}const $e=/^(?:[\da-f]{40}|[\da-f]{64})$/i,
Be=/^(.+)([~^])(\d*)$/,Yt=/transport '.*' not allowed|from promisor remote/;class Te{constructor(A,k){this.git=A,this.remote=k}async findLocally(A){if(A.startsWith("-"))return;const k=["rev-parse","--\
verify","--quiet",`${A}^{commit}`],Q=await this.git.attempt(k,{env:{GIT_ALLOW_PROTOCOL:""}});if(Q.ok)return Q.stdout.trim();if(!((0,u.GV)(Q)||Yt.test(Q.stderr)))throw(0,u.tv)(k,Q)}async nthParent(A,k){
const Q=await this.obtain(A);return Q&&this.obtainParent(Q,k-1)}async nthAncestor(A,k){let Q=await this.obtain(A);for(let nt=0;Q&&nt<k;nt++)Q=await this.obtainParent(Q,0);return Q}async obtainParent(A,k){
const nt=(await Z(this.git,A))[k];return nt&&this.obtain(nt)}async obtainRemoteRef(A){const k=await this.remote.name()??"origin",Q=`${k}/`,nt=A.startsWith(Q)?A.slice(Q.length):A,lt=await this.findLocally(
`refs/remotes/${k}/${nt}`)??await this.remote.lookUp([`refs/heads/${nt}`,`refs/tags/${nt}`,nt]);return lt&&this.obtain(lt)}async obtain(A){const k=await this.findLocally(A);if(k)return k;if($e.test(A))
return await this.remote.fetch([A],1)?this.findLocally(A):void 0;const[,Q,nt,lt]=Be.exec(A)??[];if(!Q)return this.obtainRemoteRef(A);const _t=Number(lt||1);return nt==="~"?this.nthAncestor(Q,_t):this.
nthParent(Q,_t)}}async function je(ft){const A=(await ft.run(["rev-parse","--symbolic-full-name","HEAD"])).trim();return/^refs\/heads\/(.+)/.exec(A)?.[1]}async function Ne(ft,A,k,Q){const nt=["grep","\
-z","--files-with-matches","--fixed-strings","--all-match","--no-color"],lt=k.flatMap($t=>["-e",$t]),_t=[":(icase)*.yml",":(icase)*.yaml"],St=[...nt,...lt,A,"--",..._t],Dt=await ft.attempt(St,{env:Q});
if(!Dt.ok&&!(0,u.GV)(Dt))throw(0,u.tv)(St,Dt);return Dt.stdout.split("\0").slice(0,-1).map($t=>$t.slice(`${A}:`.length))}const Ue=/^(\S) (\d+) (\w+) \d\t(.*)$/s,Ae="S",ie="120000",Ee="160000";async function We(ft,A){
const k={files:new Set,submodules:[],skipped:new Map};for(const Q of await ft.fields(["ls-files","-z","-t","--stage"],{env:A})){const[,nt,lt,_t="",St=""]=Ue.exec(Q)??[];if(lt===Ee){k.submodules.push(St);
continue}k.files.add(St),nt===Ae&&k.skipped.set(St,{id:_t,isLink:lt===ie})}return k}const Ke=7;function be(ft,A){return A.startsWith(`${ft}/`)}function ae({folder:ft,commit:A},k,Q){const nt=A.slice(0,
Ke);return new b.yo(`an earlier commit has the submodule ${(0,v.aY)(ft)} at ${nt}, ${k}`,Q)}class Fe{constructor(A,k,Q){this.git=A,this.index=k,this.open=Q,this.opened=new Map}checkedOut(A){if(!(0,c._N)(
E.join(this.git.directory,A,".git")))return;const k=this.opened.get(A)??this.open(this.git.inSubmodule(A));return this.opened.set(A,k),k}async folders(){return(await this.index()).submodules}async sort(A){
const{submodules:k}=await this.index(),Q=A.filter(lt=>!k.some(_t=>be(_t,lt))),nt=[];for(const lt of k){const _t=A.filter(Dt=>be(lt,Dt)),St=_t.length>0?this.checkedOut(lt):void 0;St&&nt.push({folder:lt,
repository:St,paths:_t.map(Dt=>Dt.slice(lt.length+1))})}return{own:Q,inner:nt}}async holding(A){const k=this.checkedOut(A.folder);if(!k){const{submodules:Q}=await this.index();if(Q.includes(A.folder))
return;throw ae(A,"and it is no longer there, so its files cannot be compared","Keep the submodule until no pattern reaches it, or give `baseline: none` for this change.")}if(await k.obtain(A.commit))
return k;throw ae(A,"which is not in its clone and could not be fetched","Push that commit to the submodule's remote, or give `baseline: none`.")}close(){for(const A of this.opened.values())A.close()}}
function Se(ft,A){const k=E.resolve(ft.directory,A);return(0,c._N)(k)?(0,c.qL)(ft.directory,A):A}function Ce(ft,A){const k=A.split("/");return k.map((nt,lt)=>k.slice(0,lt+1).join("/")).find(nt=>h.lstatSync(
E.resolve(ft.directory,nt)).isSymbolicLink())}async function ye(ft,A){if(A.length===0)return new Set;const k=["check-ignore","-z","--stdin"],Q=(0,u.nb)(A.map(lt=>`./${lt}`)),nt=await ft.attempt(k,{input:Q});
if(!nt.ok&&!(0,u.GV)(nt))throw(0,u.tv)(k,nt);return new Set(nt.stdout.split("\0").map(lt=>lt.slice(2)))}function He(ft){return`"${ft.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`}async function Ge(ft,A){if(A.length===0)return new Map;const k=A.map(lt=>`${He(lt)}
`).join(""),nt=(await ft.run(["hash-object","--stdin-paths"],{input:k})).split(`
`);return new Map(A.map((lt,_t)=>[lt,nt[_t]]))}class Ve{constructor(A,k,Q,nt){this.git=A,this.remote=k,this.inJob=Q,this.submodules=new Fe(A,()=>this.index(),nt)}index(){return this.knownIndex??=this.
remote.env().then(A=>We(this.git,A)),this.knownIndex}leftOut(){const A=k=>!(0,c._N)(E.join(this.git.directory,k));return this.knownLeftOut??=this.index().then(({skipped:k})=>new Map([...k].filter(([Q])=>A(
Q)))),this.knownLeftOut}async hash(A){const k=A.map(nt=>{const lt=Se(this.git,nt);return{file:nt,real:(0,c._K)(lt)?nt:lt}}),Q=await this.hashInPlace(k.map(({real:nt})=>nt));return new Map(k.map(({file:nt,
real:lt})=>[nt,Q.get(lt)]))}async hashInPlace(A){const k=new Map;for(const{folder:nt,repository:lt,paths:_t}of(await this.submodules.sort(A)).inner)for(const[St,Dt]of await lt.contentIds(_t))k.set(`${nt}\
/${St}`,Dt);const Q=A.filter(nt=>!k.has(nt));return new Map([...k,...await Ge(this.git,Q)])}async trackedHere(A){const{files:k}=await this.index();if(this.inJob)return A.filter(lt=>k.has(lt));const Q=A.
filter(lt=>!k.has(lt)),nt=await ye(this.git,Q);return A.filter(lt=>!nt.has(lt))}async tracked(A){const{own:k,inner:Q}=await this.submodules.sort(A.filter(lt=>!(0,c._K)(lt))),nt=[await this.trackedHere(
k)];for(const{folder:lt,repository:_t,paths:St}of Q){const Dt=await _t.tracked(St);nt.push(Dt.map($t=>`${lt}/${$t}`))}return nt.flat()}partsOf(A){const k=Se(this.git,A),Q=k===A?void 0:Ce(this.git,A);return Q===
void 0?[A]:[Q,k]}async untracked(A){const k=A.map(nt=>this.partsOf(nt)),Q=new Set(await this.tracked([...new Set(k.flat())]));return A.filter((nt,lt)=>k[lt]?.some(_t=>!Q.has(_t)))}}const ve=2**22,ge=2;
class pe{constructor(A,k,Q,nt){this.git=A,this.inJob=k,this.temporaryFolder=nt,this.trees=new Map,this.commits=new Map,this.remote=new oe(A,Q),this.revisions=new Te(A,this.remote),this.blobs=new f(A,this.
remote);const lt=_t=>new pe(_t,k,Q,nt);this.working=new Ve(A,this.remote,k,lt)}head(){return this.knownHead??=tt(this.git,this.remote,this.revisions),this.knownHead}parentsOf(A){return Z(this.git,A)}firstParents(A){
return at(this.git,this.remote,this.revisions,A)}log(A,k){return W(this.git,A,k)}treeOf(A){return S(this.git,A)}timeOf(A){return J(this.git,A)}store(){return this.knownStore??=t.e(962).then(t.bind(t,93167)).
then(({GitStore:A})=>new A(this.git,this.remote,this.revisions,this.blobs)),this.knownStore}obtain(A){return this.revisions.obtain(A)}branches(){return this.knownBranches??=this.remote.name().then(A=>y(
this.git,A)),this.knownBranches}async tipOf(A){const{local:k,remote:Q}=await this.branches(),nt=Q.get(A)??k.get(A);if(nt&&!this.inJob)return nt;const lt=await this.remote.lookUp([`refs/heads/${A}`]).catch(
_t=>{if(!nt)throw _t});return lt?this.obtain(lt):nt}async defaultBranch(){const A=await this.branches();return T(A)??await this.remote.defaultBranch()??D(A)}branch(){return je(this.git)}async deletedSince(A){
const k=[await Oe(this.git,A,await this.remote.env())];for(const Q of await this.working.submodules.folders()){const nt=await this.submoduleAt(A,Q),lt=await nt?.repository.deletedSince(nt.commit)??[];
k.push(lt.map(_t=>`${Q}/${_t}`))}return k.flat()}async yamlFilesWith(A,k){return Ne(this.git,A,k,await this.remote.env())}mergeBase(A,k){return N(this.git,this.remote,A,k)}treeAt(A){const k=this.trees.
get(A);if(k)return k;const Q=new ut(A,this.git,this.remote,this.blobs),nt=new I(Q,this.working.submodules);return this.trees.set(A,nt),nt}filesAt(A){const Q=this.commits.get(A)??new K(this.treeAt(A),this.
git.directory);return this.commits.set(A,Q),Q}forget(A){this.trees.delete(A),this.commits.delete(A)}async submoduleAt(A,k){const Q=await this.treeAt(A).gitlinkAround(k);if(Q?.folder!==k)return;const nt=await this.
working.submodules.holding(Q);return nt&&{repository:nt,commit:Q.commit}}async formerPaths(A,k){if(k.length===0)return new Map;const{git:Q,temporaryFolder:nt}=this,{own:lt,inner:_t}=await this.working.
submodules.sort(k),St=await this.remote.env(),Dt=await ce({git:Q,commit:A,paths:lt,env:St,temporaryFolder:nt});for(const{folder:$t,paths:Ut}of _t){const zt=await this.submoduleAt(A,$t),qt=await zt?.repository.
formerPaths(zt.commit,Ut)??[];for(const[Nt,Xt]of qt)Dt.set(`${$t}/${Nt}`,{...Xt,path:`${$t}/${Xt.path}`})}return Dt}async leftOutId(A){const k=(await this.working.leftOut()).get(A);return k?.isLink?this.
filesAt("HEAD").contentId(A):k?.id}async readLeftOut(A){const k=(await this.working.leftOut()).get(A);if(k)return k.isLink?this.filesAt("HEAD").read(A):this.blobs.read(k.id,A)}async workingIds(A){const k=new Map;
for(const nt of A){const lt=await this.leftOutId(nt);lt!==void 0&&k.set(nt,lt)}const Q=await this.working.hash(A.filter(nt=>!k.has(nt)));return new Map([...k,...Q])}async contentIds(A,k){if(k===void 0)
return this.workingIds(A);const Q=new Map;for(const nt of A)Q.set(nt,await this.filesAt(k).contentId(nt));return Q}async areUnchanged(A,k){const Q=await this.contentIds(A,k),nt=_t=>A.every(St=>_t.get(
St)===Q.get(St)),lt=await this.head()??k;return nt(await this.contentIds(A,lt))?nt(await this.contentIds(A)):!1}async readAhead(A,k){const Q=Dt=>(0,c._N)((0,E.join)(this.git.directory,Dt))?.size??0,nt=A.
filter(Dt=>Q(Dt)>=ve);if(nt.length===0)return;const lt=await this.contentIds(nt,await this.head()??k),St=[...await this.contentIds(nt,k)].filter(([Dt,$t])=>$t&&$t!==lt.get(Dt));for(const[,Dt]of St.slice(
0,ge))await this.blobs.readAhead(Dt)}isBehindBrokenLink(A,k){return this.filesAt(A).isBehindBrokenLink(k)}tracked(A){return this.working.tracked(A)}async untracked(A,k){if(A.length===0)return[];if(!await this.
head().then(()=>!0,()=>!1))return[];const nt=new Set(await this.working.untracked(A));if(k===void 0)return[...nt];for(const lt of A)await this.isBehindBrokenLink(k,lt)&&nt.add(lt);return[...nt]}async linesOf(A,k){
if(!await this.obtain(A))throw new Error(`the server does not have ${A}`);return Qt(this.git,A,k,await this.remote.env())}close(){this.blobs.close(),this.working.submodules.close()}}function Ie(ft){const A=E.
join(ft,".git");if(!(0,c._N)(A)?.isFile())return A;const k=h.readFileSync(A,"utf8").replace("gitdir:","").trim();return E.resolve(ft,k)}function De(ft){return(0,c._N)(E.join(Ie(ft),"info","sparse-chec\
kout"))!==void 0}class Me{constructor(A,k){this.onDisk=A,this.repository=k}leftOut(){return this.repository.working.leftOut().catch(A=>{throw new b.yo(`the files outside this sparse checkout cannot be\
 listed: ${(0,b.Yl)(A).problem}`,"Check that git is installed and that `git status` works, or check every file out.")})}async has(A){return await this.onDisk.has(A)||(await this.leftOut()).has(A)}async list(A,k){
const Q=await this.onDisk.list(A,k),nt=A===""?"":`${A}/`;for(const lt of(await this.leftOut()).keys()){if(!lt.startsWith(nt))continue;const _t=lt.slice(nt.length),St=_t.split("/").slice(0,-1);St.length<=
k&&!St.some($.J)&&Q.push(_t)}return Q}async realPath(A){return await this.onDisk.has(A)?this.onDisk.realPath(A):A}async*read(A){yield*(await this.onDisk.has(A)?void 0:await this.repository.readLeftOut(
A))??this.onDisk.read(A)}}var dt=t(95312),gt=t(72613),Et=t(3180);function Ot(ft){for(let A=ft;;A=E.dirname(A)){if((0,c._N)(E.join(A,".git")))return h.realpathSync(A);if(A===E.dirname(A))return}}function Mt(ft){
return new b.yo("this module cannot be run, since the sparse checkout leaves it out","Add its folder to `sparse-checkout`.",{file:ft})}function At(ft){return new b.yo(`the grader runs in ${(0,v.aY)(ft)}\
, and there is no such folder`,"Check it out, or mend the path.")}async function It(ft,A){const k=ft["working-directory"]??".",Q=E.resolve(A.start,k);if(!(0,c._N)(Q)?.isDirectory())throw new b.yo(`\`wo\
rking-directory\`: there is no folder ${(0,v.aY)(k)}`,"Mend the path, or check the repository out first.");const nt=h.realpathSync(Q),lt=Ot(nt)??Ot(E.resolve(nt,ft.cases?.[0]??".")),_t=lt??h.realpathSync(
A.start),{inJob:St,temporaryFolder:Dt=new s.W,modules:$t=new Et.n}=A,{commands:Ut=new gt.Q}=A,zt=lt?new pe(new u.TU(lt,St),St,A.credentials,Dt):void 0,qt=new c.aW(_t);return{root:_t,directory:nt,files:zt&&
De(_t)?new Me(qt,zt):qt,repository:zt,async openStore(Nt){if(Nt==="git")return zt.store();const{FolderStore:Xt}=await t.e(962).then(t.bind(t,40845));return new Xt(_t,Nt.folder)},progress:A.progress,createBlobStore:Nt=>new n(
Dt,Nt),identityOf(Nt){const Xt=E.resolve(_t,Nt),ee=h.statSync(Xt,{bigint:!0,throwIfNoEntry:!1});return ee?`${ee.dev} ${ee.ino}`:Xt},resolve:(...Nt)=>(0,c.Mf)(_t,E.resolve(nt,...Nt)),async loadModule(Nt){
if(!await qt.has(Nt))throw Mt(Nt);return $t.load(E.resolve(_t,Nt))},openCommand(Nt,Xt){const ee=E.resolve(_t,Xt);if(!(0,c._N)(ee)?.isDirectory())throw At(Xt);return Ut.open(Nt,ee)},hushPrograms(){$t.hush(),
Ut.hush()},async loadTaskTools(){const{taskTools:Nt}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,94216));return Nt(_t,A.ownsProcess??!1)},close(){return zt?.close(),(0,dt.X)([$t.close(),Ut.close()])}}}}),
95312:(function(C,P,t){t.d(P,{X:()=>h});async function h(E){await Promise.allSettled(E),await Promise.all(E)}}),91859:(function(C,P,t){t.d(P,{f:()=>O});var h=t(36464);const E=2,v=500;function b(g){return new Promise(
m=>g.write("",m))}async function O(g,m){let p=!1;const o=r=>{process.exitCode=E,!p&&(p=!0,m(r))};process.exitCode=E,process.on("uncaughtException",r=>{o(r),process.exit()}),process.stdout.on("error",r=>{
r.code==="EPIPE"||r.code==="ECONNRESET"||o((0,h.z)(r,{what:"standard output",otherwise:"send it elsewhere"}))}),process.stderr.on("error",()=>{});try{const r=await g();p||(process.exitCode=r)}catch(r){
o(r)}await Promise.all([b(process.stdout),b(process.stderr)]),setTimeout(()=>process.exit(),v).unref()}}),49537:(function(C,P,t){t.d(P,{p:()=>v});var h=t(71793);const E=1e3;function v(){setTimeout(()=>{
(0,h.w)("node:v8").setFlagsFromString("--no-allocation-site-pretenuring")},E).unref()}}),57660:(function(C,P,t){t.d(P,{p:()=>e,W:()=>a});var h=t(21628),E=t(35590),v=t(56566);function b(i,n,s){let c="";
const u=()=>{c&&s(c),c=""};i.setEncoding("utf8"),i.on("data",M=>{const l=M.split(`
`);l[0]=c+l[0],c=l.pop();for(const d of l)s(d);c.length>n&&u()}),i.on("close",u)}var O=t(2040);const g=["stdout","stderr"],m=2**27,p=1e4,o=2**16,r=250;class a extends E.J{}class e{constructor(n){this.
unread=[],this.stderrTail="";const s=Math.max(2,n.questions,n.answers)+1;this.child=(0,O.Oh)({...n,pipes:s}),this.closed=this.watchForEnd();for(const c of this.child.stdio)c?.on("error",()=>{});this.questions=
this.child.stdio[n.questions],this.readOutput(n),n.input!==void 0&&this.child.stdin?.end(n.input)}readOutput(n){const s=this.child.stdio[n.answers];b(s,m,c=>{this.unread.length<p&&this.unread.push(c),
this.wake?.()});for(const c of g){const u=this.child[c];u!==s&&b(u,o,M=>n.show?.(c,M))}this.child.stderr?.on("data",c=>{this.stderrTail=(0,h.RT)(this.stderrTail+c,n.stderrKept??r)})}async watchForEnd(){
this.ending=await(0,O.z6)(this.child),this.wake?.()}waitForNews(n){return new Promise(s=>{const c=setTimeout(s,n*1e3);this.wake=()=>{clearTimeout(c),s()}})}get hasUnread(){return this.unread.length>0}get hasEnded(){
return this.ending!==void 0}get exitCode(){return this.child.exitCode}get endOfStderr(){return this.stderrTail.trim()||void 0}async waitForLine(n){!this.hasUnread&&!this.hasEnded&&await this.waitForNews(
n)}async ask(n,s){this.questions.write(`${n}
`),await this.waitForLine(s);const c=this.unread.shift();if(c!==void 0)return c;throw this.ending?new E.J(this.ending,this.endOfStderr):new a(`did not answer in ${(0,v.hS)(s,"second")}`,this.endOfStderr)}async stop(n){
this.questions.end();const s=setTimeout(()=>this.child.kill("SIGKILL"),n*1e3),c=setInterval(()=>{},O.sc);return await this.closed,clearTimeout(s),clearInterval(c),this.unread}}}),65802:(function(C,P,t){
t.d(P,{IH:()=>r,Uv:()=>o,W$:()=>m,Xw:()=>p,lF:()=>g});var h=t(73136),E=t(71793),v=t(35590);const b=3,O=4;function g(e){return(0,E.w)("node:v8").serialize(e).toString("base64")}function m(e){return{url:(0,h.
pathToFileURL)(e).href,argv:process.argv}}function p(e){try{return(0,E.w)("node:v8").deserialize(Buffer.from(e,"base64"))}catch{return{crashed:`It wrote to file descriptor ${b}, which is not its own.`}}}
function o(e){const i=p(e);if("crashed"in i)throw new v.J("crashed",i.crashed);return i}function r(e){const i={questions:O,answers:b};return{command:process.execPath,args:["-"],input:a,...i,show:e}}const a=String.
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

  const input = new Socket({ fd: ${O}, writable: false });
  const output = new Socket({ fd: ${b}, readable: false });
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
})();`}),16151:(function(C,P,t){t.d(P,{Y:()=>v});var h=t(54105);const E=/^([^!-~]*):(?=:)/,v=(b,O)=>{const g=O.split("\r").map(m=>(0,h.s)(m).replace(E,"$1:\\"));process[b].write(`${g.join("\r")}
`)}}),2040:(function(C,P,t){t.d(P,{Oh:()=>o,sc:()=>v,z6:()=>r});var h=t(71793);const E=["INPUT_GITHUB-TOKEN","ACTIONS_RUNTIME_TOKEN","INPUT_CHECKS"],v=500,b=process.platform!=="win32";function O(){const a=Object.
entries(process.env);return Object.fromEntries(a.filter(([e])=>!E.includes(e.toUpperCase())))}function g(a){a.unref();for(const e of a.stdio??[])e?.unref()}function m(a){const e=`read line; kill -s KI\
LL -- -${a}`,i=(0,h.w)("node:child_process").spawn("/bin/sh",["-c",e],{detached:!0,stdio:["pipe","ignore","ignore"],env:{}});return i.on("error",()=>{}),g(i),i}function p(a){try{process.kill(-a,"SIGKI\
LL")}catch{}}function o(a){const{command:e,args:i,isShellLine:n=!1,directory:s,variables:c,pipes:u}=a,M=(0,h.w)("node:child_process").spawn(e,i,{detached:b,stdio:Array(u).fill("pipe"),shell:n,cwd:s,env:{
...c,...O()}});g(M);const l=b?M.pid:void 0;if(l!==void 0){const d=m(l);M.once("exit",()=>{p(l),d.kill("SIGKILL")})}return M}function r(a){const e=()=>{for(const i of a.stdio)i?.destroy()};return a.once(
"exit",()=>setTimeout(e,v).unref()),new Promise(i=>{a.on("error",n=>i(`could not be started (${n.message})`)),a.once("close",(n,s)=>i(s?`was ended by ${s}`:`exited with code ${n}`))})}}),56344:(function(C,P,t){
t.d(P,{DT:()=>p,Hd:()=>m,Xv:()=>g,ke:()=>o});var h=t(21628),E=t(56566);const v=700,b=100,O=80,g="\r\x1B[K";function m(r){return!!r.isTTY&&process.env.TERM!=="dumb"}function p({columns:r}){return(r||O)-
1}class o{constructor(a){this.terminal=a,this.nextDrawAt=Date.now()+v,this.records=0,this.isShown=!1}advance(a,e){if(this.records+=e,Date.now()<this.nextDrawAt)return;this.nextDrawAt=Date.now()+b,this.
isShown=!0;const i=`Graded ${(0,E.vP)(this.records)} records: ${a}`;this.terminal.write(g+(0,h.RK)(i,p(this.terminal)))}clear(){this.isShown&&this.terminal.write(g),this.isShown=!1}}}),75749:(function(C,P,t){
t.d(P,{D:()=>O,b:()=>b});var h=t(35590),E=t(56566),v=t(57660);const b={loadSeconds:60,answerSeconds:60,secondLineSeconds:.02,exitSeconds:2,mostFailures:3};class O{constructor(m,p,o){this.spec=m,this.limits=
p,this.prepare=o,this.failures=[],this.lastTurn=Promise.resolve()}inTurn(m){const p=this.lastTurn.then(m);return this.lastTurn=p.catch(()=>{}),p}refuseIfGivenUp(){const m=this.failures.at(-1);if(!m||this.
failures.length<this.limits.mostFailures)return;const o=`was not started again after ${(0,E.hS)(this.failures.length,"failure")}. The last time, it ${m.problem}`;throw new h.J(o,m.detail,m.hint)}async use(m){
this.refuseIfGivenUp();try{return this.running||(this.running=new v.p(this.spec),await this.prepare(this.running)),await m(this.running)}catch(p){throw p instanceof h.J&&this.failures.push(p),await this.
stopRunning(0),p}}async stopRunning(m){const p=this.running;return this.running=void 0,await p?.stop(m)??[]}run(m){return this.inTurn(()=>this.use(m))}start(){return this.run(async()=>{})}ask(m,p){const{
answerSeconds:o}=this.limits;return this.run(async r=>p(await r.ask(m,o)))}stop(){return this.inTurn(()=>this.stopRunning(this.limits.exitSeconds))}}}),72613:(function(C,P,t){t.d(P,{Q:()=>T});var h=t(
95312),E=t(75749),v=t(21628),b=t(40136),O=t(35590),g=t(4424),m=t(5862),p=t(1766);const o=/[^ -~]+/g,r=/^\ufeff/;function a(D){return(0,m.xn)((0,m.As)(D)).replace(o,v.FI)}function e(D){const x=(0,g.q)(
D.replace(r,""),"record");if(!x.ok||x.repeatedKey!==void 0)return;const{value:$}=x;return(0,p.Gv)($)&&(0,p.Dc)($,"pass")!==void 0?$:void 0}function i(D,x){const $=(0,p.Dc)(D,"id");return $===void 0||x===
void 0?!0:((0,p.Et)($)?(0,p.$4)($):$)===x}const n=80,s='Write exactly one line to standard output for each line read, such as `{"pass": true}`, and all else to standard error.',c="Answer each line bef\
ore reading the next, end the verdict with a line break, and flush standard output: in Python, `print(json.dumps(verdict), flush=True)`.",u="It is started once, so it must answer each line until its i\
nput ends.",M="Check that the program in `run` is installed and may be executed. Paths are relative to the working directory.",l={0:u,126:M,127:M};class d{constructor(x,$,j){this.program=x,this.commandLine=
$,this.limits=j,this.hasTakenVerdict=!1,this.slowestSeconds=0,this.isOver=!1}async nextLine(x){const{program:$,limits:j}=this,V=performance.now();try{const z=await $.ask(a(x),j.answerSeconds);return this.
slowestSeconds=Math.max(this.slowestSeconds,(performance.now()-V)/1e3),z}catch(z){if(!(z instanceof O.J))throw z;this.isOver=!0;const ut=$.hasEnded?l[$.exitCode??-1]:c;throw new O.J(z.problem,z.detail,
ut)}}remainingLines(){return this.isOver=!0,this.program.stop(this.limits.exitSeconds+2*this.slowestSeconds)}refuseSurplus(x,$){if(!(!this.hasTakenVerdict||x.filter(e).length<=$))throw new b.yo(`${(0,v.
aY)(this.commandLine,n)} wrote more verdicts than it was given cases, so it is not known which is for which`,s)}async failure(x){const $=[...x,...await this.remainingLines()];this.refuseSurplus($,x.length);
const j=$.find(z=>!e(z)),V=z=>new O.J(z,this.program.endOfStderr,s);return j?.trim()===""?V("wrote an empty line, which is not a verdict"):j?V(`wrote ${(0,v.aY)(j,n)}, which is not a verdict`):$.length>
1?V("wrote more than one verdict"):V(`wrote ${(0,v.aY)($.join(),n)}, whose \`id\` is not this case's`)}async ask(x){const{program:$}=this;if($.hasUnread)throw await this.failure([]);const j=await this.
nextLine(x);this.hasTakenVerdict||await $.waitForLine(this.limits.secondLineSeconds);const V=e(j);if(!(V&&!$.hasUnread&&i(V,x.id)))throw await this.failure([j]);return this.hasTakenVerdict=!0,V}async finish(){
this.isOver||this.refuseSurplus(await this.remainingLines(),0)}}const f=0,w=1,_={PYTHONUNBUFFERED:"1"};class y{constructor(x,$){this.supervisor=new E.D(x,$,async j=>{this.exchange=new d(j,x.command,$)})}ask(x){
return this.supervisor.run(()=>this.exchange.ask(x))}async stop(){await this.exchange?.finish()}}class T{constructor(x,$){this.show=x,this.processes=new Map,this.limits={...E.b,...$}}open(x,$){const j=JSON.
stringify([x,$]),V={command:x,args:[],isShellLine:!0,directory:$,variables:_,questions:f,answers:w,show:(ut,ot)=>this.show?.(ut,ot)},z=this.processes.get(j)??new y(V,this.limits);return this.processes.
set(j,z),z}hush(){this.show=void 0}close(){return(0,h.X)(Array.from(this.processes.values(),x=>x.stop()))}}}),3180:(function(C,P,t){t.d(P,{n:()=>p});var h=t(76760),E=t(21628),v=t(40136),b=t(35590),O=t(
65802),g=t(75749);class m{constructor(r,a,e){this.file=r,this.limits=a,this.supervisor=new g.D((0,O.IH)(e),a,i=>this.importInto(i))}async importInto(r){const a=(0,O.lF)((0,O.W$)(this.file)),e=(0,O.Uv)(
await r.ask(a,this.limits.loadSeconds));if("threw"in e)throw new b.J("threw",e.threw);this.exportsFunction=e.returned===!0}async load(){return this.exportsFunction===void 0&&await this.supervisor.start(),
this.exportsFunction?this:void 0}call(r,a){return this.supervisor.ask((0,O.lF)({argument:r,keys:a}),O.Uv)}async stop(r){const e=(await this.supervisor.stop()).map(O.Xw).find(n=>"crashed"in n);if(!e)return;
const i=r?"":`: ${(0,E.aY)(e.crashed)}`;return new v.yo(`${(0,E.aY)((0,h.basename)(this.file))} threw an error outside any case${i}`,"Have the module return or throw, and await all that it starts.")}}
class p{constructor(r,a){this.show=r,this.processes=new Map,this.isHushed=!1,this.limits={...g.b,...a}}load(r){const a=this.processes.get(r)??new m(r,this.limits,(e,i)=>this.show?.(e,i));return this.processes.
set(r,a),a.load()}hush(){this.show=void 0,this.isHushed=!0}async close(){const a=(await Promise.all(Array.from(this.processes.values(),e=>e.stop(this.isHushed)))).find(Boolean);if(a)throw a}}}),73248:(function(C,P,t){
t.d(P,{Fq:()=>o,S$:()=>O,VO:()=>b,ap:()=>p,nI:()=>v,uA:()=>g});var h=t(1766);function E(r,a,e){let i=0,n=a.length;for(;a[i]==="0";)i++;if(i===n)return{sign:0,digits:"",exponent:0n};for(;a[n-1]==="0";)
n--;return{sign:r,digits:a.slice(i,n),exponent:e+BigInt(a.length-n)}}function v(r){const a=(0,h.$4)(r),e=a.startsWith("-"),i=e?a.slice(1):a,[n="",s="0"]=i.split(/e/i),[c="",u=""]=n.split("."),M=BigInt(
s)-BigInt(u.length);return E(e?-1:1,c+u,M)}function b(r){return r.exponent+BigInt(r.digits.length)}function O(r,a){if(typeof r=="number"&&typeof a=="number")return Math.sign(r-a);const e=v(r),i=v(a);return e.
sign!==i.sign?Math.sign(e.sign-i.sign):b(e)!==b(i)?b(e)>b(i)?e.sign:-e.sign:e.digits===i.digits?0:e.digits>i.digits?e.sign:-e.sign}function g(r){if(typeof r=="number")return String(r);const a=Number(r.
text);if(Number.isFinite(a)&&O(r,a)===0)return String(a);const{sign:e,digits:i,exponent:n}=v(r);return`${e<0?"-":""}${i}e${n}`}const m=1000n;function p(r){if(Number.isSafeInteger(r))return String(r);const{
sign:a,digits:e,exponent:i}=v(r);if(i<0n||i>m)return;if(a===0)return"0";const n="0".repeat(Number(i));return`${a<0?"-":""}${e}${n}`}function o(r){return typeof r=="number"?Number.isInteger(r):v(r).exponent>=
0n}}),44139:(function(C,P,t){t.d(P,{L:()=>s,t:()=>u});var h=t(1763),E=t(31094),v=t(36170),b=t(7168),O=t(65044),g=t(23696),m=t(80688),p=t(38111),o=t(20744),r=t(1766);const a={ignore:[],unordered:[],tolerance:void 0,
nfc:!1},e=1e5;function i(M){const[l,d]=M.toSorted((f,w)=>f.length-w.length);return l?.length===d?.length?void 0:l}function n(M,l){return Array.isArray(M)&&Array.isArray(l)||(0,r.Gv)(M)&&(0,r.Gv)(l)}class s{constructor(l){
this.relaxations=l,this.rootScope=new p.H(l.ignore,l.unordered)}differences(l,d,f=[]){return this.differencesIn(l,d,this.rootScope,f)}matches(l,d,f=this.rootScope){return this.differencesIn(l,d,f,[]).
length===0}partDeciding(l){let d=this.rootScope;for(const[f,w]of l.entries()){if(d.isUnordered)return l.slice(0,f);if(d=d.enter(w),d.isIgnored)return}return l}pair(l,d,f=this.rootScope){const w=(_,y)=>this.
matches(l[_],d[y],f);return(0,m.O)(l,d,f,this.relaxations,w)}differencesIn(l,d,f,w){const _=[];return this.compare(l,d,f,w,_),_}isMatcher(l){return this.relaxations.matchers!==void 0&&(0,O.lW)(l)!==void 0}compare(l,d,f,w,_){
f.isIgnored||(this.isMatcher(l)?this.compareMatcher(l,d,f,w,_):Array.isArray(l)&&Array.isArray(d)?f.isUnordered?this.compareUnordered(l,d,f.enter("*"),w,_):this.compareOrdered(l,d,f,w,_):(0,r.Gv)(l)&&
(0,r.Gv)(d)?this.compareObjects(l,d,f,w,_):(l===void 0||d===void 0||!this.isSame(l,d))&&_.push({path:(0,E.$2)(w),expected:l,actual:d}))}compareChild(l,d,f,w,_,y){d===f&&!this.relaxations.matchers||(_.
push(l),this.compare(d,f,w.enter(l),_,y),_.pop())}compareObjects(l,d,f,w,_){const{nfc:y,subset:T,nullIsAbsent:D}=this.relaxations,x=y?(0,b.n)(l):l,$=y?(0,b.n)(d):d;for(const j of Object.keys(x)){const V=(0,r.
Dc)($,j);D&&V==null&&this.takesNullOrNothing(x[j])||this.compareChild(j,x[j],V,f,w,_)}if(!T)for(const j of Object.keys($))Object.hasOwn(x,j)||D&&$[j]===null||this.compareChild(j,void 0,$[j],f,w,_)}takesNullOrNothing(l){
if(!this.isMatcher(l))return l===null;const{values:d,isOptional:f}=(0,O.cU)(l);return f||d.includes(null)}compareOrdered(l,d,f,w,_){const y=this.relaxations.matchers?this.aligned(l,d,f):l,T=Math.max(y.
length,d.length);let D;for(let x=0;x<T;x++){const $=_.length;this.compareChild(x,y[x],d[x],f,w,_),!($<e)&&(D??={path:(0,E.$2)(w)},_.fill(D,$))}}aligned(l,d,f){const w=(y,T)=>this.matches(l[y],d[T],f.enter(
T));return(0,v.f)(l.map(O.dK),d.length,w).map(y=>l[y])}compareMatcher(l,d,f,w,_){const{values:y,isOptional:T}=(0,O.cU)(l),D=[];if(d===void 0){if(T)return}else for(const $ of y){if(this.isPatternFound(
$,d))return;if((0,O.lW)($))continue;const j=this.differencesIn($,d,f,w);if(j.length===0)return;(y.length===1||n($,d))&&D.push(j)}const x=[{path:(0,E.$2)(w),expected:l,actual:d,matcher:!0}];for(const $ of i(
D)??x)_.push($)}isPatternFound(l,d){const{matchers:f,nfc:w}=this.relaxations,_=(0,O.lW)(l);return!f||!_||!("$regex"in _)||typeof d!="string"?!1:w?f(_.$regex.normalize("NFC"),d.normalize("NFC")):f(_.$regex,
d)}isSame(l,d){const{tolerance:f,nfc:w}=this.relaxations;return f!==void 0&&(0,r.Et)(l)&&(0,r.Et)(d)?(0,o.UO)(l,d,f):w&&typeof l=="string"&&typeof d=="string"?l.normalize("NFC")===d.normalize("NFC"):(0,h.
LC)(l,d)}compareUnordered(l,d,f,w,_){if(f.isIgnored)return;const y=l.length===1&&d.length===1,T=y?Int32Array.of(g.P):this.pair(l,d,f),{missing:D,extra:x}=(0,m.D)(T,d.length),$=this.relaxations.matchers?
D.filter(z=>!(0,O.dK)(l[z])):D,j=$.length>0?$:D;if(j.length===1&&x.length===1){const z=l[j[0]],ut=x[0],ot=d[ut];if(y||(0,r.Gv)(z)&&(0,r.Gv)(ot)){this.compare(z,ot,f,[...w,ut],_);return}}const V=z=>(0,E.
$2)([...w,z]);for(const z of $){const ut=l[z],ot={path:V(z),expected:ut,member:"missing"};_.push(this.isMatcher(ut)?{...ot,matcher:!0}:ot)}for(const z of x)_.push({path:V(z),actual:d[z],member:"extra"})}}
const c=new s(a);function u(M,l){return(0,h.LC)(M,l)?[]:c.differences(M,l)}}),1763:(function(C,P,t){t.d(P,{LC:()=>m,ck:()=>a,n6:()=>o});var h=t(73248),E=t(47726),v=t(5862),b=t(1766);function O(e,i){if(e.
length!==i.length)return!1;for(let n=0;n<e.length;n++)if(!m(e[n],i[n]))return!1;return!0}function g(e,i){const n=Object.keys(e);if(n.length!==Object.keys(i).length)return!1;for(const s of n)if(!Object.
hasOwn(i,s)||!m(e[s],i[s]))return!1;return!0}function m(e,i){return e===i?!0:Array.isArray(e)?Array.isArray(i)&&O(e,i):(0,b.Gv)(e)?(0,b.Gv)(i)&&g(e,i):e instanceof E.Lw?i instanceof E.Lw&&e.text===i.text:
i instanceof E.Lw?!1:(0,b.Et)(e)&&(0,b.Et)(i)&&(0,h.S$)(e,i)===0}const p=["null","boolean","number","string","array","object"];function o(e,i){return e===i?0:e<i?-1:1}function r(e){return typeof e=="s\
tring"?e:(0,v.$N)(e)}function a(e,i){const n=p.indexOf((0,b.QP)(e))-p.indexOf((0,b.QP)(i));return n!==0?n:(0,b.Et)(e)&&(0,b.Et)(i)?(0,h.S$)(e,i):o(r(e),r(i))}}),15042:(function(C,P,t){t.d(P,{A:()=>n,m:()=>O});
var h=t(47726),E=t(31094),v=t(62590),b=t(1766);const O=b.lr+64,g=34,m=92,p=32,o=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,r=/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y,a=[{word:"true",value:!0},{word:"fa\
lse",value:!1},{word:"null",value:null}];class e{constructor(c){this.problem=c}}class i{constructor(c,u){this.text=c,this.dialect=u,this.at=0,this.tooDeep=!1,this.path=[]}document(){const c=this.value();
if(this.peek()!==void 0)throw new e("there is more text after the value");return c}peek(){return this.at=(0,v.AN)(this.text,this.at),this.text[this.at]}accept(c){return this.peek()!==c?!1:(this.at++,!0)}expected(c){
return this.at<this.text.length?new e(`expected ${c}`):new e(`the text ends before ${c}`)}value(){const c=this.peek();if(c==='"')return this.string();if(c==="{"||c==="[")return this.container(c);if(o.
lastIndex=this.at,o.test(this.text)){const M=this.text.slice(this.at,o.lastIndex);return this.at=o.lastIndex,(0,b.UB)(M)}const u=a.find(({word:M})=>this.text.startsWith(M,this.at));return u?(this.at+=
u.word.length,u.value):this.nonFinite()}nonFinite(){const c=h.AP.find(u=>this.text.startsWith(u,this.at));if(!c||this.dialect==="strict")throw this.expected("a value");return this.at+=c.length,new h.Lw(
c)}container(c){if(this.path.length>=b.lr&&(this.tooDeep=!0),this.path.length<O)return this.at++,c==="{"?this.object():this.array();const u=(0,v.eU)(this.text,this.at);if(u<0)throw new e("this bracket\
 is never closed");return this.at=u,[]}child(c){this.path.push(c);const u=this.value();return this.path.pop(),u}array(){const c=[];if(this.accept("]"))return c;do c.push(this.child(c.length));while(this.
accept(","));if(!this.accept("]"))throw this.expected("a comma or a closing bracket");return c}object(){const c={};if(this.accept("}"))return c;do{if(this.peek()!=='"')throw this.expected("a key in do\
uble quotes");const u=this.string();if(!this.accept(":"))throw this.expected("a colon");Object.hasOwn(c,u)&&(this.repeatedKey??=(0,E.$2)([...this.path,u])),(0,b.Nk)(c,u,this.child(u))}while(this.accept(
","));if(!this.accept("}"))throw this.expected("a comma or a closing brace");return c}string(){const{text:c}=this,u=this.at;this.at++;for(let M=c.charCodeAt(this.at);M!==g;M=c.charCodeAt(this.at)){if(this.
at>=c.length)throw this.expected("a closing quote");if(M<p)throw new e("a line break or control character in a string must be escaped");if(M===m){if(r.lastIndex=this.at,!r.test(c))throw new e("JSON ha\
s no such escape");this.at=r.lastIndex}else this.at++}return this.at++,JSON.parse(c.slice(u,this.at))}}function n(s,c="strict"){const u=new i(s,c);try{return{ok:!0,value:u.document(),repeatedKey:u.repeatedKey,
tooDeep:u.tooDeep}}catch(M){if(!(M instanceof e))throw M;return{ok:!1,offset:u.at,problem:M.problem,tooDeep:u.tooDeep}}}}),47726:(function(C,P,t){t.d(P,{AP:()=>E,Lw:()=>v,ke:()=>b});var h=t(1766);const E=[
"NaN","Infinity","-Infinity"];class v extends h.vD{static{this.wasRead=!1}constructor(g){super(g),v.wasRead=!0}}function b(O){if(v.wasRead){if(O instanceof v)return{word:O.text,path:[]};if(!(!Array.isArray(
O)&&!(0,h.Gv)(O)))for(const[g,m]of Object.entries(O)){const p=b(m);if(p)return{word:p.word,path:[g,...p.path]}}}}}),4424:(function(C,P,t){t.d(P,{T:()=>l,q:()=>M});var h=t(15042),E=t(62590),v=t(1766);const b=String.
raw`\s*(?:-0(?![.\d])|-?(?:[\d.]{16}|[\d.]{1,15}[eE]|\d{1,15}\.\d{0,15}0(?!\d)|0\.0{6}))`,O=new RegExp(b,"y"),g=new RegExp(`(?:^|[,[])${b}`),m=2**22,p=34,o=92,r=32,a=57;function e(d,f){let w=f-1;for(;w>
0&&d.charCodeAt(w)!==p&&d.charCodeAt(w)!==o;)w--;return d.charCodeAt(w)===o||(0,E.un)(d,w)}function i(d,f){const w=d.charCodeAt(d.charCodeAt(f)===r?f+1:f);return w===p||w>a?!1:(O.lastIndex=f,O.test(d))}
function n(d){const f=d.includes("\\");let w=0;for(let _=d.indexOf(":");_>0;_=d.indexOf(":",_+1)){let y=_-1;for(;d.charCodeAt(y)<=r;)y--;if(!(d.charCodeAt(y)!==p||f&&(0,E.un)(d,y))){if(f&&e(d,y)||i(d,
_+1))return Number.NaN;w++}}return w}class s{constructor(){this.hasNumberItem=!1}keysIn(f,w){if(w===v.lr)return Number.NaN;let _=0;if(Array.isArray(f)){for(const y of f)typeof y=="number"?this.hasNumberItem=
!0:c(y)&&(_+=this.keysIn(y,w+1));return _}for(const y in f){const T=f[y];_+=c(T)?1+this.keysIn(T,w+1):1}return _}}function c(d){return typeof d=="object"&&d!==null}function u(d,f,w){if(!c(f))return typeof f!=
"number"||!g.test(d);const _=new s;return _.keysIn(f,0)!==w?!1:!_.hasNumberItem||!g.test(d)}function M(d,f="strict"){const w=d.length>m?Number.NaN:n(d);if(Number.isNaN(w))return(0,h.A)(d,f);let _;try{
_=JSON.parse(d)}catch{return(0,h.A)(d,f)}return u(d,_,w)?{ok:!0,value:_,repeatedKey:void 0,tooDeep:!1}:(0,h.A)(d,f)}function l(d){const f=M(d,"record");if(!f.ok)throw new Error(`a stored value is not \
JSON: ${f.problem}`);return f.value}}),31094:(function(C,P,t){t.d(P,{$2:()=>g,GG:()=>m,_V:()=>v,fK:()=>p,vp:()=>b});var h=t(1766);const E=/^(?:0|[1-9]\d*)$/;function v(o){return o===""||o.startsWith("\
/")&&!/~(?![01])/.test(o)}function b(o){return o.split("/").slice(1).map(r=>r.replaceAll("~1","/").replaceAll("~0","~"))}function O(o){return typeof o=="number"||!/[~/]/.test(o)?o:o.replaceAll("~","~0").
replaceAll("/","~1")}function g(o){let r="";for(const a of o)r+=`/${O(a)}`;return r}function m(o,r){return Array.isArray(o)?E.test(r)?o[Number(r)]:void 0:(0,h.Gv)(o)?(0,h.Dc)(o,r):void 0}function p(o,r){
let a=o;for(const e of r)a=m(a,e);return a}}),16439:(function(C,P,t){t.d(P,{B:()=>a});var h=t(62590);const E=/[\w.+-]+/y,v=/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\\'"nrt])/g,
b=new Map([["n",`
`],["r","\r"],["t","	"]]),O=new Map([["True","true"],["False","false"],["None","null"],["(","["],[")","]"]]),g=["]","}",")"];function m(e){return e.length>1?String.fromCodePoint(Number.parseInt(e.slice(
1),16)):b.get(e)??e}function p(e){return e==="'"||e==='"'}function o(e,i){const n=e.charAt(i);if(!p(n))return E.lastIndex=i,E.test(e)?E.lastIndex:i+1;let s=e.indexOf(n,i+1);for(;s>=0&&(0,h.un)(e,s);)s=
e.indexOf(n,s+1);return s<0?-1:s+1}function r(e){if(!p(e.charAt(0)))return O.get(e)??e;const i=e.slice(1,-1).replace(v,(n,s)=>m(s));return JSON.stringify(i)}function a(e){const i=[];for(let n=(0,h.AN)(
e,0);n<e.length;){const s=o(e,n);if(s<0)return e;const c=e.slice(n,s);if(c===")"&&i.at(-2)==="(")return e;g.includes(c)&&i.at(-1)===","&&i.pop(),i.push(c),n=(0,h.AN)(e,s)}return i.map(r).join(" ")}}),
36170:(function(C,P,t){t.d(P,{f:()=>h});function h(E,v,b){const O=[...E.keys()],g=O.filter(e=>!E[e]);if(v>=O.length)return O;if(v<=g.length)return g;const m=O.length-v;let p=new Float64Array(m+1).fill(
Number.POSITIVE_INFINITY);p[0]=0;const o=O.map(()=>new Uint8Array(m+1));for(const e of O){const i=p;p=i.map((n,s)=>{const c=e-s,M=Number.isFinite(n)&&c<v?n+ +!b(e,c):Number.POSITIVE_INFINITY,l=E[e]?i[s-
1]:void 0;return l===void 0||M<l?M:(o[e][s]=1,l)})}const r=[];let a=m;for(const e of O.toReversed())o[e]?.[a]?a--:r.push(e);return r.reverse()}}),7168:(function(C,P,t){t.d(P,{n:()=>h});function h(E){const v=Object.
fromEntries(Object.entries(E).map(([b,O])=>[b.normalize("NFC"),O]));return Object.keys(v).length===Object.keys(E).length?v:E}}),65044:(function(C,P,t){t.d(P,{LP:()=>b,OT:()=>a,cU:()=>g,dK:()=>m,lW:()=>O,
mX:()=>v,q1:()=>o,wS:()=>p});var h=t(5862),E=t(1766);const v=["$any","$optional","$regex"];function b(e){return v.find(i=>Object.hasOwn(e,i))}function O(e){return(0,E.Gv)(e)&&b(e)?e:void 0}function g(e){
const i=O(e);if(!i||"$regex"in i)return{values:[e],isOptional:!1};if("$optional"in i)return{...g(i.$optional),isOptional:!0};const n=i.$any.map(g);return{values:n.flatMap(({values:s})=>s),isOptional:n.
some(({isOptional:s})=>s)}}function m(e){return O(e)!==void 0&&g(e).isOptional}function p(e){return g(e).values.every(O)}function o(e,i){return g(e).values.map(s=>O(s)?"string":(0,E.QP)(s)).includes((0,E.
QP)(i))}function r(e){const i=O(e);return i&&"$regex"in i?`text matching /${i.$regex}/`:(0,h.As)(e)}function a(e){return g(e).values.map(r).join(" or ")}}),23696:(function(C,P,t){t.d(P,{P:()=>h,o:()=>v});
const h=-1;class E{constructor(){this.skipTo=new Map}firstFrom(O){let g=O;for(;this.skipTo.has(g);)g=this.skipTo.get(g);let m=O;for(;m!==g;){const p=this.skipTo.get(m);this.skipTo.set(m,g),m=p}return g}remove(O){
this.skipTo.set(O,O+1)}}function v(b){const{lefts:O,rights:g,range:m,fits:p,isOptional:o=()=>!1}=b,r=new Int32Array(O).fill(h),a=new Int32Array(g).fill(h),e=new E,i=new E;function n(d,f){r[d]=f,a[f]=d}
function s(d){const[f,w]=m(d);let _=e.firstFrom(f);for(;_<w&&!p(d,_);)_=e.firstFrom(_+1);_>=w||(e.remove(_),n(d,_))}function c(d,f,w){e.remove(f);let _=d,y=f;for(;y!==h;){const T=r[_];n(_,y),y=T,_=w.get(
T)??h}}function u(d){const f=new Map,w=new E,_=T=>{let D=i.firstFrom(T);for(;w.firstFrom(D)!==D;)D=i.firstFrom(w.firstFrom(D));return D},y=[d];for(const T of y){const[D,x]=m(T);for(let $=_(D);$<x;$=_(
$+1))if(p(T,$)){if(a[$]===h){c(T,$,f);return}w.remove($),f.set($,T),y.push(a[$])}}for(const T of f.keys())i.remove(T)}function M(d){for(const f of d)s(f);for(const f of d)r[f]===h&&u(f)}const l=[...r.
keys()];return M(l.filter(d=>!o(d))),M(l.filter(o)),r}}),80688:(function(C,P,t){t.d(P,{O:()=>x,D:()=>j});var h=t(20744),E=t(23696),v=t(73248),b=t(1763),O=t(1766);const g="_",m="#";function p(V,z,ut,ot){
return z.isIgnored?g:(0,O.Et)(V)?ut.tolerance===void 0?(0,v.uA)(V):(ot.push((0,h.IF)(V)),m):typeof V=="string"?JSON.stringify(o(V,ut)):typeof V!="object"||V===null?String(V):Array.isArray(V)?a(V,z,ut,
ot):r(V,z,ut,ot)}function o(V,{nfc:z}){return z?V.normalize("NFC"):V}function r(V,z,ut,ot){return`{${Object.keys(V).map(K=>({name:o(K,ut),value:V[K]})).filter(({name:K})=>!z.enter(K).isIgnored).filter(
({value:K})=>K!==null||!ut.nullIsAbsent).sort((K,F)=>(0,b.n6)(K.name,F.name)).map(({name:K,value:F})=>{const I=p(F,z.enter(K),ut,ot);return`${JSON.stringify(K)}:${I}`}).join()}}`}function a(V,z,ut,ot){
const mt=z.isUnordered?[]:ot,et=V.map((K,F)=>{const I=z.enter(z.isUnordered?"*":F);return p(K,I,ut,mt)});for(;et.at(-1)===g;)et.pop();if(z.isUnordered){et.sort(),mt.sort((K,F)=>K-F);for(const K of mt)
ot.push(K)}return`[${et.join()}]`}const e=64,i=1e-9,n=1e-14,s=1e-300;function c(V,z){const ut=z||Number.MIN_VALUE,mt=(V[0]?.numbers.slice(0,e)??[]).map((et,K)=>{const F=V.map(({numbers:I})=>I[K]);return new Set(
F.map(I=>Math.floor(I/ut))).size});return Math.max(0,mt.indexOf(Math.max(...mt)))}function u(V,z){return z*(1+i)+Math.abs(V)*n+s}function M(V,z){let ut=0,ot=V.length;for(;ut<ot;){const mt=Math.floor((ut+
ot)/2);V[mt]<z?ut=mt+1:ot=mt}return ut}function l(V,z,ut,ot,mt){const et=V.length>1?c(V,ut):0,K=({numbers:Y})=>Y[et]??0,F=(Y,U)=>K(Y)-K(U);V.sort(F),z.sort(F);const I=z.map(K),R=(Y,U)=>Math.abs(Y-U)<=
u(Y,ut);(0,E.o)({lefts:V.length,rights:z.length,range(Y){const U=K(V[Y]),Z=u(U,ut);return[M(I,U-Z),M(I,U+Z)]},fits(Y,U){const Z=V[Y],S=z[U];return Z.numbers.every((W,X)=>R(W,S.numbers[X]))&&ot(Z.index,
S.index)}}).forEach((Y,U)=>{mt[V[U].index]=z[Y]?.index??E.P})}var d=t(7168),f=t(65044);const w=8;function _(V,z,ut,ot){const mt=new Map,et=(K,F,I,R)=>{if(K===null||F.isIgnored||R>w)return;const H=(Y,U)=>et(
U,F.enter(Y),`${I}/${JSON.stringify(Y)}`,R+1);if(Array.isArray(K)){if(F.isUnordered||ot&&K.some(f.dK))return;for(const[Y,U]of K.entries())H(Y,U)}else if((0,O.Gv)(K)){if(ot&&(0,f.lW)(K))return;const Y=ut?
(0,d.n)(K):K;for(const[U,Z]of Object.entries(Y))H(U,Z)}else(0,O.Et)(K)?mt.set(I,(0,h.IF)(K)):mt.set(I,ut?String(K).normalize("NFC"):String(K))};return et(V,z,"",0),mt}function y(V,z){const ut=new Map;
for(const mt of V)for(const[et,K]of mt){const F=z&&typeof K=="number"?Math.floor(K/z):K;ut.set(et,(ut.get(et)??new Set).add(F))}return[...ut].sort(([,mt],[,et])=>et.size-mt.size)[0]?.[0]??""}function T(){
const V=new Map;return z=>typeof z!="string"?z??Number.MAX_VALUE:(V.has(z)||V.set(z,V.size),V.get(z))}function D(V,z,ut,{tolerance:ot,nfc:mt,matchers:et},K){const F=(0,h.IF)(ot??0),I=et!==void 0,R=V.map(
W=>_(W,ut,mt,I)),H=y(R,F),Y=T(),U=z.map((W,X)=>({index:X,key:Y(_(W,ut,mt,!1).get(H))})).sort((W,X)=>W.key-X.key),Z=U.map(({key:W})=>W),S=W=>U[W]?.index??E.P;return(0,E.o)({lefts:V.length,rights:z.length,
range(W){const X=R[W]?.get(H);if(X===void 0)return[0,z.length];const N=Y(X),B=u(N,typeof X=="number"?F:0);return[M(Z,N-B),M(Z,N+B)]},fits:(W,X)=>K(W,S(X)),isOptional:W=>I&&(0,f.dK)(V[W])}).map(S)}function x(V,z,ut,ot,mt){
if(ot.subset||ot.matchers)return D(V,z,ut,ot,mt);const et=new Map,K=(R,H,Y)=>{const U=[],Z=p(H,ut,ot,U),S=et.get(Z)??{lefts:[],rights:[]};et.set(Z,S),S[R].push({index:Y,numbers:U})};for(const[R,H]of V.
entries())K("lefts",H,R);for(const[R,H]of z.entries())K("rights",H,R);const{tolerance:F}=ot,I=new Int32Array(V.length).fill(E.P);for(const R of et.values()){const H=!!R.lefts[0]?.numbers.length;F!==void 0&&
H?l(R.lefts,R.rights,(0,h.IF)(F),mt,I):$(R,I)}return I}function $({lefts:V,rights:z},ut){for(const[ot,mt]of V.entries())ut[mt.index]=z[ot]?.index??E.P}function j(V,z){const ut=new Set(V),ot=Array.from(
{length:z},(mt,et)=>et);return{missing:[...V.keys()].filter(mt=>V[mt]===E.P),extra:ot.filter(mt=>!ut.has(mt))}}}),38111:(function(C,P,t){t.d(P,{H:()=>h});class h{constructor(v,b){this.ignore=v,this.unordered=
b,this.isIgnored=v.some(O=>O.length===0),this.isUnordered=b.some(O=>O.length===0)}enter(v){if(this.ignore.length+this.unordered.length===0)return this;const b=O=>O.filter(([g])=>g==="*"||g===String(v)).
map(g=>g.slice(1));return new h(b(this.ignore),b(this.unordered))}}}),62590:(function(C,P,t){t.d(P,{AN:()=>e,b4:()=>w,eU:()=>u,jI:()=>l,kH:()=>f,un:()=>i});const h=9,E=10,v=13,b=32,O=34,g=91,m=92,p=93,
o=123,r=125;function a(_){return _===b||_===E||_===v||_===h}function e(_,y){let T=y;for(;a(_.charCodeAt(T));)T++;return T}function i(_,y){let T=y-1;for(;_.charCodeAt(T)===m;)T--;return(y-1-T)%2===1}function n(_,y){
let T=_.indexOf('"',y+1);for(;T>=0&&i(_,T);)T=_.indexOf('"',T+1);return T<0?-1:T+1}function s(_,y){let T=y;for(;T<_.length&&!`,]} 	\r
`.includes(_.charAt(T));)T++;return T}function c(_,y){let T=0,D=y;for(;D>=0&&D<_.length;){const x=_.charCodeAt(D);if(D=x===O?n(_,D):D+1,x===g||x===o)T++;else if((x===p||x===r)&&(T--,T===0))return D}return-1}
function u(_,y){const T=_[y];return T==='"'?n(_,y):T==="["||T==="{"?c(_,y):s(_,y)}function M(_,y,T){try{return _[y]==='"'?JSON.parse(_.slice(y,T)):void 0}catch{return}}function*l(_,y){if(_[y]!=="{"&&_[y]!==
"[")return-1;const T=_[y]==="{"?"}":"]";let D=e(_,y+1);if(_[D]===T)return D+1;for(let x=0;;x++){const $=D;let j=String(x);if(T==="}"){const z=u(_,D);if(j=M(_,D,z),D=e(_,z),_[D]!==":")return-1;D=e(_,D+
1)}const V=u(_,D);if(j===void 0||V<=D)return-1;if(yield{name:j,entryStart:$,start:D,end:V},D=e(_,V),_[D]===T)return D+1;if(_[D]!==",")return-1;D=e(_,D+1)}}function d(_,y,T){for(const D of l(_,y))if(D.
name===T)return D}function f(_,y){let T=e(_,0);for(const D of y)T=d(_,T,D)?.start??_.length;return l(_,T)}function w(_,y){let T=e(_,0),D=T;for(const x of y){const $=d(_,T,x);if(!$)break;T=$.start,D=$.
entryStart}return D}}),5862:(function(C,P,t){t.d(P,{$N:()=>p,As:()=>g,xn:()=>m});var h=t(73248),E=t(47726),v=t(62590),b=t(1766);function O(o,r,a){if(o instanceof b.vD)return o.text;if(typeof o!="objec\
t"||o===null)return JSON.stringify(o);const e=a+r,i=c=>c.length===0?"":e+c.join(`,${e}`)+a;if(Array.isArray(o)){const c=o.map(u=>O(u,r,e));return`[${i(c)}]`}const n=r?": ":":",s=Object.entries(o).filter(
([,c])=>c!==void 0).map(([c,u])=>JSON.stringify(c)+n+O(u,r,e));return`{${i(s)}}`}function g(o,r=0){const a=b.vD.toJsonCalls,e=JSON.stringify(o,null,r);return b.vD.toJsonCalls!==a?O(o," ".repeat(r),r?`\

`:""):e}function m(o){if(!/NaN|Infinity/.test(o))return o;const r=/"|NaN|-?Infinity/g;let a="",e=0;for(let i=r.exec(o);i;i=r.exec(o)){if(i[0]==='"'){r.lastIndex=(0,v.eU)(o,i.index);continue}a+=`${o.slice(
e,i.index)}"${i[0]}"`,e=r.lastIndex}return a+o.slice(e)}function p(o){return o instanceof E.Lw?o.text:(0,b.Et)(o)?(0,h.uA)(o):typeof o!="object"||o===null?JSON.stringify(o):Array.isArray(o)?`[${o.map(
p).join(",")}]`:`{${Object.keys(o).sort().map(a=>`${JSON.stringify(a)}:${p(o[a])}`).join(",")}}`}}),20744:(function(C,P,t){t.d(P,{Db:()=>e,IF:()=>r,UO:()=>a,iw:()=>i});var h=t(73248),E=t(1766);const v=1e-12,
b=1e-300,O=4;function g(n,s){return{units:BigInt(n.sign*s)*BigInt(n.digits),exponent:n.exponent,magnitude:(0,h.VO)(n)}}function m(n,s){return n.magnitude===s.magnitude?0:n.magnitude>s.magnitude?-1:1}function p(n){
const s=n.filter(M=>M.units!==0n).sort(m);let c=0n,u=0n;for(const M of s){if(c===0n){c=M.units,u=M.exponent;continue}if(u>M.magnitude)break;const l=u<M.exponent?u:M.exponent;c=c*10n**(u-l)+M.units*10n**
(M.exponent-l),u=l}return c>0n}function o(n,s,c){const u=c.units<0n?-c.units:c.units,M={...c,units:-u},l=(d,f)=>p([g(d,1),g(f,-1),M]);return!l(n,s)&&!l(s,n)}function r(n){return typeof n=="number"?n:Math.
max(-Number.MAX_VALUE,Math.min(Number.MAX_VALUE,Number(n.text)))}function a(n,s,c){const u=Number((0,E.$4)(n)),M=Number((0,E.$4)(s)),l=Number((0,E.$4)(c)),d=Math.abs(u-M)-l,f=v*(Math.abs(u)+Math.abs(M)+
l)+b;return Math.abs(d)>f?d<0:o((0,h.nI)(n),(0,h.nI)(s),g((0,h.nI)(c),1))}function e(n,s,c){const u=g((0,h.nI)(n),1),M=g((0,h.nI)(c),1),l={units:u.units*M.units,exponent:u.exponent+M.exponent,magnitude:u.
magnitude+M.magnitude};return o((0,h.nI)(n),(0,h.nI)(s),l)}function i(n,s){const c=(0,h.nI)(n),u=(0,h.nI)(s);if(c.sign===0)return!0;const M=c.exponent-u.exponent;if(M<0n)return!1;const l=BigInt(u.digits.
length*O),d=10n**(M<l?M:l);return BigInt(c.digits)*d%BigInt(u.digits)===0n}}),1766:(function(C,P,t){t.d(P,{$4:()=>g,Bp:()=>O,Dc:()=>e,Et:()=>m,Gv:()=>o,Nk:()=>i,QP:()=>r,UB:()=>v,Wo:()=>p,f_:()=>n,go:()=>a,
lr:()=>E,vD:()=>h});class h{static{this.toJsonCalls=0}constructor(c){this.text=c}toJSON(){return h.toJsonCalls++,this.text}}const E=512;function v(s){const c=Number(s);return String(c)===s?c:new h(s)}
const b=/^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/;function O(s){const c=b.exec(s);if(!c)return;const[,u,M="",l,d=""]=c,f=u==="-"?"-":"",w=M.replace(/^0+/,"")||"0",_=l?`.${l}`:"";return v(f+
w+_+d)}function g(s){return typeof s=="number"?String(s):s.text}function m(s){return typeof s=="number"||s instanceof h}function p(s){return s!=null}function o(s){return typeof s=="object"&&s!==null&&
!Array.isArray(s)&&!(s instanceof h)}function r(s){return s===null?"null":Array.isArray(s)?"array":m(s)?"number":typeof s}function a(s){return{null:"null",boolean:"a boolean",number:"a number",string:"\
a string",array:"a list",object:"an object"}[r(s)]}function e(s,c){return Object.hasOwn(s,c)?s[c]:void 0}function i(s,c,u){c==="__proto__"?Object.defineProperty(s,c,{value:u,enumerable:!0,writable:!0,
configurable:!0}):s[c]=u}function n(s,c=E){return!Array.isArray(s)&&!o(s)?!1:c===0||Object.values(s).some(u=>n(u,c-1))}}),8652:(function(C,P,t){t.d(P,{x:()=>g});var h=t(23194);function E(m,p){return m.
trials().map(r=>({trial:r,results:r.checks().filter(p)})).filter(({results:r})=>r.length>0)}function v({trials:m}){return new Set(m.flatMap(({results:p})=>p.map(({check:o})=>o)))}function b(m,p){if(p===
void 0){const a=m.unknown?void 0:m.statusBefore==="pass";return{now:m.status==="pass",before:a}}const{now:o,before:r}=m.checks().find(({name:a})=>a===p)??{};return{now:o?.status==="pass",before:r&&r.status===
"pass"}}function O(m){const p=m.checks(),o=p.filter(({change:a})=>a!=="added"&&a!=="removed");if(m.unknown||o.length===p.length)return;const r=a=>o.every(e=>e[a]?.status==="pass");return{now:r("now"),
before:r("before")}}function g({scorer:m},p,o){const r=b(p,o),a=m.knownResults(p),e=(w,_)=>{const y=p[w],D=y?E(y,$=>_($)&&(w==="now"||a($))):[];if(!y||D.length===0)return;const x=m.meanOfChecks(D.flatMap(
({results:$})=>$));return{graded:y,trials:D,passes:r[w],score:x}},i=w=>o===void 0?w.check!==h.ZO:w.check===o,n=e("now",i),s=e("before",i);if(!n||!s)return{now:n,before:s,shared:void 0};if(o!==void 0||
!p.namesChecks)return{now:n,before:s,shared:{now:n,before:s}};const c=v(n),u=v(s),M=e("now",w=>u.has(w.check)),l=e("before",w=>c.has(w.check)),d=O(p)??r,f=M&&l&&{now:{...M,passes:d.now},before:{...l,passes:d.
before}};return{now:n,before:s,shared:f}}}),70886:(function(C,P,t){t.d(P,{Jw:()=>g,We:()=>E,jd:()=>v,r5:()=>b,yR:()=>O});var h=t(51204);const E="*";function v({min:m,max:p}){return m!==void 0||p!==void 0}
function b({maxDrop:m,maxRise:p}){return m!==void 0||p!==void 0}function O(m){return v(m)||b(m)}function g(m){return m.flatMap(({metric:p,check:o,path:r})=>{const a=h.C[p].watches;return a?[{check:o,subject:a,
path:r}]:[]})}}),46103:(function(C,P,t){t.d(P,{Dn:()=>E,TO:()=>O,xS:()=>v});var h=t(23194);const E="(no answer)";function v({results:g}){return g.map(m=>(0,h.KY)(m)?.labels).find(Boolean)}function b(g){
return g.sort(([m],[p])=>m<p?-1:1)}class O{constructor(m){this.names=m,this.byLabel=new Map,this.trials=0,this.pairs=new Map}countsFor(m){const p=this.byLabel.get(m)??{expected:0,answered:0,right:0};return this.
byLabel.set(m,p),p}addPair(m,p,o){const r=this.pairs.get(m)??new Map;this.pairs.set(m,r.set(p,(r.get(p)??0)+o))}addTrial(m,p){const{expected:o,answered:r,areMembers:a}=m;this.trials+=p,this.names.add(
m);const e=new Set(o);for(const i of o)this.countsFor(i).expected+=p;for(const i of r){const n=this.countsFor(i);n.answered+=p,e.has(i)&&(n.right+=p)}a||this.addPair(o[0],r[0],p)}add({trials:m},p){for(const o of m.
map(v))o&&this.addTrial(o,p)}countsOf(m){const p=this.names.labelNamed(m);return p===void 0?void 0:this.byLabel.get(p)}namesWhere(m){return[...this.byLabel].filter(([,o])=>m(o)).map(([o])=>this.names.
nameOf(o)).sort()}confusion(){const m=o=>o===void 0?E:this.names.nameOf(o),p=Array.from(this.pairs,([o,r])=>[m(o),b(Array.from(r,([a,e])=>[m(a),e]))]);return b(p)}}}),52292:(function(C,P,t){t.d(P,{Kl:()=>p,
S4:()=>v,dT:()=>b});var h=t(95538),E=t(70886);function v(o){return["min","max","maxDrop","maxRise"].includes(o)}function b({amount:o,isRelative:r},a){return r?o*Math.abs(a):o}function O({entry:{min:o,
max:r},value:a}){if(a!==null)return o!==void 0&&(0,h.P)(a,o)<0?"min":r!==void 0&&(0,h.P)(a,r)>0?"max":void 0}function g(o,{hasPairs:r,mayBeRenamed:a}){const{entry:e,baseline:i,isOneOfEach:n}=o;return!r||
a.includes(e.check??"")?!1:i===null||n}function m(o,r){const{maxDrop:a,maxRise:e}=o.entry,{value:i,baseline:n}=o.shared;if(o.baselineGap)return"no-baseline-figure";if(i===null||n===null)return g(o,r)?
void 0:"nothing-shared";if(a&&(0,h.P)(n,i+b(a,n))>0)return"maxDrop";if(e&&(0,h.P)(i,n+b(e,n))>0)return"maxRise"}function p(o,r){const{entry:a,value:e,gap:i,isOneOfEach:n}=o;if(!(0,E.yR)(a))return;if(r.
isCutShort)return"cut-short";if(i)return"no-figure";if(e===null&&(!n||(0,E.jd)(a)))return"no-value";const s=r.hasBaseline&&(0,E.r5)(a);return O(o)??(s?m(o,r):void 0)}}),5673:(function(C,P,t){t.d(P,{cX:()=>p,
n:()=>o,xP:()=>r});var h=t(70886),E=t(46103),v=t(51204),b=t(95270);function O(a,e,i,n){const{now:s,before:c,sharedNow:u,sharedBefore:M}=e,l=({sample:d})=>v.C[a.metric].of(d,a);return{entry:a,isOneOfEach:i,
cases:s.cases,value:l(s),outOf:v.C[a.metric].outOf?.(s.sample,a),baseline:l(c),shared:{cases:u.cases,value:l(u),baseline:l(M)},gap:s.gap,baselineGap:M.gap,labels:n}}function g(a,{now:e,sharedNow:i}){const n=v.
C[a.metric],{takes:s}=n;if(!s||a[s]!==h.We)return[a];const c=[e,i].flatMap(({sample:u})=>n.choices?.(u)??[]);return[...new Set(c)].map(u=>({...a,[s]:u}))}function m(a,e){const i=e.labelsOf(a.check),n=[
a.tag,a.label,a.path].includes(h.We),s=e.slicesOf(a),c=s.flatMap(([f,w])=>g({...a,tag:f},w).map(_=>O(_,w,n,i)));if(!n)return c;const u=({value:f,gap:w})=>f!==null||w!==void 0;if(c.some(u))return c.filter(
f=>u(f)||f.shared.value!==null);const M={cases:0,value:null,baseline:null},l={...M,shared:M,gap:void 0,baselineGap:void 0},d=s.reduce((f,[,{now:w}])=>f+w.cases,0);return[{...l,entry:a,cases:d,isOneOfEach:!1,
labels:i}]}function p(a,e){return a.flatMap(i=>!(v.C[i.metric].watches==="labels"&&i.check===void 0)||e.length===0?[i]:e.map(s=>({...i,check:s})))}function o(a,e,i){const n=new b.B(a,e.map(({entry:s})=>s),
i);return new Map(e.map(s=>[s,m(s.entry,n)[0]]))}function r(a,e){const i=new Map;if(e.length===0)return{readings:[],confusions:i};const n=e.filter(({metric:c})=>v.C[c].watches==="labels").map(c=>({...c,
tag:void 0})),s=new b.B(a,[...e,...n]);for(const c of n){const u=s.slicesOf(c)[0]?.[1].now.sample;c.check===void 0||!(u instanceof E.TO)||i.has(c.check)||i.set(c.check,u.confusion())}for(const[c,u]of i)
u.length===0&&i.delete(c);return{readings:e.flatMap(c=>m(c,s)),confusions:i}}}),51204:(function(C,P,t){t.d(P,{C:()=>ot,U:()=>mt});var h=t(23194);function E({results:et}){const K=new Map;for(const F of et)
for(const[I,R]of Object.entries((0,h.KY)(F)?.fields??{}))K.set(I,R&&K.get(I)!==!1);return K}class v{constructor(){this.byPath=new Map}add({trials:K},F){for(const I of K)for(const[R,H]of E(I)){const Y=this.
byPath.get(R)??{expected:0,right:0};this.byPath.set(R,Y),Y.expected+=F,H&&(Y.right+=F)}}}const b={createSample:()=>new v,of({byPath:et},{path:K=""}){const F=et.get(K);return F?F.right/F.expected:null},
outOf:({byPath:et},{path:K=""})=>et.get(K)?.expected,takes:"path",choices:({byPath:et})=>[...et.keys()].filter(K=>K.lastIndexOf("/")===0),watches:"fields",needs:{isMetBy:({results:et})=>et.some(({observation:K})=>K)||
et.every(({status:K})=>K!=="error"),what:"`expected` that can be read",remedy:"Mend the case."},isShare:!0};var O=t(46103);const g=({right:et,answered:K})=>K>0?et/K:0,m=({right:et,expected:K})=>K>0?et/
K:null,p=({right:et,expected:K,answered:F})=>2*et/(K+F),o="Only exact `text`, `json-equal` and `unordered-set` have labels, and only in a case that can be graded.",r={isMetBy:et=>(0,O.xS)(et)!==void 0,
what:"expected label",remedy:o},a={isMetBy:et=>r.isMetBy(et)&&et.results.some(h.$M),what:"finished output with a label",remedy:`Record the missing outputs. ${o}`},e={createSample:et=>new O.TO(et),watches:"\
labels",needs:r,isShare:!0};function i(et,K){return{...e,takes:"label",of(F,{label:I=""}){const R=F.countsOf(I);return R?et(R):null},ofCase(F,{label:I=""}){const R=F.countsOf(I);return R?1-K(R)/F.trials:
1},choices:F=>F.namesWhere(I=>et(I)!==null)}}const n=({answered:et,right:K})=>et-K,s=({expected:et,right:K})=>et-K,c={...i(g,n),outOf:(et,{label:K=""})=>et.countsOf(K)?.answered,needs:a},u={...i(m,s),
outOf:(et,{label:K=""})=>et.countsOf(K)?.expected},M=i(p,et=>n(et)+s(et));function l({byLabel:et}){const K={expected:0,answered:0,right:0};for(const{expected:F,answered:I,right:R}of et.values())K.expected+=
F,K.answered+=I,K.right+=R;return et.size>0?p(K):null}function d({byLabel:et}){const K=Array.from(et.values(),p);return K.length>0?K.reduce((F,I)=>F+I,0)/K.length:null}const f=et=>l(et)??1,w={...e,of:l,
ofCase:f},_={...e,of:d,ofCase:f};class y{constructor(){this.cases=0,this.passes=0,this.scoreSum=0}add({passes:K,score:F},I){this.cases+=I,K&&(this.passes+=I),this.scoreSum+=F*I}}const T={createSample:()=>new y,
of:({cases:et,passes:K})=>et>0?K/et:null,outOf:({cases:et})=>et,isKnown:({passes:et})=>et!==void 0,isShare:!0},D={createSample:()=>new y,of:({cases:et,scoreSum:K})=>et>0?K/et:null,needs:{isMetBy:({results:et})=>et.
every(({score:K,isLowerBetter:F})=>K!==null||!F),what:"score",remedy:"Where lower is better, no number can safely stand in for one. Record it again."},isShare:!1};function x(et,K){if(et.length===0)return null;
const F=new Float64Array(et).sort(),I=(F.length-1)*(K/100),R=F[Math.floor(I)],H=F[Math.ceil(I)];return R+(H-R)*(I%1)}class ${constructor(K){this.role=K,this.figures=[]}add({trials:K}){for(const{trial:F}of K){
const I=F.usage[this.role];I!==void 0&&this.figures.push(I)}}}function j({figures:et},K){return K.percentile!==void 0?x(et,K.percentile):et.length===0?null:et.reduce((F,I)=>F+I,0)/et.length}function V(et){
const F=`Record it as a plain number such as 1380.5, with no unit or comma, and name its key: ${`\`{${et}: KEY}\` in \`fields\` (or in \`output-fields\`, if that is given)`}.`;return et==="tokens"?`${F}\
 A \`response\` that reports its usage needs none.`:F}function z(et){return{createSample:()=>new $(et),of:j,takes:"percentile",readsEachCase:!0,...et==="tokens"&&{watches:"tokens"},needs:{isMetBy:({trial:K})=>K.
usage[et]!==void 0,what:`\`${et}\``,remedy:V(et)},isShare:!1}}const ot={"pass-rate":T,score:D,precision:c,recall:u,f1:M,"macro-f1":_,"micro-f1":w,"field-accuracy":b,tokens:z("tokens"),cost:z("cost"),latency:z(
"latency")},mt=Object.keys(ot)}),75104:(function(C,P,t){t.d(P,{J:()=>O,a:()=>v});function h({needs:g},{trials:m}){return g?m.filter(p=>!g.isMetBy(p)):[]}function E(g,m){const p=({trial:o})=>["pending",
"error"].includes(o.status);return g.isKnown?.(m)!==!1&&!h(g,m).some(p)}function v({now:g,before:m,shared:p},o,r){const a=i=>i!==void 0&&(r===void 0||i.graded.tags.includes(r)),e=p&&(a(g)||a(m));return{
now:a(g)?g:void 0,before:a(m)&&o.isKnown?.(m)!==!1?m:void 0,shared:e&&E(o,p.before)?p:void 0}}class b{constructor(m,p){this.metric=m,this.cases=0,this.sample=m.createSample(p)}add(m,p){if(!m)return;this.
cases+=p,this.sample.add(m,p);const o=h(this.metric,m).length;o!==0&&(this.gap??={trials:0,firstCase:m.graded},this.gap.trials+=o*p)}}class O{constructor(m,p){this.now=new b(m,p),this.before=new b(m,p),
this.sharedNow=new b(m,p),this.sharedBefore=new b(m,p)}add({now:m,before:p,shared:o},r){this.now.add(m,r),this.before.add(p,r),this.sharedNow.add(o?.now,r),this.sharedBefore.add(o?.before,r)}}}),95270:(function(C,P,t){
t.d(P,{B:()=>r,H:()=>o});var h=t(8652),E=t(70886),v=t(4424),b=t(1766);function O(a){return a.startsWith('"')?JSON.parse(a):a}class g{constructor(){this.expected=new Map,this.answered=new Set,this.names=
new Map,this.labels=new Map}add({expected:e,answered:i,spelling:n}){for(const s of e){const c=this.expected.get(s)??new Set;this.expected.set(s,c.add(n??O(s)))}for(const s of i)this.answered.add(s)}claim(e,i){
const s=(this.labels.get(i)??e)!==e?`${i} (${(0,b.go)((0,v.T)(e))})`:i;this.labels.set(s,e),this.names.has(e)||this.names.set(e,s)}settle(){if(!(this.names.size>0)){for(const[e,i]of this.expected)for(const n of i)
this.claim(e,n);for(const e of[...this.expected.keys(),...this.answered])this.claim(e,O(e))}}nameOf(e){return this.settle(),this.names.get(e)??O(e)}labelNamed(e){return this.settle(),this.labels.get(e)}}
var m=t(51204),p=t(75104);function o({now:a,before:e}){return new Set([...a?.tags??[],...e?.tags??[]])}class r{constructor(e,i,n){this.byCheck=new Map;for(const u of i)this.prepare(u);const s=(u,M)=>{
const l=[void 0,...o(u)];for(const[d,{labels:f,families:w}]of this.byCheck){const _=(0,h.x)(e,u,d);for(const y of w.values())n?.(u,{metric:y.metric,check:d})||this.addTo(y,{sides:_,tags:l,times:M},f)}};
if(!(n||i.some(({metric:u})=>m.C[u].readsEachCase)))e.forEachKind(s);else for(let u=0;u<e.size;u++)s(e.at(u),1)}prepare({metric:e,check:i,tag:n}){const s=this.byCheck.get(i)??{labels:new g,families:new Map};
this.byCheck.set(i,s);const c=s.families.get(e)??{metric:e,hasEachTag:!1,slices:new Map};s.families.set(e,c),n===E.We?c.hasEachTag=!0:c.slices.set(n,new p.J(m.C[e],s.labels))}addTo({metric:e,hasEachTag:i,
slices:n},{sides:s,tags:c,times:u},M){for(const l of c)i&&l!==void 0&&!n.has(l)&&n.set(l,new p.J(m.C[e],M)),n.get(l)?.add((0,p.a)(s,m.C[e],l),u)}labelsOf(e){return this.byCheck.get(e).labels}slicesOf({
metric:e,check:i,tag:n}){const{families:s}=this.byCheck.get(i),{slices:c}=s.get(e);return n!==E.We?[[n,c.get(n)]]:[...c].filter(([M,{now:l,sharedNow:d}])=>M!==void 0&&l.cases+d.cases>0).sort(([M=""],[
l=""])=>M<l?-1:1)}}}),71793:(function(C,P,t){t.d(P,{w:()=>v});const E=(0,jt(import.meta.url)("node:module").createRequire)(import.meta.url);function v(b){return E(b)}}),65344:(function(C,P,t){t.d(P,{k:()=>h,
m:()=>E});const h=["answer","output","chunks","response"],E=["tokens","cost","latency"]}),56453:(function(C,P,t){t.d(P,{f:()=>b});var h=t(5862),E=t(25327);const v=12;function b(O){return(0,E.sc)((0,h.
$N)(O)).slice(0,v)}}),62531:(function(C,P,t){t.d(P,{V:()=>v,j:()=>E});var h=t(76760);function E(b){return/\.[^./]+(?:\.gz)?$/i.exec(b)?.[0]??""}function v(b){return h.posix.basename(b,E(b))}}),28418:(function(C,P,t){
t.d(P,{m:()=>h});function h(E){return E.map(v=>({name:v.name,arguments:"arguments"in v?v.arguments:v.argumentText}))}}),21628:(function(C,P,t){t.d(P,{Az:()=>f,E5:()=>_,FI:()=>n,Jj:()=>s,Kx:()=>M,RK:()=>l,
RT:()=>c,VH:()=>w,aY:()=>d,kV:()=>y,ts:()=>u});var h=t(5862),E=t(7047);const v=/[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Zs}/gu,O=`(?!${[String.raw`(?<=(?=[\p{L}\p{M}])\p{scx=Arabic})\u200c(?=(?=\p{L})\p{sc=Arabic})`,
String.raw`(?<=(?=\p{Mn})[\u0900-\u0dff])[\u200c\u200d](?=[\u0900-\u0dff])`,String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,String.raw`(?<=\p{Extended_Pictographic})\ufe0f`].
join("|")})(?:${v.source})`;let g,m;const p=/[^ -~]/,o=/[\ud800-\udbff]$/,r={"\n":"\\n","\r":"\\r","	":"\\t"},a=60,e=80;function i(T){const D=T.charCodeAt(0).toString(16).padStart(4,"0");return r[T]??
`\\u${D}`}function n(T){return T.replace(/./gs,i)}function s(T,D){return T.length<=D?T:`${T.slice(0,D-1).replace(o,"")}\u2026`}function c(T,D=80){return T.length<=D?T:`\u2026${T.slice(-D).replace(/^[\udc00-\udfff]/,
"")}`}function u(T){return T.replace(v,n)}function M(T,D){return m??=new RegExp(v,"uy"),(0,E.$)(m,T,D)}function l(T,D=200){const x=s(T,D+1);return p.test(x)?(g??=new RegExp(O,"gu"),s(x.replace(g,n),D)):
s(x,D)}function d(T,D=200){const x=l(T,D)||" ";if(!x.includes("`")&&!x.startsWith(" "))return`\`${x}\``;const $="`".repeat(f(x)+1),j=/^`|`$|^ .* $/.test(x)?" ":"";return`${$}${j}${x}${j}${$}`}function f(T){
return(T.match(/`+/g)??[]).reduce((x,$)=>Math.max(x,$.length),0)}function w(T,D=80){const x=typeof T=="string"?s(T,D):T;return l((0,h.As)(x),D)}function _(T,D=12,x=T.length){const $=T.slice(0,D).map(V=>d(
V,a)),j=$.join(", ");return x>$.length?`${j} and ${x-$.length} more`:j}function y(T){return d(T.replace(/\/\d+(?=\/|$)/g,"/*"),e)}}),34765:(function(C,P,t){t.d(P,{Bx:()=>g,Mz:()=>e,ek:()=>o,ez:()=>b,fc:()=>m,
g7:()=>r,kB:()=>a,wj:()=>p});var h=t(1766),E=t(21628),v=t(56566);const b={fail:["mismatch","parse-error","duplicate-key","too-deep","not-a-list","no-match","truncated","refused"],pending:["incomplete",
"provider-error","skipped"],error:["comparison-operands","expected-set-definition","invalid-text-chunks","invalid-end-state","ambiguous-output","duplicate-key","grader-error"]},O={pass:0,fail:1,pending:2,
error:3};function g(i,n){return O[i]>O[n]}function m({reason:i}){return i===null?1:i==="mismatch"?0:null}const p={fail:"was rejected",error:"could not be run"};function o(i){const n=i[0]?.path;if(!n)return"";
const s=i.length-1,c=s>0?` and ${(0,v.hS)(s,"other place")}`:"";return` at ${(0,E.aY)(n,80)}${c}`}function r(i){return`differs${o(i)||" from what is expected"}`}class a{constructor(n){this.text=n}}class e{constructor(n,s,c,u,M=!1,l=m(
{reason:s}),d=!1){this.status=n,this.reason=s,this.result=c,this.explanation=u,this.blamesCase=M,this.score=l,this.isOfWrongKind=d}static pass(n){return new e("pass",null,n)}static mismatch(n,s){return new e(
"fail","mismatch",n,s)}static differs(n,s){return e.mismatch(n,{message:r(s),differences:s})}static notAList(n,s){const c=`is ${(0,h.go)(s)}, not a list`;return e.stop("fail","not-a-list",{message:c,differences:[
{path:"",expected:n,actual:s}]})}static stop(n,s,c){const u=s==="comparison-operands"||s==="expected-set-definition";return new e(n,s,u?{error:s}:{status:s},c)}with({explanation:n=this.explanation,blamesCase:s=this.
blamesCase,score:c=this.score,isOfWrongKind:u=this.isOfWrongKind}){const{status:M,reason:l,result:d}=this;return new e(M,l,d,n,s,c,u)}ofWrongKind(){return this.with({isOfWrongKind:!0})}blamingCase(){return this.
with({blamesCase:!0})}withScore(n){return this.with({score:n})}withExplanation(n){return this.explanation?this.with({explanation:{...this.explanation,...n}}):this}about(n){if(!this.explanation)return this;
const s=`${n} ${this.explanation.message}`;return this.withExplanation({message:s,offset:void 0})}withHint(n){return n?this.withExplanation({hint:n}):this}asFaultOfExpected(n){const s=this.reason==="d\
uplicate-key"?this.reason:"comparison-operands";return e.stop("error",s,{message:`cannot be graded: \`expected\` ${this.explanation?.message}`,detail:this.explanation?.detail,hint:n})}}}),79167:(function(C,P,t){
t.d(P,{$z:()=>h,ey:()=>E,oC:()=>v});function h(b,O){const g=new Map;for(const m of b){const p=O(m),o=g.get(p)??[];o.push(m),g.set(p,o)}return g}function E(b,O){const g=new Map;for(const m of b){const p=O(
m);g.has(p)||g.set(p,m)}return[...g.values()]}function v(b){const O=new Map;for(const[g,m]of b){const p=O.has(g)&&O.get(g)!==m;O.set(g,p?null:m)}return O}}),15471:(function(C,P,t){t.d(P,{Cl:()=>g,Nu:()=>o,
j$:()=>O,ze:()=>m});var h=t(21628);const E=400,v=30,b=40;function O({file:r,line:a}){const e=(0,h.RK)(r,E);return a?`${e}:${a}`:e}function g(r,a,e){const i=r.slice(a,e);let n=0;for(let s=i.indexOf(`
`);s>=0;s=i.indexOf(`
`,s+1))n++;return n}function m(r){let a=0,e=1;return i=>(i<a?e-=g(r,i,a):e+=g(r,a,i),a=i,e)}function p(r,a){const e=Math.max(0,a-v),i=e>0?"\u2026":"",n=(0,h.RK)(r.slice(e,a)),s=(0,h.RK)(r.slice(a),b);
return`${i}${n}\u25B8${s}`}function o(r,a){return{line:g(r,0,a)+1,column:a===0?1:a-r.lastIndexOf(`
`,a-1),excerpt:p(r,a)}}}),57020:(function(C,P,t){t.d(P,{$:()=>h});function h({problem:E,remedy:v,location:b}){return{message:`${E.charAt(0).toUpperCase()}${E.slice(1)}. ${v}`,location:b}}}),58295:(function(C,P,t){
t.d(P,{FQ:()=>m,GS:()=>$,Hz:()=>D,I3:()=>i,Jt:()=>n,Mn:()=>T,Qm:()=>r,Qq:()=>e,Wn:()=>_,c3:()=>y,mh:()=>w,p6:()=>f,rD:()=>l,rf:()=>d,uM:()=>M,ux:()=>a,v4:()=>u,yL:()=>s});var h=t(73248),E=t(31094),v=t(
5862),b=t(1766),O=t(21628),g=t(56566);class m extends Error{constructor(V,z,ut=[]){super(V),this.problem=V,this.remedy=z,this.path=ut}}const p=/^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i,o=/^\d{1,15}$/;function r(j,V,z=`\
Write ${V}.`){const ut=typeof j=="string"?j:(0,O.VH)(j);return new m(`cannot be ${(0,O.aY)(ut)}`,z)}function a(j,V){try{return V()}catch(z){throw z instanceof m?new m(z.problem,z.remedy,[j,...z.path]):
z}}const e={schema:{type:["string","number"]},read(j){if(typeof j=="string")return j.trim();if((0,b.Et)(j))return(0,b.$4)(j);throw r(j,"one piece of text")}},i={schema:e.schema,read:j=>typeof j=="stri\
ng"?j:e.read(j)},n={schema:{type:"boolean"},read(j){const V=typeof j=="string"?j.trim().toLowerCase():(0,v.As)(j);if(V!=="true"&&V!=="false")throw r(j,"","Valid choices: true, false.");return V==="tru\
e"}};function s(j,V="",z={}){return{schema:{enum:[...j]},read(ut){const ot=typeof ut=="string"?ut.trim():(0,O.VH)(ut);if(j.includes(ot))return ot;const mt=Object.entries(z).find(([et])=>et===ot)?.[1]??
ot;throw r(ut,"",(0,g.Cw)(mt,j)+V)}}}function c(j){return typeof j=="string"||(0,b.Et)(j)?e.read(j):""}function u(j,V,z){return{schema:{type:"number",minimum:j,maximum:V},read(ut){const ot=c(ut),mt=p.
test(ot.replace(/^-/,""))?Number(ot):Number.NaN;if(mt>=j&&mt<=V)return mt;throw r(ut,z)}}}const M=u(0,1,"a number from 0 to 1, such as 0.9");function l(j){return{schema:{type:"integer",minimum:j},read(V){
const z=c(V);if(!o.test(z)||Number(z)<j)throw r(V,`a whole number, ${j} or more`);return Number(z)}}}function d(j){return{schema:j===void 0?{type:"number"}:{type:"number",minimum:j},read(V){const z=typeof V==
"string"?(0,b.Bp)(V.trim()):V;if((0,b.Et)(z)&&(j===void 0||(0,h.S$)(z,j)>=0))return z;throw r(V,j===void 0?"a number":`a number, ${j} or more`)}}}const f={schema:{type:"string",format:"date"},read(j){
const V=typeof j=="string"?j.trim():"";if(new Date(`${V}T00:00Z`).toJSON()?.slice(0,10)!==V)throw r(j,"a date as YYYY-MM-DD");return V}},w={schema:{},read:j=>j},_={schema:{type:"string",pattern:"^(/|$\
)"},read(j){if(typeof j!="string"||!(0,E._V)(j))throw r(j,"a JSON Pointer, such as /items/0/price");return(0,E.vp)(j)}};function y(j,V){return{schema:{anyOf:[V?{type:"string"}:j.schema,{type:"array",items:j.
schema}]},read(z){return Array.isArray(z)?z.map((ot,mt)=>a(String(mt),()=>j.read(ot))):typeof z!="string"||!V?[j.read(z)]:z.split(V).map(ot=>ot.trim()).filter(Boolean).map(ot=>j.read(ot))}}}const T=y(
e,/[\r\n]/),D={schema:{type:"object"},read(j){if(!(0,b.Gv)(j))throw r(j,"a mapping, such as `{key: value, key: value}`, with a space after the colon");return j}};function x(j,V){const z=V.length>0?(0,g.
Cw)(j,V):"No key is valid here: remove it.";return new m("is not a known key",z,[j])}function $(j,V){return{schema:{type:"object",properties:Object.fromEntries(Object.entries(j).map(([ut,ot])=>[ut,{...V&&
{description:V[ut]},...ot.schema}])),additionalProperties:!1},read(ut){const ot={};for(const[mt,et]of Object.entries(D.read(ut))){const K=Object.hasOwn(j,mt)?j[mt]:void 0;if(!K)throw x(mt,Object.keys(
j));et!==null&&et!==""&&(ot[mt]=a(mt,()=>K.read(et)))}return ot}}}}),11651:(function(C,P,t){t.d(P,{Jd:()=>O,Mc:()=>E,Qh:()=>o,X:()=>p,XF:()=>v,vX:()=>g});var h=t(40136);const E=["input","output","expe\
cted"],v="[redacted]",b=/^\[redacted(?: [0-9a-f]+)?\]$/,O="`redact` hides the values. To see them, run the CLI with `--redact none`.";function g(r){return typeof r=="string"&&b.test(r)}const m=/(`+)(?!`).*?[^`]\1(?!`)/gs;
function p(r,a){return r.replace(m,e=>a?.(e)?e:"\u2026")}function o(r,a){if(a.length===0)return r;const[e=""]=p(r.problem).split(": ");return new h.IO(e,O,r.location)}}),99434:(function(C,P,t){t.d(P,{
P:()=>h,k:()=>E});class h extends Error{constructor(b,O="If the answer is right, edit the case by hand."){super(b),this.why=b,this.remedy=O}}function E(v){try{return v()}catch(b){if(b instanceof h)return b;
throw b}}}),7047:(function(C,P,t){t.d(P,{$:()=>v});const h=65535;function E(b,O,g){let m=g;for(b.lastIndex=g;b.test(O);)m=b.lastIndex;return m}function v(b,O,g){let m=0,p=0;for(;;){m=E(b,O,m),p=E(b,g,
p);const o=O.codePointAt(m);if(o!==g.codePointAt(p))return!1;if(o===void 0)return!0;const r=o>h?2:1;m+=r,p+=r}}}),25327:(function(C,P,t){t.d(P,{ez:()=>b,sc:()=>v,yS:()=>E});var h=t(71793);function E(){
return(0,h.w)("node:crypto").createHash("sha256")}function v(O){return E().update(O).digest("hex")}async function b(O){const g=E();for await(const m of O)g.update(m);return g.digest("hex")}}),63282:(function(C,P,t){
t.d(P,{O:()=>v});const h=-2128831035;function E(b,O){const g=Math.imul(b^O,2654435761);return g^g>>>15}function v(b,{index:O,count:g}){let m=h;for(let p=0;p<b.length;p++)m=E(m,b.charCodeAt(p));return(E(
m,b.length)>>>0)%g===O-1}}),74062:(function(C,P,t){t.d(P,{r:()=>E});const h=1e290;function E(v){return Math.max(-h,Math.min(h,v))}}),24985:(function(C,P,t){t.d(P,{JW:()=>h,oZ:()=>E,u2:()=>v});const h=[
"output","answer","response","record"],E="unfinished";function v(b){return b!==void 0&&b.pass*2>b.total}}),57621:(function(C,P,t){t.d(P,{f:()=>E});function h(v){return v?!0:void 0}function E(v){const{
graderName:b,graderOptions:O,at:g}=v;return{grader:b,at:g,expectsPart:h(g&&v.hasConstant),isNegated:h(v.isNegated),extracts:h(v.extracts),match:b==="text"&&typeof O.match=="string"?O.match:void 0,k:b===
"ranking"&&typeof O.k=="number"?O.k:void 0,ignoresCase:h(O["ignore-case"]),isSquad:h(O.normalize),trims:h(O.trim),composes:h(O.unicode),hasPlainPunctuation:h(O["plain-punctuation"]),pairsMembers:h(b===
"tool-calls"||O.unordered||O.matchers)}}}),40136:(function(C,P,t){t.d(P,{IO:()=>b,NR:()=>O,Yl:()=>m,bD:()=>g,yo:()=>v});var h=t(57975),E=t(15471);class v extends Error{constructor(o,r,a){const e=a?`${(0,E.
j$)(a)}: `:"";super(`${e}${o}
${r}`),this.problem=o,this.remedy=r,this.location=a}}class b extends v{}function O(p){if(p instanceof v)return p;throw p}function g(p){return p instanceof Error?String(p.message):typeof p=="string"?p:
(0,h.inspect)(p,{breakLength:Number.POSITIVE_INFINITY})}function m(p){return p instanceof v?p:new v(`gradegate stopped unexpectedly: ${g(p)}`,"Please report this as a bug, with the options and a file \
that shows it.")}}),35590:(function(C,P,t){t.d(P,{J:()=>h});class h extends Error{constructor(v,b,O){super(v),this.problem=v,this.detail=b,this.hint=O}}}),56566:(function(C,P,t){t.d(P,{Cw:()=>e,KN:()=>p,
QO:()=>i,au:()=>a,hS:()=>g,m_:()=>m,pA:()=>r,vP:()=>O});var h=t(21916),E=t(21628);const v=100,b=3;function O(n){return String(n).replace(/\B(?=(?:\d{3})+$)/g,",")}function g(n,s,c=`${s}s`){return`${O(
n)} ${n===1?s:c}`}function m(n){return n.slice(0,7)}function p(n){const s=Math.round(n*1e3)/10;return`${n>0&&n<1?Math.min(99.9,Math.max(.1,s)):s}%`}function o(n){return Math.max(2,n.length/3)}function r(n,s){
const c=n.toLowerCase().replaceAll("_","-").slice(0,v),u=s.map(d=>({choice:d,edits:(0,h.Io)(c,d.toLowerCase())})).sort((d,f)=>d.edits-f.edits),M=u.find(({choice:d,edits:f})=>f<=o(d));return M?M.choice:
c.length<b?void 0:u.find(({choice:d})=>d.includes(c)||c.includes(d))?.choice}function a(n,s,c){const u=r(n,s);return u?`Did you mean ${(0,E.aY)(u)}? ${c}`:c}function e(n,s){return a(n,s,`Valid choices\
: ${s.join(", ")}.`)}function i(n,s){if(Number.isInteger(n))return String(n);const c=(M,l)=>Number(M.toPrecision(l));let u=3;for(;u<17&&s!==n&&c(s??0,u)===c(n,u);)u++;return String(c(n,u))}}),9259:(function(C,P,t){
t.d(P,{J:()=>h});function h({event:E,ref:v,defaultBranch:b}){return E==="push"&&b!==void 0&&v===`refs/heads/${b}`}}),93741:(function(C,P,t){t.d(P,{h:()=>o});var h=t(99434),E=t(6875);const v=()=>t.e(298).
then(t.bind(t,67004)),b=async()=>(await Promise.all([t.e(815),t.e(81)]).then(t.bind(t,58012))).editYaml,O=async()=>(await Promise.all([t.e(728),t.e(600)]).then(t.bind(t,71152))).editTable,g={".jsonl":async()=>(await v()).
editJsonLines,".ndjson":async()=>(await v()).editJsonLines,".json":async()=>(await v()).editJsonDocument,".yaml":b,".yml":b,".csv":O,".tsv":O},m=new h.P("The file is compressed.","Unpack it, accept, a\
nd pack it again."),p=new h.P("The file is a spreadsheet.","Edit it there, or save it as CSV and name that in `cases`.");function o(r){return/\.gz$/i.test(r)?m:g[(0,E.je)(r)]??p}}),3364:(function(C,P,t){
t.d(P,{M:()=>O,U:()=>m});var h=t(21628),E=t(15471),v=t(58295),b=t(40136);const O={schema:v.Qq.schema,read(p){const o=v.Qq.read(p);try{return new TextDecoder(o).encoding}catch{throw(0,v.Qm)(p,"a label \
of the Encoding Standard, such as windows-1252, utf-16le, shift_jis or gbk")}}};function g(p,o){const r=new TextDecoder(o).decode(p);return(0,E.Cl)(r,0,Math.max(0,r.indexOf("\uFFFD",1)))}async function*m(p,o,r){
const a=new TextDecoder(o,{fatal:!0});let e=1;function i(n){try{const s=a.decode(n,{stream:n!==void 0});return e+=(0,E.Cl)(s,0,s.length),Buffer.from(s)}catch{throw new b.IO(`the text is not ${(0,h.aY)(
o)}, which \`encoding\` names`,"Save every case and output file in that encoding, or correct the option.",{file:r,line:e+g(n,o)})}}for await(const n of p)yield i(n);yield i()}}),68179:(function(C,P,t){
t.d(P,{H:()=>E,v:()=>h});function h(v,b){const O=new Set(v);return{has:async g=>O.has(g),list:async()=>[],realPath:async g=>g,read:b}}function E(v,b){return{source:h([v],()=>b),path:v}}}),18144:(function(C,P,t){
t.d(P,{IM:()=>E,Jp:()=>v,VB:()=>b,lY:()=>m});var h=t(76760);const E=!0,v=/[*?[{]|[@+!]\(/;function b(p){return p.startsWith("!")}async function O(p,o){const r=new Set(p.map(n=>h.posix.dirname(n)));if(r.
size<2)return p;const a=new Map;for(const n of r)a.set(n,await o.realPath(n));const e=new Map;for(const n of p){const s=h.posix.join(a.get(h.posix.dirname(n))??"",h.posix.basename(n));(n===s||!e.has(s))&&
e.set(s,n)}const i=new Set(e.values());return p.filter(n=>i.has(n))}async function g(p,o,r,a){if(await o.has(r(p)))return[r(p)];const e=p.split("/"),i=e.findIndex(w=>v.test(w));if(i<0)return[];const n=e.
slice(0,i),s=e.slice(i),c=r(n.map(w=>`${w}/`).join("")),u=s.join("/"),M=u.includes("**")?Number.POSITIVE_INFINITY:s.length-1,{default:l}=await t.e(248).then(t.t.bind(t,14006,19)),d=l(u,{dot:a,windows:!1});
return(await o.list(c,M)).filter(w=>d(w)).sort().map(w=>h.posix.join(c,w))}async function m(p,o,r,a=!1){const e=new Set,i=[];for(const n of p)if(b(n)){const s=await g(n.slice(1),o,r,a);for(const c of s)
e.delete(c)}else{const s=await g(n,o,r,a);s.length===0&&i.push(n);for(const c of s)e.add(c)}return{paths:await O([...e],o),unmatched:i}}}),93142:(function(C,P,t){t.d(P,{JM:()=>E,TM:()=>v,ty:()=>h});const h=64*
2**20,E="If pandas wrote the file, use `to_json(orient='records')`.";function v(b){return b.trim().toLowerCase()}}),85987:(function(C,P,t){t.d(P,{D:()=>i,z:()=>o});var h=t(1766),E=t(40136),v=t(93142);
const b=["columns","index","data"];function O(n){return(0,h.Gv)(n)||Array.isArray(n)}function g(n){const s={};for(const[c,u]of n)(0,h.Nk)(s,c,u);return s}function m(n){const s=Object.values(n);if(!s.every(
O))return;const c=Object.keys(s[0]??{}),u=M=>Object.keys(M).length===c.length&&c.every(l=>Object.hasOwn(M,l));return c.length>0&&s.every(u)?c:void 0}function p(n,s){return s!==void 0&&Object.hasOwn(n,
s)}function o(n,s){const c=m(n);return!c||!s.gradedKeys.some(u=>p(n,u))?!1:p(n,s.idKey)||p(n,s.outputKey)?!0:Object.values(n).every(h.Gv)&&c.every(u=>/^\d+$/.test(u))}function r(n,{idKey:s}){if(!p(n,s)||
!m(n))return;const c=Object.entries(n);return{rowsPath:[s],row:u=>g(c.map(([M,l])=>[M,l[u]]))}}function a({schema:n,data:s}){if(!(!(0,h.Gv)(n)||!p(n,"pandas_version")||!Array.isArray(s)))return{rowsPath:[
"data"],row:c=>s[Number(c)]}}function e(n,{idKey:s,path:c}){const{columns:u,data:M}=n;if(Object.keys(n).some(y=>!b.includes(y))||!Array.isArray(u)||!Array.isArray(M)||!M.every(Array.isArray))return;const d=u.
filter(y=>typeof y=="string"),f=new Set(d).size===u.length&&M.every(y=>y.length===u.length),w=(0,h.Dc)(n,"index")??[],_=Array.isArray(w)&&w.every((y,T)=>y===T);if(!f||!(_||d.includes(s??""))){const y="\
the table needs a name for each column, and a column for its ids",T=`${v.JM} If the index holds the ids, call \`reset_index()\` first.`;throw new E.IO(y,T,{file:c,line:1})}return{rowsPath:["data"],row(y){
const T=M[Number(y)];return g(d.map((D,x)=>[D,T[x]]))}}}function i(n,s){if((0,h.Gv)(n))return r(n,s)??a(n)??e(n,s)}}),94384:(function(C,P,t){t.d(P,{O0:()=>i,YF:()=>p,em:()=>n});var h=t(31094),E=t(1766),
v=t(21628),b=t(40136),O=t(93142),g=t(85987);const m=3;function p({records:s=[]}){const c=s.at(-1)==="*";return{path:c?s.slice(0,-1):s,takesObject:c}}function o(s,c=[]){if(Array.isArray(s))return(0,E.Gv)(
s[0])?[{path:c,isList:!0,records:s}]:[];if(!(0,E.Gv)(s)||c.length===m)return[];const u=Object.entries(s).flatMap(([d,f])=>o(f,[...c,d])),M=Object.values(s);return M.length>0&&M.every(E.Gv)?[{path:c,isList:!1,
records:M},...u]:u}function r(s,{keys:c}){const u=({records:[l={}]})=>c.some(d=>Object.hasOwn(l,d)),M=(l,d)=>Number(u(d))-Number(u(l))||d.records.length-l.records.length||Number(d.isList)-Number(l.isList);
return o(s).sort(M)[0]}function a({path:s,records:[c={}]},u){const M=(0,h.$2)([...s,"*"]),l=Object.hasOwn(c,"id")?", id: id":"";return`If each record stands under a key of its own, say so: ${(0,v.aY)(
`${u}: '{records: ${M}${l}}'`)}. ${O.JM}`}function e(s,c){const{option:u}=c,M=r(s,c);if(!M)return"Write the file as a list of records.";if(!M.isList)return a(M,u);if(M.path.length===0)return`The docum\
ent is itself a list: leave \`records\` out of \`${u}\`.`;const l=(0,h.$2)(M.path),d=`${u}: '{records: ${l}}'`;return`If the records are the list at ${(0,v.aY)(l)}, say so: ${(0,v.aY)(d)}`}function i(s,c){
const{path:u,takesObject:M}=p(c),l=(0,h.fK)(s,u),d=l===void 0?"nothing":(0,E.go)(l),f=M?"an object or a list":"a list",_=`\`records\` points at ${(0,v.aY)((0,h.$2)(u))}, where there is ${d}, not ${f}`;
return new b.IO(_,e(s,c),{file:c.path,line:1})}function n(s,c){if(!(0,E.Gv)(s))return;const u={file:c.path,line:1};if((0,g.z)(s,c)){const w=`${O.JM} If it is one record, put it in a list.`;throw new b.
IO("the document seems to hold columns, not records",w,u)}if(c.gradedKeys.some(w=>w!=="id"&&Object.hasOwn(s,w)))return;const l=Object.hasOwn(s,c.idKey??"id");if(!o(s).some(({isList:w})=>w||!l)&&!Object.
values(s).every(E.Gv))return;const f="the document is one object, not a list of records";throw new b.IO(f,e(s,c),u)}}),1424:(function(C,P,t){t.d(P,{s:()=>s});var h=t(4573),E=t(4424),v=t(15471),b=t(40136),
O=t(93142),g=t(51681),m=t(88318);const p=123,o=32,r=9;function a(c,u){return/^(?:<{7}|={7}|>{7})/.test(c)?"Resolve the merge conflict.":u===1&&/^\s*[[{]\s*$/.test(c)?"This looks like pretty-printed JS\
ON. Give the file the extension .json.":"Mend the line: each holds one whole JSON object, in UTF-8."}function e(c,u,M){const l=(0,E.q)(c,"record");if(l.ok)return l;const{column:d,excerpt:f}=(0,v.Nu)(c,
l.offset),w=`not valid JSON: ${l.problem} (column ${d}): ${f}`;throw new b.IO(w,a(c,M),{file:u,line:M})}function i(c,u,M,l){if(c.length>O.ty)throw(0,m.D1)({file:u,line:M});const d=(0,m.D4)(c,{file:u,line:M});
if(d.charCodeAt(0)!==p&&d.trim()==="")return;const{value:f,repeatedKey:w,tooDeep:_}=l(d,u,M);return{line:M,value:f,repeatedKey:w,tooDeep:_}}function n(c,u){let M=u;for(;c[M]===o||c[M]===r;)M++;return M}
async function*s(c,u=e){const{path:M,unreadable:l}=c;let d=0;function f(_){try{return i(_,M,d,u)}catch(y){if(!(y instanceof b.IO))throw y;l(y);return}}function*w(_){const T=c.takeLine&&_.length<=O.ty&&
(0,h.isUtf8)(_)?c.takeLine:void 0;for(let D=0,x=0;D<_.length;D=x+1){if(d++,x=T&&_[D]===p?T(_,D,M,d):-1,x>=0||(x=n(_,D),_[x]===g.LF))continue;x=_.indexOf(g.LF,x),x<0&&(x=_.length);const $=f(_.subarray(
D,x));$&&(yield $)}}for await(const _ of(0,g.z)(c.bytes))yield w(_)}}),87131:(function(C,P,t){t.d(P,{I3:()=>h,aD:()=>E,nx:()=>v});const h="The test ended before it was scored.",E="overall";class v extends Error{}}),
67648:(function(C,P,t){t.d(P,{GH:()=>O,bo:()=>m,wS:()=>g});var h=t(40136),E=t(6875),v=t(57146);const b=2**16;async function O(p){let o=Buffer.alloc(0);for await(const r of(0,E.dy)(p))if(o=Buffer.concat(
[o,r]),o.length>=b)break;return o.subarray(0,b)}async function g(p,o){for(const r of v.K2)if(r!==o&&(await v.a[r]()).recognises(p))return r}async function m(p,o){const r=await O(p).catch(h.NR),a=Buffer.
isBuffer(r)&&await g(r,o);if(!a)return"";const{what:e}=await v.a[a]();return`It looks like ${e}. To gate on that, give \`from: ${a}\`${o?"":" in place of `grader`"}.`}}),57146:(function(C,P,t){t.d(P,{
K2:()=>v,a:()=>E,wl:()=>h});const h=/\.(?:xml|eval)(?:\.gz)?$/i,E={promptfoo:async()=>(await t.e(312).then(t.bind(t,97462))).promptfoo,inspect:async()=>(await t.e(312).then(t.bind(t,54223))).inspect,"\
lm-eval":async()=>(await t.e(312).then(t.bind(t,53274))).lmEval,vitest:async()=>(await t.e(312).then(t.bind(t,44257))).vitest,junit:async()=>(await t.e(312).then(t.bind(t,90369))).junit},v=Object.keys(
E)}),51681:(function(C,P,t){t.d(P,{LF:()=>E,z:()=>v});var h=t(93142);const E=10;async function*v(b,O=h.ty){let g=[],m=0,p=!1;for await(const o of b){const r=o.indexOf(E)+1,a=o.lastIndexOf(E)+1;r>0&&(p||
(yield Buffer.concat([...g,o.subarray(0,r)])),yield o.subarray(r,a),g=[],m=0,p=!1),!p&&(g.push(Buffer.from(o.subarray(a))),m+=o.length-a,m>O&&(yield Buffer.concat(g),g=[],p=!0))}yield Buffer.concat(g)}}),
11670:(function(C,P,t){t.d(P,{I:()=>v,w:()=>b});var h=t(76760),E=t(18144);function v(O){return O.startsWith("!")?`./${O}`:O}function b(O,g){const m=O.split("/"),p=m.findIndex(r=>E.Jp.test(r)),o=m.map(
(r,a)=>p>=0&&a>=p?r.replace(/[*?[\]{}()]/g,"\\$&"):r);return v(h.posix.join(...o,g))}}),6875:(function(C,P,t){t.d(P,{uw:()=>z,je:()=>ut,bx:()=>et,bI:()=>mt,T3:()=>ot,dy:()=>V});var h=t(76760),E=t(40136),
v=t(3364),b=t(15042),O=t(4424),g=t(62590),m=t(21628),p=t(15471),o=t(93142),r=t(88318),a=t(85987),e=t(94384);function i(K,F){const I=new Map;let R=F;for(const{name:H,entryStart:Y,start:U}of(0,g.jI)(K,F.
start)){const Z=R.line+(0,p.Cl)(K,R.entryStart,Y);R={entryStart:Y,line:Z,start:U},I.has(H)||I.set(H,R)}return I}function n(K,F){const I=(0,g.AN)(K,0),R=F+(0,p.Cl)(K,0,I),H={entryStart:I,line:R,start:I};
return Y=>{let U=H;for(const Z of Y){U.children??=i(K,U);const S=U.children.get(Z);if(!S)break;U=S}return U.line}}const s=256*2**20,c=3;function u(K){return K.length*c<=o.ty?!1:Buffer.byteLength(K)>o.
ty}class M{constructor(F,I){this.text=F,this.request=I,this.countedOffset=0,this.countedLine=1}lineAt(F){return this.countedLine+=(0,p.Cl)(this.text,this.countedOffset,F),this.countedOffset=F,this.countedLine}syntaxError(F,I){
const R=(0,b.A)(F,"record");if(R.ok)return;const{line:H,excerpt:Y}=(0,p.Nu)(F,R.offset);return new E.IO(`not valid JSON: ${R.problem}: ${Y}`,"Mend it there. JSON has no comments or trailing commas; a \
.yaml file may have both.",{file:this.request.path,line:I+H-1})}structureError(){const F=(0,O.q)(this.text,"record");return F.ok?(0,e.O0)(F.value,this.request):this.syntaxError(this.text,1)}readRecord(F,I){
const{path:R,unreadable:H}=this.request,Y=this.text.slice(F,I),U=this.lineAt(F);if(u(Y)){H((0,r.D1)({file:R,line:U}));return}const Z=(0,O.q)(Y,"record");if(!Z.ok){H(this.syntaxError(Y,U));return}const{
value:S,repeatedKey:J,tooDeep:W}=Z;return{line:U,start:F,value:S,repeatedKey:J,tooDeep:W,lineOf:n(Y,U)}}*recordsIn(F){const I=this.text[F]==="{"&&(0,e.YF)(this.request).takesObject;if(this.text[F]!=="\
["&&!I)throw this.structureError();const R=(0,g.jI)(this.text,F);let H=R.next();for(;!H.done;H=R.next()){const{name:U,entryStart:Z,start:S,end:J}=H.value,W=this.lineAt(Z),X=this.readRecord(S,J);X&&(yield I?
{...X,line:W,key:U}:X)}const Y=H.value;if(Y<0)throw this.structureError();return Y}*recordsBelow(F,I){const[R,...H]=I;if(R===void 0)return yield*this.recordsIn(F);const Y=(0,g.jI)(this.text,F);let U=!1,
Z=Y.next();for(;!Z.done;Z=Y.next()){const J=Z.value;if(J.name!==R){if(!(0,O.q)(this.text.slice(J.start,J.end),"record").ok)throw this.structureError();continue}if(U){const W={file:this.request.path,line:this.
lineAt(J.start)};throw new E.IO(`the key ${(0,m.aY)(R)} is there twice`,"Join its two lists.",W)}U=!0,yield*this.recordsBelow(J.start,H)}const S=Z.value;if(S<0||!U)throw this.structureError();return S}endOfObject(F,I){
const{text:R}=this,H=R.indexOf(`
`,F),Y=H<0?R.length:H;if(!(I||R.slice(F,Y).trim()==="{"))return Y;const Z=(0,g.eU)(R,F);return Z>0?Z:R.length}*recordsInSequence(F){const{text:I}=this;let R=F;for(;R<I.length;){const H=R===F,Y=this.endOfObject(
R,H),U=this.readRecord(R,Y);if(R=(0,g.AN)(I,Y),!U)continue;H&&R===I.length?yield*this.recordsInOnlyObject(U):yield U}}*rowsOf(F,{repeatedKey:I,tooDeep:R}){if(I!==void 0){const H={file:this.request.path,
line:1};throw new E.IO(`the key ${(0,m.aY)(I)} is there twice`,"Keep one of the two.",H)}for(const{name:H,entryStart:Y}of(0,g.kH)(this.text,F.rowsPath))yield{line:this.lineAt(Y),value:F.row(H),repeatedKey:I,
tooDeep:R}}recordsInOnlyObject(F){const I=(0,a.D)(F.value,this.request);return I?this.rowsOf(I,F):((0,e.em)(F.value,this.request),[F])}*records(){const{text:F,request:I}=this,R=(0,g.AN)(F,0);if(R===F.
length)return;if(F[R]==="{"&&!I.records){yield*this.recordsInSequence(R);return}const H=yield*this.recordsBelow(R,(0,e.YF)(I).path);if((0,g.AN)(F,H)<F.length)throw this.structureError()}}async function*l(K){
const F=await(0,r.yR)(K.bytes,K.path,s);yield new M(F,K).records()}var d=t(1424);function f(K){let F=K.length;for(;K[F-1]===`
`;)F--;return K.slice(0,F)}function w(K){const F=K==="output";return async function*({path:I,bytes:R,takesWholeFiles:H}){const{name:Y,ext:U}=h.posix.parse(I.replace(/\.gz$/i,""));if(!H){const J=`a ${U}\
 file is one output, and cannot hold cases`;throw new E.IO(J,"Name it in `outputs`, or narrow the pattern.",{file:I})}const Z=await(0,r.yR)(R,I,o.ty,"Shorten it.");yield[{line:1,value:{id:Y,[K]:F?f(Z):
Z},repeatedKey:void 0,tooDeep:!1,shape:"file",textLineOf:()=>F?1:void 0}]}}const _={".jsonl":()=>d.s,".ndjson":()=>d.s,".json":()=>l,".yaml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(
t,40351))).readYaml,".yml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,40351))).readYaml,".csv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".t\
sv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".xlsx":async()=>(await Promise.all([t.e(728),t.e(894),t.e(58)]).then(t.bind(t,81297))).readSpreadsheet,".txt":()=>w(
"output"),".sse":()=>w("response")},y=[".xlsx"],T=[".csv",".tsv",".xlsx"],D=/^version https:\/\/git-lfs\.github\.com\/spec\//,x=60;async function*$(K,F){let I=!0;for await(const R of K){if(I&&D.test(R.
toString("latin1",0,x)))throw new E.yo("this is a Git LFS pointer, not the content","Keep the file in git itself (it can be gzipped), or check out with `lfs: true` and give `baseline: none` with `base\
line-outputs`.",{file:F});I=!1,yield R}}function j(K){const F=Object.keys(_).join(", ");return new E.IO("the extension names no known format",`Narrow the pattern, or rename the file. Known extensions:\
 ${F}, each also with .gz.`,{file:K})}async function*V({source:K,path:F}){const I=$(K.read(F),F);if(!/\.gz$/i.test(F))return yield*I;const{gunzip:R}=await t.e(623).then(t.bind(t,31032));yield*R(I,F)}function z(K,F,I){
return(0,r.BF)(I?(0,v.U)(K,I,F):K)}function ut(K){return h.posix.extname(K.replace(/\.gz$/i,"")).toLowerCase()}async function*ot(K,F,I){const{path:R}=K,H=ut(R),Y=_[H];if(!Y)throw j(R);const U=V(K),S=y.
includes(H)?U:z(U,R,I);yield*(await Y())({...F,path:R,bytes:S})}function mt(K){return T.includes(ut(K))}function et(K){return ut(K)in _}}),88318:(function(C,P,t){t.d(P,{BF:()=>e,D1:()=>n,D4:()=>r,T3:()=>o,
io:()=>s,yR:()=>c});var h=t(15471),E=t(40136),v=t(93142),b=t(51681);const O=13,g=2**20,m="\uFFFD",p=new TextDecoder("utf-8",{fatal:!0});function o(u){return new E.IO("the text is not UTF-8",'Save the \
file as UTF-8; in a spreadsheet, choose "CSV UTF-8". For case and output files, you can name the encoding instead, as in `encoding: windows-1252` or `encoding: utf-16le`.',u)}function r(u,{file:M,line:l=1}){
try{return p.decode(u)}catch{const d=u.toString(),f=d.indexOf(m);throw o({file:M,line:l+(0,h.Cl)(d,0,f)})}}function a(u){const M=u.toString("latin1");return Buffer.from(M.replace(/\r\n?/g,`
`),"latin1")}async function*e(u){let M=!1;for await(const l of u){if(l.length===0)continue;const f=M&&l[0]===b.LF?l.subarray(1):l;M=f.at(-1)===O,yield f.includes(O)?a(f):f}}function i(u,M,l,d){return new E.
IO(`the ${u} is larger than ${M/g} MiB`,l,d)}function n(u){return i("record",v.ty,"Shorten it, or leave out the keys that are not graded.",u)}async function s(u,M,l,d="Split it, or use JSON Lines."){const f=[];
let w=0;for await(const _ of u){if(w+=_.length,w>l)throw i("file",l,d,{file:M,line:1});f.push(Buffer.from(_))}return Buffer.concat(f)}async function c(u,M,l,d){return r(await s(u,M,l,d),{file:M})}}),97996:(function(C,P,t){
t.d(P,{w:()=>p});var h=t(1766),E=t(40136),v=t(93142),b=t(6875);const O=1e3;function g({value:o,line:r},a){if((0,h.Gv)(o))return;const e="Write each record as an object, with keys such as `id`, `expect\
ed` and `output`.";throw new E.IO(`the record is ${(0,h.go)(o)}, not an object`,Array.isArray(o)?`${e} ${v.JM}`:e,{file:a,line:r})}async function m(o,r){const{sought:a,encoding:e,shortcut:i,progress:n,
visit:s}=r;let c=0,u=0;const M=()=>{n?.(o.path,c-u),u=c},l=f=>{c++,r.unreadable(f)},d=i&&((f,w,_,y)=>{const T=i.takeLine(f,w,_,y);return T>=0&&c++,T});for await(const f of(0,b.T3)(o,{...a,takeLine:d,unreadable:l},
e)){M();for(const w of f){c++;try{g(w,o.path);const _=s(w,o.path);_&&await _,(_||c-u>O)&&M()}catch(_){if(!(_ instanceof E.IO))throw _;r.unreadable(_)}}}if(!(c>0))throw new E.IO("the file holds no reco\
rds","Fill it, delete it, or narrow the pattern so that it does not match. In a table, the first row is the header, and records follow it.",{file:o.path})}async function p(o,r){try{for(const a of o)r.
beginFile?.(a.path),await m(a,r).catch(e=>{if(!(e instanceof E.IO))throw e;r.unreadable(e)})}finally{r.shortcut?.close?.()}}}),61910:(function(C,P,t){t.d(P,{CF:()=>g,D7:()=>O,E4:()=>r,P3:()=>p,R0:()=>m,
UQ:()=>o});var h=t(21628),E=t(56566),v=t(3817);const b=8;function O(a){const e=a.slice(0,b).map(n=>(0,h.aY)(n,v.EV)),i=a.length>b?` and ${(0,E.vP)(a.length-b)} more`:"";return`the ${a.length>1?"checks":
"check"} ${e.join(", ")}${i}`}function g(a){const e=a.flatMap(({check:n})=>n??[]),i=e.length>0?` in ${O(e)}`:"";return`Waived for \`${a[0]?.rule}\`${i}`}function m(a){const{alsoFailing:e=[],failingBefore:i=[],
failsAlike:n=[]}=a,s=[];return n.length>0&&s.push(`So it does not pass ${O(n)}.`),e.length>0&&s.push(`It also fails ${O(e)}.`),i.length>0&&s.push(`It already failed ${O(i)}.`),s}function p({checks:a=[]},e){
if(a.length<2)return[];if(a.length<=e)return a;const i=({total:s,pass:c})=>s-c;return a.toSorted((s,c)=>c.regressed-s.regressed||i(c)-i(s)).slice(0,e)}function o({score:a,scoreChange:e,pass:i,total:n}){
return a===null||a===i/n?"":!e||Math.abs(e)<1e-12?(0,E.QO)(a):`${(0,E.QO)(a)} (${e>0?"+":""}${(0,E.QO)(e)})`}function r({pass:a,total:e}){return e===0?"lost":`${(0,E.vP)(a)} of ${(0,E.vP)(e)}`}}),70396:(function(C,P,t){
t.d(P,{CC:()=>r,G5:()=>m,Lk:()=>p,fD:()=>o,r7:()=>g});var h=t(87239),E=t(21628);const v=500,b=/^[\w@%+,./:-][\w@%+=,./:-]*$/;function O(a){return Buffer.from(a).toString("hex").replace(/../g,"\\x$&")}
function g(a){return b.test(a)?a:(0,E.RK)(a,Number.POSITIVE_INFINITY)===a&&!a.includes("##[")?`'${a.replaceAll("'","'\\''")}'`:`$'${a.replace(/[^\w @%+=,./:-]/gu,O)}'`}function m(a){return["gradegate",
...a.map(g)].join(" ")}function p(a){return a.length>v?[]:(0,h.J)("case",a)}function o({name:a},{suites:e}){return e.length>1?(0,h.J)("suite",a):[]}function r({suite:a,result:{id:e}},i){return m([...i.
arguments,...o(a,i),...p(e)])}}),56408:(function(C,P,t){t.d(P,{p1:()=>S,b6:()=>J,Xq:()=>Z,$t:()=>R,qZ:()=>I,em:()=>H,YG:()=>F});var h=t(59438),E=t(21628),v=t(56566),b=t(51204),O=t(65344),g=t(3817),m=t(
6908),p=t(43056);function o({passes:W,trials:X,before:N,unknown:B}){const q=`passes ${W} of ${X} trials`;if(!N||B)return{message:q};const at=`${N.passCount} of ${N.trialCount}`;return{message:`${q}, a\
nd passed ${at}`,change:`${at} \u2192 ${W} of ${X}`}}function r({now:W,before:X},N,B){const q=(0,p.Ru)(W,!1,X===void 0?[]:[X]),at=`${N[0]} ${q}${B}`;if(X===void 0)return{message:at};const pt=(0,p.Ru)(
X,!1,[W]);return{message:`${at}, and ${N[1]} ${pt}`,change:`${pt} \u2192 ${q}`}}function a({breach:{cause:W}}){return"reading"in W?W.reading.entry.metric:"score"}function e(W,X){const{namesChecks:N,passes:B,
trials:q,before:at}=W,pt=at&&at.passCount/at.trialCount,tt=!N&&X.now===B/q&&[void 0,pt].includes(X.before)||b.C[a(X)].isShare;if(tt&&q>1)return o(W);if(tt&&W.fails)return;const{check:ht}=X.breach,yt=ht&&
N?` in the check ${(0,E.aY)(ht,g.EV)}`:"";return r(X,["scores","scored"],yt)}function i(W){const X=W.blockedBy.includes("case-drop")?void 0:W.culprits()[0],N=(0,m.eh)(m.gG,W.now?.shownTrial.input?.value()),
B=X&&O.m.find(tt=>tt===a(X));if(B)return{...N,...r(X,["has","had"],` for \`${B}\``)};const q=X?e(W,X):o(W),at=W.failure();if(!q)return at??N;const pt=X?.breach.check,it=pt!==void 0&&(at?.check??pt)!==
pt;return!at||it?{...N,...q}:{...at,change:q.change,message:`${q.message}: it ${at.message}`}}var n=t(21302),s=t(80839),c=t(25954),u=t(34765);function M(W,X){const N=W.result.details?.explanation()??m.
gG,B=(0,v.QO)(X.score,W.score);if(W.status!=="pass"&&W.reason!=="mismatch")return{...N,message:`now ${N.message}`};if((0,c.lm)(W,X)){const tt=`scores ${(0,v.QO)(W.score,X.score)}, and scored ${B}`;return{
...N,message:tt,hint:void 0}}const at=X.result.details?.explanation()?.differences??[],pt=(0,c.FD)(N.differences,at);return{message:`now also differs${(0,u.ek)(pt)}`,differences:pt,differenceCount:pt.
length}}function l(W){const X=W.now?.shownTrial.input?.value(),[N,...B]=W.checks().flatMap(({name:q,now:at,before:pt,isWorse:it})=>{if(!it||!at||!pt)return[];const tt=(0,m.eh)(M(at,pt),X);if(!W.namesChecks)
return[tt];const ht=`is worse in the check ${(0,E.aY)(q,g.EV)}: it ${tt.message}`;return[{...tt,check:q,message:ht}]});return N&&{...N,others:B}}var d=t(61910),f=t(37778),w=t(1763),_=t(11651);function y(W,X){
if((0,_.vX)(W)||(0,_.vX)(X))return"";const N=[];return W!==void 0&&N.push(`was ${(0,E.aY)((0,E.VH)(W))}`),X!==void 0&&N.push(`is ${(0,E.aY)((0,E.VH)(X))}`),N.length>0?`: it ${N.join(" and ")}`:""}function T(W){
const{editedChecks:X,change:N}=W,[B,q]=[W.before,W.now].map(yt=>{const vt=yt?.shownTrial,Ct=vt?.checks().find(({check:kt})=>kt===X[0]);return vt&&Ct&&{trial:vt,result:Ct}}),at=yt=>yt?.result.criteria?.
value()?.definition,[pt,it]=[B,q].map(yt=>yt&&(0,f.aT)(yt)),tt=(0,w.LC)(pt??null,it??null)?y(at(B),at(q)):y(pt,it),ht=N==="fixed"?", and now passes":"";return`has a new expectation in ${(0,d.D7)(X)}${ht}${tt}`}
function D({now:W,before:X,change:N}){const B=W?.shownTrial.expected?.value(),q=X?.shownTrial.expected?.value();return B===void 0&&W?.shownTrial.role?"no longer has an expectation":B!==void 0&&q!==void 0&&
!(0,_.vX)(B)&&(0,w.LC)(B,q)?"has a new expectation in one of its trials":`has a new expectation${N==="fixed"?", and now passes":""}${y(q,B)}`}function x(W){return W.editedChecks.length>0?T(W):D(W)}var $=t(
54105),j=t(40286);const V="If its prompt was edited, first give each prompt a `label`, in a change that edits none.";function z(W,X){return{message:W,hint:X,differences:[],differenceCount:0}}function ut({
suite:W,result:{id:X,statusBefore:N}}){const q=N==="unknown"?"is gone":`is gone (it ${N==="pass"?"passed":"did not pass"})`,at="Put it back, or keep its id if it was renamed.",pt=W.grader==="promptfoo"&&
X.endsWith("]");return z(q,pt?`${at} ${V}`:at)}function ot(W){const X=W.checks().filter(h.JD),N=`has lost ${(0,d.D7)(X.map(({name:B})=>B))}`;return z(N,"Put the check back, or keep its `name` if it wa\
s renamed.")}function mt({status:W,waivers:X}){return W===null?"removed":X.every(({rule:N})=>N==="stale")?"stale":X[0]?.rule==="removed"?"lost-check":X[0]?.rule==="worsened"?"worsened":X[0]&&(0,s.HW)(
X[0].rule)?"fell":W==="pass"?"expected-changed":"failing"}function et({suite:W,result:X}){const N=F({suite:W,topic:mt(X),result:X}),B=X.waivers.map(({rule:q,reason:at})=>{const pt=X.waivers.filter(it=>it.
rule===q&&it.reason===at);return`${(0,d.CF)(pt)}: ${(0,E.aY)(at)}`});return{...N,hint:[...new Set(B)].join(" ")}}function K(W){const X=W.failure()??z("passes"),{passes:N,trials:B,reruns:q}=W,at=[B>1&&
`${N} of ${B} trials pass`,q&&`it ${(0,j.h)(q)}`].filter(Boolean);return at.length===0?X:{...X,message:`${X.message} (${at.join("; ")})`}}function F(W){const{topic:X,result:N}=W;switch(X){case"expecte\
d-changed":return z(x(N));case"input-changed":return z("has a new input, and the same output as before","Record its output again.");case"stale":return z("has an output that was not recorded with today\
's input, task, sources and trials","Run `gradegate record`, which makes only what is out of date.");case"fewer-trials":return z(`has ${(0,v.hS)(N.trials,"trial")}, and had ${N.trialsBefore}`,"Check t\
hat no failing trial was dropped.");case"blocked":return z(`passes, but breaks the rule ${(0,E.E5)(N.blockedBy)}`);case"lost-check":return ot(N);case"worsened":return l(N)??K(N);case"fell":case"past-l\
imit":return i(N);case"flaky":return z(`passes ${N.passes} of ${N.trials} trials`);case"waived":return et(W);case"removed":return ut(W);default:return K(N)}}function I({suite:W,topic:X,result:N}){const B=[
"expected-changed","input-changed","lost-check"].includes(X),at=(X==="worsened"?N.checks().find(({isWorse:tt})=>tt):void 0)?.now?.result??N.leadResult;if(!at||B||W.isImported)return;const{untracked:pt}=W;
return pt.has(at.at.file)&&!pt.has(N.caseAt.file)?void 0:at}function R(W){return I(W)?.at??W.result.caseAt}function H(W,{message:X}){return`${(0,E.aY)(W.id,80)} ${X}`}function Y({expected:W,actual:X,member:N,
aside:B}){if(N)return`${N} ${W??X}`;const q=`expected ${W??"nothing"}, got ${X??"nothing"}`;return B?`${q} (${B})`:q}function U({differences:W,differenceCount:X,detail:N}){const B=W.map(({path:it})=>(0,E.
RK)(it,80)),q=Math.max(0,...B.map(it=>it?it.length+3:0)),at=W.map((it,tt)=>`${B[tt]?.padEnd(q)}${Y(it)}`),pt=X-W.length;return pt>0&&at.push(`and ${(0,v.vP)(pt)} more`),N&&at.push(N),at}function Z(W){
return[...(W.others??[]).map(({message:N})=>`It also ${N}.`),...(0,d.R0)(W)]}function S(W){const X=[...U(W),...W.output?[`Output: ${W.output}`]:[]];if(!W.others)return X;const N=W.others.flatMap(B=>[`\
It also ${(0,$.p)(B.message)}`,...U(B)]);return[...X,...N,...(0,d.R0)(W).map($.p)]}function J({suite:{baseline:W},topic:X,result:N}){if(!W||N.status===null||X==="stale")return"";if(X==="fell"&&N.change!==
"regressed")return`Did better on ${W.label}.`;if(N.unknown&&N.change!=="regressed")return`Its result on ${W.label} is not known: ${n.ol[N.unknown]}.`;if(N.statusBefore==="absent")return`Not on ${W.label}\
.`;const[B]=N.failingChecks();if(N.statusBefore!=="pass"&&B?.change==="regressed")return`Passed ${(0,d.D7)([B.name])} on ${W.label}.`;const q=N.statusBefore==="pass"?"Passed":"Did not pass",at=N.expectedChanged?
", with another expectation":"";return`${q} on ${W.label}${at}.`}}),42248:(function(C,P,t){t.d(P,{BM:()=>u,Q$:()=>n,aC:()=>e,no:()=>c,uJ:()=>r,wW:()=>M,wp:()=>a});var h=t(49186),E=t(62481),v=t(99969),
b=t(56566),O=t(66512),g=t(71512),m=t(87177);const p=5,o=3;function r({figures:l,checks:d}){const w=Object.values(l.breaches).flatMap(T=>T.standing()).filter(({hasCulprits:T})=>T),_=w.slice(0,p).map(T=>(0,O.
DR)(T,!!d)),y=w.length-_.length;return y>0?[..._,`\u2026and ${(0,b.hS)(y,"more figure")}, in \`report.json\`.`]:_}function a({rules:l,hasTrials:d,figures:f}){return l.failOn.includes("score-drop")?!0:
d&&f.scoreChanges.some(({hasMoved:w})=>w)}function e({figures:{faults:l,scoreChanges:d,level:f}}){return l.size>0||d.some(w=>(0,E.Y7)(w,f))}function i({detectable:l,isShare:d,before:f}){return l?d?l:l/
Math.abs(f):Number.MAX_VALUE}function n({interval:l,detectable:d}){const[f=0,w=0]=l??[];return!!d&&f*w>0}function s(l,d,f){return(0,E._H)(l,d)?O.ZB:n(l)?"That is suspicious, but short of the suite's b\
ar for ruling out chance.":`Chance could give that${(0,E.rP)(l)&&!f?", which does not rule out a real drop":""}.`}function c(l,d){const{level:f}=d.figures,w=d.rules.failOn.includes("score-drop")&&!(0,m.
lT)(d),_=(0,E._H)(l,f)&&!l.detectable,y=w&&!_?(0,g.Lo)(l):"";return[s(l,f,w),y].filter(Boolean).join(" ")}function u(l){if(!a(l))return[];const{figures:d,checks:f}=l,{scoreChanges:w,level:_}=d,y=w.filter(
$=>$.hasMoved&&!(0,E.Y7)($,_)),T=y.toSorted(($,j)=>i(j)-i($)),D=({check:$})=>$===h.c9;return(w.some(D)?y.filter(D):T).slice(0,o).map($=>`${(0,g.uQ)($,f!==void 0)} ${c($,l)}`)}function M({hasTrials:l,rules:{
failOn:d}}){const f=d.length===v.ck.length&&v.ck.every(w=>d.includes(w));return!l||!f?"":`These outputs have trials, so \`regressed\` can block on chance alone. To block only real drops, set \`${v.yM}\
\`.`}}),36269:(function(C,P,t){t.d(P,{P:()=>m,e:()=>b});var h=t(87685),E=t(56566),v=t(10601);function b(p,o){return p.reduce((r,{counts:a})=>r+a[o],0)}function O(p){const o=new Map;for(const{blocks:r}of p){
const a=r.some(({rule:e})=>e==="failing");for(const e of r){if(a&&(e.rule==="error"||e.rule==="pending"))continue;const i=e.headline(1),n=o.get(i)?.count??0;o.set(i,{...e,count:n+e.count})}}return Array.
from(o.values(),r=>r.headline(r.count)).join(", ")}function g(p){if(p.every(({rules:n})=>n.failOn.length===0))return"Passed: `fail-on` is `never`";const o=p.reduce((n,s)=>n+s.waivedRegressions,0),r=b(
p,"regressed")-o,a=p.reduce((n,s)=>n+s.waived,0),e=p.reduce((n,s)=>n+s.worsened,0),i=[r>0&&(0,v.Pl)("regressed",r),e>0&&(0,v.Pl)("worsened",e)].filter(Boolean);if(i.length>0){const s=p.flatMap(({groups:l})=>l.
filter(({topic:d})=>d==="lifted")).reduce((l,{count:d})=>l+d,0),u=[a>o&&`${(0,E.vP)(a-o)} waived`,s>0&&`${(0,E.vP)(s)} flaky`].filter(Boolean).join(", "),M=o>0?`, with ${(0,E.vP)(o)} more waived`:"";return`\
Passed, although ${i.join(" and ")}${u&&` (${u})`}${M}`}return a>0?`Passed, with ${(0,E.hS)(a,"case")} waived`:p.some(({figures:n})=>(0,h.i)(n))?"Passed, with a metric waived":p.every(({withoutBaseline:n})=>!n)?
"Passed: nothing regressed":b(p,"pass")===b(p,"total")?"Passed: every case passes":"Passed"}function m({verdict:p,suites:o,shard:r}){return r?`Shard ${r.index} of ${r.count} is graded: \`merge-reports\`\
 gives the verdict`:p==="blocked"?`Blocked: ${O(o)}`:g(o)}}),79496:(function(C,P,t){t.d(P,{Bp:()=>b,XV:()=>E,oK:()=>v});const h=6;function E(O){return O.reduce((g,{count:m})=>g+m,0)}function v({patterns:O,
patternsAmong:g}){const m=O[0]?.count??0;if(g==="notice"||m<2)return{leading:[],others:0};if(O.length<=h)return{leading:O,others:0};const p=O.slice(0,h).filter(({count:o})=>o>1);return{leading:p,others:E(
O)-E(p)}}function b({tags:O}){const g=({pass:m,total:p})=>m/p;return O.toSorted(([,m],[,p])=>p.regressed-m.regressed||g(m)-g(p))}}),36031:(function(C,P,t){t.d(P,{DE:()=>e,IN:()=>a,dh:()=>r});var h=t(95538),
E=t(51204),v=t(56566),b=t(43056),O=t(15758),g=t(87177);const m={min:"at least",max:"at most",maxDrop:"may fall",maxRise:"may rise"};function p(i){return Object.keys(m).filter(s=>i[s]!==void 0).map(s=>`${m[s]}\
 ${(0,O.qC)(i,s)}`).join(", ")}function o({entry:i,shared:n,value:s,baseline:c}){if(n.value===null||n.baseline===null)return"";const{isShare:u}=E.C[i.metric],M=(0,h.P)(n.value,n.baseline),l=M>0?"+":"-",
w=(i.maxDrop?.isRelative||i.maxRise?.isRelative)&&n.baseline!==0?` (${l}${(0,b.Ru)(Math.abs(M/n.baseline),!0)})`:"",_=M===0?"none":`${l}${(0,b.k0)(M,u)}${w}`;return n.value===s&&n.baseline===c?_:`${_}\
 on ${(0,v.hS)(n.cases,"case")} in common`}function r(i,n,s){const{entry:c,value:u,baseline:M}=i,{isShare:l}=E.C[c.metric],d=[u??[],M??[],(0,O.BO)(c)].flat(),w=n.figures.faults.has(i)?"broken":"sound";
return{name:(0,O.Kh)(c,n.checks!==void 0),baseline:M===null?"":(0,b.Ru)(M,l,d),now:u===null?"unknown":(0,b.Ru)(u,l,d),change:o(i),limit:p(c),state:s.has(i)?"blocking":w}}function a(i,n){const{readings:s,
faults:c}=i.figures,u=d=>Number(c.has(d)),M=s.length>n?s.toSorted((d,f)=>u(f)-u(d)):s,l=(0,g.$c)(i);return M.slice(0,n).map(d=>r(d,i,l))}function e({baseline:i,now:n,change:s,limit:c}){return[n,i&&`wa\
s ${i}`,s!=="none"&&s].filter(Boolean).join(", ")+(c&&`; ${c}`)}}),29924:(function(C,P,t){t.d(P,{_:()=>d,O:()=>e});var h=t(79167),E=t(99434),v=t(93741),b=t(23194),O=t(87177);function g({reason:f,details:w}){
return f!=="mismatch"?!1:!w?.explanation()?.differences.some(({matcher:_})=>_)}function m({now:f,blockedBy:w},_){if(w.includes("stale")||f?.status!=="fail"||(0,v.h)(f.at.file)instanceof E.P)return!1;const y=f.
shownTrial.expected?.value(),T=Array.isArray(y)&&y.length>1,D=(0,h.$z)((0,b.qS)(f),({check:x})=>x);return _.acceptableChecks.some(x=>!(T&&(_.graderOf(x)||_.grader)==="text")&&D.get(x)?.every(g))}function p(f){
return(0,O.ph)(f).find(w=>m(w,f))}var o=t(70396);const r=14,a=864e5;function e({waiving:f},{date:w}){if(!f.since)return new Date(Date.parse(w)+r*a).toISOString().slice(0,10)}function i(f,w){for(const _ of f){
const y=p(_)?.id;if(!(y===void 0||(0,o.Lk)(y).length===0))return[...(0,o.fD)(_,w),...(0,o.Lk)(y)]}}function n({counts:f}){return f.total===0||f.error<f.total}function s(f,w){const _=f.filter(n);if(_.length===
0)return;const y=_.length<f.length?_:[],T=_.map(x=>e(x,w)).find(Boolean);return[...["--reason","",...T?["--until",T]:[]],...y.flatMap(x=>(0,o.fD)(x,w))]}function c(f){return f.blocks.some(({rule:w})=>w===
"stale"||w==="pending")?!0:(0,O.ph)(f).some(({now:w})=>w?.status==="error"&&w.shownTrial.role===void 0)}function u(f){return f.some(w=>w.hasTask&&c(w))?[]:void 0}const M=[{name:"record",when:"Are outp\
uts missing or out of date?",flags:u},{name:"accept",when:"Is the new answer right?",flags:i},{name:"waive",when:"Is the failure intended?",flags:s}];function l(f){const w=_=>/^--suite(?:=|$)/.test(_);
return f.filter((_,y)=>!w(_)&&f[y-1]!=="--suite")}function d(f,w=f.suites){const _=w.filter(O.lT);return _.length===0?[]:M.flatMap(({name:y,when:T,flags:D})=>{const x=D(_,f);if(!x)return[];const $=x.includes(
"--suite")?l(f.arguments):f.arguments;return{name:y,when:T,line:(0,o.G5)([y,...x,...$])}})}}),54105:(function(C,P,t){t.d(P,{p:()=>E,s:()=>v});const h=/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;function E(b){return b.
replace(h,(O,g,m)=>m.replace(/^ (.*) $/,"$1"))}function v(b){return b.replaceAll("##[","##\\[").replace(/^([^\S\n]*):(?=:)/gm,"$1:\\")}}),40286:(function(C,P,t){t.d(P,{h:()=>v,l:()=>E});var h=t(56566);
function E(b){if(!b)return"";const{made:O,reused:g}=b;if(O===0)return`No call was made: ${(0,h.hS)(g,"output was","outputs were")} reused.`;const m=`Recorded ${(0,h.hS)(O,"output")}`;return g>0?`${m},\
 and reused ${(0,h.vP)(g)}.`:`${m}.`}function v({pass:b,total:O}){return`passed ${(0,h.vP)(b)} of ${(0,h.hS)(O,"more run")}`}}),26522:(function(C,P,t){t.d(P,{Dz:()=>p,YP:()=>g,oA:()=>o,sp:()=>O});var h=t(
96073),E=t(56566),v=t(42248);const b=5;function O(r){if(r<1e-300)return"p < 1e-300";if(r<.001)return`p = ${r.toExponential(1)}`;const a=r>.045&&r<.055?4:2;return`p = ${Number(r.toPrecision(a))}`}function g({
stats:r}){return r.passRateInterval.map(E.KN).join(" to ")}function m({rules:r,stats:a}){return r.failOn.includes("significant-drop")||r.maxRegressions>0||a.passHatK.length>0}function p(r){const{regressed:a,
fixed:e}=r.counts,i=r.stats.mcnemarP,n=r.rules.failOn.includes("significant-drop");if(i===null||!n&&(0,v.wp)(r))return"";if(i<h.cT)return`The ${a>e?"drop":"gain"} is larger than chance would give (${O(
i)}).`;const s=m(r)?1:2;return a<s||!n&&(0,v.aC)(r)?"":`${`If outputs are sampled, chance could give this change (${O(i)})`}, which does not rule out a real drop.`}function o({stats:{passHatK:r,passAtK:a}}){
const e=r.length;if(e<2||r[0]===1)return"";const n=r.map((M,l)=>l+1).filter(M=>M<b||M===e),s=M=>n.map(l=>(0,E.KN)(M[l-1]??0)).join(", "),c=`all pass (\`pass^k\`) in ${s(r)}`,u=`at least one (\`pass@k\`)\
 in ${s(a)}`;return`Of k = ${n.join(", ")} trials, ${c}; ${u}.`}}),81818:(function(C,P,t){t.d(P,{Fg:()=>o,HI:()=>g,LG:()=>O,hs:()=>p,l5:()=>m});var h=t(56566),E=t(87177),v=t(10601);const b=["regressed",
"worsened","fixed","added","removed"];function O({counts:r,stats:a}){return r.total===0?"No cases":`${(0,h.vP)(r.pass)} of ${(0,h.vP)(r.total)} pass (${(0,h.KN)(a.passRate)})`}function g(r){const{baseline:a}=r,
e={...r.counts,worsened:r.worsened};if(!a)return e.removed>0?`, ${(0,h.vP)(e.removed)} removed`:"";const i=a.total===e.total?"":` of ${(0,h.vP)(a.total)}`,n=`, ${(0,h.vP)(a.pass)}${i} on ${a.label}`,s=b.
filter(u=>e[u]>0);if(s.length===0)return n;const c=s.map(u=>{const M=u==="regressed"?r.waivedRegressions:0;return`${(0,h.vP)(e[u])} ${u}${M>0?` (${(0,h.vP)(M)} waived)`:""}`});return`${n}: ${c.join(",\
 ")}`}function m({counts:{error:r,pending:a}}){const e=[];return r>0&&e.push(`${(0,v.Pl)("error",r)} (\`error\`)`),a>0&&e.push(`${(0,v.Pl)("pending",a)} (\`pending\`)`),e.length>0?`${e.join(", and ")}\
.`:""}function p(r){return`Blocked by ${r.map(e=>`\`${e}\``).join(", ")}.`}function o(r){return(0,E.lT)(r)?p((0,E.sr)(r)):""}}),10601:(function(C,P,t){t.d(P,{Pl:()=>m,SZ:()=>p,Wy:()=>O,kK:()=>g});var h=t(
99969),E=t(56566);function v(o,r,a=r){return(0,E.hS)(o,`case ${r}`,`cases ${a}`)}const b={stale:{label:"Stale",count:h.GV},lifted:{label:"Flaky",count:o=>`${v(o,"is","are")} flaky: most further runs p\
ass`},regressed:{label:"Regressed",count:o=>v(o,"regressed")},fell:{label:"Got worse",count:o=>v(o,"got worse")},"past-limit":{label:"Past a limit",count:o=>`${v(o,"is","are")} past the limit of a met\
ric`},removed:{label:"Removed",count:o=>v(o,"was removed","were removed")},"lost-check":{label:"Check lost",count:o=>v(o,"lost a check")},error:{label:"Cannot be graded",count:o=>v(o,"cannot be graded")},
pending:{label:"Unfinished",count:o=>v(o,"has no finished output","have no finished output")},"added-failing":{label:"New and failing",count:o=>(0,E.hS)(o,"new case fails","new cases fail")},"new-chec\
k":{label:"New check",count:o=>`${v(o,"fails","fail")} a new check`},worsened:{label:"Worsened",count:o=>v(o,"worsened")},failing:{label:"Failing",count:o=>v(o,"fails","fail")},blocked:{label:"Blocked",
count:o=>v(o,"passes, but breaks a rule","pass, but break a rule")},"expected-changed":{label:"Expectation edited",count:o=>(0,E.hS)(o,"expectation was edited","expectations were edited")},"input-chan\
ged":{label:"Input edited",count:o=>`${v(o,"has","have")} a new input and the old output`},waived:{label:"Waived",count:o=>v(o,"is waived","are waived")},"fewer-trials":{label:"Fewer trials",count:o=>`${v(
o,"has","have")} fewer trials than before`},flaky:{label:"Flaky",count:o=>v(o,"is flaky: its trials disagree","are flaky: their trials disagree")},fixed:{label:"Fixed",count:o=>v(o,"was fixed","were f\
ixed")},"already-skipped":{label:"Still skipped",count:o=>`${v(o,"is","are")} skipped on both sides, and so untested`},"already-error":{label:"Still cannot be graded",count:o=>v(o,"still cannot be gra\
ded")},"already-failing":{label:"Already failing",count:o=>v(o,"was already failing","were already failing")}};function O(o){return b[o].label}function g(o,r){return o.startsWith("cannot be graded")?r===
"error"?"Error":r==="already-error"?"Still an error":O(r):O(r)}function m(o,r){return b[o].count(r)}function p({topic:o,count:r,level:a}){const e=m(o,r);return a==="warning"||a==="notice"?`${e}, not b\
locking`:e}}),25461:(function(C,P,t){t.d(P,{KM:()=>m,M0:()=>g,MY:()=>a,pM:()=>p,tp:()=>r});var h=t(57975),E=t(78986);const v=10,b="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",O="  ";function g({
total:e,pass:i,unknown:n=0},s){const c=e-i-n,u=w=>Math.min(1,w),M=(w,_)=>Math.min(_,Math.max(u(w),Math.round(w/e*v))),l=M(i,v-u(n)-u(c)),d=c>0?M(n,v-l-1):v-l,f="?".repeat(d)+"\u2591".repeat(v-l-d);return s(
"pass","\u2588".repeat(l))+s("dim",f)}function m(e){const i=e.filter(u=>u!==null),n=i.reduce((u,M)=>Math.min(u,M),Number.POSITIVE_INFINITY),s=i.reduce((u,M)=>Math.max(u,M),n)-n,c=u=>b[Math.round((s>0?
(u-n)/s:.5)*(b.length-1))];return e.map(u=>u===null?"?":c(u)).join("")}function p(e,i){return e==="pass"?i("pass","\u2714"):e==="fail"?i("error","\u2716"):i("dim",e==="unknown"?"?":"\xB7")}function o(e=""){
return(0,h.stripVTControlCharacters)(e).length}function r(e,i=[]){const n=[];for(const c of e)for(const[u,M]of c.entries())n[u]=Math.max(n[u]??0,o(M));const s=(c,u)=>{const M=n[u],l=" ".repeat(M-o(c));
return M===0?[]:[i.includes(u)?l+c:c+l]};return e.map(c=>(O+c.flatMap(s).join(O)).trimEnd())}function a(e,i,n){const s=i.map(c=>`${n("warning","Warning:")} ${c}`);return(0,E.g)([...e,s].map(c=>c.join(
`
`)))}}),78986:(function(C,P,t){t.d(P,{C:()=>v,g:()=>b});var h=t(54105);const E={bold:1,dim:2,error:31,pass:32,warning:33,notice:36};function v(O){return(g,m)=>O&&m?`\x1B[${E[g]}m${m}\x1B[0m`:m}function b(O){
return(0,h.s)(`${O.filter(Boolean).join(`

`)}
`)}}),26980:(function(C,P,t){t.d(P,{b:()=>ut});var h=t(21628),E=t(15471),v=t(56566),b=t(3817),O=t(61910),g=t(56408),m=t(42248),p=t(36269),o=t(79496),r=t(36031),a=t(29924),e=t(54105),i=t(40286),n=t(26522),
s=t(81818),c=t(10601),u=t(25461),M=t(78986);const l=30,d=12,f=20,w={stale:"Stale:",metrics:"Metric:","score-drop":"Score:"},_={error:10,warning:5};function y(ot,mt,et,K){const F=(0,g.YG)(ot),I=F.hint&&
!K.has(F.hint)?F.hint:"";K.add(I);const R=et(mt,`${(0,c.kK)(F.message,ot.topic)}:`),H=et("bold",(0,e.p)((0,g.em)(ot.result,F))),U=[...(0,g.p1)(F),et("dim",(0,e.p)((0,g.b6)(ot))),F.input&&et("dim",`Inp\
ut: ${F.input}`),et("notice",I)].filter(Boolean).map(Z=>`  ${Z}`);return[(0,E.j$)((0,g.$t)(ot)),`${R} ${H}`,...U].join(`
`)}function T(ot,mt,et){const{topic:K,level:F,count:I,sample:R}=mt;if(F!=="error"&&F!=="warning")return[];const H=new Set,Y=R.slice(0,_[F]).map(Z=>y({suite:ot,topic:K,result:Z},F,et,H));if(I<=Y.length)
return Y;const U=`${(0,v.vP)(I-Y.length)} more, listed in results.jsonl (see --report-dir)`;return[...Y,et("dim",`${(0,c.Wy)(K)}: ${U}`)]}function D({message:ot,location:mt,blocksAs:et},K){const F=et?
K("error",w[et]):K("warning","Warning:"),I=mt?`${(0,E.j$)(mt)}: `:"";return`${F} ${I}${ot}`}function x({notes:ot},mt){const et=ot.slice(0,l).map(F=>D(F,mt)),K=ot.length-et.length;return K>0&&et.push(`${(0,v.
vP)(K)} more are listed in report.json.`),et}function $(ot){const mt=(0,O.P3)(ot,d),et=mt.map(I=>{const{total:R,regressed:H,fixed:Y}=I,U=[R>0?`${(0,O.E4)(I)} pass`:(0,O.E4)(I),H>0&&`${(0,v.vP)(H)} reg\
ressed`,Y>0&&`${(0,v.vP)(Y)} fixed`,(0,O.UQ)(I)&&`mean score ${(0,O.UQ)(I)}`];return[(0,h.RK)(I.name,b.EV),U.filter(Boolean).join(", ")]}),K=(0,u.tp)(et),F=mt.length>0?(ot.checks?.length??0)-mt.length:
0;return F>0&&K.push(`  ${(0,v.hS)(F,"more check")} in report.json`),K}function j(ot,mt){const et=(0,r.IN)(ot,f),K=et.map(({name:H})=>(0,e.p)(H)),F=Math.max(0,...K.map(H=>H.length)),I=et.map((H,Y)=>{const U=`${K[Y]?.
padEnd(F)}  ${(0,r.DE)(H)}`;return H.state==="sound"?`  ${U}`:H.state==="blocking"?mt("error",`\u2716 ${U}`):mt("warning",`! ${U}`)}),R=ot.figures.readings.length-et.length;return R>0&&I.push(`  ${(0,v.
hS)(R,"more metric")} in report.json`),I}function V(ot,mt,et){const K=mt?`${(0,h.RK)(ot.name)}: `:"",F=(0,o.oK)(ot).leading,I=ot.groups.filter(({level:R,topic:H})=>R!=="error"&&H!=="fixed");return[`${K}${et(
"bold",(0,s.LG)(ot))}${(0,e.p)((0,s.HI)(ot))}`,...$(ot),...j(ot,et),...F.map(({count:R,text:H})=>`  ${(0,v.hS)(R,"case")}: ${H}`),ot.withoutBaseline??"",...(0,m.uJ)(ot),...(0,m.BM)(ot),et("dim",(0,i.l)(
ot.recording)),et("dim",(0,n.Dz)(ot)),et("dim",(0,e.p)((0,n.oA)(ot))),...I.map(R=>et("dim",`${(0,c.SZ)(R)}.`)),...x(ot,et),et("notice",(0,m.wW)(ot)),(0,s.Fg)(ot)].filter(Boolean)}function z(ot,mt){return ot.
verdict==="pass"?mt("pass",`\u2714 ${(0,p.P)(ot)}`):mt("error",`\u2716 ${(0,p.P)(ot)}`)}function ut(ot,mt){const et=(0,M.C)(mt),{suites:K}=ot,F=K.flatMap(Y=>Y.groups.flatMap(U=>T(Y,U,et))),I=K.flatMap(
Y=>V(Y,K.length>1,et)),R=(0,a._)(ot).map(({when:Y,line:U})=>`${et("dim",Y)} ${U}`),H=[z(ot,et),...I,...R].join(`
`);return(0,M.g)([...F,H])}}),53291:(function(C,P,t){t.d(P,{CV:()=>i,qz:()=>a,CI:()=>e});var h=t(59438),E=t(22132),v=t(24985),b=t(3817),O=t(6908);const g=["expected-changed","removed","stale","worsene\
d"],m="Each check passes in enough trials, but too few trials pass them all.";class p extends E.I{constructor(s,c){super(s),this.decision=c,this.blockedBy=c.blockersOf(this),this.waivers=c.waiversOf(this)}get isUneventful(){
return this.decision.isUneventful(this.index)}get isWaived(){return this.waivers.length===0||this.blockedBy.length>0?!1:this.change!=="regressed"?!0:this.waivers.some(({rule:s})=>!g.includes(s))}get reruns(){
return this.decision.rerunsOf(this)}get isLifted(){return(0,v.u2)(this.reruns)}objections(){return this.decision.objectionsTo(this)}culprits(){return this.decision.culpritsOf(this)}failingChecks(){return!this.
namesChecks||!this.fails?[]:(this.knownFailing??=(0,b.ll)(this.checks().filter(h.DI),this.objections().flatMap(({checks:s})=>s)),this.knownFailing)}get leadResult(){return(this.namesChecks?this.failingChecks()[0]:
void 0)?.now?.result??this.now?.shownResult}get at(){return this.leadResult?.at??this.caseAt}failure(){if(this.knownFailure||!this.fails)return this.knownFailure;const s=this.now?.shownTrial.input?.value();
return this.knownFailure=(0,b.H4)(this.failingChecks(),s)??this.summarizeShown(s),this.knownFailure}summarizeShown(s){const c=this.now?.shownResult.details?.explanation(),u=c&&(0,O.eh)(c,s),M=this.namesChecks&&
this.checks().length>1&&this.failingChecks().length===0;return u&&M?{...u,hint:m}:u}}const o=8e3,r=-1;function a(n,s){const c=new Map,u=new Int32Array(n.size).fill(r);for(let M=0;M<u.length;M++){const l=n.
modelOf(M);l!==void 0&&s.treatsAlike(M,l)&&(u[M]=l)}return{size:n.size,caseAt(M){const l=c.get(M);if(l)return l;const d=new p(n.pairAt(M),s);return!d.isUneventful&&d.trials<=1&&c.size<o&&c.set(M,d),d},
modelOf:M=>u[M]===r?void 0:u[M]}}function e({caseAt:n,modelOf:s},c){const u=new Map;return M=>{const l=s(M);if(l===void 0)return c(n(M));const d=u.get(l);if(d)return d;const f=c(n(l));return u.set(l,f),
f}}function i({check:n},s){if(n===s.shownResult.check)return({shownResult:u})=>u;const c=s.shownTrial.checks().findIndex(u=>u.check===n);return({shownTrial:u})=>u.checks()[c]}}),3817:(function(C,P,t){
t.d(P,{EV:()=>O,H4:()=>M,NO:()=>s,ll:()=>n});var h=t(21628),E=t(34765),v=t(6908);const b=4,O=60,g={pass:"passes",fail:"fails",pending:"is unfinished for",error:"cannot be graded by"},m=["error","pendi\
ng","fail"],p="cannot be graded: ",o={message:"has fewer trials than must pass",hint:"Record more trials, or lower `trials-required`.",differences:[],differenceCount:0};function r(l){return l?.result.
status==="pass"}function a(l){return r(l)?o:l?.result.details?.explanation()}function e({now:l,before:d}){return d!==void 0&&d.status!=="pass"&&d.status===l?.status}function i(l){return l.change==="re\
gressed"?3:e(l)?l.isWorse?1:0:2}function n(l,d){const f=({name:_})=>Number(d.includes(_)),w=({now:_})=>m.indexOf(_?.status);return l.toSorted((_,y)=>f(y)-f(_)||i(y)-i(_)||w(_)-w(y))}function s(l){const d=l[0]?.
now;if(!d||d.reason==="mismatch")return[];const f=d.result.details?.text,w=l.filter(({now:_})=>_?.result.details?.text===f);return w.length>1?w:[]}function c({now:l},d){const f=a(l);return f&&(0,v.eh)(
f,d)}function u(l,d){const{name:f,now:w}=l,_=c(l,d);if(!w||!_)return;const y=`${g[w.status]} the check ${(0,h.aY)(f,O)}`,{message:T}=_;if(Object.values(E.wj).includes(T)){const x=w.trial.output&&(0,v.
vp)(w.trial.output.value());return{..._,check:f,message:y,output:x}}const D=T.startsWith(p)?T.slice(p.length):`it ${T}`;return{..._,check:f,message:`${y}: ${D}`}}function M(l,d){if(l.every(({now:$})=>r(
$)))return;const[f]=l;if(!f)return;const w=s(l),_=w.length>0?c(f,d):u(f,d);if(!_)return;const y=l.slice(1).filter($=>!w.includes($)),T=e(f)?[]:y.filter(e),D=y.filter($=>!T.includes($)),x=$=>$.map(({name:j})=>j);
return{..._,others:D.slice(0,b-1).flatMap($=>u($)??[]),alsoFailing:x(D.slice(b-1)),failingBefore:x(T),failsAlike:x(w)}}}),6908:(function(C,P,t){t.d(P,{Te:()=>l,eh:()=>f,gG:()=>m,vC:()=>u,vp:()=>d});var h=t(
65044),E=t(5862),v=t(1766),b=t(21628),O=t(11651),g=t(7047);const m={message:"",differences:[],differenceCount:0},p=8,o=80,r=25,a=/[\p{M}\u1100-\u11ff]/gu;function e(w,_){return`U+${(w.codePointAt(_)??
0).toString(16).toUpperCase().padStart(4,"0")}`}function i(w,_,y){const T=$=>$(w)===$(_);if(T($=>$.trimEnd()))return"only trailing white space differs";if((0,g.$)(/\s/y,w.slice(y),_.slice(y)))return"o\
nly white space differs";if(T($=>$.normalize("NFC")))return"the same letters, composed differently";if(T($=>$.toLowerCase()))return"only letter case differs";if(Math.max(w.charCodeAt(y),_.charCodeAt(y))>
127&&w.length===_.length&&T($=>$.slice(y+3)))return`${e(_,y)} in place of ${e(w,y)}`}function n(w,_){let y=0;for(;y<w.length&&w[y]===_[y];)y++;return/[\ud800-\udbff]/.test(w.charAt(y-1))?y-1:y}function s(w,_){
const y=n(w,_),T=y>o-r?y-r:0,D=w.normalize("NFC")===_.normalize("NFC"),x=(0,b.Kx)(w.slice(y),_.slice(y)),$=V=>{const z=(0,b.Jj)(V.slice(T).replace(/^[\udc00-\udfff]/,""),o),ut=JSON.stringify(T>0?`\u2026${z}`:
z),ot=D?ut.replace(a,b.FI):ut;return(0,b.RK)(x?(0,b.ts)(ot):ot,2*o)},j=w===_?void 0:i(w,_,y);return{expected:$(w),actual:$(_),aside:j}}function c({path:w,expected:_,actual:y,member:T,matcher:D}){if(y===
void 0)return T?void 0:/\/\d+$/.test(w)?"the list is shorter":"key absent";if(_===void 0||y===null)return;if(D)return(0,h.q1)(_,y)?void 0:(0,v.go)(y);const x=w===""&&Array.isArray(_)&&typeof y=="strin\
g";return(0,v.QP)(_)===(0,v.QP)(y)||x?void 0:(0,v.go)(y)}function u({expected:w,actual:_,member:y}){return w===void 0&&_===void 0&&!y}function M(w){const{expected:_,matcher:y}=w;return _===void 0?u(w)?
"a value":void 0:y?(0,b.RK)((0,h.OT)(_),o):(0,b.VH)(_,o)}function l(w){const{expected:_,actual:y,member:T}=w,D=(0,b.Jj)(w.path,200);if((0,O.vX)(_)||(0,O.vX)(y)){const x=j=>j===void 0||(0,O.vX)(j)?j:(0,b.
VH)(j,o),$=y===void 0?c(w):void 0;return{path:D,expected:x(_),actual:x(y),member:T,aside:$}}return typeof _=="string"&&typeof y=="string"?{path:D,...s(_,y)}:{path:D,expected:M(w),actual:y===void 0?void 0:
(0,b.VH)(y,o),member:T,aside:c(w)}}function d(w){return(0,O.vX)(w)?w:(0,b.RK)((0,E.As)(typeof w=="string"?(0,b.Jj)(w,160):w),165)}function f(w,_){const{message:y,detail:T,hint:D,differences:x,differenceCount:$}=w;
return{message:y,detail:T?(0,b.RK)(T,300):void 0,hint:D,differences:x.slice(0,p).map(l),differenceCount:$,input:_===void 0?void 0:d(_)}}}),43056:(function(C,P,t){t.d(P,{Ru:()=>g,k0:()=>p,lP:()=>m});var h=t(
56566);const E=12;function v(o,r){const e=Math.abs(o)>=10**(r-1)&&Math.abs(o)<1e15?Math.round(o):Number(o.toPrecision(r));return Number.isSafeInteger(e)?(0,h.vP)(e):String(e)}function b(o,r){return String(
Number((o*100).toFixed(r-2)))}function O(o,r,a){const e=(n,s)=>a(n,s)===a(o,s)&&a(n,E)!==a(o,E);let i=3;for(;r.some(n=>e(n,i));)i++;return a(o,i)}function g(o,r,a=[]){return r?`${O(o,[0,1,...a],b)}%`:
O(o,a,v)}function m(o,r,a=[]){return O(Math.abs(o),[0,...a],r?b:v)}function p(o,r,a=[]){const e=m(o,r,a);return r?`${e} ${e==="1"?"point":"points"}`:e}}),15758:(function(C,P,t){t.d(P,{BO:()=>r,Kh:()=>p,
Qx:()=>c,TD:()=>s,qC:()=>o});var h=t(70886),E=t(52292),v=t(51204),b=t(21628),O=t(56566),g=t(43056);const m=60;function p(u,M){const{metric:l,check:d,tag:f,label:w,path:_,percentile:y}=u,T=w??_;return[
y!==void 0&&`p${y}`,`\`${l}\``,T!==void 0&&`${w===void 0?"at":"of"} ${(0,b.aY)(T,m)}`,d!==void 0&&M&&`in the check ${(0,b.aY)(d,m)}`,f!==void 0&&`for the tag ${(0,b.aY)(f,m)}`].filter(Boolean).join(" ")}
function o(u,M,l=[]){const{isShare:d}=v.C[u.metric],f=u[M];return typeof f=="number"?(0,g.Ru)(f,d,l):f.isRelative?`${(0,g.Ru)(f.amount,!0)} of the baseline`:(0,g.k0)(f.amount,d,l)}function r({min:u,max:M}){
return[u,M].filter(l=>l!==void 0)}function a({entry:u,value:M},l){const d=(0,g.Ru)(M,v.C[u.metric].isShare,r(u)),f=o(u,l,[M]);return`is ${d}, and must be at ${l==="min"?"least":"most"} ${f}.`}function e({
entry:u,shared:M,cases:l},d){const{isShare:f}=v.C[u.metric],{amount:w,isRelative:_}=u[d],y=M.value,T=M.baseline,D=Math.abs(y-T),x=_&&T!==0?(0,g.Ru)(D/Math.abs(T),!0,[w]):(0,g.k0)(D,f,[w]),$=`from ${(0,g.
Ru)(T,f,[y])} to ${(0,g.Ru)(y,f,[T])}`,j=M.cases===l?"":`, on the ${(0,O.hS)(M.cases,"case")} in common`;return`${d==="maxDrop"?"fell":"rose"} ${x}, ${$}${j}. The limit is ${o(u,d,[D])}.`}function i({
trials:u,firstCase:M},{metric:l},d){const f=`${u>1?"first ":""}in case ${(0,b.aY)(M.id,m)}`;return`${(0,O.hS)(u,`output${d} has`,`outputs${d} have`)} no ${v.C[l].needs?.what}, ${f}`}function n({entry:u,
cases:M}){const{metric:l,check:d,tag:f,label:w,path:_}=u;if(M===0&&f!==void 0)return`no case${d===void 0?"":" that gets the check"} has ${f===h.We?"a tag":"that tag. Is it misspelt?"}`;if(M===0)return"\
no case gets that check";if(_!==void 0)return`no case expects ${_===h.We?"an object":"a value there"} that \`json-equal\`, or a check with \`at\`, compares`;const y=w!==void 0&&w!==h.We;return`no case\
 ${l==="recall"?"expects":"expects or answers"} ${y?"that label. Is it misspelt?":"any label"}`}function s(u,M){const{entry:l,gap:d,baselineGap:f}=u;return M==="cut-short"?"some tests never ran. Run t\
he tool again.":M==="no-figure"?`${i(d,l,"")}. ${v.C[l.metric].needs?.remedy}`:M==="no-value"?n(u).replace(/[^?]$/,"$&."):`${f?i(f,l," at the baseline"):"none of its cases can be compared with the bas\
eline"}. If this change is meant to set the new baseline, waive \`metrics\` for it.`}function c(u,M,l){const d=p(u.entry,l);return(0,E.S4)(M)?`${d} ${M==="min"||M==="max"?a(u,M):e(u,M)}`:`${d} cannot \
be held to its limit: ${s(u,M)}`}}),66512:(function(C,P,t){t.d(P,{DR:()=>e,ZB:()=>a,gY:()=>d});var h=t(49186),E=t(16152),v=t(62481),b=t(70886),O=t(65344),g=t(21628),m=t(56566),p=t(15758),o=t(71512);const r=5,
a="That is more than chance.";function e({cause:f},w){return"change"in f?`${(0,o.uQ)(f.change,w)} ${a}`:(0,p.Qx)(f.reading,f.fault,w)}function i({breaches:f},w){return Object.values(f).flatMap(y=>y.all).
flatMap(y=>{const{rule:T,cause:D,waiver:x,hasCulprits:$}=y;if($)return[];const j=e(y,w),V="reading"in D?D.reading.entry.at:void 0;return x?[{message:`${j} Waived: ${(0,g.aY)(x.reason)}`,location:V}]:[
{message:j,location:V,blocksAs:T}]})}function n(f,w){const{entry:_,gap:y,value:T,isOneOfEach:D}=f;if((0,b.yR)(_)||!y&&(T!==null||D))return[];const x=T===null?"cannot be computed":"is incomplete",$=(0,p.
TD)(f,y?"no-figure":"no-value");return[{message:`${(0,p.Kh)(_,w)} ${x}: ${$}`,location:_.at}]}function s(f,w,_){const y=f.checks!==void 0,T=!f.hasTrials&&_.some(({rule:x})=>x==="regressed");return w.scoreChanges.
filter(x=>(0,v.Y7)(x,w.level)&&!(T&&x.isBinary)).map(x=>({message:`${`${(0,o.uQ)(x,y)} ${a}`} The rule \`score-drop\` would block it.`}))}function c(f,{hasFallen:w,couldAnyFall:_}){const y=[];for(const x of _?
f.unsteady:[]){const $=f.at(x);w($)&&y.push($.id)}if(y.length===0)return[];const T=`${(0,m.hS)(y.length,"case passes","cases pass")} fewer trials than chance would explain`,D=(0,g.E5)(y,r);return[{message:`${T}\
: ${D}. The rule \`case-drop\` would block that.`}]}function u({rules:f},w,_){if((0,E.XX)(f,w))return[{message:"No case can be compared with the baseline, so no drop can be seen."}];const y=w.scores.hasPairs&&
!_.couldAnyFall;return!f.failOn.includes("case-drop")||!y?[]:[{message:"`case-drop` cannot block, because no case has enough trials to tell a drop from chance. Record five or more, and ten in a large \
suite, or remove the rule."}]}function M({rules:f},{counts:w,unknownCounts:_}){const{failOn:y,minPassRate:T,metrics:D=[]}=f,x=D.filter(b.jd),$=({metric:ot})=>O.m.some(mt=>mt===ot),j=T===void 0&&x.length>
0&&x.every($),V=_.size>0&&w.pass<w.total,z=y.length===0||y.includes("failing");return!j||!V||z?[]:[{message:`The only floor is the limit on \`${x[0]?.metric}\`, so a wrong answer with no baseline canno\
t block. Add \`min-pass-rate\`, or a \`min\` on a metric of the answers.`,location:x[0]?.at}]}function l({rules:{metrics:f=[]}},{scoreChanges:w}){const _=w.filter(({check:y})=>y!==h.c9);return f.flatMap(
({metric:y,check:T,maxDrop:D,maxRise:x,at:$})=>{const j=_.filter(ut=>T===void 0||ut.check===T),V=j.length>0&&j.every(ut=>ut.isLowerBetter);return y!=="score"||!D||x||!V?[]:[{message:"A lower score is \
better here, so `max-drop` limits a gain. Use `max-rise`.",location:$}]})}function d(f,w,_,y){const{failOn:T}=f.rules,D=w.checks!==void 0;return[...i(_,D),...T.includes("score-drop")?[]:s(w,_,y),...T.
includes("case-drop")?[]:c(w,_),...u(f,w,_),...l(f,_),...M(f,w),..._.readings.flatMap(x=>n(x,D))]}}),71512:(function(C,P,t){t.d(P,{Lo:()=>i,mc:()=>e,uQ:()=>r});var h=t(95538),E=t(49186),v=t(21628),b=t(
56566),O=t(3817),g=t(43056);const m=.03,p=1e6;function o({mean:n,interval:s,isShare:c}){if(!s||s[0]===s[1])return"";const[u,M]=s,l=w=>{const _=(0,g.lP)(c?Math.min(1,Math.abs(w)):w,c);return c&&!_.includes(
".")?`${_}.0`:_};if(u<0&&M>0)return` (95% interval: a fall of ${l(u)} to a rise of ${l(M)})`;const[d,f]=(n??0)<0?[M,u]:[u,M];return` (95% interval ${l(d)} to ${l(f)})`}function r(n,s){const{check:c,now:u,
before:M,isShare:l,isLowerBetter:d}=n,f=s&&c!==E.c9?`The score of ${(0,v.aY)(c,O.EV)}`:"Score",w=(0,h.P)(u,M);if(w===0)return`${f} stayed at ${(0,g.Ru)(u,l)}${o(n)}.`;const _=`${w<0?"fell":"rose"} ${(0,g.
k0)(w,l)}`,y=`from ${(0,g.Ru)(M,l,[u])} to ${(0,g.Ru)(u,l,[M])}`,T=d?", where lower is better":"";return`${f} ${_}, ${y}${o(n)}${T}.`}function a(n){return(0,b.vP)(Number(Math.ceil(n).toPrecision(2)))}
function e({detectable:n,isShare:s}){return!n||s&&n>=1?"any size":`up to ${(0,g.k0)(n,s)}`}function i(n){const{cases:s,detectable:c,isShare:u,before:M,hasMoved:l}=n;if(!l)return"";if(!c)return`With on\
ly ${(0,b.hS)(s,"case")} in common, this run could have missed a drop of any size.`;const d=`This run could have missed a drop of ${e(n)}.`,f=m*(u?1:Math.abs(M)),w=s*(c/f)**2;if(c<=f||!(w<p))return d;
const _=u?(0,g.k0)(f,!0):`${(0,g.lP)(f,!1)} (3%)`;return`${d} About ${a(w)} cases would show one of ${_}.`}}),21302:(function(C,P,t){t.d(P,{ol:()=>b,ro:()=>O,sm:()=>p,uG:()=>m});var h=t(18331),E=t(16152),
v=t(56566);const b={"no-baseline":"the suite has no baseline",untracked:"git does not track the case or its output","no-output":"the baseline has no finished output for the case","grader-error":"the g\
rader failed at the baseline",position:"the case has no `id`, and another may have stood in its position"};function O({unknownCounts:o}){return[...o.values()].reduce((r,a)=>r+a,0)}function g(o,r){const a=O(
o);if(a===0)return;const e=(0,v.hS)(a,"case has no baseline of its own","cases have no baseline of their own"),i=a===1?"it":"they",n=(0,E.Cu)(r)?", unless some trials there are known":"",s=(0,E.ti)(r)?
`so ${i} must pass${n}`:"so a regression there cannot be seen",c=Array.from(o.unknownCounts,([u,M])=>M===a?b[u]:`${b[u]} (${(0,v.vP)(M)})`);return`${e}, ${s}: ${c.sort().join("; ")}.`}function m(o,r){
const a=(0,E.ti)(o.rules);return"whyNone"in o.baseline?`There is no baseline, ${a?"so every case must pass":"so regressions cannot be seen"}: ${o.baseline.whyNone}.`:g(r,o.rules)}function p(o,r){const[
a]=o.split(` ${h.T}`);return r?`${a} This run was stored. Later runs are compared with it, and by default its failures do not block them.`:`${a} This run was stored, but no case passes in it.`}}),48463:(function(C,P,t){
t.d(P,{T:()=>b,k:()=>O});var h=t(21628),E=t(40136),v=t(56566);const b=1e4;function O(g,m){const p=(0,v.au)(g,m,"results.jsonl lists every id (see --report-dir).");return new E.yo(`\`--case\`: there is n\
o case ${(0,h.aY)(g)}`,p)}}),47006:(function(C,P,t){t.d(P,{t8:()=>M,CC:()=>l,bR:()=>d});var h=t(21628),E=t(53291),v=t(3817),b=t(4424),O=t(1766),g=t(11651),m=t(23194);const p=60,o=12,r={"parse-error":"\
not valid JSON","duplicate-key":"a repeated key",truncated:"truncated at the token limit",refused:"refused, or stopped by a filter",incomplete:"never finished","provider-error":"an error from the prov\
ider","expected-set-definition":"`expected` is not a set","invalid-text-chunks":"`chunks` is not a list of text"};function a(f){return(0,O.Gv)(f)?typeof f.name=="string"?(0,h.aY)(f.name,60):"an object":
(0,h.aY)(typeof f=="string"?f:(0,h.VH)(f),60)}function e(f){return f.replace(/^(?:is|has) /,"")}function i(f,w){const{path:_,expected:y,actual:T,member:D,matcher:x}=f,$=_.slice(0,_.lastIndexOf("/"));if(D){
const V=$?` in ${(0,h.kV)($)}`:"";return`${D} ${a(y??T??null)}${V}`}if(_==="")return e(w);if(y===void 0||T===void 0){const V=T===void 0;return/\/\d+$/.test(_)?`${$?(0,h.kV)($):"the list"} is too ${V?"\
short":"long"}`:`${V?"missing":"extra"} ${(0,h.kV)(_)}`}return!(!x&&!(0,g.vX)(y)&&!(0,g.vX)(T))||(0,O.QP)(y)===(0,O.QP)(T)?`${(0,h.kV)(_)} differs`:`${(0,h.kV)(_)} is ${(0,O.go)(T)}, not ${(0,O.go)(y)}`}
function n(f){const{expected:w=[],answered:_=[],areMembers:y}=(0,m.KY)(f)?.labels??{},T=[...w,..._].map(j=>(0,b.T)(j));if(y||T.length<2)return;const D=T.every(j=>typeof j=="string"),[x,$]=T.map(j=>(0,h.
aY)(D?j:(0,h.VH)(j),60));return`expected ${x} \u2192 got ${$}`}function s(f,w){const{message:_,differences:y=[],patterns:T}=w,D=y.slice(0,p),x=T??D.map($=>i($,_));return x.length>0?[...new Set(x)].slice(
0,o):[(f&&r[f])??e(_)]}const c=2e4;function u(f){const w=f.leadResult,_=w?.details?.explanation();if(!w||!_)return[];const y=n(w),T=y?[y]:s(w.reason,_),D=f.failingChecks();return D.length===0||(0,v.NO)(
D).length>0?T:T.map(x=>`${x} (check ${(0,h.aY)(w.check,v.EV)})`)}function M(f,w){const{size:_,caseAt:y}=w,T=(0,E.CI)(w,u),D=new Map,x=ut=>{if(!D.has(ut)&&D.size>=c)return;const ot=D.get(ut)??{text:ut,
mentions:0};return D.set(ut,ot),ot.mentions++,ot},$=f.map(ut=>T(ut).map(x).filter(ot=>ot!==void 0)),j={text:"other failures",mentions:0},V=[],z=new Array(f.length>0?_:0);for(const[ut,ot]of f.entries()){
const mt=$[ut],[et=j]=mt.sort((K,F)=>F.mentions-K.mentions);if(!et.pattern){const K=y(ot),F=K.leadResult,I=F!==void 0&&n(F)!==void 0;et.pattern={text:et.text,isLabelPair:I,count:0,example:K},V.push(et.
pattern)}et.pattern.count++,z[ot]=et.pattern}return V.sort((ut,ot)=>ot.count-ut.count),{patterns:V,patternAt:ut=>z[ut]}}function l(f,w){const _=[],y=f.slice(0,w);for(let T=0;T<w;T++)for(const D of y)T<
D.length&&_.push(D[T]);return _.slice(0,w)}function d(f,{patternAt:w},_){if(f.length<=_)return[...f];const y=new Map;for(const $ of f){const j=y.get(w($))??[];y.set(w($),j),j.length<_&&j.push($)}const T=$=>$?.
count??0,x=[...y].sort(([$],[j])=>T(j)-T($)).map(([,$])=>$);return l(x,_)}}),87177:(function(C,P,t){t.d(P,{$c:()=>b,D0:()=>O,lT:()=>h,ph:()=>E,sr:()=>v});function h({blocks:g}){return g.length>0}function E({
groups:g}){return g.flatMap(({level:m,cases:p})=>m==="error"?p:[])}function v({blocks:g}){return[...new Set(g.map(({rule:m})=>m))]}function b({figures:g}){const m=g.breaches.metrics.standing().map(({cause:p})=>p);
return new Set(m.flatMap(p=>"reading"in p?[p.reading]:[]))}function O(g){return g.toSorted((m,p)=>Number(h(p))-Number(h(m)))}}),44432:(function(C,P,t){t.d(P,{q:()=>$,S:()=>mt});var h=t(16307),E=t(22085),
v=t(15186),b=t(24985),O=t(16152),g=t(87685),m=t(99969),p=t(21343);const o=1,r=2,a=[],e={name:"regressed",rule:m.y0.regressed};function i({rule:et},K){return K.checks().flatMap(F=>et.blames?.(F,K)?[F.name]:
[])}class n{constructor(K,F,I){this.comparison=K,this.figures=I,this.eventful=[],this.blocking=[];const R=new Set(F.staleCases);this.reruns=new Map(F.reruns);const H={comparison:K,limits:F.rules,staleSources:F.
staleSources,hasOnlyChecksWaived:U=>this.cover(e,U)[0]?.check!==void 0,hasFallen:I.hasFallen,isStale:({id:U})=>R.has(U),isLifted:U=>(0,b.u2)(this.rerunsOf(U))};this.hasWaivers=F.waivers.length>0,this.
hasCheckWaivers=F.waivers.some(({check:U})=>U!==void 0),this.matcher=new p.j(F.waivers),this.isMarked=new Uint8Array(K.size),this.objections=(0,O.IW)(F,K).map(U=>({...U,marks:new Uint8Array(K.size),count:this.
breachesOf(U)?.standing().length??this.countFiles(U,H)})),this.hasBreaches=(0,g.i)(I);const Y=this.hasBreaches||this.objections.some(({rule:U})=>U.seesSteadyCases);for(const U of Y?this.isMarked.keys():
K.unsteady)this.weigh(K.at(U),H),this.isUneventful(U)||this.eventful.push(U);for(const U of this.objections){const Z=U.count>0&&(U.rule.blocks?.(U.count,H)??!0),S=this.blocking.some(({name:J})=>J===U.
name);Z&&(!S||U.isOfChecks)&&this.blocking.push(U)}this.blocks=this.blocking.map(({name:U,rule:Z,count:S})=>({rule:U,count:S,headline:J=>Z.headline(J,F.rules)}))}breachesOf({name:K,rule:F}){return F.isOfFigures?
this.figures.breaches[K]:void 0}countFiles({name:K,rule:F},I){return(F.objectsToFiles?.(I)??[]).filter(H=>!this.waiverFor(K,H)).length}cover(K,F){const I=this.breachesOf(K)?.culpritsAt(F.index);if(I){
const Z=I.flatMap(({waiver:S})=>S??[]);return Z.length===I.length?Z:a}if(!this.hasWaivers)return a;const{id:R}=F,H=this.matcher.find(K.name,R);if(H)return[H];if(!this.hasCheckWaivers)return a;const Y=i(
K,F),U=Y.flatMap(Z=>this.matcher.find(K.name,R,Z)??[]);return U.length===Y.length?U:a}weigh(K,F){for(const I of this.objections){const R=this.breachesOf(I);if(!(R&&R.culpritsAt(K.index).length>0)&&!I.
rule.objectsTo?.(K,F))continue;const Y=this.cover(I,K).length>0;I.marks[K.index]=Y?r:o,!Y&&!R&&I.count++,this.isMarked[K.index]=1}}rerunsOf(K){return this.reruns.size>0?this.reruns.get(K.id):void 0}waiverFor(K,F){
return this.matcher.find(K,F)}isUneventful(K){return this.comparison.isSteady(K)&&!this.isMarked[K]}treatsAlike(K,F){return this.isUneventful(K)&&this.isUneventful(F)?!0:this.hasBreaches||this.hasCheckWaivers||
this.reruns.size>0?!1:this.objections.every(({marks:I})=>I[K]===I[F]&&I[K]!==r)}blockersOf({index:K}){if(!this.isMarked[K])return a;const F=[];for(const{name:I,marks:R}of this.blocking)R[K]===o&&!F.includes(
I)&&F.push(I);return F}objectionsTo(K){return this.blocking.filter(({marks:I})=>I[K.index]===o).map(I=>{const H=this.breachesOf(I)?.culpritsAt(K.index)?.flatMap(({breach:Z})=>Z.check??[]),U=(K.namesChecks?
H??i(I,K):[]).filter(Z=>!this.matcher.find(I.name,K.id,Z));return{rule:I.name,checks:U}})}culpritsOf({index:K}){if(!this.isMarked[K])return a;const F=Object.values(this.figures.breaches).flatMap(R=>R.
culpritsAt(K)),I=({waiver:R})=>+(R!==void 0);return F.sort((R,H)=>I(R)-I(H)||R.rank-H.rank)}waiversOf(K){if(!this.hasWaivers||!this.isMarked[K.index])return a;const F=this.objections.filter(({marks:I})=>I[K.
index]===r);return[...new Set(F.flatMap(I=>this.cover(I,K)))]}}var s=t(21628),c=t(53291),u=t(66512),M=t(47006),l=t(80839);const d=1e3,f=10,w=["regressed","fell","error","pending","added-failing","new-\
check","failing",...l.Uh];function _(et,K){return et.map(I=>{const[R]=K(I).culprits();return{index:I,rank:R?.rank??Number.MAX_SAFE_INTEGER}}).sort((I,R)=>I.rank-R.rank).map(({index:I})=>I)}function y(et,K){
const{caseAt:F}=et,I=(0,c.CI)(et,N=>({result:N,standings:[(0,l.YP)(N)??[],(0,l.OJ)(N)].flat()})),R=new Map;let H=0,Y=0;for(const N of K.eventful){const{result:B,standings:q}=I(N);B.waivers.length>0&&H++,
B.isWaived&&B.change==="regressed"&&Y++;for(const at of q){const pt=R.get((0,l.IQ)(at))??{...at,indexes:[]};R.set((0,l.IQ)(at),pt),pt.indexes.push(N)}}const U=[...R.values()].sort((N,B)=>(0,l.IQ)(N)-(0,l.
IQ)(B));for(const N of U)N.level==="error"&&K.hasBreaches&&(N.indexes=_(N.indexes,F));const Z=U.filter(({topic:N})=>w.includes(N)),S=Z[0]?.level??null,J=Z.filter(({level:N})=>N===S).flatMap(({topic:N,
indexes:B})=>N==="fell"?B.filter(q=>F(q).fails):B),W=(0,M.t8)(J,et),X=U.map(({topic:N,level:B,indexes:q})=>({topic:N,level:B,count:q.length,cases:q.slice(0,d).map(F),sample:(N==="fell"?q.slice(0,f):(0,M.
bR)(q,W,f)).map(F)}));return{...W,groups:X,patternsAmong:S,waived:H,waivedRegressions:Y}}var T=t(21302),D=t(51015);function x({facts:et,editsOf:K}){if(!et.redactedEdits)return K;const F=new Map(et.redactedEdits);
return({id:I})=>F.get(I)??E.qG}function $(et){const{facts:K,head:F,baseline:I}=et,R=x(et),{untracked:H,withoutHistory:Y}=K,U="whyNone"in K.baseline,Z={...K.gaps,untracked:H,withoutHistory:Y,hasNoResults:U};
return new h.U(F,I,{gaps:Z,editsOf:R,listsChecks:!!K.checks})}function j({facts:et,baseline:K}){return!K||"whyNone"in et.baseline?null:{...et.baseline,total:K.total,pass:K.passed}}function V({staleSources:et,
rules:K},F){return et.map(I=>{const R=F.waiverFor("stale",I);return{message:`This source changed and the outputs did not, so they may be stale. ${R?`Waived: ${(0,s.aY)(R.reason)}`:"Record them again, \
or waive `stale` if they come out the same."}`,location:{file:I},blocksAs:!R&&K.failOn.includes("stale")?"stale":void 0}})}function z({staleCases:et=[],rules:K}){return et.length===0||K.failOn.includes(
"stale")?[]:[{message:`${(0,m.GV)(et.length)}: ${(0,s.E5)(et)}. Run \`gradegate record\`.`}]}function ut({rules:et},{tags:K,counts:F}){const I=et.criticalTags.filter(R=>!K.some(([H])=>H===R));return I.
length===0||F.total===0?[]:[{message:`\`critical-tags\`: no case has ${(0,s.E5)(I)}. Is it misspelt?`}]}function*ot({size:et,caseAt:K}){for(let F=0;F<et;F++)yield K(F)}async function mt(et){const K=(0,D.
m)(et),{facts:F}=K,I=$(K),R=await(0,g.T)(I,F),H=new n(I,F,R),Y=(0,c.qz)(I,H),{groups:U,patterns:Z,patternsAmong:S,patternAt:J,waived:W,waivedRegressions:X}=y(Y,H);return{name:F.name,grader:F.grader,graderOf:N=>F.
checks?.find(({name:B})=>B===N)?.grader??"",termsOf:N=>F.terms?.find(([B])=>B===N)?.[1],isImported:F.isImported===!0,acceptableChecks:F.acceptableChecks??[],baseline:j(K),withoutBaseline:(0,T.uG)(F,I),
casesWithoutBaseline:(0,T.ro)(I),rules:F.rules,blocks:H.blocks,counts:I.counts,worsened:I.worsened,uncompared:I.uncompared,checks:I.checks,waived:W,isRedacted:F.redactedEdits!==void 0,waivedRegressions:X,
hasTask:"task"in F.options,hasConfirm:"confirm"in F.options,recording:F.recording,stats:I.stats,comparison:I,figures:R,hasTrials:I.hasTrials,tags:I.tags,groups:U,patterns:Z,patternsAmong:S,patternOf:({
index:N})=>J(N),notes:[...V(F,H),...z(F),...(0,u.gY)(F,I,R,H.blocks),...F.notes,...ut(F,I)],untracked:new Set(F.untracked),waiving:F.waiving,traces:K.traces??{head:[],baseline:[]},...Y,cases:()=>ot(Y),
fallOf:N=>(0,v.OP)(I.scorer.scorePairs(N))}}}),80839:(function(C,P,t){t.d(P,{HW:()=>m,IQ:()=>e,MM:()=>a,OJ:()=>r,Uh:()=>v,YP:()=>o});var h=t(45764);const E=["stale","regressed","fell","removed","lost-\
check","error","pending","added-failing","new-check","failing","past-limit","worsened","blocked","waived","lifted","expected-changed","input-changed","fewer-trials","fixed","flaky","already-skipped","\
already-error","already-failing"],v=["already-skipped","already-error","already-failing"],b=["error","warning",null,"notice"];function O(i){const{status:n,statusBefore:s,change:c,news:u}=i;if(c==="reg\
ressed"||c==="removed"||c==="fixed")return c;if(n!=="pass")return(n==="error"||n==="pending")&&n!==s?n:u.hasNewError?"error":u.hasNewPending?"pending":u.failsNewCheck?"new-check":c===null?"failing":c===
"added"?"added-failing":(0,h.wy)(i.now,i.before)?"already-skipped":n==="error"?"already-error":"already-failing"}function g(i,{now:n}){return i==="removed"?n!==void 0:i==="expected-changed"||i==="wors\
ened"||i==="stale"}function m(i){return i==="score-drop"||i==="case-drop"||i==="metrics"}function p(i){const n=i.blockedBy.filter(u=>!g(u,i));if(n.length===0||!n.every(m))return;const s=i.culprits().filter(
({waiver:u})=>!u);return n.includes("case-drop")||s.some(({before:u})=>u!==void 0)?"fell":i.fails?void 0:"past-limit"}function o(i){const n=p(i)??O(i),s=v.some(c=>c===n);if(i.blockedBy.some(c=>!g(c,i)))
return!n||n==="fixed"?{topic:"blocked",level:"error"}:{topic:s?"failing":n,level:"error"};if(i.waivers.length>0)return{topic:"waived",level:"warning"};if(i.isLifted)return{topic:"lifted",level:"warnin\
g"};if(!(!n||s&&i.worsened))return n==="fixed"?{topic:n,level:null}:{topic:n,level:s?"notice":"warning"}}function r(i){const n=[],s=(u,M)=>{i.blockedBy.includes(M)?n.push({topic:u,level:"error"}):i.waivers.
some(l=>l.rule===M)||n.push({topic:u,level:"warning"})};if(i.blockedBy.includes("stale")&&n.push({topic:"stale",level:"error"}),i.news.hasLost&&s("lost-check","removed"),(i.worsened&&p(i)!=="fell"||i.
blockedBy.includes("worsened"))&&s("worsened","worsened"),i.expectedChanged){const u=i.blockedBy.includes("expected-changed")?"error":"warning";n.push({topic:"expected-changed",level:u})}return i.inputChanged&&
!i.blockedBy.includes("stale")&&n.push({topic:"input-changed",level:"warning"}),i.now&&i.trials<i.trialsBefore&&n.push({topic:"fewer-trials",level:"warning"}),i.flaky&&n.push({topic:"flaky",level:null}),
n}function a(i){const n=o(i),s=r(i),c=s.find(({level:u})=>u==="error");return n?.level==="error"?n:c??n??s[0]}function e(i){return i?b.indexOf(i.level)*E.length+E.indexOf(i.topic):b.length*E.length}}),
51015:(function(C,P,t){t.d(P,{m:()=>r});var h=t(45764),E=t(15186),v=t(16152),b=t(70886),O=t(21628),g=t(23194);const m=a=>(0,h.YX)(a)||!!a.score;function p(a,e){const{failOn:i,metrics:n=[]}=a,s=i.includes(
"score-drop")||n.some(b.r5);if((0,v.ks)(a)||!s&&!i.includes("case-drop"))return({shownTrial:l})=>e?l.checks().filter(h.YX):[];const c=l=>(0,b.r5)(l)&&l.metric!=="score"&&l.metric!=="pass-rate",u=s?m:h.
YX,M=n.some(c)?E.RN:u;return l=>(0,g.qS)(l).filter(M)}function o(a,e){const i=new Set(a.checkNames);for(const n of a.cases()){for(const{check:s}of e(n))i.delete(s);if(i.size===0)break}return[...i]}function r(a){
const{baseline:e,head:i,facts:n}=a;if(!e||"whyNone"in n.baseline||e.passed>0||i.total===0)return a;const s=e.checkNames.length>1,c=o(e,p(n.rules,s));if(c.length===0&&e.total>0)return a;const u=s?c.filter(
f=>f!==g.Db):[],M=u.length>0?`, where nothing passes ${(0,O.E5)(u)}`:"",l=`no case passes on ${n.baseline.label}${M}`,d=!n.gaps?.hasOtherIds;return{...a,baseline:d?e:void 0,facts:{...n,baseline:{whyNone:l}}}}}),
27495:(function(C,P,t){t.d(P,{I:()=>p});var h=t(11502),E=t(97996),v=t(54283),b=t(41309),O=t(17968),g=t(27412);const m="Cases have no `id` and no `input`, so they are known by position: inserting one m\
akes the rest look changed. Give them ids.";class p{constructor(r,a){this.job=r,this.builder=a,this.recordCount=0,this.firstRecords=new Map,this.recordPositions=new g.V;const e=r.isJoined?"cases":"bot\
h",{fields:i,cellLists:n}=r;this.checkRoles=new v.oZ({fields:i,option:"fields",holds:e,cellLists:n},r.checks),this.roles=this.checkRoles.main,this.repeats=new O.z(s=>a.idAt(s)),this.identity=new h.l(this.
roles,(s,c)=>{const u=a.positionOf(s);return u!==void 0&&this.repeats.has(u,c)})}positionOfRecord(r){const a=this.recordPositions.get(r)-1;return a<0?void 0:a}isToBeGraded(r){const{job:a}=this;return!a.
shard&&!a.isWanted||(0,b.J)(a,this.builder.idAt(r))}claim(r,a,e){this.repeats.claim(r,a,e),this.recordPositions.set(this.recordCount++,r+1)}readRecord(r,a){const{roles:e,builder:i}=this,n=e.typed(r),s=e.
trialOf(n,a),c={file:a,line:n.line},u=i.idCount,M=i.addId(this.identity.idOf(n,s,a));if(this.claim(M,s,c),!this.isToBeGraded(M))return;const l=e.expectationOf(n);i.addCase(M,c,l.tags);const d={expected:i.
caseValues.put(l.expected),input:i.caseValues.put(l.input)},f=M<u;return{position:M,expectation:l,stored:d,record:r,typed:n,file:a,isRepeat:f}}async read(r,a){const{job:e,identity:i}=this;await(0,E.w)(
e.cases,{sought:this.checkRoles.sought,encoding:e.encoding,shortcut:a,beginFile:s=>this.firstRecords.set(s,this.recordCount),progress:e.workspace.progress,unreadable:s=>{e.onUnreadable(s),i.skip(),this.
recordCount++},visit:(s,c)=>{const u=this.readRecord(s,c);return u&&r(u)}});const n=i.positional;return n?[{message:m,location:{file:n}}]:[]}}}),54283:(function(C,P,t){t.d(P,{Ds:()=>m,L6:()=>g,_j:()=>p,
m_:()=>O,oZ:()=>o});var h=t(29061),E=t(84e3),v=t(5096);const b=1e3,O={expected:!1,readings:{expected:"text",answer:"text"}};function g(r){return{...{role:void 0,value:void 0,ended:void 0,fault:void 0},
path:[],hintIfAbsent:r}}function m({outputs:r,isPerTrial:a},e){return r[a?e:0]??g("Its record has fewer outputs for this check than for another.")}function p(r,a){return{outputs:a.outputsOf(r),isPerTrial:a.
hasWildcard}}class o{constructor(a,e){this.rules=a,this.byRules=new Map,this.byCheck=new WeakMap;const i=e.find(({fields:s,expected:c})=>!s&&c===void 0);this.main=this.rolesWith(a.fields,i?(0,v.hN)(i):
O);const n=[this.main,...e.map(s=>this.rolesOf(s))];this.areAllAlike=n.every(s=>s===this.main),this.sought={...this.main.sought,keys:[...new Set(n.flatMap(({sought:s})=>s.keys))],gradedKeys:[...new Set(
n.flatMap(({sought:s})=>s.gradedKeys))]},this.needsEveryRecord=a.fields.checks!==void 0||e.some(({fields:s,grader:c})=>s?.expected!==void 0||c.isUsers)}rolesWith(a,e,i){const n=JSON.stringify([a,e,i]);
this.byRules.size>b&&this.byRules.clear();const s=this.byRules.get(n)??new E.Y({...this.rules,fields:a,needs:e,ofCheck:i});return this.byRules.set(n,s),s}rolesOf(a){const e=this.byCheck.get(a);if(e)return e;
const i=(0,h.m$)(this.rules.fields,a.fields),n=this.rolesWith(i,(0,v.hN)(a),a.fields);return this.byCheck.set(a,n),n}dependsOnGrader(a,{expected:e,fault:i}){return a.shape==="row"||e===void 0||i!==void 0}needsRecord(a,e){
return this.needsEveryRecord||e.fault||e.hintIfAbsent?!0:!this.areAllAlike&&this.dependsOnGrader(a,e)}expectationFor(a,e,i){const s=e&&(a.fields||this.dependsOnGrader(e,i))?this.rolesOf(a):this.main,c=e&&
s!==this.main?s.expectationOf(s.typed(e)):i;return a.expected===void 0?c:{...c,expected:a.expected,hintIfAbsent:void 0}}outputsFor(a,e,i){const n=a.fields||e.shape==="row"?this.rolesOf(a):this.main;return n===
this.main?i:p(n.typed(e),n)}}}),84679:(function(C,P,t){t.d(P,{O:()=>v,UX:()=>O,hy:()=>E,wr:()=>b});var h=t(24464);function E(g,m,{at:p=m.at,renames:o}){const{check:r,status:a,reason:e,score:i,isLowerBetter:n,
role:s}=m;return{check:o?.get(r)??r,status:a,reason:e,score:i,isLowerBetter:n,at:p,details:g.details.putText(m.details?.text,a==="pass"),criteria:g.caseValues.copy(m.criteria),observation:g.caseValues.
copy(m.observation),role:s,output:g.outputValues.copy(m.output)}}function v(g,m,p,o){g.addTrial(m,{expected:g.caseValues.copy(p.expected),input:g.caseValues.copy(p.input),role:p.role,output:g.outputValues.
copy(p.output),ended:g.outputValues.copy(p.ended),usage:p.usage,results:p.checks().map(r=>E(g,r,o))})}function b(g,m,p,o){const r=new h.r(g),a=[];for(const e of m){const i=r.addId(e),n=r.hasTrials(i)?
void 0:p(e);if(!n)continue;r.addCase(i,n.at,n.tags);const s={renames:o?.(e)};for(const c of n.trials())v(r,i,c,s);a[i]=n.passesNeeded}return r.finish((e,i)=>a[i])}function*O(...g){for(const m of g)for(let p=0;p<
m.idCount;p++)yield m.idAt(p)}}),14039:(function(C,P,t){t.d(P,{O:()=>Us});var h=t(65344),E=t(63282),v=t(5096),b=t(57032),O=t(1766);function g(bt){return{expected:bt,input:void 0,tags:[],fault:void 0,hintIfAbsent:void 0}}
class m{constructor(L,G,st){this.check=L,this.watches=G,this.goesByKeys=st}static for(L,G){const st=G.filter(Pt=>(Pt.check??L.name)===L.name),rt=(0,v.cP)(L)&&st.some(({subject:Pt})=>Pt==="labels"),ct=st.
flatMap(({path:Pt})=>Pt??[]);if(!rt&&ct.length===0)return;const wt=ct.every(Pt=>Pt.lastIndexOf("/")<=0);return new m(L,G,wt&&!rt)}observe({tape:L,node:G},st,rt){if(this.last&&L.hasKeys(G,this.last.keys))
return this.last.observation;const ct=L.valueAt(G),wt=(0,b.l)(this.watches,this.check,g(ct),{grade:st,answer:ct}),Pt=rt.putObservation(wt);return this.goesByKeys&&(0,O.Gv)(ct)&&(this.last={keys:Object.
keys(ct).map(xt=>Buffer.from(xt)),observation:Pt}),Pt}}function p(bt){const{grader:L,at:G,expected:st,fields:rt,isNegated:ct,tags:wt,extract:Pt,extractExpected:xt}=bt;return L.isUsers||L.isLowerBetter||
(0,v.MU)(bt)==="text"||st!==void 0||rt||ct||wt?!1:(G??[]).every(Rt=>Rt.isWellFormed())&&Pt.length===0&&xt.length===0}const o=()=>{};function r(bt,L){const G={expected:L,answer:L,text:void 0,input:void 0};
return bt.checkExpected?.(L)??bt.grade(G)}function a({check:{grader:bt,at:L},keys:G},st,rt){if(!st)return bt.gradeOfEqual?.(L?o:rt);const{tape:ct}=st;let{node:wt}=st;for(const Pt of G)if(wt=ct.memberOf(
wt,Pt),wt<0)return;return bt.gradeOfEqual?bt.gradeOfEqual(L?o:rt):r(bt,ct.valueAt(wt))}class e{constructor(L,G){this.plan=L,this.builder=G,this.needsExpected=L.some(({check:st,keys:rt,observer:ct})=>rt.
length>0||ct||!st.grader.gradeOfEqual)}static under({job:L,builder:G}){const{checks:st,readOwnChecks:rt,watches:ct}=L;if(st.length===0||rt||!st.every(p)||ct.some(({subject:Pt})=>Pt==="tokens"))return;
const wt=st.map(Pt=>({check:Pt,keys:(Pt.at??[]).map(xt=>Buffer.from(xt)),observer:m.for(Pt,ct)}));return new e(wt,G)}passOf(L,G){const{role:st,answerText:rt}=L.record,ct=this.needsExpected?L.expectation():
void 0;if(this.needsExpected&&!ct)return;const wt=[];for(const Pt of this.plan){const xt=a(Pt,ct,rt);if(xt?.status!=="pass")return;wt.push(xt)}return{expected:ct,grades:wt,at:G,role:st}}observationOf(L,{
expected:G,grades:st}){const{observer:rt}=this.plan[L];return G&&rt?.observe(G,st[L],this.builder)}isAsLast(L,G){const{grades:st,at:rt,role:ct}=G;if(L.role!==ct||L.file!==rt.file)return!1;for(let wt=0;wt<
st.length;wt++)if(st[wt]!==L.grades[wt]||this.observationOf(wt,G)!==L.results[wt]?.observation)return!1;return!0}addTrial(L,G,st){const{builder:rt,last:ct}=this,{grades:wt,at:Pt,role:xt}=G;if(ct&&this.
isAsLast(ct,G)){ct.shared??=rt.share(ct.results,xt),rt.addTrialWith(ct.shared,L,Pt.line,st);return}const Lt=this.plan.map(({check:Vt},Ft)=>{const se=rt.resultOf(Vt.name,wt[Ft],Pt);return se.observation=
this.observationOf(Ft,G),se}),{input:Rt,expected:Wt,output:Ht}=st;rt.addTrial(L,{input:Rt,expected:Wt,role:xt,output:Ht,ended:0,results:Lt}),this.last={grades:wt,results:Lt,role:xt,file:Pt.file,shared:void 0}}}
const i=10,n=32,s=34,c=44,u=125,M=1024;function l({idKey:bt="id"}){return Buffer.from(`${JSON.stringify(bt)}:`)}function d(bt,L,G){const st=Math.min(bt.length,L+M);for(let rt=L;rt<st&&bt[rt]!==i;rt++){
let ct=0;for(;ct<G.length&&bt[rt+ct]===G[ct];)ct++;if(ct===G.length)return rt+ct}return-1}function f(bt,L,G){let st=d(bt,L,G);if(st<0)return;bt[st]===n&&st++;const rt=bt[st]===s;rt&&st++;for(let ct=st;ct<
bt.length&&bt[ct]!==i;ct++){const wt=bt[ct];if(rt?wt===s:wt===c||wt===u)return{bytes:bt,start:st,end:ct}}}const w=-1,_=String.raw`[^"\\\0-\x1f]*`,y=String.raw`${_}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${_})*`,
T=String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`,D=/(?:^|[ ,:[])"/;function x(bt){return bt.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function $({isString:bt,twin:L}){return bt?L===
void 0?y:_:T}function j(bt,L){const G=new Map;let st="",rt=0;for(const ct of L.toSorted((wt,Pt)=>wt.start-Pt.start)){const{twin:wt}=ct;st+=x(bt.slice(rt,ct.start)),wt===void 0?st+=`(?:${$(ct)})`:G.has(
wt)?st+=`(?:\\${G.get(wt)})`:(G.set(wt,G.size+1),st+=`(${$(ct)})`),rt=ct.end}return new RegExp(`^${st}${x(bt.slice(rt))}$`)}class V{constructor(L,G,st){this.pattern=L,this.firstKeyStart=G,this.landmarks=
st}static of(L,G,st){const rt=[];let ct=0;for(const[wt,{keyStart:Pt,start:xt,end:Lt,slots:Rt}]of st.entries()){const Wt=L.slice(Pt,xt);if(L.indexOf(Wt,ct)!==Pt||D.test(Wt))return;const Vt=st[wt+1]?.keyStart??
L.indexOf(`
`),se=G.filter(te=>te.start>=xt&&te.end<=Lt).reduce((te,de)=>te-de.end+de.start,Lt-xt);rt.push({text:Wt,leastLength:se,gap:Vt-Lt,slots:Rt}),ct=xt}return new V(j(L,G),L.indexOf('"')+1,rt)}match(L,G,st){
if(!this.pattern.test(L))return!1;const{landmarks:rt}=this;for(let wt=0;wt<st.length;wt++)st[wt]=w;let ct=this.firstKeyStart;for(let wt=0;wt<rt.length;wt++){const Pt=rt[wt],xt=ct+Pt.text.length,Lt=wt+
1<rt.length?rt[wt+1]:void 0;ct=Lt?L.indexOf(Lt.text,xt+Pt.leastLength):G;for(const Rt of Pt.slots)st[Rt]=xt,st[Rt+1]=ct-Pt.gap}return!0}}const z=100,ut=2e3,ot=1/8;class mt{constructor(){this.kept=[],this.
linesToReview=z,this.wantsAnother=!1}get isEmpty(){return this.kept.length===0}countLine(){--this.linesToReview===0&&this.review()}review(){const L=this.kept.filter(({matches:G})=>G>=ut*ot);L.sort((G,st)=>st.
matches-G.matches),this.kept=L.map(({layout:G})=>({layout:G,matches:0})),this.linesToReview=ut,this.wantsAnother=!0}match(L,G,st){for(const rt of this.kept)if(rt.layout.match(L,G,st))return rt.matches++,
!0;return!1}add(L){this.wantsAnother=!1,L&&this.kept.push({layout:L,matches:0})}}var et=t(77288),K=t(4424);const F=34,I=92,R=44,H=58,Y=32,U=123,Z=91,S=2,J=110,W=114,X=116,N=117,B=48,q=56,at=-1;function pt(bt,L){
for(let G=L;;G++){const st=bt[G];if(st===Y)continue;if(st!==I)return G;const rt=bt[G+1];if(rt!==J&&rt!==X&&rt!==W)return G;G++}}function it(bt,L,G){return bt[L+G]===F&&(G===0||bt[L]===I)}function tt(bt,L,G){
if(bt[L]===G)return L+1;const st=pt(bt,L);return bt[st]===G?st+1:at}function ht(bt,L){const G=bt[L+2]===B&&bt[L+3]===B&&bt[L+4]<q;return bt[L-1]!==I&&bt[L+1]===N&&!G}function yt(bt,L,G,st,rt,ct){let wt=rt;
for(let Pt=L;Pt<G;Pt++){const xt=bt[Pt];if(xt===st[wt]&&xt!==I&&(xt!==F||ct===0))wt++;else{if(st[wt]!==I||xt!==F&&xt!==I)return at;if(ct===0||st[wt+1]===N&&ht(bt,Pt)){if(xt===F)return at;wt++}else if(st[wt+
1]===xt)wt+=2;else return at}}return wt}class vt{constructor(L){this.tape=L,this.attempt=0,this.wasQuoted=!1,this.matchedIn=new Int32Array(L.start.length),this.starts=new Int32Array(L.start.length),this.
ends=new Int32Array(L.start.length)}endOf(L,G,st,rt){if(this.attempt++,this.wasQuoted=rt,!rt)return this.value(L,G,st,0);if(G[st]!==F)return at;const ct=this.value(L,G,pt(G,st+1),1);if(ct<0)return at;
const wt=pt(G,ct);return G[wt]===F?wt+1:at}twinHoles(L,G,st){return this.tape.scalarsIn(L).flatMap(rt=>{const ct={...this.tape.holeAt(rt,G),twin:rt},wt=ct.isString?1+Number(this.wasQuoted):0,Pt=this.starts[rt]+
wt-st;return[ct,{...ct,start:Pt,end:this.ends[rt]-wt-st}]})}value(L,G,st,rt){const{bytes:ct,start:wt,end:Pt}=this.tape,xt=wt[L],Lt=ct[xt];if(Lt===U||Lt===Z)return G[st]===Lt?this.container(L,G,st,rt):
at;const Rt=yt(ct,xt,Pt[L],G,st,rt);return this.starts[L]=st,this.ends[L]=Rt,Rt}container(L,G,st,rt){const{after:ct,keyStart:wt,keyEnd:Pt}=this.tape,xt=G[st],Lt=ct[L];let Rt=st+1;for(let Wt=L+1;Wt<Lt;Wt=
ct[Wt]){if(Wt>L+1&&(Rt=tt(G,Rt,R)),Rt<0)return at;Rt=pt(G,Rt);const Ht=xt===U?this.memberAt(L,G,Rt,rt):Wt;if(Ht<0)return at;if(xt===U){const Vt=Pt[Ht]-wt[Ht];if(Rt=tt(G,Rt+Vt+2*(1+rt),H),Rt<0)return at;
Rt=pt(G,Rt)}if(Rt=this.value(Ht,G,Rt,rt),Rt<0)return at}return tt(G,Rt,xt+S)}memberAt(L,G,st,rt){const{bytes:ct,after:wt,keyStart:Pt,keyEnd:xt}=this.tape;if(!it(G,st,rt))return at;const Lt=st+1+rt,Rt=wt[L];
for(let Wt=L+1;Wt<Rt;Wt=wt[Wt]){const Ht=xt[Wt];let Vt=Pt[Wt],Ft=Lt;for(;Vt<Ht&&ct[Vt]===G[Ft];Vt++)Ft++;if(!(Vt<Ht||!it(G,Ft,rt)))return this.matchedIn[Wt]===this.attempt?at:(this.matchedIn[Wt]=this.
attempt,Wt)}return at}}const Ct=34,kt=92,Bt=44,Kt=58,Jt=32,Qt=9,Zt=45,ne=43,re=46,Gt=48,oe=57,ue=123,fe=125,me=91,he=93,we=101,Le=117,Oe=32,ce=2**14,$e=64,Be=64,Yt=-1;function Te(bt){return Uint8Array.
from({length:256},(L,G)=>Number(bt(G)))}const je=Te(bt=>'"\\/bfnrt'.includes(String.fromCharCode(bt))),Ne=Te(bt=>"0123456789abcdefABCDEF".includes(String.fromCharCode(bt))),Ue=new Map(["true","false",
"null"].map(bt=>[bt.charCodeAt(0),Buffer.from(bt)]));function Ae(bt){return bt>Ct?bt!==kt:bt>=Jt&&bt!==Ct}function ie(bt,L){if(bt[L]>Jt)return L;let G=L;for(;bt[G]===Jt||bt[G]===Qt;)G++;return G}function Ee(bt,L){
let G=L;for(;bt[G]>=Gt&&bt[G]<=oe;)G++;return G>L?G:Yt}function We(bt,L){for(let G=L+1;;){for(;Ae(bt[G]);)G++;if(bt[G]!==kt)return bt[G]===Ct?G+1:Yt;const st=bt[G+1]===Le;if(!st&&je[bt[G+1]]!==1)return Yt;
if(G+=2,!!st){for(const rt=G+4;G<rt;G++)if(Ne[bt[G]]!==1)return Yt}}}function Ke(bt,L){if(bt[L]>oe){const st=Ue.get(bt[L]);if(!st)return Yt;for(let rt=1;rt<st.length;rt++)if(bt[L+rt]!==st[rt])return Yt;
return L+st.length}let G=bt[L]===Zt?L+1:L;if(G=bt[G]===Gt?G+1:Ee(bt,G),G>0&&bt[G]===re&&(G=Ee(bt,G+1)),G>0&&(bt[G]|Oe)===we){const st=bt[G+1]===ne||bt[G+1]===Zt;G=Ee(bt,st?G+2:G+1)}return G}class be{constructor(L){
this.top=L,this.bytes=Buffer.alloc(0),this.start=new Int32Array(ce),this.end=new Int32Array(ce),this.after=new Int32Array(ce),this.keyStart=new Int32Array(ce),this.keyEnd=new Int32Array(ce),this.keyHash=
new Int32Array(ce),this.size=0}scan(L,G){this.bytes=L,this.size=0;const st=this.value(L,G,0);return st<0?Yt:ie(L,st)}value(L,G,st){const rt=this.size++;if(this.size>=ce||st>$e)return Yt;const ct=L[G];
let wt;return ct===Ct?wt=We(L,G):ct===ue?wt=this.members(L,G,rt,st):ct===me?wt=this.items(L,G,st):wt=Ke(L,G),this.note(rt,G,wt)}note(L,G,st){return this.start[L]=G,this.end[L]=st,this.after[L]=this.size,
this.size<ce?st:Yt}items(L,G,st){let rt=ie(L,G+1);if(L[rt]===he)return rt+1;for(;;){if(rt=this.value(L,rt,st+1),rt<0)return Yt;if(rt=ie(L,rt),L[rt]!==Bt)return L[rt]===he?rt+1:Yt;rt=ie(L,rt+1)}}members(L,G,st,rt){
let ct=ie(L,G+1);if(L[ct]===fe)return ct+1;for(let wt=0;wt<Be&&L[ct]===Ct;wt++){const Pt=this.size;ct++,this.keyStart[Pt]=ct;let xt=0;for(let Rt=L[ct];Ae(Rt);Rt=L[++ct])xt=Math.imul(xt,31)+Rt|0;if(L[ct]!==
Ct)return Yt;this.keyEnd[Pt]=ct,this.keyHash[Pt]=xt;for(let Rt=st+1;Rt<Pt;Rt=this.after[Rt])if(this.keyHash[Rt]===xt)return Yt;if(ct=ie(L,ct+1),L[ct]!==Kt)return Yt;ct=ie(L,ct+1);const Lt=rt===0&&this.
top?this.top.visitMember(Pt,ct):0;if(Lt===0?ct=this.value(L,ct,rt+1):ct=this.note(this.size++,ct,Lt),ct<0)return Yt;if(ct=ie(L,ct),L[ct]!==Bt)return L[ct]===fe?ct+1:Yt;ct=ie(L,ct+1)}return Yt}scalarsIn(L){
return Array.from({length:this.after[L]-L},(st,rt)=>L+rt).filter(st=>{const rt=this.bytes[this.start[st]];return rt!==ue&&rt!==me})}holeAt(L,G){const st=this.bytes[this.start[L]]===Ct,rt=Number(st);return{
start:this.start[L]+rt-G,end:this.end[L]-rt-G,isString:st}}text(L){return this.bytes.toString("utf8",this.start[L],this.end[L])}valueAt(L){const G=this.text(L);return this.holdsOnlyStrings(L)?JSON.parse(
G):(0,K.T)(G)}holdsOnlyStrings(L){for(let G=L;G<this.after[L];G++){const st=this.bytes[this.start[G]];if(st!==Ct&&st!==me)return!1}return!0}memberOf(L,G){if(this.bytes[this.start[L]]!==ue)return Yt;const st=this.
after[L];for(let rt=L+1;rt<st;rt=this.after[rt])if(this.hasKey(rt,G))return rt;return Yt}hasKeys(L,G){if(this.bytes[this.start[L]]!==ue)return!1;const st=this.after[L];let rt=L+1;for(const ct of G){if(rt>=
st||!this.hasKey(rt,ct))return!1;rt=this.after[rt]}return rt===st}hasKey(L,G){const st=this.keyStart[L];if(this.keyEnd[L]-st!==G.length)return!1;for(let rt=0;rt<G.length;rt++)if(this.bytes[st+rt]!==G[rt])
return!1;return!0}}const ae=["id","expected","input","tags","answer","output"],Fe=ae.indexOf("expected"),Se=ae.indexOf("output"),Ce=-1,ye="custom_id",He=10,Ge=[];function Ve(bt){return bt.length===1&&
bt[0]!=="*"&&!/[^ -~]/.test(bt.join())}class ve{constructor(L){this.tape=new be(this),this.sameValue=new vt(this.tape),this.nodes=new Int32Array(ae.length),this.isProvenEqual=!1,this.isComparing=!1,this.
keysByLength=[];for(const[G,[st=""]]of L){const rt=G==="id"&&st===ye?Ce:ae.indexOf(G);for(;this.keysByLength.length<=st.length;)this.keysByLength.push([]);this.keysByLength[st.length]?.push({key:Buffer.
from(st),slot:rt})}}static for(L){if(!(L.filter(([st,[rt]])=>st==="id"&&rt!==ye).length!==1||!L.every(([,st])=>Ve(st))))return new ve([...L,["id",[ye]]])}visitMember(L,G){const{tape:st,nodes:rt}=this,
ct=st.keyEnd[L]-st.keyStart[L];for(const{key:xt,slot:Lt}of this.keysByLength[ct]??Ge)if(st.hasKey(L,xt)){if(Lt===Ce)return-1;rt[Lt]=L}const wt=rt[Fe],Pt=rt[Se]===L&&wt!==0&&wt!==L;return!this.isComparing||
!Pt?0:(this.isProvenEqual=!0,this.sameValue.endOf(wt,st.bytes,G,!0))}members(L){const{tape:G,nodes:st}=this,rt=[];for(let ct=1;ct<G.after[0];ct=G.after[ct])rt.push({keyStart:G.keyStart[ct]-L,start:G.start[ct]-
L,end:G.end[ct]-L,slots:[...st.keys()].filter(wt=>st[wt]===ct).map(wt=>2*wt)});return rt}scan(L,G,st){this.isComparing=st;const{nodes:rt}=this;for(let wt=0;wt<rt.length;wt++)rt[wt]=0;this.isProvenEqual=
!1;const ct=this.tape.scan(L,G);return ct>=0&&L[ct]===He?ct:-1}}const ge=0,pe=2,Ie=4,De=6,Me=8,dt=10,gt=34,Et=92,Ot=48,Mt=57,At=100,It=1e3,ft=[],A=[],k=/\\[u/]/;class Q{constructor(){this.bytes=Buffer.
alloc(0),this.lineStart=0,this.offsets=new Int32Array(2*ae.length),this.tagLists=new Map,this.answerText=()=>this.has(dt)?JSON.parse(this.text(dt)):void 0}has(L){return this.offsets[L]>=0}offset(L){return this.
lineStart+this.offsets[L]}text(L){return this.bytes.toString("utf8",this.offset(L),this.offset(L+1))}store(L,G){return this.has(L)?G.putBytes(this.bytes,this.offset(L),this.offset(L+1)):0}get role(){return this.
has(dt)?"output":"answer"}id(){if(!this.has(ge))return;const{bytes:L}=this,G=L[this.offset(ge)]===gt,st=this.offset(ge)+(G?1:0),rt=this.offset(ge+1)-(G?1:0);for(let wt=st;wt<rt;wt++){const Pt=L[wt];if(!(G?
Pt!==Et:Pt>=Ot&&Pt<=Mt))return}return rt>st&&(G||rt-st<=At)?{bytes:L,start:st,end:rt}:void 0}get expectedStart(){return this.offset(pe)}value(L){return this.has(L)?this.bytes[this.offset(L)]===gt?JSON.
parse(this.text(L)):(0,K.T)(this.text(L)):void 0}get hasOneOutput(){return this.has(dt)!==this.has(Me)}expectation(){const L=this.value(pe),G=this.value(Ie);return{expected:L,input:G,tags:this.tags(),
fault:void 0,hintIfAbsent:void 0}}output(){const L=this.text(this.has(dt)?dt:Me),G=L.startsWith('"'),st=G?JSON.parse(L):(0,K.T)(L),{role:rt}=this;return{output:{role:rt,value:st,ended:void 0,path:A,fault:void 0,
hintIfAbsent:void 0},isAsWritten:G&&!k.test(L)}}tags(){if(!this.has(De))return ft;const L=this.text(De),G=this.tagLists.get(L)??(0,et.bk)((0,K.T)(L));return this.tagLists.size<It&&this.tagLists.set(L,
G),G}storeCase(L){return{expected:this.store(pe,L),input:this.store(Ie,L)}}storeOutput(L){return this.store(this.has(dt)?dt:Me,L)}}const nt=ae.indexOf("expected"),lt=ae.indexOf("answer"),_t=ae.indexOf(
"output"),St=10,Dt=2**14,$t=400,Ut=32,zt=-1;function qt({bytes:bt,start:L,end:G}){return bt.toString("latin1",L,G)}class Nt{constructor(L){this.finder=L,this.record=new Q,this.layouts=new mt,this.tape=
new be,this.sameValue=new vt(this.tape),this.wasScanned=!1,this.unprovenInARow=0}static for(L){const G=ve.for(L);return G&&new Nt(G)}textOf(L){const{record:G,otherExpected:st}=this,rt=L-G.lineStart+(st?
st.end-st.start:0);if(L<0||rt>Dt)return;const ct=G.bytes.toString("latin1",G.lineStart,L+1);return st?ct+qt(st):ct}begin(L,G){this.record.bytes=L,this.record.lineStart=G,this.wasScanned=!1,this.layouts.
countLine()}readByLayout(L,G){const{record:st,layouts:rt}=this;if(rt.isEmpty)return zt;const ct=L.indexOf(St,G),wt=this.textOf(ct);return wt!==void 0&&rt.match(wt,ct-G,st.offsets)?ct:zt}scan({isComparing:L}={
isComparing:!1}){if(++this.unprovenInARow>Ut&&this.unprovenInARow%Ut!==0)return zt;const{bytes:st,lineStart:rt,offsets:ct}=this.record,{nodes:wt,tape:Pt}=this.finder,xt=this.finder.scan(st,rt,L);this.
wasScanned=!0;for(let Lt=0;xt>=0&&Lt<wt.length;Lt++){const Rt=wt[Lt];ct[2*Lt]=Rt===0?w:Pt.start[Rt]-rt,ct[2*Lt+1]=Rt===0?w:Pt.end[Rt]-rt}return xt}provesEqual(L,G){const{nodes:st,tape:rt}=this.finder,
ct=st[_t]!==0;if(ct===(st[lt]!==0))return!1;if(this.finder.isProvenEqual)return!0;const wt=st[ct?_t:lt];return L.endOf(G,rt.bytes,rt.start[wt],ct)===rt.end[wt]}layoutOf(L,G=[],st=[]){const{nodes:rt,tape:ct}=this.
finder,{lineStart:wt}=this.record,Pt=this.textOf(L),xt=ct.scalarsIn(0);if(Pt===void 0||xt.length+G.length>$t)return;const Lt=st.flatMap(Ht=>rt[Ht]?ct.scalarsIn(rt[Ht]):[]),Rt=xt.filter(Ht=>!Lt.includes(
Ht)),Wt=[...G,...Rt.map(Ht=>ct.holeAt(Ht,wt))];return V.of(Pt,Wt,this.finder.members(wt))}readCase(L,G){this.begin(L,G);const st=this.readByLayout(L,G);if(st>=0)return st;const rt=this.scan();return rt<
0||this.finder.nodes[nt]===0?zt:(this.unprovenInARow=0,this.layouts.wantsAnother&&this.layouts.add(this.layoutOf(rt)),rt)}readPass(L,G){this.begin(L,G);const st=this.readByLayout(L,G);if(st>=0)return st;
const rt=this.scan({isComparing:!0}),{nodes:ct,sameValue:wt}=this.finder,Pt=ct[nt];if(rt<0||Pt===0||!this.provesEqual(wt,Pt))return zt;this.unprovenInARow=0;const xt=Pt!==ct[lt]&&Pt!==ct[_t];if(this.layouts.
wantsAnother&&xt){const Lt=wt.twinHoles(Pt,G,G);this.layouts.add(this.layoutOf(rt,Lt,[nt,lt,_t]))}return rt}readOutputByLayout(L,G,st){if(this.layouts.isEmpty)return zt;const rt=f(L,G,st.idKey);this.otherExpected=
rt&&st.expectedOf(rt);const ct=this.otherExpected?this.readByLayout(L,G):zt,wt=ct<0?void 0:this.record.id();return wt&&wt.start===rt?.start&&wt.end===rt.end?ct:zt}readOutput(L,G,st){this.begin(L,G);const rt=this.
readOutputByLayout(L,G,st);if(rt>=0)return rt;const ct=this.scan(),wt=ct<0?void 0:this.record.id();if(this.otherExpected=wt&&st.expectedOf(wt),!this.scanOther()||!this.provesEqual(this.sameValue,0))return zt;
if(this.unprovenInARow=0,this.layouts.wantsAnother){const Pt=ct+1-G,xt=this.sameValue.twinHoles(0,-Pt,G);this.layouts.add(this.layoutOf(ct,xt,[lt,_t]))}return ct}scanOther(){if(!this.otherExpected)return!1;
const{bytes:L,start:G,end:st}=this.otherExpected;return this.tape.scan(Buffer.from(L.subarray(G,st)),0)>=0}expectation(){const{tape:L,finder:G,record:st,wasScanned:rt}=this,ct={tape:L,node:0};return this.
otherExpected?rt||this.scanOther()?ct:void 0:rt?{tape:G.tape,node:G.nodes[nt]}:L.scan(st.bytes,st.expectedStart)>=0?ct:void 0}}const Xt=-1;function ee({builder:bt,cases:L},G,st){if(!L.identity.hasIdsIn(
st.file))return;const rt=bt.idCount,ct=bt.addId(G);if(!(ct<rt))return L.claim(ct,void 0,st),ct}function ze(bt){const{job:L,builder:G,cases:st}=bt,rt=e.under(bt),ct=rt&&Nt.for(st.roles.places);if(!ct)return;
const{record:wt}=ct;return{takeLine:(xt,Lt,Rt,Wt)=>{const Ht=ct.readPass(xt,Lt),Vt=Ht<0?void 0:wt.id();if(!Vt)return Xt;const Ft={file:Rt,line:Wt};if(L.shard&&!(0,E.O)(xt.toString("utf8",Vt.start,Vt.end),
L.shard))return ee(bt,Vt,Ft)===void 0?Xt:Ht;const se=rt.passOf(ct,Ft),te=se&&ee(bt,Vt,Ft);if(!se||te===void 0)return Xt;G.addCase(te,Ft,wt.tags());const{input:de,expected:ke}=wt.storeCase(G.caseValues),
bs=wt.storeOutput(G.outputValues);return rt.addTrial(te,se,{input:de,expected:ke,output:bs}),Ht}}}function Ye(bt,L){const{builder:G,cases:st}=bt,rt=Nt.for(st.roles.places);if(!rt||st.checkRoles.needsEveryRecord)
return;const{record:ct}=rt;return{takeLine:(Pt,xt,Lt,Rt)=>{const Wt=rt.readCase(Pt,xt),Ht=Wt<0?void 0:ct.id(),Vt={file:Lt,line:Rt},Ft=Ht&&ee(bt,Ht,Vt);return Ft===void 0?Xt:(st.isToBeGraded(Ft)&&(G.addCase(
Ft,Vt,ct.tags()),L.waiting.put(Ft,ct.storeCase(G.caseValues))),Wt)}}}function ns(bt,L){const{builder:G,cases:st}=bt,rt=st.identity.madeUp?void 0:e.under(bt),ct=rt&&Nt.for(L.roles.main.places);if(!ct)return;
let wt=0;const Pt={idKey:l(L.roles.sought),expectedOf(Lt){const Rt=G.positionOf(Lt);if(!(Rt===void 0||L.repeats.hasAny(Rt))&&!L.waiting.hasRecord(Rt))return wt=Rt,G.caseValues.get(L.waiting.storedAt(Rt).
expected)?.span()}};return{takeLine:(Lt,Rt,Wt,Ht)=>{const Vt=ct.readOutput(Lt,Rt,Pt),Ft=Vt<0?void 0:rt.passOf(ct,{file:Wt,line:Ht});if(!Ft)return Xt;L.repeats.claim(wt,void 0,Ft.at);const{input:se,expected:te}=L.
waiting.storedAt(wt),de=ct.record.storeOutput(G.outputValues);return rt.addTrial(wt,Ft,{input:se,expected:te,output:de}),Vt}}}const Ze=-1,qe={};function rs({job:bt,cases:L}){return h.m.some(st=>bt.fields[st])||
bt.readOwnChecks||L.checkRoles.needsEveryRecord?!1:bt.checks.every(({fields:st})=>!st)}function os(bt){const{builder:L,cases:G,grader:st}=bt,rt=rs(bt)&&Nt.for(G.roles.places);if(!rt)return;const{record:ct}=rt;
return{takeLine:(Pt,xt,Lt,Rt)=>{const Wt=rt.readCase(Pt,xt),Ht=Wt>=0&&ct.hasOneOutput?ct.id():void 0,Vt={file:Lt,line:Rt},Ft=Ht&&ee(bt,Ht,Vt);if(Ft===void 0)return Ze;if(!G.isToBeGraded(Ft))return Wt;
const se=ct.expectation();L.addCase(Ft,Vt,se.tags);const te=ct.storeCase(L.caseValues),{output:de,isAsWritten:ke}=ct.output();if(st.grade({position:Ft,expectation:se,stored:te,record:void 0},{outputs:[
de],isPerTrial:!1},{record:{line:Rt,value:qe,repeatedKey:void 0,tooDeep:!1},file:Lt,roles:G.checkRoles,storedOutput:ke?ct.storeOutput(L.outputValues):void 0}))throw new Error("a built-in grader did no\
t answer at once");return Wt}}}var Ls=t(27412);const ps=10,$s=13;class Bs{constructor({source:L,path:G}){this.buffer=Buffer.alloc(0),this.text=this.buffer,this.start=0,this.line=1;const st=/\.(?:jsonl|ndjson)$/i.
test(G)?L.read(G):void 0;st&&Symbol.iterator in st&&(this.chunks=st[Symbol.iterator]())}close(){this.chunks?.return?.(),this.chunks=void 0}readChunk(){const L=this.chunks?.next();if(!L||L.done||L.value.
includes($s))return this.close(),!1;const G=this.text.length-this.start,st=G+L.value.length;return st>this.buffer.length&&(this.buffer=Buffer.allocUnsafeSlow(2*st)),this.start===0&&this.text.buffer===
this.buffer.buffer||this.text.copy(this.buffer,0,this.start),L.value.copy(this.buffer,G),this.text=this.buffer.subarray(0,st),this.start=0,!0}lineEnd(){for(let L=0;;){const G=this.text.indexOf(ps,this.
start+L);if(L=this.text.length-this.start,G>=0||!this.readChunk())return G}}match(L,G,st){if(this.line>L||!this.chunks)return-1;let rt=this.lineEnd();for(;rt>=0&&this.line<L;this.line++)this.start=rt+
1,rt=this.lineEnd();const ct=st+rt-this.start;return rt<0||G[ct]!==ps||this.text.compare(G,st,ct,this.start,rt)!==0?-1:(this.start=rt+1,this.line++,ct)}}class gs{constructor(L){this.files=L,this.number=
-1,this.numbers=new Map(L.map(({path:G},st)=>[G,st]))}match({file:L,line:G=0},st,rt){if(L!==this.path){const ct=this.numbers.get(L)??-1;if(ct<=this.number)return-1;this.close(),this.cursor=new Bs(this.
files[ct]),this.number=ct,this.path=L}return this.cursor?.match(G,st,rt)??-1}close(){this.cursor?.close()}}var _s=t(84679);function js(bt,{details:L}){for(let G=0;G<bt.length;G++){const st=bt[G];if(st.
details!==L[G]||st.role)return!1}return!0}class ws{constructor(L,G){this.builder=L,this.byLikeness=new Map,this.hasUsage=G.usageRoles.length>0}copiedLike({likeness:L,shownTrial:G},st){const rt=this.byLikeness.
get(L);if(rt)return rt;const ct=G.checks(),wt=ct.map(Lt=>(0,_s.hy)(this.builder,Lt,{at:st})),Pt=ct.map(Lt=>Lt.details),xt={file:st.file,details:Pt,shared:this.builder.share(wt,G.role)};return this.byLikeness.
set(L,xt),xt}copy(L,G,st){const{builder:rt}=this,ct=G.shownTrial,Pt=G.likeness!==0&&!this.hasUsage&&!ct.ended?this.copiedLike(G,st):void 0;if(!(Pt?.file===st.file&&Pt.shared.role===ct.role)||!js(ct.checks(),
Pt)){(0,_s.O)(rt,L,ct,{at:st});return}rt.addTrialWith(Pt.shared,L,st.line,{input:rt.caseValues.copy(ct.input),expected:rt.caseValues.copy(ct.expected),output:rt.outputValues.copy(ct.output)})}}class Os{constructor(L,G,st,rt){
this.progress=L,this.other=G,this.isUsable=st,this.use=rt,this.nextPosition=0,this.recordsSeen=0,this.cursor=new gs(G.job.cases)}catchUp(){const{builder:L,cases:G}=this.progress;if(G.recordCount===this.
recordsSeen)return;this.recordsSeen=G.recordCount;const st=G.positionOfRecord(G.recordCount-1),rt=st===void 0?void 0:this.other.run.positionOf(L.idAt(st));rt!==void 0&&(this.nextPosition=rt+1)}takeLine(L,G,st,rt){
this.catchUp();const ct=this.other.run.at(this.nextPosition);if(ct?.trialCount!==1||!this.isUsable(ct))return-1;const wt=this.cursor.match(ct.at,L,G);if(wt<0)return-1;const Pt={file:st,line:rt},xt=ee(
this.progress,ct.id,Pt);return xt===void 0?-1:(this.progress.builder.addCase(xt,Pt,ct.tags),this.use(xt,ct,Pt),this.nextPosition++,this.recordsSeen++,wt)}close(){this.cursor.close()}}function Es({job:bt},L){
const{isJoined:G,encoding:st,importing:rt}=L.job;return L.hasOwnIds&&G===bt.isJoined&&!st&&!rt}function Ns(bt,L){if(!Es(bt,L))return;const G=new ws(bt.builder,L.run),st=(rt,ct,wt)=>G.copy(rt,ct,wt);return new Os(
bt,L,()=>!0,st)}class is{constructor(L,G,st){this.progress=L,this.join=G,this.other=st,this.counterparts=new Ls.V}static of(L,G,st){const rt=!L.cases.checkRoles.needsEveryRecord;return Es(L,st)&&rt?new is(
L,G,st):void 0}cases(){const{caseValues:L}=this.progress.builder,G=({status:st,shownTrial:rt})=>st!=="error"&&rt.expected!==void 0;return new Os(this.progress,this.other,G,(st,rt)=>{const{expected:ct,
input:wt}=rt.shownTrial;this.join.waiting.put(st,{expected:L.copy(ct),input:L.copy(wt)}),this.counterparts.set(st,rt.position+1)})}outputs(){const{builder:L,cases:G}=this.progress;if(G.identity.madeUp)
return;const{repeats:st,roles:rt}=this.join,ct=new gs(this.other.job.outputs),wt=new ws(L,this.other.run),Pt=l(rt.sought);return{takeLine:(Lt,Rt,Wt,Ht)=>{const Vt=f(Lt,Rt,Pt),Ft=Vt&&L.positionOf(Vt);if(Ft===
void 0||st.hasAny(Ft))return-1;const se=this.counterparts.get(Ft)-1,te=se<0?void 0:this.other.run.at(se),de=te?ct.match(te.shownResult.at,Lt,Rt):-1;if(!te||de<0)return-1;const ke={file:Wt,line:Ht};return st.
claim(Ft,void 0,ke),wt.copy(Ft,te,ke),de},close:()=>ct.close()}}}class Us{constructor(){this.linesTaken={plainPasses:0,plainRecords:0,plainCases:0,plainOutputs:0,unchangedLines:0,unchangedOutputs:0}}combine(L){
const G=Object.entries(L).flatMap(([st,rt])=>rt?[{name:st,shortcut:rt,taken:0}]:[]);if(G.length!==0)return{takeLine(st,rt,ct,wt){for(const Pt of G){const xt=Pt.shortcut.takeLine(st,rt,ct,wt);if(!(xt<0))
return Pt.taken++,xt}return-1},close:()=>{for(const{name:st,shortcut:rt,taken:ct}of G)this.linesTaken[st]+=ct,rt.close?.()}}}hook(L){let G;return(st,rt)=>{const{job:ct,join:wt}=rt;if(!(ct.tracedId!==void 0||
ct.isWanted))return wt?st==="cases"?(G=L&&is.of(rt,wt,L),this.combine({unchangedLines:G?.cases(),plainCases:Ye(rt,wt)})):this.combine({unchangedOutputs:G?.outputs(),plainOutputs:ns(rt,wt)}):this.combine(
{unchangedLines:L&&Ns(rt,L),plainPasses:ze(rt),plainRecords:os(rt)})}}}}),17576:(function(C,P,t){t.d(P,{R:()=>X});var h=t(38877),E=t(27495),v=t(54283),b=t(1763),O=t(31094),g=t(21628);class m{constructor(B,q){
this.builder=B,this.job=q,this.applied=new Set,this.hasMetOwnChecks=!1;const{checks:at}=q;this.idle=new Set(at.filter(({tags:pt,at:it,isNegated:tt})=>pt||it&&tt))}watchLaterTrial({position:B,expectation:q,
file:at,record:pt}){if(this.mixedTrials)return;const it=this.builder.firstExpected(B)?.value();if((0,b.LC)(it??null,q.expected??null))return;const tt=this.builder.caseLocation(B).line,ht=`This trial o\
f ${(0,g.aY)(this.builder.idAt(B),80)} expects something else than the one on line ${tt}. Each is graded by its own. If they are two cases, give them two ids.`;this.mixedTrials={message:ht,location:{file:at,
line:pt.line}}}watchCheck(B,{lacksPart:q}){this.idle.has(B)&&(this.applied.add(B),(!B.isNegated||!q)&&this.idle.delete(B))}watchOwnChecks(){this.hasMetOwnChecks=!0}ownChecksNote(){const{fields:B,isJoined:q}=this.
job;return!B.checks||this.hasMetOwnChecks?[]:[{message:`${`\`fields\`: no case has checks under ${(0,g.aY)(B.checks.written)}.`} Is it misspelt?${q?" They are read from `cases`, and never from `output\
s`.":""}`,isOfEveryCase:!0}]}idleNote(B){const{name:q,tags:at,at:pt=[]}=B;if(!this.applied.has(B)&&!at)return[];const it=this.applied.has(B)?`no answer has anything at ${(0,g.aY)((0,O.$2)(pt))}`:`no c\
ase has ${(0,g.E5)(at??[])}`;return[{message:`The check ${(0,g.aY)(q)} grades nothing: ${it}. Is it misspelt?`,isOfEveryCase:!0}]}notes(){const B=[...this.idle].flatMap(q=>this.idleNote(q));return B.push(
...this.ownChecksNote()),this.mixedTrials?[this.mixedTrials,...B]:B}}var p=t(40136);const o=40;function r({path:N}){return N.replace(/\d+/g,B=>B.padStart(o,"0"))}function a(N,B){const q=[];let at;for(const it of N){
const tt=B.has(it.path);!tt&&at!==void 0&&at<it.path||q.push([]),q.at(-1)?.push({file:it,key:r(it)}),at=tt?void 0:it.path}return q.flatMap(it=>it.sort((tt,ht)=>(0,b.n6)(tt.key,ht.key))).map(({file:it})=>it)}
var e=t(97996),i=t(4424),n=t(5862),s=t(27412);class c{constructor(B,q,at){this.builder=B,this.roles=q,this.expected=new s.V,this.input=new s.V,this.records=new s.V,this.recordTexts=at.createBlobStore(
2**24)}put(B,q){this.expected.set(B,q.expected),this.input.set(B,q.input)}putRecord(B,{line:q,value:at,repeatedKey:pt,tooDeep:it,shape:tt}){const ht=(0,n.As)({line:q,value:at,repeatedKey:pt,tooDeep:it,
shape:tt});this.records.set(B,this.recordTexts.putText(ht))}storedAt(B){return{expected:this.expected.get(B),input:this.input.get(B)}}hasRecord(B){return this.records.get(B)!==0}get(B){const q=this.storedAt(
B);if(this.hasRecord(B)){const ht=this.recordTexts.getText(this.records.get(B)),yt=(0,i.T)(ht),{main:vt}=this.roles;return{position:B,stored:q,record:yt,expectation:vt.expectationOf(vt.typed(yt))}}const{
caseValues:at}=this.builder,pt=at.get(q.expected)?.value(),it=at.get(q.input)?.value();return{position:B,stored:q,record:void 0,expectation:{expected:pt,input:it,tags:[],fault:void 0,hintIfAbsent:void 0}}}}
var u=t(56566);const M="The outputs have ids and the cases do not, so they are joined by position. If the cases have ids, name them in `fields`.",l="This output has another `input` than the case in it\
s position. If the outputs are out of order, give both files ids.";function*d(N,B){const q=[...B.firstRecords.values()],at=[...B.firstRecords.keys()],pt=new Map(at.map((it,tt)=>[it,q[tt+1]??B.recordCount]));
for(const{path:it}of a(N.cases,N.namedPaths)){const tt=pt.get(it)??0;for(let ht=B.firstRecords.get(it)??0;ht<tt;ht++)yield ht}}class f{constructor(B,q,at){this.job=B,this.cases=q,this.waiting=at,this.
notes=[],this.outputCount=0,this.hasMetOtherInput=!1,this.hasMetNoInput=!1}skip(){this.nextPosition()}nextPosition(){this.outputCount++,this.caseRecords??=d(this.job,this.cases);const B=this.caseRecords.
next().value;return B===void 0?void 0:this.cases.positionOfRecord(B)}compareInputs(B,q,at){const pt=this.job.outputFields??this.job.fields,it=(0,O.fK)(B.value,pt.input?.path??["input"]);if(it===void 0&&
(this.hasMetNoInput=!0),it===void 0||this.hasMetOtherInput||!this.cases.isToBeGraded(q))return;const tt=this.waiting.get(q).expectation.input;tt===void 0&&(this.hasMetNoInput=!0),!(tt===void 0||(0,b.LC)(
tt,it))&&(this.hasMetOtherInput=!0,this.notes.push({message:l,location:{file:at,line:B.line}}))}pairing(){return this.outputCount!==this.cases.recordCount?"miscounted":this.hasMetOtherInput?"contradic\
ted":this.hasMetNoInput?"assumed":"confirmed"}nextCase(B,q,at){this.outputCount===0&&B.idOf(q,at)!==void 0&&this.notes.push({message:M,location:{file:at}});const pt=this.nextPosition();return pt!==void 0&&
this.compareInputs(q,pt,at),pt}countMismatch(){if(this.outputCount===this.cases.recordCount)return;const B=(0,u.hS)(this.outputCount,"output"),q=(0,u.hS)(this.cases.recordCount,"case");return new p.IO(
`there are ${B} for ${q}, and with no ids they are joined by position`,"Write one output for each case, in the same order, or give both an `id`.",{file:this.job.outputs[0]?.path??""})}}var w=t(17968),
_=t(12910);const y=5;class T{constructor(){this.ids=new _.w,this.repeats=new w.z(B=>this.ids.at(B))}add(B,q,at){this.repeats.claim(this.ids.add(B),q,at),this.first??=at}floatHint(B){const[,q,at]=/^(-?\d+)(\.0)?$/.
exec(B)??[],pt=at?q:`${q}.0`;if(!(!q||!pt||this.ids.find(pt)===void 0))return`Its id is ${(0,g.aY)(B)}, and an output has the id ${(0,g.aY)(pt)}. Ids are text, so those differ. pandas adds \`.0\` to a c\
olumn with a gap: write it with \`astype('Int64')\`.`}notes(){const{size:B}=this.ids;if(B===0)return[];const q=Array.from({length:Math.min(B,y)},(it,tt)=>this.ids.at(tt));return[{message:`${(0,u.hS)(B,
"output has","outputs have")} no case: ${(0,g.E5)(q,y,B)}.`,location:this.first}]}}class D{constructor(B,q,at,pt){this.job=B,this.builder=q,this.cases=at,this.grader=pt,this.orphans=new T;const{checks:it,
cellLists:tt,isRecorded:ht}=B,yt=vt=>new v.oZ({fields:vt,option:"output-fields",holds:"outputs",cellLists:tt,isRecorded:ht},it);this.roles=yt(B.outputFields??B.fields),this.unmappedRoles=yt({}),this.waiting=
new c(q,at.checkRoles,B.workspace),this.repeats=new w.z(vt=>q.idAt(vt)),this.byPosition=new f(B,at,this.waiting)}get isByPosition(){return this.cases.identity.madeUp&&!this.job.isRecorded}hasSameChecks(B,q){
const{roles:at}=this.cases,pt=it=>at.checksOf(at.typed(it))??null;return!B||(0,b.LC)(pt(B),pt(q))}addCase({position:B,expectation:q,stored:at,isRepeat:pt,record:it,file:tt}){if(!pt){this.waiting.put(B,
at),this.cases.checkRoles.needsRecord(it,q)&&this.waiting.putRecord(B,it);return}const ht=this.waiting.get(B);if((0,b.LC)(ht.expectation.expected??null,q.expected??null)&&this.hasSameChecks(ht.record,
it))return;const vt=this.builder.caseLocation(B).line;throw new p.IO(`this trial expects something else than the one on line ${vt}`,"Give a case one expectation.",{file:tt,line:it.line})}caseById(B,q,at,pt){
const it=B.idOf(q,pt),tt={file:pt,line:q.line};if(it===void 0){const yt=B.hint(q,["id"]);throw new p.IO("the output has no id, but the cases have",yt,tt)}const ht=this.builder.positionOf(it);return ht===
void 0&&this.orphans.add(it,at,tt),ht}gradeRecord(B,q){const at=B.shape==="file"?this.unmappedRoles:this.roles,pt=at.main,it=pt.typed(B),tt=pt.trialOf(it,q),ht=this.isByPosition?this.byPosition.nextCase(
pt,it,q):this.caseById(pt,it,tt,q);if(ht===void 0||(this.repeats.claim(ht,tt,{file:q,line:it.line}),!this.cases.isToBeGraded(ht)))return;const yt={record:B,file:q,roles:at};return this.grader.grade(this.
waiting.get(ht),(0,v._j)(it,pt),yt)}async gradeUnanswered(){const{outputs:B}=this.job,q=B.length>1?" or the other output files":"",pt=`No record in ${`${(0,g.aY)(B[0]?.path??"")}${q}`} has this id. Re\
cord an output for it.`;for(let it=0;it<this.builder.idCount;it++){if(this.builder.hasTrials(it)||!this.cases.isToBeGraded(it))continue;const tt=this.orphans.floatHint(this.builder.idAt(it))??pt,ht={outputs:[
(0,v.L6)(tt)],isPerTrial:!1};try{await this.grader.grade(this.waiting.get(it),ht,void 0)}catch(yt){if(!(yt instanceof p.IO))throw yt;this.job.onUnreadable(yt)}}}pairing(){return this.isByPosition?this.
byPosition.pairing():"by-id"}async gradeOutputs(B){const{job:q,byPosition:at,isByPosition:pt}=this,it=pt?a(q.outputs,q.namedPaths):q.outputs;await(0,e.w)(it,{sought:this.roles.sought,encoding:q.isRecorded?
void 0:q.encoding,shortcut:B,progress:q.workspace.progress,unreadable:yt=>{q.onUnreadable(yt),at.skip()},visit:(yt,vt)=>this.gradeRecord(yt,vt)});const ht=pt&&q.outputs.length>0?at.countMismatch():void 0;
return ht&&q.onUnreadable(ht),q.skipsUnanswered||await this.gradeUnanswered(),[...at.notes,...this.orphans.notes()]}}var x=t(24464),$=t(29061),j=t(63439),V=t(5096),z=t(82555),ut=t(57032),ot=t(6875),mt=t(
62590),et=t(15471);function K({differences:N=[]}){const B=N.find(({member:q})=>q!=="missing");return B?(0,O.vp)(B.path):(0,O.vp)(N[0]?.path??"").slice(0,-1)}function F(N,B,q){const{grade:at,finished:pt,
extracted:it}=q,{explanation:tt}=at,ht=N.lineOf||N.textLineOf;if(!tt||at.status==="error"||!ht)return N.line;const yt=Kt=>N.lineOf?.(Kt)??N.line;if(B.role==="answer")return yt([...B.path,...K(tt)]);const vt=B.
role==="output"?N.textLineOf?.(B.path):void 0;if(vt===void 0||!pt||!it)return yt(B.path);const Ct=tt.offset??(0,mt.b4)(it,K(tt)),kt=pt.text.lastIndexOf(it)+Ct,Bt=pt.text.trimEnd().length;return vt+(0,et.
Cl)(pt.text,0,Math.min(kt,Bt))}function I(N,B,q=0){for(let at=q;at<N;at++){const pt=B(at);if(pt)return pt.then(()=>I(N,B,at+1))}}function R(N,B){if(N instanceof Promise)return N.then(B);B(N)}var H=t(23194);
const Y=60;function U(N,B,q,at){const pt=N.firstChecks(B).filter(Ct=>Ct!==H.Db),it=pt.find(Ct=>!q.includes(Ct)),tt=it??q.find(Ct=>!pt.includes(Ct));if(tt===void 0)return;const ht=`this trial of ${(0,g.
aY)(N.idAt(B),Y)}`,yt=it===void 0?"has":"lacks",vt=(0,et.j$)(N.caseLocation(B));throw new p.IO(`${ht} ${yt} the check ${(0,g.aY)(tt,Y)}, unlike the one at ${vt}`,"Give every trial of a case the same t\
ags and the same checks.",at)}function Z({watches:N}){return N.some(({subject:B})=>B==="tokens")}function S(N,B){const{role:q,value:at}=B.find(pt=>pt.role!==void 0)??{};return N?.tokens!==void 0||q!==
"response"||at===void 0?N:{...N,tokens:(0,h.gF)(at)}}class J{constructor(B,q,at,pt){this.job=B,this.builder=q,this.caseRoles=at,this.notes=pt,this.traces=[],this.constants=new Map;const it=B.readOwnChecks!==
void 0||B.checks.some(({tags:tt})=>tt);this.mayChecksVary=it&&!B.isJoined,this.countsTokens=Z(B),this.readsTables=B.cases.some(({path:tt})=>(0,ot.bI)(tt))}grade(B,q,at){const{checks:pt,readOwnChecks:it}=this.
job,{main:tt}=this.caseRoles,ht=it&&B.record&&tt.checksOf(tt.typed(B.record));return ht===void 0||!it?this.gradeWith(pt,B,q,at):(this.notes.watchOwnChecks(),it(ht,this.placeOfCase(B,at)).then(vt=>this.
gradeWith([...pt,...vt],B,q,at)))}placeOfCase({position:B},q){return!q||this.job.isJoined?this.builder.caseLocation(B):{file:q.file,line:q.record.line}}gradeWith(B,q,at,pt){const it=this.builder.tagsOf(
q.position),tt=[];let ht=at.outputs.length;for(const kt of B){if(!(0,V.Gl)(kt,it))continue;const Bt=this.caseRoles.expectationFor(kt,q.record,q.expectation),Kt=pt?pt.roles.outputsFor(kt,pt.record,at):
at;tt.push({check:kt,expectation:Bt,found:Kt,criteria:this.criteriaOf(kt,Bt)}),ht=Math.max(ht,Kt.outputs.length)}if(this.mayChecksVary&&this.builder.hasTrials(q.position)){const kt=tt.map(({check:Bt})=>Bt.
name);U(this.builder,q.position,kt,this.placeOfCase(q,pt))}const vt=tt.some(({check:kt})=>kt.grader.isUsers)?this.describe(q,pt):void 0,Ct=pt?.roles.main.usagesOf(pt.record,ht);return I(ht,kt=>{const Bt=[],
Kt={memo:new j.B,about:vt,mayBeCell:this.readsTables},Jt=I(tt.length,ne=>{const re=tt[ne],Gt=(0,v.Ds)(re.found,kt),oe=(0,z.z)(re.check,re.expectation,Gt,Kt);return R(oe,ue=>{const{check:fe,expectation:me}=re,
{job:he,builder:we}=this;he.onGraded?.({...ue,id:we.idAt(q.position),check:fe,expectation:me,output:Gt,about:vt}),Bt.push(this.resultOf(q.position,re,Gt,ue,pt))})}),Qt=(0,v.Ds)(at,kt);let Zt=Ct?.[kt];
return this.countsTokens&&(Zt=S(Zt,[Qt,...tt.map(ne=>(0,v.Ds)(ne.found,kt))])),R(Jt,()=>this.addTrial(q,Qt,Bt,Zt,pt?.storedOutput))})}describe({position:B,record:q},at){const{builder:pt}=this,it={...q?.
value,...at?.record.value};return{id:pt.idAt(B),tags:pt.tagsOf(B),record:it}}criteriaOf(B,{expected:q}){const{definition:at,fields:pt}=B,it=B.expected!==void 0||pt?.expected!==void 0;if(!it&&at===void 0)
return 0;const tt=this.constants.get(B)??this.builder.putCriteria({expected:it?q:void 0,definition:at});return B.expected!==void 0&&at===void 0&&this.constants.set(B,tt),tt}resultOf(B,{check:q,expectation:at,
criteria:pt},it,tt,ht){const{builder:yt,job:vt}=this,Ct=this.locate(B,it,tt,ht);if(vt.tracedId!==void 0&&vt.tracedId===yt.idAt(B)){const Bt=yt.trialCountOf(B);this.traces.push({...tt,check:q.name,trial:Bt,
expectation:at,output:it,location:Ct})}this.notes.watchCheck(q,tt);const kt=yt.resultOf(q.name,tt.grade,Ct);if(kt.criteria=pt,kt.isLowerBetter=(0,V.ui)(q),vt.watches.length>0){const Bt=(0,ut.l)(vt.watches,
q,at,tt);kt.observation=yt.putObservation(Bt)}return q.fields&&(0,$.yT)(q.fields)&&(kt.role=it.role,kt.output=yt.outputValues.put(it.value)),kt}locate(B,q,at,pt){const it=at.grade.blamesCase&&this.job.
isJoined;return!pt||it?this.builder.caseLocation(B):{file:pt.file,line:F(pt.record,q,at)}}addTrial({position:B,stored:q},at,pt,it,tt){const{builder:ht}=this;pt.length===0&&pt.push(ht.resultOf(H.Db,V.mm,
ht.caseLocation(B))),ht.addTrial(B,{input:q.input,expected:q.expected,role:at.role,output:tt??ht.outputValues.put(at.value),ended:at.role?ht.outputValues.put(at.ended):0,usage:it,results:pt})}}var W=t(
29174);async function X(N,B){const{isJoined:q}=N;Z(N)&&await(0,h.TD)();const at=new x.r(N.workspace,{isJoined:q}),pt=new E.I(N,at),it=new m(at,N),tt=new J(N,at,pt.checkRoles,it),ht=q?new D(N,at,pt,tt):
void 0,yt={job:N,builder:at,cases:pt,grader:tt,join:ht},vt=kt=>{if(ht)return ht.addCase(kt);kt.isRepeat&&it.watchLaterTrial(kt);const Bt={record:kt.record,file:kt.file,roles:pt.checkRoles};return tt.grade(
kt,(0,v._j)(kt.typed,pt.roles),Bt)},Ct=await pt.read(vt,B?.("cases",yt));return ht&&Ct.push(...await ht.gradeOutputs(B?.("outputs",yt))),{job:N,run:at.finish(kt=>(0,W.X)(N.trialsRequired,kt)),notes:[...Ct,
...it.notes()],traces:tt.traces,hasOwnIds:!pt.identity.madeUp,hasPositionalIds:pt.identity.positional!==void 0,pairing:ht?.pairing()}}}),41309:(function(C,P,t){t.d(P,{J:()=>E});var h=t(63282);function E({
shard:v,isWanted:b},O){return(!v||(0,h.O)(O,v))&&(b?.(O)??!0)}}),17968:(function(C,P,t){t.d(P,{z:()=>m});var h=t(21628),E=t(15471),v=t(40136),b=t(27412),O=t(97848);const g="Give each case an id of its\
 own, and each repeated output of one case its own `trial`.";class m{constructor(o,r=g){this.idAt=o,this.remedy=r,this.places=new O._,this.recordCount=0,this.recordWithoutTrial=new b.V,this.recordsByTrial=
new Map,this.isMet=new b.V}hasAny(o){return this.isMet.get(o)===1}recordOf(o,r){return r===void 0?this.recordWithoutTrial.get(o):this.recordsByTrial.get(r)?.get(o)??0}has(o,r){return this.recordOf(o,r)!==
0}repeated(o,r,a){const e=(0,E.j$)(this.places.get(this.recordOf(o,r))),i=r===void 0?"":` with the trial ${(0,h.aY)(r)}`;return new v.IO(`the id ${(0,h.aY)(this.idAt(o))}${i} is already used at ${e}`,
this.remedy,a)}claim(o,r,a){if(this.has(o,r))throw this.repeated(o,r,a);const e=++this.recordCount;if(this.places.set(e,a),this.isMet.set(o,1),r===void 0){this.recordWithoutTrial.set(o,e);return}const i=this.
recordsByTrial.get(r)??new Map;this.recordsByTrial.set(r,i.set(o,e))}}}),24464:(function(C,P,t){t.d(P,{r:()=>Y,d:()=>U});const h=4e3,E=2e3,v=2e3;function b({status:Z,score:S,isLowerBetter:J}){return Z===
"pass"&&S===1&&!J}function O({status:Z,score:S,isLowerBetter:J}){return Z==="fail"&&!S&&!J}function g(Z,S){return Z.check===S?.check&&Z.at.file===S.at.file&&(Z.criteria??0)===(S.criteria??0)&&(Z.observation??
0)===(S.observation??0)}class m{constructor(S){this.details=S,this.numbers=new Map,this.lastPasses=[],this.lastPlace=-1,this.lastNumber=0}describe(S){const{check:J,reason:W,score:X,at:N,details:B,criteria:q=0,
observation:at=0}=S,pt=W?this.details.explanationText(B):"",it=`${J.length} ${N.file.length} ${pt.length}`;return`${W} ${X} ${q} ${at} ${it} ${J}${N.file}${pt}`}keyOf(S,J){let W=String(J);for(const X of S)
W+=` ${this.describe(X)}`;return W}numberFor(S,J){return!this.numbers.has(S)&&this.numbers.size<J&&this.numbers.set(S,this.numbers.size+1),this.numbers.get(S)??0}numberOfFailure(S,J){if(!S.every(N=>b(
N)||O(N)))return 0;const X=this.keyOf(S,J);return X.length>v?0:this.numberFor(X,E)}numberOf(S,J,W){if(W<0)return 0;let X=W===this.lastPlace&&S.length===this.lastPasses.length;for(let N=0;N<S.length;N++){
const B=S[N];if(!b(B))return J?this.numberOfFailure(S,W):0;X&&=g(B,this.lastPasses[N])}return X?this.lastNumber:(this.lastPasses=S,this.lastPlace=W,this.lastNumber=this.numberFor(this.keyOf(S,W),h),this.
lastNumber)}}var p=t(34765);class o{constructor(S){this.table=S,this.count=0}resultOf(S,J,W){const{status:X,reason:N,score:B}=J;return{check:S,status:X,reason:N,score:B,at:W,details:this.table.details.
put(J)}}setScore(S,J){const{results:W,highestScores:X}=this.table,{check:N,score:B,isLowerBetter:q}=J;B!==(0,p.fc)(J)&&(B===null?W.lacksScore.set(S,1):W.score.set(S,B)),q&&(W.isLowerBetter.set(S,1),B!==
null&&X.set(N,Math.max(B,X.get(N)??B)))}add(S){const{table:J}=this,W=++this.count;return J.results.check.set(W,J.checkNames.add(S.check)),J.setOutcome(W,S),J.results.at.set(W,S.at),J.results.details.set(
W,S.details),this.setScore(W,S),S.criteria&&J.results.criteria.set(W,S.criteria),S.observation&&J.results.observation.set(W,S.observation),S.output&&J.results.output.set(W,S.output),J.results.role.set(
W,S.role),W}addAll(S){const J=this.count+1;let W=J;for(const X of S){const N=this.add(X);N>J&&(0,p.Bx)(X.status,this.table.outcomeOf(W).status)&&(W=N)}return W}}var r=t(65344),a=t(27412),e=t(4424),i=t(
5862);const n=4096,s=200;class c{constructor(S){this.blobs=S,this.ids=new Map,this.texts=new Map}put(S){const J=S.length<=s,W=J?this.ids.get(S):void 0;if(W!==void 0)return W;const X=this.blobs.putText(
S);return J&&this.ids.size<n&&(this.ids.set(S,X),this.texts.set(X,S)),X}textOf(S){return this.texts.get(S)}}const u=1e3,M=2**21,l=64;function d({result:Z,explanation:S}){if(Z instanceof p.kB)return`{"\
result":${Z.text},"differences":[]}`;const{message:J,detail:W,hint:X,patterns:N,differences:B=[]}=S??{},q=(0,i.As)({result:Z,differences:B.slice(0,u),differenceCount:B.length>u?B.length:void 0,message:J,
detail:W,hint:X});return N?`${q}
${JSON.stringify(N)}`:q}class f{constructor(S){this.text=S;const J=S.indexOf(`
`);this.json=J<0?S:S.slice(0,J)}explanation(){return this.parsed??=this.parse(),this.parsed}parse(){const S=(0,e.T)(this.json),{message:J,detail:W,hint:X,differences:N=[],differenceCount:B}=S;if(J===void 0)
return;const q=this.text.slice(this.json.length+1);return{message:J,detail:W,hint:X,differences:N,differenceCount:B??N.length,patterns:q?JSON.parse(q):void 0}}}class w{constructor(S){this.blobs=S,this.
usualGrades=new Map,this.kept=new Map,this.lengthKept=0,this.passes=new c(S),this.failures=new c(S)}put(S){const J=S.status==="pass",W=J&&!(S.result instanceof p.kB),X=W?this.usualGrades.get(S):void 0;
if(X!==void 0)return X;const N=this.putText(d(S),J);return W&&this.usualGrades.size<l&&this.usualGrades.set(S,N),N}putText(S,J){return S===void 0?0:(J?this.passes:this.failures).put(S)}explanationText(S){
const J=this.failures.textOf(S)??(S===0?"":this.blobs.getText(S));return J.slice(Math.max(0,J.indexOf(',"differences":[')))}get(S){return S===0?void 0:this.kept.get(S)??this.read(S)}read(S){const J=this.
passes.textOf(S)??this.failures.textOf(S),W=new f(J??this.blobs.getText(S));return J===void 0&&(this.lengthKept+=W.text.length),(J!==void 0||this.lengthKept<=M)&&this.kept.set(S,W),W}seal(){this.blobs.
seal()}}var _=t(12910),y=t(97848),T=t(67194);class D{constructor(){this.lists=[[]],this.listNumbers=new Map,this.rows=new a.V,this.extended=new Map}get(S){return(this.extended.size>0?this.extended.get(
S):void 0)?.list??this.lists[this.rows.get(S)]}listNumber(S){return this.extended.size>0&&this.extended.has(S)?void 0:this.rows.get(S)}add(S,J){if(J.length===0)return;if(this.rows.get(S)===0){this.rows.
set(S,this.numberOf(J));return}const W=this.lists[this.rows.get(S)],X=this.extended.get(S)??{list:[...W],known:new Set(W)};for(const N of J)X.known.has(N)||(X.known.add(N),X.list.push(N));X.list.length>
W.length&&this.extended.set(S,X)}numberOf(S){const J=JSON.stringify(S),W=this.listNumbers.get(J)??this.lists.push([...new Set(S)])-1;return this.listNumbers.set(J,W),W}}class x{constructor(S,J){this.blobs=
S,this.id=J}span(){return this.blobs.getSpan(this.id)}isStoredAs(S){if(S instanceof x&&S.blobs===this.blobs)return S.id===this.id||S.json()===this.json();const W=this.span(),{bytes:X,start:N,end:B}=S.
span();return W.bytes.compare(X,N,B,W.start,W.end)===0}json(){return this.blobs.getText(this.id)}value(){return(0,e.T)(this.json())}}class ${constructor(S){this.blobs=S,this.common=new c(S)}putCommon(S){
return S===void 0?0:this.common.put(S)}put(S){return S===void 0?0:this.blobs.putText((0,i.As)(S))}putJson(S){return S===void 0?0:this.blobs.putText(S)}putBytes(S,J,W){return this.blobs.putBytes(S,J,W)}copy(S){
if(!S)return 0;if(S instanceof x&&(this.shared??=S.blobs,S.blobs===this.shared))return-S.id;const{bytes:J,start:W,end:X}=S.span();return this.blobs.putBytes(J,W,X)}get(S){if(S!==0)return S>0?new x(this.
blobs,S):new x(this.shared,-S)}seal(){this.blobs.seal()}}const j=[{status:"pass",reason:null},...["fail","pending","error"].flatMap(Z=>p.ez[Z].map(S=>({status:Z,reason:S})))],V=2**20;class z{constructor(){
this.numbers=new a.V}get(S){const J=this.numbers.get(S);return J===0?void 0:r.k[J-1]}set(S,J){J&&this.numbers.set(S,r.k.indexOf(J)+1)}}class ut{constructor({createBlobStore:S},J){this.ids=new _.w,this.
checkNames=new T.M,this.highestScores=new Map,this.cases={at:new y._,tags:new D,firstTrial:new a.V,lastTrial:new a.V,trialCount:new a.V,passCount:new a.V,passesNeeded:new a.V,shownTrial:new a.V,shownResult:new a.
V,likeness:new a.V},this.trials={next:new a.V,firstResult:new a.V,resultCount:new a.V,worstResult:new a.V,line:new a.V,input:new a.V,expected:new a.V,hasCriteria:new a.V,role:new z,output:new a.V,ended:new a.
V,tokens:new a.o,cost:new a.o,latency:new a.o},this.results={check:new a.V,outcome:new a.V,at:new y._,details:new a.V,score:new a.o,lacksScore:new a.V,isLowerBetter:new a.V,criteria:new a.V,observation:new a.
V,role:new z,output:new a.V},this.caseValues=new $(S((J?48:8)*V)),this.outputValues=new $(S(8*V)),this.details=new w(S(8*V))}outcomeOf(S){return j[this.results.outcome.get(S)]}setOutcome(S,{status:J,reason:W}){
if(J==="pass")return;const X=j.findIndex(N=>N.status===J&&N.reason===W);if(X<0)throw new Error(`there is no outcome ${J}, ${W}`);this.results.outcome.set(S,X)}statusOfTrial(S){return this.outcomeOf(this.
trials.worstResult.get(S)).status}seal(){this.caseValues.seal(),this.outputValues.seal(),this.details.seal()}}var ot=t(56566);class mt{constructor(S,J){this.table=S,this.results=J}addTooFewTrials(S,J,W){
const{table:X}=this,N=p.Mz.stop("pending","incomplete",{message:`has ${(0,ot.hS)(J,"trial")}, and ${W} must pass`,hint:"Record more trials, or lower `trials-required`."}),B=X.checkNames.at(X.results.check.
get(S));return this.results.add(this.results.resultOf(B,N,X.results.at.get(S)))}settle(S,J){const{table:W}=this,{cases:X,trials:N}=W;let B=X.firstTrial.get(S),q=0,at=0;for(let yt=B;yt!==0;yt=N.next.get(
yt)){const vt=W.statusOfTrial(yt);vt==="pass"?(at++,q||=yt):(0,p.Bx)(vt,W.statusOfTrial(B))&&(B=yt)}const pt=X.trialCount.get(S),it=at>=J&&W.statusOfTrial(B)!=="error",tt=it?q:B;let ht=N.worstResult.get(
tt);return!it&&at===pt&&(ht=this.addTooFewTrials(ht,pt,J)),J>1&&X.likeness.set(S,0),X.passCount.set(S,at),X.passesNeeded.set(S,Math.min(J,2**31-1)),X.shownTrial.set(S,tt),X.shownResult.set(S,ht),it}}class et{constructor(S,J,W){
this.table=S,this.row=J,this.trial=W}get check(){return this.table.checkNames.at(this.table.results.check.get(this.row))}get status(){return this.table.outcomeOf(this.row).status}get reason(){return this.
table.outcomeOf(this.row).reason}get score(){const{score:S,lacksScore:J}=this.table.results;return J.get(this.row)?null:S.get(this.row)??(0,p.fc)(this)}get isLowerBetter(){return this.table.results.isLowerBetter.
get(this.row)===1}get criteria(){return this.table.caseValues.get(this.table.results.criteria.get(this.row))}get observation(){return this.table.caseValues.get(this.table.results.observation.get(this.
row))}get role(){return this.table.results.role.get(this.row)}get output(){return this.table.outputValues.get(this.table.results.output.get(this.row))}get at(){const{results:S,trials:J}=this.table;return S.
at.get(this.row,J.line.get(this.trial)||void 0)}get details(){return this.table.details.get(this.table.results.details.get(this.row))}}class K{constructor(S,J){this.table=S,this.row=J}get status(){return this.
table.statusOfTrial(this.row)}get usage(){const{tokens:S,cost:J,latency:W}=this.table.trials,{row:X}=this;return{tokens:S.get(X),cost:J.get(X),latency:W.get(X)}}checks(){const{firstResult:S,resultCount:J}=this.
table.trials,W=S.get(this.row),X=W+J.get(this.row),N=[];for(let B=W;B<X;B++)N.push(new et(this.table,B,this.row));return N}get hasCriteria(){return this.table.trials.hasCriteria.get(this.row)===1}get input(){
return this.table.caseValues.get(this.table.trials.input.get(this.row))}get expected(){return this.table.caseValues.get(this.table.trials.expected.get(this.row))}get role(){return this.table.trials.role.
get(this.row)}get output(){return this.table.outputValues.get(this.table.trials.output.get(this.row))}get ended(){return this.table.outputValues.get(this.table.trials.ended.get(this.row))}}class F{constructor(S,J){
this.table=S,this.position=J}get id(){return this.table.ids.at(this.position)}get at(){return this.table.cases.at.get(this.position)}get tags(){return this.table.cases.tags.get(this.position)}get status(){
return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).status}get reason(){return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).reason}get trialCount(){return this.
table.cases.trialCount.get(this.position)}get passCount(){return this.table.cases.passCount.get(this.position)}get passesNeeded(){return this.table.cases.passesNeeded.get(this.position)}get likeness(){
return this.table.cases.likeness.get(this.position)}trials(){const{table:S}=this,J=[],W=S.cases.firstTrial.get(this.position);for(let X=W;X!==0;X=S.trials.next.get(X))J.push(new K(S,X));return J}get shownTrial(){
return new K(this.table,this.table.cases.shownTrial.get(this.position))}get shownResult(){const{table:S,position:J}=this,{shownResult:W,shownTrial:X}=S.cases;return new et(S,W.get(J),X.get(J))}}class I{constructor(S,J,W){
this.table=S,this.total=J,this.passed=W}get idCount(){return this.table.ids.size}get hasPlainIds(){return this.areIdsPlain??=this.table.ids.arePlain(),this.areIdsPlain}get checkNames(){return this.table.
checkNames.all}get usageRoles(){return r.m.filter(S=>!this.table.trials[S].isEmpty)}highestScore(S){return this.table.highestScores.get(S)}idAt(S){return this.table.ids.at(S)}positionOf(S){return this.
table.ids.find(S)}at(S){return this.table.cases.trialCount.get(S)>0?new F(this.table,S):void 0}get(S){const J=this.positionOf(S);return J===void 0?void 0:this.at(J)}*cases(){for(let S=0;S<this.idCount;S++){
const J=this.at(S);J&&(yield J)}}}const R=2**26,H=({criteria:Z})=>!!Z;class Y{constructor(S,{isJoined:J=!1}={}){this.trialCount=0,this.table=new ut(S,J),this.caseValues=this.table.caseValues,this.outputValues=
this.table.outputValues,this.details=this.table.details,this.results=new o(this.table),this.likenesses=new m(this.details)}get idCount(){return this.table.ids.size}addId(S){return this.table.ids.add(S)}positionOf(S){
return this.table.ids.find(S)}idAt(S){return this.table.ids.at(S)}addCase(S,J,W){const{cases:X}=this.table;X.at.has(S)?X.likeness.set(S,0):X.at.set(S,J),X.tags.add(S,W)}caseLocation(S){return this.table.
cases.at.get(S)}tagsOf(S){return this.table.cases.tags.get(S)}trialCountOf(S){return this.table.cases.trialCount.get(S)}hasTrials(S){return this.trialCountOf(S)>0}putCriteria(S){return this.caseValues.
put(S)}putObservation(S){return this.caseValues.putCommon(S&&JSON.stringify(S))}firstExpected(S){const{cases:J,trials:W}=this.table;return this.caseValues.get(W.expected.get(J.firstTrial.get(S)))}firstChecks(S){
const{cases:J,trials:W,results:X,checkNames:N}=this.table,B=J.firstTrial.get(S),q=W.firstResult.get(B),at=W.resultCount.get(B);return Array.from({length:at},(pt,it)=>N.at(X.check.get(q+it)))}resultOf(S,J,W){
return this.results.resultOf(S,J,W)}placeOf(S){const{at:J,tags:W}=this.table.cases,X=W.listNumber(S);return X===void 0?-1:J.fileNumber(S)*R+X}appendTrial(S,J,W){const{cases:X,trials:N}=this.table,B=++this.
trialCount;N.input.set(B,J.input),N.expected.set(B,J.expected),N.output.set(B,J.output);const q=X.lastTrial.get(S);return q===0?X.firstTrial.set(S,B):N.next.set(q,B),X.likeness.set(S,q===0?W:0),X.lastTrial.
set(S,B),X.trialCount.set(S,q===0?1:X.trialCount.get(S)+1),B}addTrial(S,J){const{trials:W}=this.table,{results:X,role:N,usage:B}=J,q=this.hasTrials(S)?-1:this.placeOf(S),at=this.appendTrial(S,J,this.likenesses.
numberOf(X,N,q));W.firstResult.set(at,this.results.count+1),W.resultCount.set(at,X.length),W.worstResult.set(at,this.results.addAll(X)),X.some(H)&&W.hasCriteria.set(at,1),W.role.set(at,N),W.ended.set(
at,J.ended),B&&(W.tokens.set(at,B.tokens),W.cost.set(at,B.cost),W.latency.set(at,B.latency))}share(S,J){const W=this.results.count+1,X=this.results.addAll(S),N=new Map;return{results:S,first:W,worst:X,
hasCriteria:S.some(H),role:J,likenessByPlace:N}}addTrialWith(S,J,W,X){const{trials:N}=this.table,B=this.placeOf(J);let q=S.likenessByPlace.get(B);q===void 0&&(q=this.likenesses.numberOf(S.results,S.role,
B),q!==0&&S.likenessByPlace.set(B,q));const at=this.appendTrial(J,X,q);N.firstResult.set(at,S.first),N.resultCount.set(at,S.results.length),N.worstResult.set(at,S.worst),S.hasCriteria&&N.hasCriteria.set(
at,1),N.role.set(at,S.role),N.line.set(at,W)}finish(S){const J=new mt(this.table,this.results);let W=0,X=0;for(let N=0;N<this.idCount;N++){const B=this.table.cases.trialCount.get(N);B!==0&&(W++,J.settle(
N,S(B,N))&&X++)}return this.table.seal(),new I(this.table,W,X)}}function U(Z){return new Y(Z).finish(()=>1)}}),23194:(function(C,P,t){t.d(P,{$M:()=>b,Db:()=>h,KY:()=>O,ZO:()=>E,qS:()=>v});const h="",E="\
whole run";function v(g){return g.trials().flatMap(m=>m.checks())}function b({status:g}){return g==="pass"||g==="fail"}function O({observation:g}){return g&&JSON.parse(g.json())}}),27412:(function(C,P,t){
t.d(P,{V:()=>m,o:()=>p});const h=12,E=1<<h,v=E-1;function b(o,r,a){for(let e=0;e<E;e++)if(o[e]!==r+a*e)return!1;return!0}function O(o){o.values&&(o.first=o.values[0],o.step=o.values[1]-o.first,b(o.values,
o.first,o.step)&&(o.values=void 0))}function g(o){const r=new Int32Array(E);if(o.first!==0||o.step!==0)for(let a=0;a<E;a++)r[a]=o.first+o.step*a;return o.values=r,r}class m{constructor(){this.pages=[]}get(r){
const a=r>>>h;if(a>=this.pages.length)return 0;const{values:e,first:i,step:n}=this.pages[a],s=r&v;return e?e[s]:i+n*s}set(r,a){const e=r>>>h;if(e>=this.pages.length){if(a===0)return;this.growTo(e)}const i=this.
pages[e];(i.values??g(i))[r&v]=a}growTo(r){const a=this.pages.at(-1);for(a&&O(a);this.pages.length<=r;)this.pages.push({values:void 0,first:0,step:0})}}class p{constructor(){this.pages=new Map}get isEmpty(){
return this.pages.size===0}get(r){if(this.isEmpty)return;const a=this.pages.get(r>>>h)?.[r&v];return Number.isNaN(a)?void 0:a}set(r,a){if(a===void 0)return;let e=this.pages.get(r>>>h);e||(e=new Float64Array(
E).fill(Number.NaN),this.pages.set(r>>>h,e)),e[r&v]=a}}}),12910:(function(C,P,t){t.d(P,{w:()=>r});var h=t(4573),E=t(27412);const v=255,b=6,O=256,g=2**16,m=/[^\w.:/-]/;function p(a,e,i){let n=2166136261;
for(let s=e;s<i;s++)n=Math.imul(n^a[s],16777619);return n^n>>>15}function o(a,e,i){return e&~i|a+1}class r{constructor(){this.size=0,this.text=Buffer.allocUnsafe(2**12),this.starts=new E.V,this.slots=
new Int32Array(2**8),this.lastRead=-1}write(e,i){const n=typeof e=="string"?e.length:e.end-e.start,s=i+n*b+3;if(s>this.text.length){const c=Buffer.allocUnsafeSlow(2*s);this.text.copy(c,0,0,i),this.text=
c}return typeof e=="string"?this.writeText(e,i):this.writeBytes(e,i)}writeBytes({bytes:e,start:i,end:n},s){const{text:c}=this;for(let u=i;u<n;u++)c[s+u-i]=e[u];return s+n-i}writeText(e,i){for(let n=0;n<
e.length;n++){const s=e.charCodeAt(n);if(s>127)return this.writeBeyondAscii(e,i);this.text[i+n]=s}return i+e.length}writeBeyondAscii(e,i){return e.isWellFormed()?i+this.text.write(e,i):(this.text[i]=v,
i+1+this.text.write(JSON.stringify(e),i+1))}isAt(e,i,n){const{text:s}=this,c=this.starts.get(e);if(this.starts.get(e+1)-c!==n-i)return!1;for(let u=n-i-1;u>=0;u--)if(s[c+u]!==s[i+u])return!1;return!0}slotOf(e,i,n){
const{slots:s}=this,c=s.length-1;for(let u=e&c;;u=u+1&c){const M=s[u];if(M===0||((M^e)&~c)===0&&this.isAt((M&c)-1,i,n))return u}}positionIn(e){return(this.slots[e]&this.slots.length-1)-1}grow(){const e=this.
slots.length<262144?4:2,i=new Int32Array(this.slots.length*e),n=i.length-1;for(let s=0;s<this.size;s++){const c=p(this.text,this.starts.get(s),this.starts.get(s+1));let u=c&n;for(;i[u]!==0;)u=u+1&n;i[u]=
o(s,c,n)}this.slots=i}find(e){const i=this.starts.get(this.size),n=this.write(e,i),s=this.positionIn(this.slotOf(p(this.text,i,n),i,n));return s<0?void 0:s}add(e){const i=this.starts.get(this.size),n=this.
write(e,i),s=p(this.text,i,n),c=this.slotOf(s,i,n);if(this.slots[c]!==0)return this.positionIn(c);const u=this.size++;return this.starts.set(this.size,n),this.slots[c]=o(u,s,this.slots.length-1),this.
size*2>this.slots.length&&this.grow(),u}arePlain(){const e=this.starts.get(this.size);for(let i=0;i<e;i+=g){const n=this.text.toString("latin1",i,Math.min(e,i+g));if(m.test(n))return!1}return!0}blockWith(e){
const i=e-e%O,n=e===this.lastRead+1;if(this.lastRead=e,i===this.block?.first)return this.block;if(e!==i||!n||i+O>this.size)return;const s=this.starts.get(i),c=this.text.subarray(s,this.starts.get(i+O)),
u=c.length<=g&&(0,h.isAscii)(c);return this.block=u?{first:i,start:s,text:c.toString("latin1")}:void 0,this.block}at(e){const i=this.starts.get(e),n=this.starts.get(e+1),s=this.blockWith(e);return s?s.
text.slice(i-s.start,n-s.start):this.text[i]!==v?this.text.toString("utf8",i,n):JSON.parse(this.text.toString("utf8",i+1,n))}}}),97848:(function(C,P,t){t.d(P,{_:()=>v});var h=t(27412),E=t(67194);class v{constructor(){
this.paths=new E.M,this.files=new h.V,this.lines=new h.V}has(O){return this.files.get(O)!==0}fileNumber(O){return this.files.get(O)}get(O,g=this.lines.get(O)){return{file:this.paths.at(this.files.get(
O)-1),line:g||void 0}}set(O,{file:g,line:m}){this.files.set(O,this.paths.add(g)+1),this.lines.set(O,m??0)}}}),67194:(function(C,P,t){t.d(P,{M:()=>h});class h{constructor(){this.numbers=new Map,this.strings=
[],this.lastNumber=0}add(v){return this.strings[this.lastNumber]===v?this.lastNumber:(this.lastNumber=this.numbers.get(v)??this.strings.push(v)-1,this.numbers.set(v,this.lastNumber),this.lastNumber)}get all(){
return this.strings}at(v){return this.strings[v]}}}),29174:(function(C,P,t){t.d(P,{X:()=>h});function h(E,v){return E==="all"?v:E==="any"?1:E==="majority"?Math.floor(v/2)+1:E}}),54281:(function(C,P,t){
t.d(P,{B:()=>T,$:()=>x});var h=t(47950),E=t(25327),v=t(79167);const b=/^(\d+)-([\da-f]{40}|[\da-f]{64})-(\d+)-[\da-z]+(?:-(\d+)of(\d+))?$/;function O({commit:$,committedAt:j,savedAt:V,shard:z}){const ut=Math.
floor(Math.random()*4294967296).toString(36),ot=z?`-${z.index}of${z.count}`:"";return`${j}-${$}-${V}-${ut}${ot}`}function g($){return $.flatMap(V=>{const[,z,ut,ot,mt,et]=b.exec(V)??[];if(!ut)return[];
const K=mt?{index:Number(mt),count:Number(et)}:void 0;return[{name:V,commit:ut,committedAt:Number(z),savedAt:Number(ot),shard:K}]}).sort((V,z)=>z.committedAt-V.committedAt||z.savedAt-V.savedAt||(V.name<
z.name?-1:1))}function m($){const j=new Map;for(const V of $){const{index:z,count:ut}=V.shard??{index:1,count:1},ot=j.get(ut)??new Map;if(j.set(ut,ot),ot.has(z)||ot.set(z,V),!(ot.size<ut))return[...ot].
sort(([mt],[et])=>mt-et).map(([,mt])=>mt)}}function p($,{commit:j,parts:V}){const z=$.filter(ot=>ot.commit===j),ut=new Map([[V.map(({name:ot})=>ot).join(),V]]);for(let ot=1;ot<z.length;ot++){const mt=m(
z.slice(ot));mt&&ut.set(mt.map(({name:et})=>et).join(),mt)}return[...ut.values()].slice(1).map(ot=>({commit:j,parts:ot}))}function o($){const j=(0,v.$z)($,({commit:z})=>z),V=new Map;for(const[z,ut]of j){
const ot=m(ut);ot&&V.set(z,{commit:z,parts:ot})}return V}function r($,j,V){const z=o($),ut=[...z.values()].slice(0,j),ot=z.size>=j?ut.at(-1)?.parts[0]:void 0,mt=new Set([V,...ut.map(({commit:K})=>K)]),
et=({commit:K,committedAt:F})=>z.has(K)||F<(ot?.committedAt??0);return $.filter(K=>!mt.has(K.commit)&&et(K))}function a($,j){const V=({commit:z,shard:ut})=>`${z} ${ut?.index} ${ut?.count}`;return $.filter(
z=>V(z)===V(j)&&z.savedAt<j.savedAt)}var e=t(40136),i=t(68179),n=t(88318);const s=1,c="manifest",u=2**28;async function*M($,j){const V=(0,E.yS)();for await(const z of $)V.update(z),yield z;j(V.digest(
"hex"))}function*l($,j){const V=[];for(const ot of["cases","outputs"])for(const{source:mt,path:et}of $[ot]){const K=String(V.length+1),F=M(mt.read(et),I=>V.push({role:ot,path:et,name:K,sha256:I}));yield{
name:K,path:et,bytes:F}}const z={gradegateStore:s,...j,files:V},ut=`${JSON.stringify(z,null,2)}
`;yield{name:c,path:c,bytes:[Buffer.from(ut)]}}function d($){const j="Run that commit's push job again, or delete the entry from the store.";return new e.yo("the stored run is damaged",j,{file:$})}function f($){
const{role:j,path:V,name:z,sha256:ut}=$??{};return(j==="cases"||j==="outputs")&&typeof V=="string"&&typeof ut=="string"&&/^\d+$/.test(`${z}`)}function w($,j){let V;try{V=JSON.parse($)}catch{throw d(j)}
if(Number(V?.gradegateStore)>s)throw new e.yo("a newer gradegate stored this run","Upgrade gradegate.",{file:j});const z=V?.files;if(!Array.isArray(z)||z.length===0||!z.every(f))throw d(j);return V}async function _($,j){
const V=await(0,n.io)($(c),j,u),{files:z}=w(V.toString(),j),ut=new Map(z.map(({path:K,name:F})=>[K,F])),ot=(0,i.v)([...ut.keys()],K=>$(ut.get(K)));for(const{path:K,sha256:F}of z)if(await(0,E.ez)(ot.read(
K))!==F)throw d(j);const mt=K=>z.filter(({role:F})=>F===K).map(({path:F})=>({source:ot,path:F})),et=z.map(({sha256:K})=>K);return{cases:mt("cases"),outputs:mt("outputs"),digests:et}}const y="v1",T=200;
function D($,j){const{name:V,jobName:z,cases:ut,outputs:ot,placeOf:mt,written:et}=$,K=(0,h.wI)($,j),I="name"in et&&mt(["name"])===void 0?[]:[ut.map(K),ot.map(K)],R="name"in et?V:K(V),H=JSON.stringify(
[R,z??null,K("."),...I]),Y=R.toLowerCase().match(/[a-z\d]+/g)??["suite"];return`${y}/${Y.join("-").slice(0,40)}-${(0,E.sc)(H).slice(0,16)}`}class x{constructor(j,V,z,ut){this.store=j,this.name=V,this.
suite=z,this.repository=ut}static async of(j,V){const{repository:z}=V;if(j.store===void 0||!z)return;const ut=(0,h.wI)(j,V)(j.store),ot=await V.openStore(j.store==="git"?"git":{folder:ut});return new x(
ot,D(j,V),j,z)}get folder(){return this.suite.store==="git"?void 0:this.suite.store}async entries(){return g(await this.store.list(this.name))}async isEmpty(){return o(await this.entries()).size===0}async runOf(j){
return o(await this.entries()).get(j)}async*runsFrom(j){const V=await this.entries(),z=o(V);if(z.size===0)return;let ut=0;for await(const ot of this.repository.firstParents(j)){const mt=z.get(ot),et=mt?
[mt,...p(V,mt)]:[];for(const K of et)yield{...K,distance:ut};if(z.delete(ot),z.size===0||++ut>T)return}}async open({name:j}){return _(await this.store.open(this.name,j),`${this.name}/${j}`)}async matchRun(j,{
cases:V,outputs:z}){const ut=await this.runOf(j);if(!ut)return"none";const ot=[];for(const{source:mt,path:et}of[...V,...z])ot.push(await(0,E.ez)(mt.read(et)));for(const mt of ut.parts)if((await this.open(
mt)).digests.join()===ot.join())return"same";return"other"}async save(j,V,z){const ut=await this.repository.timeOf(V),ot={commit:V,committedAt:ut,savedAt:Date.now(),shard:z},mt=O(ot);return await this.
store.save(this.name,mt,l(j,{suite:this.suite.name,commit:V})),{...ot,name:mt}}async prune(j,V){const z=await this.entries(),ut=r(z,this.suite.storeKeep,j.commit),ot=V?a(z,j):[];await this.store.remove(
this.name,[...ut,...ot].map(({name:mt})=>mt))}}}),25803:(function(C,P,t){t.d(P,{cu:()=>n,dU:()=>i,y0:()=>p});var h=t(95468),E=t(89161),v=t(99969),b=t(1766),O=t(51204),g=t(58295),m=t(40136);const p="gr\
adegate-waivers.yml",o="Write each waiver as `- {rule: regressed, id: order-7, reason: why it is intended}`.",r=(0,g.GS)({rule:(0,g.yL)(v.iU),id:g.I3,check:g.Qq,metric:(0,g.yL)(O.U),suite:g.Qq,reason:g.
Qq,until:g.p6});function a(s,c,u){if(s[c]!==null&&s[c]!=="")return;const M=`Name a ${u}, or leave \`${c}\` out to cover every ${u}.`;throw new g.FQ("cannot be empty",M,[c])}function e(s,c){if(!(0,b.Gv)(
s))throw new m.yo("a waiver must be a mapping",o,c);a(s,"id","case"),a(s,"check","check"),a(s,"metric","metric");const{rule:u,reason:M,...l}=r.read(s);if(!u)throw new m.yo("the waiver has no `rule`",o,
c);if(!M)throw new m.yo("the waiver has no `reason`",o,c);if((u==="stale"||u==="case-drop")&&l.check!==void 0)throw new g.FQ(`has no meaning for the rule \`${u}\``,"Remove it.",["check"]);if(u!=="metr\
ics"&&l.metric!==void 0)throw new g.FQ("is only for the rule `metrics`","Remove it.",["metric"]);return{rule:u,reason:M,...l,location:c}}async function i(s,c){const{value:u,placeOf:M}=await(0,E.P$)(s,
c);if(u===null)return[];if(!Array.isArray(u))throw new m.yo("the waivers are not a list",o,M([]));return u.map((l,d)=>{try{return e(l,M([String(d)]))}catch(f){throw f instanceof g.FQ?(0,h.i)(f,w=>M([String(
d),...w])):f}})}function n({rule:s,id:c,check:u,metric:M,suite:l,reason:d,until:f}){return JSON.stringify([s,c??"*",u,M,l,d,f])}})},as={};function Tt(C){var P=as[C];if(P!==void 0)return P.exports;var t=as[C]=
{exports:{}},h=!0;try{ys[C].call(t.exports,t,t.exports,Tt),h=!1}finally{h&&delete as[C]}return t.exports}Tt.m=ys,typeof Tt<"u"&&(Tt.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(import.meta.
url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),(()=>{var C=Object.getPrototypeOf?t=>Object.getPrototypeOf(t):t=>t.__proto__,P;Tt.t=function(t,h){if(h&1&&(t=this(t)),h&8||typeof t=="object"&&t&&(h&4&&t.__esModule||
h&16&&typeof t.then=="function"))return t;var E=Object.create(null);Tt.r(E);var v={};P=P||[null,C({}),C([]),C(C)];for(var b=h&2&&t;typeof b=="object"&&!~P.indexOf(b);b=C(b))Object.getOwnPropertyNames(
b).forEach(O=>v[O]=()=>t[O]);return v.default=()=>t,Tt.d(E,v),E}})(),Tt.d=(C,P)=>{for(var t in P)Tt.o(P,t)&&!Tt.o(C,t)&&Object.defineProperty(C,t,{enumerable:!0,get:P[t]})},Tt.f={},Tt.e=C=>Promise.all(
Object.keys(Tt.f).reduce((P,t)=>(Tt.f[t](C,P),P),[])),Tt.u=C=>({0:"chunks/shards.js",4:"chunks/json-schema.js",21:"chunks/github-api.js",44:"chunks/compare.js",58:"chunks/spreadsheets.js",72:"chunks/r\
edact.js",81:"chunks/edit-yaml.js",115:"chunks/accept.js",125:"chunks/junit.js",141:"chunks/history.js",147:"chunks/json-schema.libraries.js",151:"chunks/providers.js",191:"chunks/archives.libraries.j\
s",239:"chunks/github-api.libraries.js",248:"chunks/globs.js",298:"chunks/edit-json.js",312:"chunks/importers.js",322:"chunks/patterns.js",385:"chunks/init.js",401:"chunks/audit.libraries.js",461:"chu\
nks/action+compare+library+reports.shared.js",488:"chunks/distributions.js",489:"chunks/graders.js",528:"chunks/reports.js",550:"chunks/archives.js",600:"chunks/edit-table.js",602:"chunks/yaml.js",623:"\
chunks/gzip.js",692:"chunks/record.js",728:"chunks/edit-table+spreadsheets+tables.shared.js",766:"chunks/accept+audit+graders.shared.js",796:"chunks/tables.js",800:"chunks/junit.libraries.js",815:"chu\
nks/edit-yaml+json-schema+yaml.shared.js",840:"chunks/audit.js",843:"chunks/record+tasks.shared.js",856:"chunks/json-schema+patterns.shared.js",894:"chunks/spreadsheets.libraries.js",899:"chunks/waive\
.js",919:"chunks/tasks.js",920:"chunks/library.js",957:"chunks/action.js",962:"chunks/store.js"})[C],Tt.o=(C,P)=>Object.prototype.hasOwnProperty.call(C,P),Tt.r=C=>{typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(C,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(C,"__esModule",{value:!0})},(()=>{var C={792:0},P=t=>{var{ids:h,modules:E,runtime:v}=t,b,O,g=0;for(b in E)Tt.o(E,b)&&
(Tt.m[b]=E[b]);for(v&&v(Tt);g<h.length;g++)O=h[g],Tt.o(C,O)&&C[O]&&C[O][0](),C[h[g]]=0};Tt.f.j=(t,h)=>{var E=Tt.o(C,t)?C[t]:void 0;if(E!==0)if(E)h.push(E[1]);else{var v=import("./"+Tt.u(t)).then(P,b=>{
throw C[t]!==0&&(C[t]=void 0),b}),v=Promise.race([v,new Promise(b=>E=C[t]=[b])]);h.push(E[1]=v)}}})();var Je={};Tt.d(Je,{xw:()=>Ln,dT:()=>$n,_e:()=>Bn,RM:()=>jn});var cs={};Tt.r(cs),Tt.d(cs,{run:()=>pn});
var Ws=Tt(91859),Ks=Tt(49537),Pe=Tt(40136),_e=Tt(54105),us=Tt(78986),Fs=Tt(57975),ds=Tt(10806),xe=Tt(21628),ts=Tt(56566),Hs=Tt(15471),Gs=Tt(11651),vs=Tt(48463),Vs=Tt(87177),Ms=Tt(80839),Ps=Tt(56408),zs=Tt(
36269),Ys=Tt(10601),Js=Tt(25461),ls=Tt(5862),Qs=Tt(28418),Xs=Tt(34765),Ts=Tt(6908);const Zs=13,qs=100;function le(C){return(0,xe.RK)(C,Number.POSITIVE_INFINITY)}function Re(C){if(C===void 0)return[];const P=(0,ls.
As)(C);return P.length<=qs?[le(P)]:(0,ls.As)(C,2).split(`
`).map(le)}function es(C){return C.split(`
`).map(P=>`\u2502${le(P)}\u2502`)}function tn({role:C,value:P}){return P===void 0?["none"]:typeof P=="string"&&C!=="answer"?es(P):Re(P)}function en({status:C,reason:P,explanation:t}){const{message:h,detail:E}=t??
{},v=P?`${C} (${P}): ${(0,_e.p)(h??"")}`:C;return E?[v,le(E)]:[v]}function fs(C){return C===void 0?"nothing":le((0,ls.As)(C))}function sn(C){const{expected:P,actual:t,member:h}=C;return(0,Ts.vC)(C)?"e\
xpected a value, got nothing":h?`${h} ${fs(P===void 0?t:P)}`:`expected ${fs(P)}, got ${fs(t)}`}function nn(C){const t=`${C.path?`${le(C.path)}   `:""}${sn(C)}`,{aside:h}=(0,Ts.Te)(C);return h?`${t} (${h}\
)`:t}function As({expectation:C,output:P,finished:t,extracted:h,answer:E}){const{input:v,expected:b}=C,O=[["input",typeof v=="string"?es(v):Re(v)],["expected",Re(b)],[P.role??"output",tn(P)],["ended",
Re(P.ended)]];return t&&P.role!=="output"&&O.push(["assembled",es(t.text)]),t?.calls?.length&&O.push(["tool calls",Re((0,Qs.m)(t.calls))]),h!==void 0&&h!==t?.text&&O.push(["extracted",es(h)]),P.role!==
"answer"&&E!==h&&O.push(["parsed",Re(E)]),O}function rn(C,P,t){const{grade:h}=C,{hint:E,differences:v=[]}=h.explanation??{},b=new Map(P.flatMap(As)),O=([p,o])=>b.get(p)?.join()!==o.join(),g=h.score!==
null&&h.score!==(0,Xs.fc)(h);return[...As(C).filter(O),["graded",en(h)],["score",g?[String(h.score)]:[]],["differences",v.map(nn)],["next",E?[E]:[]]].flatMap(([p,o])=>o.map((r,a)=>`  ${t("dim",(a===0?
p:"").padEnd(Zs))}${r}`))}function Ss(C,P,t,h){const E=(P.at(-1)?.trial??0)+1;return P.map((v,b)=>{const O=E>1?`, trial ${v.trial+1} of ${E}`:"",g=t?`, check ${le(v.check)}`:"",m=h("bold",`${C}${O}${g}\
: ${(0,Hs.j$)(v.location)}`),p=P.slice(0,b).filter(o=>o.trial===v.trial);return[m,...rn(v,p,h)].join(`
`)})}function on(C){const t=(C.namesChecks&&C.now?C.checks():[]).map(({name:h,now:E,before:v,change:b,isWorse:O})=>{const g=[E?E.reason??E.status:"lost",E&&`score ${(0,ts.QO)(E.score,v?.score)}`,E&&v&&
E.score!==v.score&&`was ${(0,ts.QO)(v.score,E.score)}`,O?"worse":E&&b!=="unchanged"&&b];return[le(h),g.filter(Boolean).join(", ")]});return(0,Js.tp)(t)}function an(C){return(0,Ms.OJ)(C).find(({topic:P})=>P===
"worsened"||P==="lost-check")}function cn(C,P,t){const{topic:h="fixed",level:E=null}=(0,Ms.YP)(P)??an(P)??{},v={suite:C,topic:h,result:P},{message:b}=(0,Ps.YG)(v),O=E||P.change==="fixed"?(0,Ys.kK)(b,h):
"Passing",g=t(E??"pass",`${O}:`),m=`In the suite ${le(C.name)}, graded by ${le(C.grader)}.`,{blockedBy:p}=P;return[`${g} ${le(P.id)} ${(0,_e.p)(b)}`,`${m} ${(0,_e.p)((0,Ps.b6)(v))}`.trim(),p.length>0?
`It blocks, by ${p.join(", ")}.`:"It does not block.",...on(P)].join(`
`)}function un(C,P,t){const{baseline:h,traces:E}=C,v=Ss("Now",E.head,P.namesChecks,t),b=h&&`On ${(0,_e.p)(h.label)}`,O=b?Ss(b,E.baseline,P.namesChecks,t):[],g=C.isRedacted?[(0,_e.p)(Gs.Jd)]:[];return[
cn(C,P,t),...v,...O,...g]}function dn(C,P){const t=h=>h.id!==P&&h.blockedBy.includes("regressed");return C.hasConfirm&&(0,Vs.ph)(C).some(t)}function ln(C,P,t){const h=(0,us.C)(t),E=[];let v=[];for(const g of C.
suites)for(const m of g.cases())m.id===P?v=v.concat(un(g,m,h)):E.length<vs.T&&E.push(m.id);if(v.length===0)throw(0,vs.k)(P,E);const O=C.suites.some(g=>dn(g,P))?". With `--case`, `confirm` runs no othe\
r case again.":"";return(0,us.g)([...v,`The whole run: ${(0,zs.P)(C)}${O}`])}var fn=Tt(26980),hs=Tt(49818);async function hn(C){const{renderReportJson:P}=await Promise.all([Tt.e(461),Tt.e(528)]).then(
Tt.bind(Tt,96182));return P(C).join("")}function mn(C,P){const t=(0,hs.hy)(process.stdout);return P===void 0?(0,fn.b)(C,t):ln(C,P,t)}const pn=C=>{if(C.json?.toLowerCase()==="true"&&C.case){const P="Le\
ave one out. With --report-dir, results.jsonl has each case's row.";throw new Pe.yo("`--json` prints report.json, which shows no single `--case`",P)}return(0,hs.ki)(C,async(P,{given:{options:t}})=>({text:t.
json?await hn(P):mn(P,t.case),exitCode:P.verdict==="pass"?0:1}))},gn={grade:{summary:"Grade, compare with the default branch, and give the verdict",examples:[["gradegate","Run the suites of gradegate.\
yml"],["gradegate --grader text --cases cases.csv","Run one suite, with no config"],["gradegate --case order-7","Show one case in full"]],load:async()=>cs},init:{summary:"Write a config and a workflow\
 that fit the files that are here",examples:[["gradegate init","Look for cases, or write examples"],["gradegate init --grader text --cases cases.csv","Write a config with these options"]],load:()=>Tt.
e(385).then(Tt.bind(Tt,71411))},record:{summary:"Run your `task` for the outputs that are missing or out of date",examples:[["gradegate record","Make only the outputs that changed"],["gradegate record\
 --all","Make every output again"],["gradegate record --all --case ID","Make one case's outputs again"]],load:()=>Promise.all([Tt.e(843),Tt.e(692)]).then(Tt.bind(Tt,95948))},accept:{summary:"Write the\
 answers that differ into the cases, as their new expectations",examples:[["gradegate accept --case order-7","Accept one case's answer"],["gradegate accept","Accept every answer that differs"]],load:()=>Promise.
all([Tt.e(766),Tt.e(115)]).then(Tt.bind(Tt,11081))},waive:{summary:"Append a waiver for each thing that blocks",examples:[["gradegate waive --reason 'New tax rules'","Let this change through"]],load:()=>Tt.
e(899).then(Tt.bind(Tt,74736))},history:{summary:"Grade earlier commits, and show the trend",examples:[["gradegate history --last 50","Show the trend, and the cases that flip most"],["gradegate histor\
y --case order-7","Name the commit that broke a case"]],load:()=>Tt.e(141).then(Tt.bind(Tt,62073))},compare:{summary:"Grade several output files on one suite, and test each against the first",examples:[
["gradegate compare old.jsonl new.jsonl","Set two runs side by side"]],takesFiles:!0,load:()=>Promise.all([Tt.e(461),Tt.e(44)]).then(Tt.bind(Tt,31044))},audit:{summary:"Damage the outputs that pass, a\
nd list the checks that do not notice",examples:[["gradegate audit","Find the checks that can never fail"]],load:()=>Promise.all([Tt.e(401),Tt.e(766),Tt.e(840)]).then(Tt.bind(Tt,37455))},store:{summary:"\
Save this commit's outputs as a baseline",examples:[["gradegate store --store git","Save them in the repository"]],load:()=>Tt.e(962).then(Tt.bind(Tt,98648))}},Qe=gn,Xe=new Map((0,ds.cz)("cli")),Cs=[...Object.
keys(Qe).filter(C=>C!=="grade"),"help"],_n=["LIST","MAPPING","ROLES","RULES","TAGS"];function wn(C,P){if(P===0){const t=`${(0,ts.Cw)(C,Cs)} To grade, give flags alone.`;return new Pe.yo(`${(0,xe.aY)(C)}\
 is not a command`,t)}return new Pe.yo(`${(0,xe.aY)(C)} belongs to no flag`,"Each flag takes one value. Name a case with --case ID, and put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.")}
function On(C,P,t){if(C.command&&Qe[C.command].takesFiles)C.files.push(P);else{if(C.command||!Cs.includes(P))throw wn(P,t);P==="help"?C.asksFor="help":C.command=P}}function En({name:C,rawName:P}){const t=Xe.
get(C);if(t)return t;const h=Array.from(Xe.keys(),E=>`--${E}`);throw new Pe.yo(`${(0,xe.aY)(P)} is not an option`,(0,ts.Cw)(`--${C}`,h))}function bn({name:C,value:P,inlineValue:t},h){if(h.value==="SWI\
TCH")return P??"true";if(P!==void 0&&(t||!P.startsWith("--")))return P;throw new Pe.yo(`\`--${C}\` has no value`,`Write --${C} ${h.value}.`)}function yn({flags:C,warnings:P},t){const{name:h}=t,E=En(t),
v=bn(t,E),b=C[h];if(b!==void 0&&_n.includes(E.value)){C[h]=`${b}
${v}`;return}b!==void 0&&b!==v&&P.push(`\`--${h}\` takes one value, so ${(0,xe.aY)(v)} replaces ${(0,xe.aY)(b)}.`),C[h]=v}function ms(C){return C==="grade"?"gradegate":`gradegate ${C}`}function vn({command:C="\
grade",flags:P}){for(const[t,h]of Object.entries(P)){const{commands:E}=Xe.get(t);if(!h||!E||E.includes(C))continue;const v=E.map(O=>`\`${ms(O)}\``).join(" or "),b=`\`--${t}\` does not belong to \`${ms(
C)}\``;throw new Pe.yo(b,`Leave it out, or give it to ${v}.`)}}function Mn(C,P){const t=C.startsWith("--")&&Xe.get(C.slice(2))?.alone;return t&&(P===void 0||P.startsWith("--"))?`${C}=${t}`:C}function Pn(C){
const P=C.map((b,O)=>Mn(b,C[O+1])),t=Array.from(Xe,([b,{value:O}])=>[b,{type:O==="SWITCH"?"boolean":"string"}]),h=Object.fromEntries(t),{tokens:E}=(0,Fs.parseArgs)({args:P,options:h,strict:!1,tokens:!0}),
v={command:void 0,asksFor:void 0,flags:{},files:[],warnings:[]};for(const b of E)if(b.kind==="positional"&&On(v,b.value,b.index),b.kind==="option"){if(b.name==="help"||b.name==="h")return{...v,asksFor:"\
help"};if(b.name==="version"||b.name==="v")return{...v,asksFor:"version"};yn(v,b)}return v.asksFor||vn(v),v}const Tn=100,An=32,Sn="Exit codes: 0 passed, 1 blocked, 2 could not evaluate.";function ss(C,P,t=An){
const E=(0,_e.p)(P).replace(new RegExp(`(.{1,${Tn-t}})(?: |$)`,"g"),`$1
`).trimEnd().replaceAll(`
`,`
${" ".repeat(t)}`);return`  ${C.padEnd(t-2)}${E}`}function Is([C,{value:P,help:t,otherwise:h}]){const E=P==="SWITCH"?`--${C}`:`--${C} ${P}`;return ss(E,`${t}${h?` (default: ${h})`:""}`)}function Ds(C){
const P=Math.max(...C.map(([t])=>t.length))+4;return C.map(([t,h])=>ss(t,h,P)).join(`
`)}function Cn(){const C=Object.entries(Qe);return`Grades model outputs, compares each case with the default branch, and says what broke.

Usage:
${C.map(([t,{summary:h,takesFiles:E}])=>ss(`${ms(t)}${E?" FILE\u2026":""}`,h)).join(`
`)}

Examples:
${Ds(C.flatMap(([,{examples:t}])=>t))}

Options (repeat the flag for a LIST; a MAPPING is YAML or JSON):
${(0,ds.cz)("cli").map(Is).join(`
`)}
${ss("--help, --version","Print this text, or the version")}

${Sn}
`}function In(C){const{summary:P,examples:t}=Qe[C],h=(0,ds.cz)("cli").filter(([,{commands:v}])=>v?.includes(C));return`${[`${(0,_e.p)(P)}.`,`Examples:
${Ds(t)}`,h.length>0&&`Options:
${h.map(Is).join(`
`)}`,"For the options that choose and describe a suite, see `gradegate --help`."].filter(Boolean).join(`

`)}
`}function Dn(C){return C?In(C):Cn()}var ks=Tt(73024),xs=Tt(76760);function kn(){const C=xs.dirname(ks.realpathSync(process.argv[1])),P=ks.readFileSync(xs.join(C,"..","package.json"),"utf8");return JSON.
parse(P).version}function Rs(C,P,t){const h=(0,us.C)((0,hs.hy)(process.stderr))(C,P);process.stderr.write((0,_e.s)(`${h} ${t}
`))}async function xn(C){const{command:P,asksFor:t,flags:h,files:E,warnings:v}=Pn(C);if(t)return process.stdout.write(t==="help"?Dn(P):`${kn()}
`),0;for(const m of v)Rs("warning","Warning:",m);const{run:b}=await Qe[P??"grade"].load(),{text:O,exitCode:g}=await b(h,E);return process.stdout.write(O),g}function Rn(C){Rs("error","Could not evaluat\
e:",(0,Pe.Yl)(C).message)}function Ln(){return(0,Ks.p)(),(0,Ws.f)(()=>xn(process.argv.slice(2)),Rn)}function $n(){return Promise.all([Tt.e(461),Tt.e(528),Tt.e(957)]).then(Tt.bind(Tt,64067))}function Bn(){
return Promise.all([Tt.e(461),Tt.e(528),Tt.e(920)]).then(Tt.bind(Tt,84540))}function jn(){return Promise.all([Tt.e(461),Tt.e(528),Tt.e(920)]).then(Tt.bind(Tt,13161))}var Nn=Je.xw,Un=Je.dT,Wn=Je._e,Kn=Je.
RM;export{Nn as cli,Un as loadAction,Wn as loadLibrary,Kn as loadMatcher};
