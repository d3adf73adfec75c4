import{createRequire as Ft}from"module";var bs={21916:(function(C,P){var t;t=!0,P.Io=t=void 0;var m=new Uint32Array(65536),O=function(_,f){for(var p=_.length,o=f.length,r=1<<p-1,i=-1,n=0,a=p,s=p;s--;)
m[_.charCodeAt(s)]|=1<<s;for(s=0;s<o;s++){var e=m[f.charCodeAt(s)],c=e|n;e|=(e&i)+i^i,n|=~(e|i),i&=e,n&r&&a++,i&r&&a--,n=n<<1|1,i=i<<1|~(c|n),n&=c}for(s=p;s--;)m[_.charCodeAt(s)]=0;return a},M=function(_,f){
for(var p=f.length,o=_.length,r=[],i=[],n=Math.ceil(p/32),a=Math.ceil(o/32),s=0;s<n;s++)i[s]=-1,r[s]=0;for(var e=0;e<a-1;e++){for(var c=0,u=-1,v=e*32,d=Math.min(32,o)+v,h=v;h<d;h++)m[_.charCodeAt(h)]|=
1<<h;for(var s=0;s<p;s++){var l=m[f.charCodeAt(s)],w=i[s/32|0]>>>s&1,g=r[s/32|0]>>>s&1,E=l|c,T=((l|g)&u)+u^u|l|g,D=c|~(T|u),k=u&T;D>>>31^w&&(i[s/32|0]^=1<<s),k>>>31^g&&(r[s/32|0]^=1<<s),D=D<<1|w,k=k<<
1|g,u=k|~(E|D),c=D&E}for(var h=v;h<d;h++)m[_.charCodeAt(h)]=0}for(var j=0,N=-1,z=e*32,Y=Math.min(32,o-z)+z,h=z;h<Y;h++)m[_.charCodeAt(h)]|=1<<h;for(var ut=o,s=0;s<p;s++){var l=m[f.charCodeAt(s)],w=i[s/
32|0]>>>s&1,g=r[s/32|0]>>>s&1,E=l|j,T=((l|g)&N)+N^N|l|g,D=j|~(T|N),k=N&T;ut+=D>>>o-1&1,ut-=k>>>o-1&1,D>>>31^w&&(i[s/32|0]^=1<<s),k>>>31^g&&(r[s/32|0]^=1<<s),D=D<<1|w,k=k<<1|g,N=k|~(E|D),j=D&E}for(var h=z;h<
Y;h++)m[_.charCodeAt(h)]=0;return ut},b=function(_,f){if(_.length<f.length){var p=f;f=_,_=p}return f.length===0?_.length:_.length<=32?O(_,f):M(_,f)};P.Io=b;var y=function(_,f){for(var p=1/0,o=0,r=0;r<
f.length;r++){var i=b(_,f[r]);i<p&&(p=i,o=r)}return f[o]};t=y}),42613:(function(C){C.exports=Ft(import.meta.url)("assert")}),20181:(function(C){C.exports=Ft(import.meta.url)("buffer")}),24434:(function(C){
C.exports=Ft(import.meta.url)("events")}),79896:(function(C){C.exports=Ft(import.meta.url)("fs")}),58611:(function(C){C.exports=Ft(import.meta.url)("http")}),65692:(function(C){C.exports=Ft(import.meta.
url)("https")}),73339:(function(C){C.exports=Ft(import.meta.url)("module")}),69278:(function(C){C.exports=Ft(import.meta.url)("net")}),34589:(function(C){C.exports=Ft(import.meta.url)("node:assert")}),
16698:(function(C){C.exports=Ft(import.meta.url)("node:async_hooks")}),4573:(function(C){C.exports=Ft(import.meta.url)("node:buffer")}),31421:(function(C){C.exports=Ft(import.meta.url)("node:child_pro\
cess")}),37540:(function(C){C.exports=Ft(import.meta.url)("node:console")}),77598:(function(C){C.exports=Ft(import.meta.url)("node:crypto")}),53053:(function(C){C.exports=Ft(import.meta.url)("node:dia\
gnostics_channel")}),40610:(function(C){C.exports=Ft(import.meta.url)("node:dns")}),78474:(function(C){C.exports=Ft(import.meta.url)("node:events")}),73024:(function(C){C.exports=Ft(import.meta.url)("\
node:fs")}),51455:(function(C){C.exports=Ft(import.meta.url)("node:fs/promises")}),37067:(function(C){C.exports=Ft(import.meta.url)("node:http")}),32467:(function(C){C.exports=Ft(import.meta.url)("nod\
e:http2")}),77030:(function(C){C.exports=Ft(import.meta.url)("node:net")}),48161:(function(C){C.exports=Ft(import.meta.url)("node:os")}),76760:(function(C){C.exports=Ft(import.meta.url)("node:path")}),
643:(function(C){C.exports=Ft(import.meta.url)("node:perf_hooks")}),1708:(function(C){C.exports=Ft(import.meta.url)("node:process")}),41792:(function(C){C.exports=Ft(import.meta.url)("node:querystring")}),
57075:(function(C){C.exports=Ft(import.meta.url)("node:stream")}),38321:(function(C){C.exports=Ft(import.meta.url)("node:stream/consumers")}),46466:(function(C){C.exports=Ft(import.meta.url)("node:str\
eam/promises")}),58500:(function(C){C.exports=Ft(import.meta.url)("node:timers/promises")}),41692:(function(C){C.exports=Ft(import.meta.url)("node:tls")}),73136:(function(C){C.exports=Ft(import.meta.url)(
"node:url")}),57975:(function(C){C.exports=Ft(import.meta.url)("node:util")}),73429:(function(C){C.exports=Ft(import.meta.url)("node:util/types")}),30714:(function(C){C.exports=Ft(import.meta.url)("no\
de:vm")}),75919:(function(C){C.exports=Ft(import.meta.url)("node:worker_threads")}),38522:(function(C){C.exports=Ft(import.meta.url)("node:zlib")}),70857:(function(C){C.exports=Ft(import.meta.url)("os")}),
932:(function(C){C.exports=Ft(import.meta.url)("process")}),2203:(function(C){C.exports=Ft(import.meta.url)("stream")}),13193:(function(C){C.exports=Ft(import.meta.url)("string_decoder")}),64756:(function(C){
C.exports=Ft(import.meta.url)("tls")}),39023:(function(C){C.exports=Ft(import.meta.url)("util")}),43106:(function(C){C.exports=Ft(import.meta.url)("zlib")}),61790:(function(C,P,t){t.d(P,{H:()=>r,f:()=>n});
var m=t(1766),O=t(21628),M=t(34765),b=t(56566),y=t(38877),_=t(76570);function f(a){return M.Mz.stop("error","invalid-end-state",{message:a,hint:"Record `ended` as true or false: true only if the strea\
m reached its end."})}function p(a){return M.Mz.stop("error","invalid-text-chunks",{message:a,hint:"Record `chunks` as a list of strings, in the order they came."})}function o(a,s="never ended"){return M.
Mz.stop("pending","incomplete",{message:s,detail:(0,O.RT)(a),hint:_.DU})}function r({unanswered:a,text:s}){const e=a==="user"?"a message from the user":"a tool's result";return M.Mz.stop("pending","in\
complete",{message:`never ended: its conversation stops at ${e}, with no reply`,detail:(0,O.RT)(s)||void 0,hint:'Record it again. If the conversation is meant to end there, add `"ended": true` to the \
record.'})}function i(a,s){if(!Array.isArray(a))return p(`has ${(0,m.go)(a)} for \`chunks\`, not a list`);const e=a.findIndex(u=>typeof u!="string");if(e>=0){const u=(0,m.go)(a[e]);return p(`has ${u} \
at \`/chunks/${e}\`, not text`)}if(s===void 0)return f("does not say whether its stream ended");if(typeof s!="boolean")return f(`has ${(0,O.aY)((0,O.VH)(s))} for \`ended\``);const c=a.join("");return s?
{text:c}:o(c,`never ended: its stream stops after ${(0,b.hS)(a.length,"chunk")}`)}function n({role:a,value:s=null,ended:e}){if(a==="answer")return e===!1?o(""):void 0;if(a==="chunks")return i(s,e);const c=a===
"response"?(0,y.uh)(s):{text:s};return c instanceof M.Mz?c:e===!1?o(c.text):c.unanswered?e===!0?{text:c.text,calls:c.calls??[]}:c.calls?.length?c:r(c):c}}),32045:(function(C,P,t){t.d(P,{AK:()=>r,Ci:()=>e,
j1:()=>u,o6:()=>v,pj:()=>o});var m=t(21628),O=t(34765),M=t(58295),b=t(40136),y=t(56566),_=t(8858);const f=120;function p(d,h,l){return O.Mz.stop("fail","no-match",{message:d,detail:(0,m.RT)(h,f),hint:l})}
const o={written:"reasoning",apply:_.S},r={written:"fence",apply(d){const h=(0,_.C)(d);return h.length<2?h[0]??d:p(`has ${h.length} code fences, and \`fence\` takes one`,d,`To take the last, write ${(0,m.
aY)("extract: '/```\\w*\\n(.*?)\\n```/s'")}`)}},i=[o,r],n=/^\/(.+)\/([gimsu]*)$/s,a="Valid choices, one to a line: reasoning, fence, or /pattern/ with any of the flags i, m and s.";function s(d){const h=M.
Qq.read(d),l=i.map(E=>E.written);if(l.includes(h)||n.test(h))return h;const w=(0,y.pA)(h,l),g=w?`Did you mean \`${w}\`? `:"";throw(0,M.Qm)(d,"",g+a)}const e=(0,M.c3)({schema:{type:"string"},read:s},/[\r\n]/);
async function c(d){const[,h,l=""]=n.exec(d)??[];if(h===void 0)return i.find(g=>g.written===d);const{compilePattern:w}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638));try{const g=w(h,l);return{
written:d,apply:E=>g.lastMatch(E)??p(`has no match for ${(0,m.aY)(d)}`,E)}}catch(g){throw new M.FQ(`has a pattern that is not valid: ${(0,m.aY)((0,b.bD)(g))}`,"Patterns have RE2 syntax, which has no l\
ookaround or backreferences.")}}function u(d){return Promise.all(d.map(c))}function v(d,h){let l=h;for(const w of d){const g=w.apply(l);if(typeof g!="string")return g;l=g}return l}}),38877:(function(C,P,t){
t.d(P,{TD:()=>O,gF:()=>y,uh:()=>b});let m;function O(){if(!m)return t.e(151).then(t.bind(t,21911)).then(_=>{m=_})}function M(){if(!m)throw new Error("a response was read before the providers were load\
ed");return m}function b(_){return M().assembleResponse(_)}function y(_){return M().tokensIn(_)}}),76570:(function(C,P,t){t.d(P,{DU:()=>_,Wp:()=>r,gZ:()=>f,m$:()=>o});var m=t(4424),O=t(1766),M=t(21628),
b=t(34765),y=t(15471);const _="Record it again. An unfinished output is not graded, even if its text would pass.",f=b.Mz.stop("fail","too-deep",{message:`is nested more than ${O.lr} levels deep`});function p(i,{
problem:n,offset:a}){if(i.trim()==="")return b.Mz.stop("fail","parse-error",{message:"is not valid JSON: the text is empty"});const{line:s,column:e,excerpt:c}=(0,y.Nu)(i,a),u=`is not valid JSON: ${n} \
(line ${s}, column ${e} of the text)`;return b.Mz.stop("fail","parse-error",{message:u,detail:c,offset:a})}function o(i,n=""){return b.Mz.stop("fail","duplicate-key",{message:`repeats the key ${(0,M.aY)(
i,80)}${n}`,hint:"Parsers disagree on which value wins, so a repeated key never passes."})}function r(i,n){if(n==="text")return i;const a=(0,m.q)(i);return a.tooDeep?f:a.ok?a.repeatedKey===void 0?a.value:
o(a.repeatedKey):n==="json-or-text"?i:p(i,a)}}),8858:(function(C,P,t){t.d(P,{C:()=>f,S:()=>O});function m(p){const o=/<\/?think(?:ing)?>/.exec(p);return o?.[0].startsWith("</")?p.slice(o.index+o[0].length).
trimStart():p}function O(p){const[o,r]=/^\s*<(think|thinking)>/.exec(p)??[];if(!o)return m(p);const i=`</${r}>`,n=p.indexOf(i,o.length);return n<0?"":p.slice(n+i.length).trimStart()}const M=/^\s*(`{3,}(?=[^`]*$)|~{3,})|(?<!`)(`{3,})[\w+#-]*\s*$/,
b=/^```(?:json\b)?([^`\n]+)```$/i;function y(p){const[,o,r]=M.exec(p)??[];return o??r}function _(p,o){const r=p.trim();return r.startsWith(o)&&/^(?:`+|~+)$/.test(r)}function f(p){const o=b.exec(p.trim())?.[1];
if(o)return[o.trim()];const r=[],i=p.split(`
`);let n;const a=(e,c)=>i.slice(e,c).join(`
`);for(const[e,c]of i.entries())if(n)_(c,n.fence)&&(r.push(a(n.from,e).replace(/\r$/,"")),n=void 0);else{const u=y(c);u&&(n={fence:u,from:e+1})}if(!n)return r;const s=a(n.from,i.length).trimEnd();return s.
endsWith(n.fence)&&r.push(s.slice(0,-n.fence.length)),r}}),87334:(function(C,P,t){t.d(P,{R:()=>De});var m=t(32133),O=t(8044),M=t(87239),b=t(57020),y=t(40136),_=t(9259),f=t(21302),p=t(87177),o=t(44432),
r=t(14039),i=t(2274),n=t(47950),a=t(21628),s=t(18144),e=t(18331);const c=3,u={whyNone:"`baseline-outputs` matches no file"};function v(dt,{head:gt,workspace:Et}){if(dt.length===0)return;const Ot=new Set(
(0,n.$w)(gt).map(Mt=>Et.identityOf(Mt)));return dt.find(Mt=>Ot.has(Et.identityOf(Mt)))}async function d(dt){const{today:gt,workspace:Et,notes:Ot}=dt,Mt=(0,n.wI)(gt,Et),{paths:At,unmatched:Ct}=await(0,s.
lY)(gt.baselineOutputs,Et.files,Mt);Ct.length>0&&Ot.push({message:`\`baseline-outputs\`: no file matches ${(0,a.E5)(Ct)} yet.`});const $t=v(At,dt);if($t)throw new y.yo(`${(0,a.aY)($t)} holds today's o\
utputs and is in \`baseline-outputs\` too, so it would be compared with itself`,"Keep the baseline's outputs in files of their own, and narrow the patterns.",gt.placeOf(["baseline-outputs"]));return(0,n.
nG)(Et.files,At)}async function h(dt){const{before:gt,isDropped:Et,at:Ot,workspace:Mt}=dt;if("whyNone"in Ot||Et&&!gt.from)return[];const At=(0,n.wI)(gt,Mt),{paths:Ct}=await(0,s.lY)(gt.baselineOutputs,
Mt.files,At);return v(Ct,dt)?[]:(0,n.nG)(Mt.files,Ct)}function l(dt,{at:gt,committed:Et,head:Ot}){return"commit"in gt&&Et&&Et.cases.length>0?{commit:gt.commit,label:gt.label,cases:Et.cases,outputs:dt,
standsIn:!0}:{commit:null,label:"the baseline",cases:Ot.cases,outputs:dt,standsIn:!0}}function w(dt,{before:gt,isDropped:Et}){return dt.cases.length===0?!1:!(gt.outputs.length>0&&!Et)||dt.outputs.length>
0}function g({before:dt,committed:gt,workspace:Et}){const Ot=new Set(gt&&(0,n.$w)(gt));return!(0,n.HA)(dt).map((0,n.wI)(dt,Et)).every(At=>Ot.has(At))}function E({nearest:dt},{committed:gt,generated:Et}){
const Ot=new Set(gt&&(0,n.$w)(gt));return dt.distance>0&&Et.every(Mt=>Ot.has(Mt))}async function T(dt){const{today:gt,isDropped:Et,committed:Ot,generated:Mt,at:At}=dt,Ct=gt.baselineOutputs.length>0&&!Et,
$t=await(Ct?d(dt):h(dt));if($t.length>0)return l($t,dt);if("whyNone"in At)return Ct?u:At;const Rt=Ot!==void 0&&w(Ot,dt),Nt=Mt.length>0||!Rt||g(dt)?await(0,e.I)(dt,At):void 0;if(Nt&&"shelf"in Nt){if(!Rt||
!E(Nt,dt))return Nt}else if(Ct&&Mt.length>0)return Nt??u;if(Rt){const{cases:mt,outputs:A}=Ot;return{commit:At.commit,label:At.label,cases:mt,outputs:A,standsIn:!1}}if(Nt&&await(0,n.qH)(dt.head,dt.workspace))
return Nt;if(Mt.length===0)return{whyNone:`the suite's files are not on ${At.label}. Once they are, old failures no longer block`};const Kt=(0,a.E5)(Mt,c);return Nt??{whyNone:`git does not track ${Kt}\
 (commit the outputs, or give \`store: git\`)`}}var D=t(44045),k=t(50804),j=t(19756);async function N(dt,{today:gt,before:Et,workspace:Ot}){const Mt=Rt=>(0,s.lY)(Rt.sources,dt,(0,n.wI)(Rt,Ot),s.IM),At=await Mt(
gt);if(Et===gt)return At;const Ct=await Mt(Et);return{paths:[...new Set([...At.paths,...Ct.paths])],unmatched:At.unmatched}}async function z({today:dt,before:gt,workspace:Et}){return!gt.task||dt.task?
[]:(0,k.h)(gt,gt.task.line,Et)}async function Y(dt){const{today:gt,commit:Et,holders:Ot,workspace:Mt}=dt,{repository:At}=Mt,Ct=Et&&At?await N(At.filesAt(Et),dt):{paths:[],unmatched:gt.sources.filter(mt=>!(0,s.
VB)(mt))},{paths:$t}=await N(Mt.files,dt),Rt=[...$t,...await z(dt)];if(await(0,n.PO)("sources",Ct.unmatched,gt,Mt,s.IM),!At||!Et)return[];if(Ot.now.length===0)return[];if(Ct.paths.length===0&&Rt.length===
0)return[];const Bt=new Set(await At.untracked(Rt)),Nt=Rt.filter(mt=>!Bt.has(mt)),Kt=await(0,j.Y)(Mt,Et,[...Ct.paths,...Nt]);return Kt.length===0?[]:(await(0,j.Y)(Mt,Et,[...Ot.before,...Ot.now])).length===
0?Kt:[]}async function ut({cases:dt,outputs:gt},{repository:Et},Ot){const Mt=new Set([...dt,...gt].map(({path:At})=>At));return await Et?.untracked([...Mt],Ot)??[]}async function rt(dt,gt,Et){const{today:Ot,
before:Mt,at:At}=dt,Ct="commit"in At?At.commit:void 0,$t=Ct!==void 0||Ot.baselineOutputs.length>0,Rt=new Set($t?await ut(gt,Et,Ct):[]),Bt=(0,n.$w)(gt).filter(ct=>Rt.has(ct)),Nt=Ct?await(0,D.q)(dt,gt,Rt,
Ct,Et):void 0,Kt=[...Nt?.notes??[]],zt={...dt,head:gt,committed:Nt,untracked:Rt,generated:Bt,workspace:Et,notes:Kt},mt=await T(zt),A={before:Nt?(0,n.$w)(Nt):[],now:(0,n.$w)(gt).filter(ct=>!Rt.has(ct))},
R="shelf"in mt||"standsIn"in mt&&mt.standsIn,nt={today:Ot,before:Mt,commit:Ct,holders:A,workspace:Et};return{baseline:mt,committed:Nt,untracked:$t?[...Rt]:void 0,withoutHistory:R?[]:Bt,staleSources:dt.
isDropped?[]:await Y(nt),notes:Kt}}var ht=t(68854),et=t(5096),K=t(10806),F=t(43213),I=t(5862),x=t(1766),H=t(79167),J=t(87131),W=t(84679),Z=t(23194);const S=({criteria:dt})=>dt&&(0,I.$N)(dt.value()),V=({
check:dt})=>/^([\w-]+): /.exec(dt)?.[1];function U(dt,gt){const Et=new Set(gt.shownTrial.checks().map(({check:Ot})=>Ot));return new Set(dt.shownTrial.checks().filter(({check:Ot})=>!Et.has(Ot)))}function*Q(dt,gt){
for(const Et of dt){const Ot=gt(Et);Ot!==void 0&&(yield[Ot,Et])}}function $({check:dt,criteria:gt}){const Et=gt?.value()?.expected;return dt===J.aD&&(0,x.Gv)(Et)&&Et.type===J.aD}function B(dt,gt){const Et=(0,Z.
qS)(gt),Ot=({status:Mt,details:At})=>Mt==="pending"||At?.explanation()?.detail===J.I3;return Et.filter(({check:Mt})=>Mt===dt).every(Ot)}function X(dt,gt){const Et=U(gt,dt),Ot=U(dt,gt),Mt=new Map;for(const At of[
S,V]){const Ct=(0,H.oC)(Q(Ot,At));for(const[$t,Rt]of(0,H.oC)(Q(Et,At))){const Bt=Ct.get($t);!Rt||!Bt||(Mt.set(Rt.check,Bt.check),Et.delete(Rt),Ot.delete(Bt))}}for(const At of Et)(dt.status==="pass"&&B(
At.check,gt)||$(At))&&Mt.set(At.check,Z.Db);return Mt}function at(dt,gt,Et){const Ot=new Map;for(const At of gt.cases()){const Ct=dt.get(At.id),$t=Ct&&X(At,Ct);$t?.size&&Ot.set(At.id,$t)}if(Ot.size===
0)return dt;const Mt=At=>dt.get(At);return(0,W.wr)(Et,(0,W.UX)(dt),Mt,At=>Ot.get(At))}var ft=t(24464),it=t(89161),tt=t(56566);class lt{constructor(){this.kept=new WeakMap}get(gt,Et,Ot){const Mt=this.kept.
get(gt)??new Map;this.kept.set(gt,Mt);const At=JSON.stringify(Et),Ct=Mt.get(At)??Ot();return Mt.set(At,Ct),Ct}}var bt=t(4093),vt=t(25803);const St=()=>!0;async function kt(dt,gt,Et,Ot){if(await dt.isBehindBrokenLink(
gt,Et))return St;const Mt=dt.filesAt(gt),At=new Set([await(0,bt.y)(dt,gt,Et)??Et,...Ot]),$t=!await Mt.has(Et)?await dt.yamlFilesWith(gt,["rule","reason"]):[],Rt=new Set;let Bt="";for(const Nt of new Set(
[...At,...$t])){if(!await Mt.has(Nt))continue;const Kt=await(0,it.Mb)({source:Mt,path:Nt}),zt=typeof Kt=="string",mt=zt?await(0,vt.dU)(Kt,Nt).catch(()=>{}):void 0;for(const A of mt??[])Rt.add((0,vt.cu)(
A));if(!(mt||!At.has(Nt))){if(!zt)return St;Bt+=Kt}}return Nt=>Rt.has((0,vt.cu)(Nt))||Bt.includes(Nt.reason)}const Wt=60,Vt=new lt,ee=new lt;function se(dt,gt){return(0,n.wI)(dt,gt)(dt.waivers??vt.y0)}
async function ne(dt,gt,Et){const{today:Ot,before:Mt,workspace:At}=Et,{repository:Ct}=At,$t=[se(Mt,At),(0,n.wI)(Ot,At)(vt.y0)],Rt=async(mt,A)=>{if(!A||!Ct)return{waivers:mt,at:A};const R=await ee.get(
At,[A.commit,gt,...$t],()=>kt(Ct,A.commit,gt,$t));return{waivers:mt.filter(R),at:A}};if(dt.length===0)return[];const Bt=await Rt(dt,Et.at),Nt=new Set(Bt.waivers),Kt=dt.filter(mt=>!Nt.has(mt)),zt=Kt.length>
0?await Et.findStartOfChange?.():void 0;return!zt||!("commit"in zt)?[Bt]:[Bt,await Rt(Kt,zt)]}function ae(dt,gt,Et){const[Ot]=dt;if(!Ot)return[];const Mt=Ot.id===void 0?"":` of ${(0,a.aY)(Ot.id,Wt)}`,
At=`for \`${Ot.rule}\`${Mt}`,Ct=(0,tt.hS)(dt.length,"waiver");return[{message:dt.length===1?`${Ct} (${At}) ${gt}`:`${Ct} (the first is ${At}) ${Et}`,location:Ot.location}]}function ce(dt){return ae(dt,
"has expired, and can be deleted.","have expired, and can be deleted.")}function Zt({waivers:dt,at:gt}){if(!gt){const Et="no `until`, and with no baseline commit only dated waivers count.";return ae(dt,
`has ${Et}`,`have ${Et}`)}return ae(dt,`is spent, since ${gt.label} has it too. Delete it.`,`are spent, since ${gt.label} has them too. Delete them.`)}function ue({location:dt,...gt}){return gt}async function pe(dt){
const{today:gt,date:Et,workspace:Ot}=dt,Mt=se(gt,Ot);if(!await Ot.files.has(Mt)){if(gt.waivers===void 0||dt.mayBeNew)return{file:Mt,waivers:[],notes:[]};throw new y.yo(`\`waivers\`: there is no file ${(0,a.
aY)(gt.waivers)}`,"Mend the path, or create the file: it may be empty.",gt.placeOf(["waivers"]))}const Ct=(await Vt.get(Ot,[Mt],async()=>(0,vt.dU)(await(0,it.Bl)({source:Ot.files,path:Mt}),Mt))).filter(
({suite:Kt})=>Kt===void 0||Kt===gt.name),$t=Ct.filter(({until:Kt})=>Kt!==void 0&&Kt<Et),Rt=Ct.filter(({until:Kt})=>Kt===void 0),Bt=await ne(Rt,Mt,dt),Nt=new Set([...$t,...Bt.flatMap(({waivers:Kt})=>Kt)]);
return{file:Mt,waivers:Ct.filter(Kt=>!Nt.has(Kt)).map(ue),notes:[...ce($t),...Bt.flatMap(Zt)]}}var ge=t(92465),we=t(75632),Oe=t(44506),Me=t(96083);async function Fe(dt,{committed:gt},Et,Ot){const{at:Mt}=dt;
if(!("commit"in Mt)||!gt||gt.cases.length===0)return;const At=gt.cases.map(({path:Bt})=>Bt),Ct=Et?.job.cases.map(({path:Bt})=>Bt);if(At.join("\0")===Ct?.join("\0")&&await Ot.workspace.repository?.areUnchanged(
At,Mt.commit))return;const Rt={...Mt,cases:gt.cases,outputs:[],standsIn:!1};return(0,ge.Z)(dt,Rt,void 0,{...Ot,tracedId:void 0})}function Pe(dt,gt){const Et=!dt.hasOwnIds&&gt?.hasOwnIds===!0;return{hasPositionalIds:dt.
hasPositionalIds,hasOtherIds:Et}}function fe(dt,gt,Et,Ot,Mt){const At=Ot.pairing==="assumed"&&Et.commit===null,Ct=dt.today.from!==void 0&&gt.withoutHistory.length>0;return{mayLackCases:!("commit"in dt.
at)||Ot.isCutShort===!0||Ct,mayLackOutputs:Ot.skippedCount>0||gt.committed?.lacksOutputFile===!0,mayBeUnfinished:Et.standsIn,isOrderInDoubt:At||Ot.pairing==="contradicted",...Pe(Ot,Mt)}}async function He(dt,gt,Et,Ot,Mt){
const{commit:At,label:Ct,nearest:$t,areCasesTracked:Rt}=gt,Bt=await new Me.W(dt,gt,Mt).grade(Et,Ot),Kt={holdsUntrackedFiles:!0,mayBeUnfinished:!0,mayLackCases:Bt.isCutShort===!0||$t.distance>0&&!Rt,isOrderInDoubt:Bt.
pairing==="contradicted",...Pe(Bt,Et)};return{about:{commit:At,label:Ct},graded:Bt,gaps:Kt}}async function xe(dt,gt,Et,Ot,Mt){const At=gt.baseline,Ct=Ot?Et:void 0;if("whyNone"in At){const Nt=await Fe(
dt,gt,Ct,Mt);return{about:At,graded:Nt,gaps:{}}}if("shelf"in At)return He(dt,At,Et,Ct,Mt);const $t=await(0,ge.Z)(dt,At,Ct,Mt),Rt=fe(dt,gt,At,$t,Et);return{about:$t.pairing==="miscounted"&&Et?{whyNone:`\
the outputs on ${At.label} cannot be matched with its cases`}:{commit:At.commit,label:At.label},graded:$t,gaps:Rt}}const qt={cases:[],outputs:[]};function Re({written:dt,redact:gt}){const Et=Object.entries(
(0,O.M)(dt,gt)).filter(([Ot])=>Ot in K.s0);return Object.fromEntries(Et.map(([Ot,Mt])=>[Ot,(0,I.$N)(Mt)]).sort())}function Ge({today:dt}){if(dt.listsChecks)return dt.from?[]:dt.checks.map(({name:gt,graderName:Et})=>({
name:gt,grader:Et}))}function ze(dt,gt){const Et=new Set([...dt,...gt].filter(et.cP).map(({name:Ot})=>Ot));return dt.map(({name:Ot})=>Ot).filter(Ot=>Et.has(Ot))}async function Ve(dt,gt,Et){const{today:Ot,
before:Mt,findStartOfChange:At}=dt,{workspace:Ct,date:$t}=Et,Rt="commit"in dt.at?dt.at:void 0,Bt=gt??qt,Nt=Et.isWaiving||!gt,Kt=await pe({today:Ot,before:Mt,at:Rt,findStartOfChange:At,date:$t,mayBeNew:Nt,
workspace:Ct}),zt=await rt(dt,Bt,Ct);await(0,ge.p)(zt,Ct);const mt=gt&&await(0,Oe.q7)(Ot,gt,Et),A=gt?.binder.usedFiles??[],R={notes:Rt?await(0,i.T)(Ct,Rt.commit,A):[]},ct=(0,I.$N)(Mt.written)===(0,I.$N)(
Ot.written)&&R.notes.length===0,pt={...Et,headAliases:mt?.aliases},yt=await xe(dt,zt,mt,ct,pt),It=mt!==void 0&&mt.run.passed<mt.run.total,Lt=zt.untracked??(It?await ut(Bt,Ct):[]),Ut=[dt,R,zt,mt,yt.graded,
Kt],Xt={name:Ot.name,grader:(0,F.Iy)(Ot),checks:Ge(dt),terms:(0,we.w)(Ot),isImported:Ot.from!==void 0,classifiers:ze(gt?.checks??[],yt.graded?.job.checks??[]),acceptableChecks:Ot.from?[]:(0,ht.R)(gt?.
checks??[]),options:Re(Ot),rules:gt?Ot.rules:{...Ot.rules,metrics:[]},baseline:yt.about,gaps:yt.gaps,notes:Ut.flatMap(Ue=>Ue?.notes??[]),untracked:Lt,withoutHistory:zt.withoutHistory,staleSources:zt.staleSources,
recording:Et.recordings?.get(Ot.name),waivers:Kt.waivers,waiving:{file:Kt.file,suite:Ot.name,since:Rt?.commit}},te=yt.graded?.run,me=Ot.from&&mt&&te,Jt={facts:Xt,head:mt?.run??(0,ft.d)(Ct),baseline:me?
at(te,mt.run,Ct):te,traces:{head:mt?.traces??[],baseline:yt.graded?.traces??[]}},{task:oe}=Ot;if(!oe||!mt)return Jt;const{withTaskFacts:le}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,26130));
return le(Jt,{...Ot,task:oe},mt.job,Ct)}var Le=t(80258),de=t(77915),Te=t(99969),Ye=t(54281);async function Je({repository:dt},gt){const Et=await dt?.head();if(!Et)throw new y.yo("no commit is checked \
out","Run actions/checkout first, or commit something.");if(gt&&gt!==Et){const Ot=`the checkout is ${(0,tt.m_)(Et)}, and not the commit that was pushed`;throw new y.yo(Ot,"Remove `ref` from the checko\
ut step, and commit nothing before this one.")}return Et}function $e(dt,gt){const{problem:Et,remedy:Ot,location:Mt}=(0,y.NR)(gt);return new y.yo(`${dt}: ${Et}`,Ot,Mt)}async function he(dt,gt,Et){const[
Ot]=await(0,j.Y)(Et,gt,(0,n.$w)(dt));if(Ot===void 0)return;const Mt="git tracks this file, so its committed copy is the baseline";throw new y.yo(Mt,"Run `git rm --cached` on it, and add it to .gitigno\
re.",{file:Ot})}async function Qe(dt,gt,Et,Ot){const Mt=Ot.repository.filesAt(Et),Ct=[...gt.outputs.length>0?dt.cases:[],...dt.sources],{paths:$t}=await(0,s.lY)(Ct,Mt,(0,n.wI)(dt,Ot),!0),[Rt]=await(0,j.
Y)(Ot,Et,$t);if(Rt===void 0)return;const Bt="this file has uncommitted changes, so the outputs may not be those of `HEAD`";throw new y.yo(Bt,"Commit or stash them, and make the outputs again.",{file:Rt})}
function Be(dt){if(dt!==0)throw new y.yo((0,Te.GV)(dt),"Run `gradegate record` first.")}async function Ae(dt,gt,{shard:Et,pushed:Ot,isFinished:Mt,staleCount:At,outputsToStore:Ct}){const $t={suite:dt.name,
done:void 0,fault:void 0};if(dt.store===void 0)return $t;try{const Rt=await(0,n.kw)(dt,gt),Bt=await Je(gt,Ot);if(!await(0,n.qH)(Rt,gt))return await he(Rt,Bt,gt),$t;Ot||(await Qe(dt,Rt,Bt,gt),Be(At));const Nt=await Ye.
$.of(dt,gt),Kt=Ct?[Ct]:Rt.outputs,zt=await Nt.save({cases:Rt.cases,outputs:Kt},Bt,Et);$t.done=`Stored the outputs of ${(0,a.aY)(dt.name)} for ${(0,tt.m_)(Bt)}.`,await Nt.prune(zt,Mt)}catch(Rt){const Bt=$t.
done?"old runs could not be deleted from the store":"the outputs could not be stored";$t.fault=$e(Bt,Rt)}return $t}function Se(dt,gt){const{given:Et,typed:Ot=Et,trigger:Mt}=dt,At=Mt?.pullRequest?.baseBranch,
Ct=!Mt||At!==void 0&&At===Mt.defaultBranch,$t=gt.every(({today:Nt})=>Nt.baseline==="auto"),Rt=gt[0]?.at,Bt=(0,O.M)(Ot.written,gt.flatMap(({today:Nt})=>Nt.redact));return Ct||!$t||!Rt||!("commit"in Rt)?
(0,M.Y)(Bt):(0,M.Y)({...Bt,baseline:Rt.commit})}async function je(dt,gt){const{given:Et,workspace:Ot,trigger:Mt,fastPath:At=new r.O}=dt,{options:Ct}=Et,$t=await(0,m.kG)(Et,Ot),Rt=$t.filter(({name:R})=>Ct.
suite?.includes(R)??!0),Bt=await(0,Le.C)(Rt,{workspace:Ot,trigger:Mt,shard:Ct.shard}),Nt=new Map;for(const R of Rt)Nt.set(R.name,await(0,Oe.QG)(R,Ot));const Kt=({name:R})=>Nt.get(R)?.binder.usedFiles??
[],zt=await new m.xB($t,Kt,Et,Ot,Mt).plan(Rt);zt.some(({today:R})=>R.redact.length>0)&&Ot.hushPrograms();const mt={workspace:Ot,date:gt,tracedId:Ct.case,shard:Ct.shard,isWaiving:Ct.reason!==void 0,fastPath:At,
recordings:Bt},A=[];for(const R of zt){const nt=await Ve(R,Nt.get(R.today.name),mt);A.push(await(0,de.C)(nt,R.today,Ot))}return{suites:A,chosen:Rt,arguments:Se(dt,zt)}}async function Xe(dt,gt){const{mergeReports:Et}=await t.
e(0).then(t.bind(t,65315));return Et(gt,dt.given,dt.workspace,dt.trigger)}function Ze(dt){const gt=new Set,Et=Ot=>{const Mt=JSON.stringify(Ot),At=gt.has(Mt);return gt.add(Mt),!At};return dt.map(Ot=>({
...Ot,notes:Ot.notes.filter(Mt=>Mt.location?.file!==Ot.waiving.file||Et(Mt))}))}function Ce(dt){const gt={...dt.facts.rules,failOn:[],criticalTags:[],metrics:[],alpha:0};return{...dt,facts:{...dt.facts,
rules:gt}}}async function be(dt,gt){const Et=await dt.repository?.head().catch(y.NR);if(!(Et instanceof y.yo))return Et??null;const Ot=`A shard could not record its commit, so the merge cannot tell wh\
ether it is left over from another run: ${Et.problem}`;return gt[0]?.facts.notes.push({message:Ot}),null}async function Ie(dt,{chosen:gt=[],suites:Et},Ot){const{given:Mt,workspace:At,trigger:Ct,savesOutputs:$t}=dt;
if(!$t&&!(Ct&&(0,_.J)(Ct)))return[];const Rt=[];for(const Bt of gt){const{facts:Nt,outputsToStore:Kt}=Et.find(nt=>nt.facts.name===Bt.name),zt=Nt.staleCases?.length??0,{counts:mt}=Ot.find(({name:nt})=>nt===
Bt.name),A=mt.pending+mt.error+zt===0,R={shard:Mt.options.shard,pushed:Ct?.sha,isFinished:A,staleCount:zt,outputsToStore:Kt};Rt.push(await Ae(Bt,At,R))}return Rt}function Ne(dt,gt){const Et=gt.find(Ot=>Ot.
suite===dt.name)?.fault;return Et?{...dt,notes:[(0,b.$)(Et),...dt.notes]}:dt}function ye(dt,gt,Et){const{name:Ot,baseline:Mt,withoutBaseline:At,counts:Ct}=dt,$t=gt.some(Bt=>Bt.suite===Ot&&Bt.done),Rt=Et.
some(Bt=>Bt.name===Ot&&Bt.baseline!=="none");return Mt||!At||!$t||!Rt?dt:{...dt,withoutBaseline:(0,f.sm)(At,Ct.pass>0)}}async function De(dt){const{given:gt,workspace:Et,now:Ot}=dt,{shard:Mt,"merge-re\
ports":At=[]}=gt.options,Ct=Ot.toISOString().slice(0,10),$t=At.length>0?await Xe(dt,At):await je(dt,Ct),Rt=Mt?await be(Et,$t.suites):null,Bt=Mt?$t.suites.map(Ce):$t.suites,Nt=Ze(await Promise.all(Bt.map(
o.S))),Kt=await Ie(dt,$t,Nt),zt=Nt.map(ct=>Ne(ct,Kt)).map(ct=>ye(ct,Kt,$t.chosen??[])),A={verdict:zt.some(p.lT)?"blocked":"pass",suites:zt,date:Ct,savings:Kt,arguments:$t.arguments};if(!Mt)return A;const{
shardLines:R}=await t.e(0).then(t.bind(t,94875)),nt={shard:Mt,commit:Rt,arguments:$t.arguments};return{...A,shard:{...Mt,lines:()=>R(nt,$t.suites)}}}}),92465:(function(C,P,t){t.d(P,{Z:()=>w,p:()=>h});
var m=t(29061),O=t(21628),M=t(15471),b=t(11651),y=t(40136),_=t(56566),f=t(49411),p=t(30473),o=t(6249),r=t(34765);const i=r.Mz.stop("error","grader-error",{message:"has no grader"}),n=r.Mz.pass({pass:!0});
function a({name:g,graderName:E,tags:T,fields:D},k){return{name:g,graderName:E,graderOptions:{},tags:T,fields:D,grader:{reads:"text",needsExpected:!1,grade:()=>k},...{extract:[],extractExpected:[]}}}class s{constructor(E,T,D){
this.planned=E,this.notes=[];const k=T&&D.repository?.filesAt(T),j=k?[k,D.files]:[D.files];this.oldBinder=new p.v(D,j,E.before.directory),this.todaysBinder=new p.v(D,[D.files],E.today.directory)}get usedFiles(){
return this.oldBinder.usedFiles}counterpartOf(E){const{today:T,isDropped:D}=this.planned;if(!D&&!(T.from&&!this.planned.before.from))return T.checks.find(({name:k,isListed:j})=>k===E.name||!j&&!E.isListed)}bindAsItWas(E,T){
const D={...E,name:T.name};return(0,f.WV)(E.graderName)&&(0,f.WV)(T.graderName)?this.todaysBinder.bind({...D,graderName:T.graderName}):this.oldBinder.bind(D)}async bindKept(E,T){try{return await this.
bindAsItWas(E,T)}catch(D){if(!(D instanceof y.yo))throw D;const k=this.planned.isInHistory?"The commit's own grader cannot be set up, so today's grades it: ":"The baseline's grader cannot be set up, s\
o today's grades both sides: ";return this.notes.push({message:k+(0,O.aY)(D.problem)}),this.todaysBinder.bind({...T,tags:E.tags})}}async bindLost(E){try{if(E.graderName!=="command")return await this.oldBinder.
bind(E)}catch(D){if(!(D instanceof y.yo))throw D}if(this.planned.isDropped)return a(E,i);if(this.planned.isInHistory)return this.notes.push({message:`The commit's check ${(0,O.aY)(E.name)} is not run,\
 so it is unknown whether the cases that have it passed.`}),a(E,i);const T=`The baseline's check ${(0,O.aY)(E.name)} is not run, and is taken to have passed.`;return this.notes.push({message:T}),a(E,n)}async bind(){
const{before:E}=this.planned,T=[];for(const D of E.checks){const k=this.counterpartOf(D);T.push(await(k?this.bindKept(D,k):this.bindLost(D)))}return{checks:T,readOwnChecks:(0,o.q)(E,this.oldBinder)}}}
var e=t(44506),c=t(92429);function u(g,E,T){if(!g?.location)return[];const D=`${(0,_.hS)(E,"record")} on ${T} could not be read`,k=E>1?"were skipped. The first":"was skipped",j=(0,O.aY)(`${(0,M.j$)(g.
location)}: ${g.problem}`,300);return[{message:`${D}, and ${k}: ${j}`}]}function v({cases:g,outputs:E}){return[...g,...E].map(({path:T})=>T)}async function d(g,E,{repository:T}){if(!g.commit||g.standsIn||
g.isStored||!T)return!1;const D=v(E);return D.join("\0")!==v(g).join("\0")?!1:T.areUnchanged(D,g.commit)}async function h({baseline:g},{repository:E}){!("cases"in g)||!g.commit||await E?.readAhead(v(g),
g.commit)}function l({before:g,today:E}){const T=(0,m.Eh)(E.outputFields??E.fields);return{...g,rules:E.rules,redact:E.redact,fields:{...T,...g.fields},outputFields:g.outputFields&&{...T,...g.outputFields}}}
async function w(g,E,T,D,k){const{workspace:j,tracedId:N,fastPath:z,headAliases:Y}=D;if(T&&N===void 0&&await d(E,T.job,j))return{...T,notes:[],skippedCount:0};g.today.redact.length>0&&j.hushPrograms();
const rt=new s(g,E.commit,j);let ht,et=0;const K=(0,e.vw)(l(g),{...E,...await rt.bind()},D),F={...K,cases:K.importing&&E.standsIn?E.outputs:E.cases,importing:K.importing&&{...K.importing,isBaseline:!0,
headAliases:Y},isJoined:E.standsIn||(E.isStored?E:g.before).outputs.length>0,isWanted:k,skipsUnanswered:E.commit===null,onUnreadable(I){ht??=(0,b.Qh)(I,g.today.redact),et++}};try{const I=await(0,c.b)(
F,z?.hook(T)),x=u(ht,et,E.label),{notes:H,usedFiles:J}=rt;return{...I,notes:[...H,...x],skippedCount:et,usedFiles:J}}catch(I){if(!(I instanceof y.yo)||g.isInHistory)throw I;const x=`at the baseline, ${E.
label}, ${I.problem}`;throw new y.yo(x,I.remedy,I.location)}}}),75632:(function(C,P,t){t.d(P,{w:()=>b});var m=t(31094),O=t(57621);function M(y){return(0,O.f)({...y,at:y.at&&(0,m.$2)(y.at),hasConstant:y.
expected!==void 0,isNegated:y.isNegated===!0,extracts:y.extract.length>0})}function b({from:y,checks:_}){return y?[]:_.map(f=>[f.name,M(f)])}}),19045:(function(C,P,t){t.d(P,{E:()=>M,q:()=>b});var m=t(
40136),O=t(67648);async function M(y,_){if(!(y instanceof m.IO))return y;const f=_.find(({path:o})=>o===y.location?.file),p=f&&await(0,O.bo)(f);return p?new m.IO(y.problem,p,y.location):y}async function b({
job:y,run:_}){const[f]=y.cases,p=_.passed===0&&_.at(0)?.status==="error",o=f&&p&&!y.importing?await(0,O.bo)(f):"";return f&&o?[{message:o,location:{file:f.path}}]:[]}}),44506:(function(C,P,t){t.d(P,{QG:()=>a,
R3:()=>n,ZB:()=>e,q7:()=>c,vw:()=>s});var m=t(30473),O=t(6249),M=t(8044),b=t(19057),y=t(47950),_=t(5862),f=t(70886),p=t(11651),o=t(23194),r=t(19045),i=t(92429);async function n(u,v){u.redact.length>0&&
v.hushPrograms();const d=new m.v(v,[v.files],u.directory),h=[];for(const w of u.checks)h.push(await d.bind(w));const l=(0,O.q)(u,d);return!l&&!u.from&&(0,b.TB)(u,h.map(({name:w})=>w)),{binder:d,checks:h,
readOwnChecks:l}}async function a(u,v){return{...await n(u,v),...await(0,y.kw)(u,v)}}function s(u,{cases:v,outputs:d,checks:h,readOwnChecks:l},{workspace:w,shard:g,tracedId:E}){const T=et=>{throw(0,p.
Qh)(et,u.redact)},{fields:D,outputFields:k,encoding:j,cellLists:N,trialsRequired:z}=u,Y=[...u.cases,...u.outputs,...u.baselineOutputs],ut=new Set(Y.map((0,y.wI)(u,w))),rt={fields:D,outputFields:k,trialsRequired:z,
shard:g,tracedId:E,workspace:w},ht={encoding:j,cellLists:N,namedPaths:ut};return{cases:v,outputs:d,isJoined:d.length>0,isRecorded:u.task!==void 0,checks:h,readOwnChecks:l,importing:u.from&&{tool:u.from,
directory:w.resolve(u.directory),redacted:u.redact},watches:(0,f.Jw)(u.rules.metrics??[]),...rt,...ht,onUnreadable:T}}function e({redact:u,written:v},{binder:d}){if(u.length===0)return d.warnings();const h=(0,_.
As)((0,M.M)(v,u)),l=w=>w.split(/[`: ]+/).every(g=>h.includes(g));return d.warnings().map(w=>(0,p.X)(w,l))}async function c(u,v,d){const h=s(u,v,d),l=await(0,i.b)(h,d.fastPath?.hook()).catch(async g=>{
throw u.from?g:await(0,r.E)(g,v.cases)});if((v.readOwnChecks||u.from)&&!d.shard){const g=l.run.checkNames.filter(T=>T!==o.Db),E=u.from?[]:v.checks.map(({name:T})=>T);(0,b.TB)(u,[...new Set([...E,...g])])}
const w=e(u,v).map(g=>({message:g,isOfEveryCase:!0}));return{...l,notes:[...await(0,r.q)(l),...l.notes,...w]}}}),80258:(function(C,P,t){t.d(P,{C:()=>O});var m=t(44506);async function O(M,b){const y=M.
filter(({records:p})=>p);if(y.length===0)return new Map;for(const p of M)await(0,m.R3)(p,b.workspace);const{recordSuites:_}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,86843)),f=await _(y,b);
return new Map(f.map(({suite:p,made:o,reused:r})=>[p.name,{made:o,reused:r}]))}}),92429:(function(C,P,t){t.d(P,{b:()=>O});var m=t(17576);async function O(M,b){if(!M.importing)return(0,m.R)(M,b);const{
importFiles:y}=await t.e(312).then(t.bind(t,4206));return y(M,M.importing)}}),96083:(function(C,P,t){t.d(P,{W:()=>e});var m=t(63282),O=t(56566),M=t(84679),b=t(92465),y=t(22085),_=t(45764);function f(c,u){
return c.status!=="error"?c.status!=="pending":!u&&c.role!==void 0}function p(c,u){if((0,_.O2)(c,_.cG).length===0)return!1;const v=new Set((0,_.O2)(c,_.YX)),d=new Set(u.flatMap(l=>(0,_.O2)(l,_.cG))),h=l=>!v.
has(l)&&!d.has(l);return u.some(l=>(0,_.O2)(l,_.YX).some(h))}class o{constructor(u,v,d){this.trialsNow=v,this.isImported=d,this.finished=[],this.added=[],this.passesNeeded=1,this.isMended=!1,u&&this.add(
u),this.isMended=!1}get hasTrials(){return this.base!==void 0}get isWhole(){return this.finished.length>=Math.max(this.base?.trialCount??1,this.trialsNow)}add(u){if(p(u,this.added))return;this.added.push(
u);const v=u.trials().filter(w=>f(w,this.isImported));if(v.length===0)return;this.base||(this.passesNeeded=u.passesNeeded),this.base??=u;const d=Math.max(this.base.trialCount,Math.min(this.trialsNow,u.
trialCount)),h=v.slice(0,Math.max(0,d-this.finished.length));this.finished=[...this.finished,...h],this.isMended||=h.length>0,h.length>0&&d>this.base.trialCount&&this.base.status!=="pass"&&(this.passesNeeded=
u.passesNeeded)}toCase(){const u=this.base,d=u.trials().filter(l=>!f(l,this.isImported)).slice(0,Math.max(0,u.trialCount-this.finished.length)),h=[...this.finished,...d];return{at:u.at,tags:u.tags,passesNeeded:this.
passesNeeded,trials:()=>h}}}const r=5;function i({shownResult:c}){return c.details?.explanation()?.detail?.replace(/\n.*|\d+/gs,"")}function n(c,u){return(0,_.wy)(c,u)&&i(c)===i(u)}class a{constructor(u,v,d){
this.head=u,this.nearest=v,this.areCasesTracked=d,this.mended=new Map,this.sought=new Map,this.fullerRuns=[],this.runsSearched=0,this.mayLackCases=!d&&v.isCutShort===!0;const h=v.job.importing!==void 0;
for(const l of u.run.cases()){const w=v.run.get(l.id),g=!d&&(v.isCutShort||l.status!=="pass");if(w?n(l,w):!g)continue;const E=new o(w,l.trialCount,h);if(E.isWhole)continue;const T=(0,_.wy)(l,w);this.sought.
set(l.id,{asked:w??l,isAbsent:!w,isSkipped:T,mended:E})}}get isOver(){return this.sought.size===0&&!this.mayLackCases}isSought(u){return this.sought.has(u)||this.mayLackCases&&this.isInNeither(u)}isInNeither(u){
return!this.head.run.get(u)&&!this.nearest.run.get(u)}removedCase(u){if(this.isInNeither(u))return this.fullerRuns.find(v=>v.get(u))?.get(u)}searchIn({run:u,isCutShort:v}){this.mayLackCases&&this.fullerRuns.
push(u),this.mayLackCases&&=v===!0,v||this.runsSearched++;const d=this.runsSearched>=r;for(const[h,{asked:l,isAbsent:w,isSkipped:g,mended:E}]of this.sought){const T=u.get(h),D=T!==void 0&&(0,y.Mv)(l,T);
D&&E.add(T),E.isMended&&this.mended.set(h,E);const k=T?!D:this.areCasesTracked,j=E.hasTrials||g||w&&!T;(E.isWhole||k||d&&j)&&this.sought.delete(h)}}}function s(c,u){return c===0?[]:[{message:`${(0,O.hS)(
c,"case lacks","cases lack")} finished outputs on ${u}, so earlier runs stand in for those.`}]}class e{constructor(u,v,d){this.planned=u,this.stored=v,this.context=d,this.commit="commit"in u.at?u.at.commit:
null}async gradePart(u,v,d){const{shard:h}=u,{shelf:l,label:w}=this.stored,g={...await l.open(u),commit:this.commit,label:w,standsIn:!1,isStored:!0},E=h&&(T=>(0,m.O)(T,h)&&(d?.(T)??!0));return(0,b.Z)(
this.planned,g,v,this.context,E??d)}async gradeRun({parts:u},v,d){const{shard:h,workspace:l}=this.context,w=u.length===h?.count?u[h.index-1]:void 0,g=[];for(const D of w?[w]:u)g.push(await this.gradePart(
D,v,d));const[E]=g;if(g.length===1)return E;const T=g.map(({run:D})=>D);return{...E,run:(0,M.wr)(l,(0,M.UX)(...T),D=>T.find(k=>k.get(D))?.get(D)),traces:g.flatMap(({traces:D})=>D),skippedCount:Math.max(
...g.map(({skippedCount:D})=>D)),isCutShort:g.some(({isCutShort:D})=>D)}}async start(u){const{committed:v,label:d,nearest:h,earlier:l}=this.stored;if(!v)return[await this.gradeRun(h,u),l];const w={...v,
commit:this.commit,label:d,standsIn:!1};async function*g(){yield h,yield*l}return[await(0,b.Z)(this.planned,w,void 0,this.context),g()]}async grade(u,v){const{areCasesTracked:d,nearest:h,label:l}=this.
stored,[w,g]=await this.start(v);if(!u)return w;const E=new a(u,w,d),{mended:T,fullerRuns:D}=E,{tracedId:k="",workspace:j,shard:N}=this.context;let{traces:z}=w,Y=0;for await(const et of E.isOver?[]:g){
const K=T.has(k),F=await this.gradeRun(et,void 0,I=>E.isSought(I));if(E.searchIn(F),!K&&T.has(k)&&(z=F.traces),et===h&&(Y=T.size),E.isOver)break}if(T.size===0&&D.length===0&&!N)return w;const ut=(0,M.
UX)(w.run,u.run,...D),rt=(0,M.wr)(j,ut,et=>T.get(et)?.toCase()??w.run.get(et)??E.removedCase(et)),ht=[...w.notes,...s(T.size-Y,l)];return{...w,run:rt,traces:z,notes:ht}}}}),77915:(function(C,P,t){t.d(
P,{C:()=>b,V:()=>O});var m=t(22085);async function O(y,_,f){if(_.redact.length===0)return y;const{copyWithoutValues:p}=await t.e(72).then(t.bind(t,77525));return p(y,_,f)}function M(y,_){const f=[];for(const p of y.
cases()){const o=_.get(p.id),r=o?(0,m.F9)(p,o):m.qG;r!==m.qG&&f.push([p.id,r])}return f}async function b(y,_,f){if(_.redact.length===0)return y;const{facts:p,head:o,baseline:r}=y,i=await O(o,_,f),n=r!==
void 0&&r!==o;return{facts:{...p,redactedEdits:n?M(o,r):[]},outputsToStore:y.outputsToStore,head:i,baseline:n?await O(r,_,f):r&&i}}}),19756:(function(C,P,t){t.d(P,{Y:()=>M});function m(b,y){return Array.
from(b,([f,p])=>({path:f,contentId:p})).filter(({path:f})=>!y.has(f))}function O(b,y){const _=new Set(y.map(({contentId:f})=>f));return b.filter(({contentId:f})=>!_.has(f)).map(({path:f})=>f)}async function M({
repository:b,files:y},_,f){if(!b)return[];const p=b.filesAt(_),o=[],r=[],i=[];for(const v of new Set(f))await p.has(v)?o.push(v):r.push(v),await y.has(v)&&i.push(v);const n=await b.formerPaths(_,r);for(const{
path:v,isGuess:d}of n.values())!d&&!o.includes(v)&&o.push(v);const[a,s]=await Promise.all([b.contentIds(o,_),b.contentIds(i)]),e=i.filter(v=>a.has(v)&&a.get(v)!==s.get(v)),c=m(s,a),u=m(a,s);return[...e,
...O(c,u),...O(u,c)]}}),51004:(function(C,P,t){t.d(P,{Fo:()=>f,QQ:()=>b,tw:()=>o,v1:()=>p,wW:()=>_});var m=t(21628),O=t(40136),M=t(56566);const b="Name a revision with `baseline`, or give `baseline: n\
one`.",y=60;function _(r,i){return!i||r.startsWith(i)?{commit:r,label:(0,M.m_)(r)}:{commit:r,label:`${(0,m.aY)(i,y)} (${(0,M.m_)(r)})`}}async function f(r,i,n){const a=await r.obtain(i);if(a)return _(
a,n);throw new O.yo(`the baseline ${(0,m.aY)(i)} is not in this clone, and could not be fetched`,"Check its spelling. If it is right, push it, or check out with `fetch-depth: 0`.")}async function p(r,i,n){
const[a]=await r.parentsOf(i);return a?f(r,a,n):{whyNone:"this is the first commit"}}async function o(r,i,n){const a=await r.tipOf(n);if(!a){const e=`the branch ${(0,m.aY)(n)} was not found, so there \
is nothing to compare with`;throw new O.yo(e,b)}const s=await r.mergeBase(i,a);return s?_(s,n):{whyNone:`this branch shares no history with ${(0,m.aY)(n)}`}}}),44045:(function(C,P,t){t.d(P,{q:()=>d});
var m=t(76760),O=t(47950),M=t(21628),b=t(18144),y=t(11502),_=t(84e3),f=t(62531),p=t(57146),o=t(6875),r=t(97996);const i={expected:!1,readings:{expected:"text",answer:"text"}};async function n(h,l,w){if(l.
from){const{caseKeysIn:j}=await t.e(312).then(t.bind(t,76514));return{keys:await j(h,l.from,l.encoding),hasExpected:!0,hasOutput:!0}}const g=w==="outputs"?l.outputFields??l.fields:l.fields,E=w==="outp\
uts"?"outputs":"both",T=new _.Y({fields:g,option:"fields",holds:E,needs:i}),D=new y.l(T,()=>!1),k={keys:new Set,hasExpected:!1,hasOutput:!1};return await(0,r.w)(h,{encoding:l.encoding,sought:T.sought,
shortcut:void 0,progress:void 0,unreadable:()=>{},visit(j,N){const z=T.typed(j),Y=T.trialOf(z,N),ut=D.idOf(z,Y,N);T.idOf(z,N)===void 0&&T.inputOf(z)===void 0||k.keys.add(JSON.stringify([ut,Y])),k.hasExpected||=
T.expectationOf(z).expected!==void 0,k.hasOutput||=T.outputsOf(z).some(({role:ht})=>ht!==void 0)}}),k}function a(h,l,w){return w==="outputs"?h.hasOutput:h.hasExpected===l.hasExpected&&(l.hasExpected||
h.hasOutput===l.hasOutput)}async function s(h,l,w,g,E){if(w.length===0||E.length===0)return[];const T=await n(w,l,h),D=T.keys.size>0,k=T.keys;for(const Y of(await n(g,l,h)).keys)k.delete(Y);if(D&&k.size===
0)return[];const j=new Set(w.map(({path:Y})=>(0,f.V)(Y))),N=E.filter(({path:Y})=>j.has((0,f.V)(Y))),z=[];for(const Y of new Set([...N,...D?E:[]])){const ut=await n([Y],l,h),rt=[...ut.keys].filter(ht=>k.
has(ht));if(!(!a(ut,T,h)||D&&rt.length===0)){for(const ht of rt)k.delete(ht);z.push(Y)}}return z}async function e(h,l,w,g){const E=new Set([...w.cases,...w.outputs].map(({path:k})=>k)),T=k=>(0,o.bx)(k)||
h.from!==void 0&&p.wl.test(k),D=g.filter(({path:k})=>T(k)&&!E.has(k));return{cases:await s("cases",h,l.cases,w.cases,D),outputs:await s("outputs",h,l.outputs,w.outputs,D)}}function c(h,{oldPath:l,newPath:w}){
const g=m.posix.relative(`/${m.posix.dirname(w)}`,`/${h}`),E=m.posix.join(m.posix.dirname(l),g);return E==="."?"":E}async function u(h,l,w){const g=D=>c(w.resolve(D),l),{paths:E}=await(0,b.lY)(h,w.committed,
g),T=[];for(const D of E)await w.workingTree.has(D)||T.push(D);return T}async function v(h,l,w){const{paths:g,unmatched:E}=await(0,b.lY)(h,w.committed,w.resolve),T=E.length>0,D=[];for(const{path:Y}of l){
const ut=w.formerPaths.get(Y);!ut||ut.isGuess&&!T||D.push({oldPath:ut.path,newPath:Y})}const[k]=D,j=[...E,...h.filter(b.VB)],N=k?await u(j,k,w):[],z=D.map(({oldPath:Y})=>Y);return(0,O.nG)(w.committed,
new Set([...g,...z,...N]))}async function d({today:h,before:l,isInHistory:w},g,E,T,D){const{repository:k}=D;if(!k)return;const j=k.filesAt(T),N=new Set;for(const{path:W}of[...g.cases,...g.outputs])await j.
has(W)||N.add(W);const z=[...N].filter(W=>!E.has(W)),Y={committed:j,workingTree:D.files,resolve:(0,O.wI)(l,D),formerPaths:await k.formerPaths(T,z)},ut=l.outputs.length>0,rt={cases:await v(l.cases,g.cases,
Y),outputs:ut?await v(l.outputs,g.outputs,Y):[]},ht=({path:W})=>N.has(W),et={cases:g.cases.filter(ht),outputs:g.outputs.filter(ht)},F=l===h&&N.size>0?(0,O.nG)(j,await k.deletedSince(T)):[],I=await e(h,
et,rt,F),x=w?"the suite":"the baseline",H=[...I.cases,...I.outputs].map(({path:W})=>({message:`${(0,M.aY)(W)} is gone, and is taken as part of ${x}, since new files hold its cases.`})),J=({path:W})=>!Y.
formerPaths.has(W);return{cases:[...rt.cases,...I.cases],outputs:[...rt.outputs,...I.outputs],lacksOutputFile:et.outputs.some(J),notes:H}}}),6414:(function(C,P,t){t.d(P,{M:()=>u,r:()=>v});var m=t(21628),
O=t(40136),M=t(9259),b=t(51004);async function y(d,h,{sha:l,pullRequest:w}){if(!w)throw new O.yo("the event names no pull request",b.QQ);const{baseBranch:g}=w,E=h===w.head,T=h===l,[,D]=await d.parentsOf(
h);if(!E&&D&&(T||D===w.head))return(0,b.v1)(d,h,g);const j=await(0,b.tw)(d,h,g);if(!("commit"in j&&j.commit===h))return j;if(E){const z=await(0,b.Fo)(d,w.base),Y=await d.mergeBase(h,z.commit);return(0,b.
wW)(Y??z.commit,g)}if(T)return(0,b.v1)(d,h,g);throw new O.yo(`the checkout is the base branch ${(0,m.aY)(g)}, not the pull request`,"Remove `ref` from the checkout step.")}async function _(d,h,{previous:l,
defaultBranch:w}){const E=l&&/[^0]/.test(l)?await d.obtain(l):void 0;return E&&E!==h?(0,b.wW)(E,w):(0,b.v1)(d,h,w)}async function f(d,h,{queuedFor:l,defaultBranch:w,previous:g}){const E=l??w;if(!E)throw new O.
yo("the event names no branch to merge into",b.QQ);const T=await(0,b.tw)(d,h,E);return"commit"in T&&T.commit===h?(0,b.Fo)(d,g??`${h}^`,E):T}function p(){return new O.yo("the working directory is not a\
 git checkout, so the baseline cannot be read","Run actions/checkout first, with git installed. If it has a `path`, set `working-directory` to it. Or give `baseline: none`.")}function o({event:d}){return new O.
yo(`on \`${d}\` the checkout is not the pull request, so its changes would not be graded`,"Run on `pull_request`. Or check the pull request out with the checkout step's `ref`, and name the branch to c\
ompare with in `baseline`.")}function r({event:d}){return d==="pull_request_target"||d==="workflow_run"}async function i({repository:d,trigger:h},l){const w=h?/^refs\/heads\/(.+)/.exec(h.ref)?.[1]:await d.
branch();return w!==void 0&&w!==l}async function n(d){const{repository:h,head:l,trigger:w}=d,g=w?.defaultBranch??await h.defaultBranch();if(!g)throw new O.yo("the default branch could not be told",b.QQ);
const E=await(0,b.tw)(h,l,g);if(!("commit"in E)||E.commit!==l)return E;if(w?.isAboutPullRequest)throw o(w);return!await d.isUntouched(l)||await i(d,g)?E:(0,b.v1)(h,l,g)}function a(d){const{event:h,pullRequest:l}=d;
return h==="pull_request"||l?y:h==="merge_group"?f:(0,M.J)(d)?_:void 0}async function s(d){const{repository:h,trigger:l}=d;if(l&&r(l))throw o(l);const w=l&&a(l),g=await h?.head();if(h&&g)return l&&w?w(
h,g,l):n({...d,repository:h,head:g});if(w)throw p();return{whyNone:h?"the repository has no commit yet":"this is not a git repository"}}async function e(d,h){const{repository:l,head:w}=d,{event:g,sha:E,
pullRequest:T,defaultBranch:D,isAboutPullRequest:k}=h,j=T?.baseBranch??D;if(g!=="pull_request_target"&&!k||w!==E||w===T?.head||!j)return!1;const[,N]=await l.parentsOf(w);if(N&&N===T?.head)return!1;const z=await(0,b.
tw)(l,w,j);return"commit"in z&&z.commit===w&&d.isUntouched(w)}async function c(d,h){const{repository:l,trigger:w}=h,g=await l?.head();if(!l||!g)throw p();const E=await(0,b.Fo)(l,d,d);if(w&&await e({...h,
repository:l,head:g},w))throw o(w);if(E.commit!==g||!await h.isUntouched(g))return E;if(w)return s(h);const T=`The baseline ${(0,m.aY)(d)} is the checked-out commit, and the suite's files are untouche\
d, so they are compared with themselves. Leave \`--baseline\` out, or name another.`;return{...E,warning:T}}async function u(d,h){return d==="none"?{whyNone:"`baseline` is `none`"}:d==="auto"?s(h):c(d,
h)}async function v(d){const{repository:h,trigger:l}=d,w=await h?.head(),g=l?.pullRequest?.baseBranch??l?.defaultBranch;return l&&r(l)&&h&&w&&g?(0,b.tw)(h,w,g):s(d)}}),4093:(function(C,P,t){t.d(P,{y:()=>m});
async function m(O,M,b){return await O.filesAt(M).has(b)?b:(await O.formerPaths(M,[b])).get(b)?.path}}),69397:(function(C,P,t){t.d(P,{B:()=>o,H:()=>p});var m=t(76760),O=t(79772),M=t(89161),b=t(47950),
y=t(40136),_=t(18144),f=t(4093);const p={suites:[]};class o{constructor(i,n,a,s,e){this.file=i,this.todaysSuites=n,this.given=a,this.workspace=s,this.repository=e,this.byCommit=new Map}async parse(i,n){
const a=await(0,M.Mb)({source:i,path:n});if(typeof a!="string")return{suites:[],fault:a};try{return{suites:await(0,O.o4)(a,n,this.given)}}catch(s){if(!(s instanceof y.yo))throw s;return{suites:[],fault:s}}}sharesSuite({
suites:i}){return i.some(({name:n})=>this.todaysSuites.some(a=>a.name===n))}async formerPath(i){const n=this.repository.filesAt(i),a=await(0,f.y)(this.repository,i,this.file);if(a===this.file)return a;
const e=(await this.repository.deletedSince(i)).filter(c=>/\.(?:ya?ml|json)$/i.test(c));for(const c of new Set([a??[],e].flat()))if(this.sharesSuite(await this.parse(n,c)))return c;return a}async withOldDirectory(i,n,a){
const{workspace:s}=this,e=async d=>(await(0,_.lY)(d.cases,n,(0,b.wI)(d,s))).paths.length>0;if(await e(i))return i;const c=`/${s.resolve(".")}`,u=m.posix.relative(`/${m.posix.dirname(this.file)}`,c),v=`\
/${m.posix.dirname(a)}`;for(const d of[m.posix.join(v,u),v,"/"]){const h=m.posix.join(m.posix.relative(c,d),i.directory);if(await e({...i,directory:h}))return{...i,directory:h}}return i}async read(i){
const n=await this.formerPath(i);if(n===void 0)return p;const a=this.repository.filesAt(i),s=await this.parse(a,n);if(n===this.file)return s;const e=[];for(const c of s.suites)e.push(await this.withOldDirectory(
c,a,n));return{...s,suites:e}}at(i){const n=this.byCommit.get(i)??this.read(i);return this.byCommit.set(i,n),n}}}),32133:(function(C,P,t){t.d(P,{xB:()=>I,Bw:()=>K,sM:()=>F,W1:()=>rt,xA:()=>et,kG:()=>ht});
var m=t(49411),O=t(79772),M=t(70886);const b=({from:x})=>x!==void 0&&"`from` reads the tool's own format",y=({task:x})=>!x&&"there is no `task`",_=({rules:x})=>!x.failOn.includes("regressed")&&"`fail-\
on` leaves out the rule `regressed`",f={"max-regressions":_,"grader-options":({written:x})=>!("grader"in x||"from"in x)&&"there is no `grader`. Each check has options of its own","store-keep":({store:x})=>x===
void 0&&"there is no `store`","task-gives":y,trials:y,concurrency:y,"task-timeout":y,confirm:x=>y(x)||_(x),fields:b,extract:b,"output-fields":({outputs:x,baselineOutputs:H})=>x.length+H.length===0&&"t\
here are no `outputs`. Use `fields`"},p=["regressed","failing","significant-drop","score-drop"];function o({rules:{failOn:x},placeOf:H}){return x.some(Z=>p.includes(Z))||!x.includes("worsened")?[]:[{message:"\
`worsened` does not block a case that regressed. Add `regressed` to `fail-on`.",location:H(["fail-on"])}]}function r({rules:{failOn:x,metrics:H=[]},placeOf:J}){return!x.includes("metrics")||H.some(M.yR)?
[]:[{message:"`fail-on` names `metrics`, but no entry of `metrics` has a limit.",location:J(["fail-on"])}]}function i(x){return x.rules.failOn.length===0?[]:[...Object.entries(f).flatMap(([J,W])=>{const Z=J in
x.written&&W(x);return Z?[{message:`\`${J}\` has no effect, because ${Z}.`,location:x.placeOf([J])}]:[]}),...o(x),...r(x)]}var n=t(19057),a=t(43213),s=t(21628),e=t(40136),c=t(56566),u=t(57146),v=t(47950),
d=t(54281),h=t(6414),l=t(18144),w=t(19756);async function g(x,H,{ruleFiles:J,stored:W=[]},Z){const{repository:S}=Z;if(!S)return!1;const V=async at=>{const ft=[];for(const tt of J)await at.has(tt)&&ft.
push(tt);if(!H)return ft;const it=(0,v.wI)(H,Z);for(const tt of[H.cases,H.outputs,H.sources])ft.push(...(await(0,l.lY)(tt,at,it,l.IM)).paths);return ft},U=await V(S.filesAt(x)),Q=await V(Z.files),$=new Set(
[...await S.untracked(Q),...W]),B=Q.filter(at=>!$.has(at)),X=new Set(U);return B.some(at=>!X.has(at))?!1:(await(0,w.Y)(Z,x,U)).length===0}const E=["schedule","workflow_dispatch","repository_dispatch"];
class T{constructor(H,J,W){this.ruleFilesOf=H,this.workspace=J,this.trigger=W,this.shared=new Map}async isUntouched(H,J){const{workspace:W,trigger:Z}=this,S=this.ruleFilesOf(J);if(!J)return g(H,void 0,
{ruleFiles:S},W);const V=await d.$.of(J,W),U=V&&await(0,v.kw)(J,W),$=U&&await(0,v.qH)(U,W)?await V.matchRun(H,U):"none",B=!Z||E.includes(Z.event);if($==="other"&&B)return!1;const X=U&&$==="same"?(0,v.
$w)(U):[];return g(H,J,{ruleFiles:S,stored:X},W)}async find(H,J,W){const Z=this.shared.get(H);if(Z)return Z;const{workspace:S,trigger:V}=this;let U=!1;const Q=async B=>(U=!0,this.isUntouched(B,J)),$=await W(
{repository:S.repository,trigger:V,isUntouched:Q});return U||this.shared.set(H,$),$}named(H,J){return this.find(`baseline ${H}`,J,W=>(0,h.M)(H,W))}startOfChange(H){return this.find("start",H,h.r)}}var D=t(
69397),k=t(2274);function j(x,H){return H.find(J=>J.name===x)}function N({problem:x}){return{message:`The baseline's config cannot be read, so today's rules grade both sides, and edits to them are not\
 shown: ${(0,s.aY)(x)}`}}function z({problem:x}){return{message:`The config that this change replaces cannot be found, so edited rules and dropped suites may go unseen: ${x}. Mend that, or give \`basel\
ine\` as an input or a flag.`}}function Y({redact:x}){return{message:`This run still hides ${(0,s.E5)(x)}, since the baseline's \`redact\` does. To see the values, run the CLI with \`--redact none\`.`}}
function ut(x){if(x){const H="Mend the path. It is relative to the working directory.";return new e.yo(`\`config\`: there is no file ${(0,s.aY)(x)}`,H)}return new e.yo(`\`grader\` is not given, and ther\
e is no ${O.PV}`,`Give \`grader\` and \`cases\`, name a \`config\` file, or run \`gradegate init\`. For another tool's results, give \`from\`: ${u.K2.join(", ")}. Valid graders: ${Object.keys(m.jO).join(
", ")}.`)}function rt({options:x},H){return x.config!==void 0||!(0,a.uR)(x)?H.resolve(x.config??O.PV):void 0}async function ht(x,H){const J=rt(x,H);if(J===void 0)return[(0,n.WC)(x,".",()=>{})];if(!await H.
files.has(J))throw ut(x.options.config);return(0,O.Xg)({source:H.files,path:J},x)}function et(x,H){const J=x.find(Z=>!H.includes(Z));if(J===void 0)return;const W=`\`--suite\`: there is no suite ${(0,s.
aY)(J)}`;throw new e.yo(W,(0,c.Cw)(J,H))}function K(x,{options:{suite:H}}){return et(H??[],x.map(({name:J})=>J)),x.filter(({name:J})=>H?.includes(J)??!0)}async function F(x,H){return K(await ht(x,H),x)}
class I{constructor(H,J,W,Z,S){this.all=H,this.given=W;const V=rt(W,Z),{repository:U}=Z;this.config=V;const Q=$=>[V??[],$?J($):[]].flat();this.commits=new T(Q,Z,S),V!==void 0&&U&&(this.oldConfigs=new D.
B(V,H,W,Z,U))}async configAtAutoBaseline(){if(!this.oldConfigs)return D.H;const H=await this.commits.named("auto").catch(e.NR);return H instanceof e.yo?(this.autoBaselineFault=H,D.H):"commit"in H?this.
oldConfigs.at(H.commit):D.H}async configAt(H){return this.oldConfigs?"commit"in H?this.oldConfigs.at(H.commit):this.given.options.baseline?D.H:this.configAtAutoBaseline():D.H}async suiteReplacedBy(H,J){
if(!(H.baseline!=="auto"&&!this.given.options.baseline))return J;const{suites:Z}=await this.configAtAutoBaseline();return j(H.name,Z)??J}async planOne(H){const J=await this.commits.named(H.baseline,H),
{suites:W,fault:Z}=await this.configAt(J),S=j(H.name,W),V=Z?void 0:await this.suiteReplacedBy(H,S),U=W.filter(({name:X})=>!j(X,this.all)),Q=(0,n.BL)(H,V?[V]:U),$=S??Q,B=[...(0,k.u)(V??Q,Q),...i(Q)];return Q!==
H&&B.push(Y(Q)),Z&&B.unshift(N(Z)),"commit"in J&&J.warning&&B.push({message:J.warning}),{today:Q,before:$,isDropped:!1,at:J,notes:B,...this.startOfChange(Q)}}startOfChange(H){return H.baseline==="auto"?
{}:{findStartOfChange:()=>this.commits.startOfChange(H)}}async baselineOfDropped(H,J){if(!J||!("commit"in J))return this.commits.named(H.baseline);const W=await this.commits.named(H.baseline).catch(e.
NR);return W instanceof e.yo||"commit"in W?J:W}async planDropped(H,J){const W=(0,n.BL)(H,this.all),Z=await this.baselineOfDropped(W,J),V=[{message:`The suite ${(0,s.aY)(W.name)} was dropped from the c\
onfig.`,location:{file:this.config??""}}];return{today:W,before:W,isDropped:!0,at:Z,notes:V,...this.startOfChange(W)}}async findDropped(H){const J=new Set(this.all.map(({name:U})=>U)),W=[],Z=async({suites:U},Q)=>{
for(const $ of U)J.has($.name)||(J.add($.name),W.push(await this.planDropped($,Q)))},{baseline:S}=this.given.options,V=H.map(({at:U})=>U);S&&V.push(await this.commits.named(S));for(const U of V)await Z(
await this.configAt(U),U);return S||await Z(await this.configAtAutoBaseline()),W}async plan(H){const J=[];for(const V of H)J.push(await this.planOne(V));const W=await this.findDropped(J);this.autoBaselineFault&&
J[0]?.notes.push(z(this.autoBaselineFault));const{suite:Z}=this.given.options;if(!Z)return[...J,...W];const S=[...this.all,...W.map(({today:V})=>V)].map(({name:V})=>V);return et(Z,S),[...J,...W.filter(
({today:V})=>Z.includes(V.name))]}}}),2274:(function(C,P,t){t.d(P,{T:()=>o,u:()=>p});var m=t(8044),O=t(5862),M=t(21628),b=t(19756);const y=300;function _(r){return r===void 0?"not set":(0,M.aY)(typeof r==
"string"?r:(0,O.As)(r),y)}function f({written:r,checks:i}){const{checks:n,...a}=r,s=new Map;for(const[e,c]of Object.entries(a))s.set(`\`${e}\``,{value:c,path:[e]});for(const[e,c]of[n??[]].flat().entries()){
const{name:u,...v}=c,d=`the check ${(0,M.aY)(i[e]?.name??"")}`;s.set(d,{value:v,path:["checks",String(e)]})}return s}function p(r,i){const n=f(r),a=f(i),s=[];for(const e of new Set([...n.keys(),...a.keys()])){
const c=n.get(e),u=a.get(e);if((0,O.$N)(c?.value??null)===(0,O.$N)(u?.value??null))continue;const[v,d]=[c,u].map(w=>_(w&&(0,m.I)(w.value,i.redact))),l=`The suite's rules were edited: ${`${e} was ${v},\
 and is ${d}`}.`;s.push({message:l,location:i.placeOf(u?.path??c?.path.slice(0,1)??[])})}return s}async function o(r,i,n){const a=r.repository?.filesAt(i),s=[];for(const u of new Set(n))await a?.has(u)&&
s.push(u);const e=s.length>0?await(0,b.Y)(r,i,s):[],c="The suite's rules were edited: its grader uses this file, which changed.";return e.map(u=>({message:c,location:{file:u}}))}}),18331:(function(C,P,t){
t.d(P,{I:()=>_,T:()=>b});var m=t(21628),O=t(56566),M=t(54281);const b="One is saved when this step runs on a push to the default branch, which under `store: git` needs `contents: write`, or by `gradeg\
ate store`";async function y(f,p,o){const r=f.folder?`the store in the folder ${(0,m.aY)(f.folder)}`:"the store";if(!await f.isEmpty()){const i=`${o.label} or the ${M.B} commits before it`;return`${r}\
 has no run of ${i}. ${b}`}return`${r} has no earlier run of ${(0,m.aY)(p)}. ${b}. Changes after that are compared with it, and old failures no longer block. To let failures through until then, set \`m\
in-pass-rate\` or add a waiver`}async function _(f,p){const{today:o,before:r,head:i,committed:n,untracked:a,workspace:s}=f,e=await M.$.of(r.store===void 0?o:r,s);if(!e)return;const c=e.runsFrom(p.commit),
{value:u}=await c.next();if(!u)return{whyNone:await y(e,o.name,p)};const{commit:v,distance:d}=u,h=(n?.cases.length??0)>0&&i.cases.every(({path:w})=>!a.has(w)),l=`${(0,O.m_)(v)}, ${(0,O.hS)(d,"commit")}\
 before ${p.label}`;return{commit:v,label:d===0?p.label:l,shelf:e,nearest:u,earlier:c,committed:d>0&&h&&r.outputs.length>0?n:void 0,areCasesTracked:h}}}),10048:(function(C,P,t){t.d(P,{Em:()=>s,Xi:()=>a,
ne:()=>o,wy:()=>n});var m=t(76570),O=t(4424),M=t(16439),b=t(21628),y=t(58295);const _=/^\s*\[/,f=/^\s*[[{(]/,p=["|",";",","],o={schema:{type:"string"},read(e){const c=y.Qq.read(e);if(c==="json"||c==="\
python")return c;if(c==="\\n")return{separator:`
`};if(/^[^\p{L}\p{N}]+$/u.test(c))return{separator:c};throw(0,y.Qm)(e,"","Valid choices: json, python, a separator with no letter or digit, such as |, or \\n.")}};function r(e){return(0,O.q)(e).ok}function i(e,c){
return _.test(e)&&r(e)?(0,m.Wp)(e,"json"):e.split(c).map(v=>v.trim()).filter(v=>v!=="")}function n(e,c,u){if(typeof c=="object")return i(e,c.separator);if(c==="json")return _.test(e)?(0,m.Wp)(e,"json"):
void 0;const v=r(e)?e:(0,M.B)(e);return _.test(e)||u!=="text"&&r(v)?(0,m.Wp)(v,"json"):void 0}function a(e){if(f.test(e))return r(e)?"json":r((0,M.B)(e))?"python":void 0;const c=p.find(u=>e.includes(u));
return c?{separator:c}:void 0}function s(e){return(0,b.aY)(`cell-lists: ${typeof e=="string"?e:`'${e.separator}'`}`)}}),29061:(function(C,P,t){t.d(P,{Eh:()=>i,OA:()=>p,m$:()=>n,oA:()=>o,yT:()=>r});var m=t(
31094),O=t(65344),M=t(58295);const b="a key, or a JSON Pointer in which `~` is `~0` and a `/` inside a key is `~1`",y={schema:M.Qq.schema,read(a){const s=M.Qq.read(a);if(!s.startsWith("/"))return{written:s,
path:[s]};if(!(0,m._V)(s))throw(0,M.Qm)(a,b);return{written:s,path:(0,m.vp)(s)}}},_={expected:y,answer:y,output:y,chunks:y,response:y,ended:y},f={id:(0,M.c3)(y),..._,input:y,tags:y,trial:y,records:y,checks:y,
tokens:y,cost:y,latency:y},p=(0,M.GS)(f),o=(0,M.GS)(_);function r(a){return O.k.some(s=>a?.[s]!==void 0)}function i(a){const s=O.m.filter(e=>a[e]!==void 0);return Object.fromEntries(s.map(e=>[e,a[e]]))}
function n(a,s){const e={...a};if(r(s))for(const c of O.k)delete e[c];return{...e,...s}}}),11502:(function(C,P,t){t.d(P,{l:()=>M});var m=t(56453),O=t(40136);class M{constructor(y,_){this.roles=y,this.
isTaken=_,this.madeUp=!1,this.position=0,this.repeats=new Map}skip(){this.position++}hasIdsIn(y){return this.first?.file===y&&this.first.hasId}refuseMixedIds(y,_,f){if(this.first?.file!==_&&(this.first=
{file:_,line:f,hasId:y}),this.first.hasId===y)return;const p=y?f:this.first.line,o=y?this.first.line:f;throw new O.IO(`the record has no id, but the one on line ${p} has`,"Give every record an id.",{file:_,
line:o})}idOf(y,_,f){const p=this.roles.idOf(y,f);if(this.refuseMixedIds(p!==void 0,f,y.line),p!==void 0)return p;this.madeUp=!0,this.position++;const o=this.roles.inputOf(y);return o===void 0?(this.positional??=
f,`#${this.position}`):this.idFromInput(o,_)}idFromInput(y,_){const f=(0,m.f)(y);if(!this.isTaken(f,_))return f;const p=f+(_??""),o=(this.repeats.get(p)??1)+1;return this.repeats.set(p,o),`${f}-${o}`}}}),
77288:(function(C,P,t){t.d(P,{Bf:()=>a,Vb:()=>s,at:()=>n,bk:()=>c,e5:()=>u,u_:()=>v,y:()=>d});var m=t(73248),O=t(47726),M=t(31094),b=t(1766),y=t(21628),_=t(34765),f=t(24985),p=t(40136),o=t(93142);const r=[],
i=80;function n({value:h},l){if(l)return l.length===1?(0,b.Dc)(h,l[0]):(0,M.fK)(h,l)}function a(h){return(0,b.Et)(h)&&!(h instanceof O.Lw)}function s(h,l,{line:w},g){const E=a(h)?(0,m.ap)(h):h;if(typeof E==
"string"&&E!=="")return E;const T="Make it a whole number, or a string that is not empty.";throw new p.IO(`the ${l} is ${(0,y.aY)((0,y.VH)(h))}`,(0,b.Gv)(h)?`${T} ${o.JM}`:T,{file:g,line:w})}function e(h){
return a(h)?(0,b.$4)(h):typeof h=="string"?h.trim():""}function c(h){return h===void 0?r:(typeof h=="string"?h.split(/[,;]/):[h].flat()).map(e).filter(Boolean)}function u({repeatedKey:h}){if(h!==void 0)
return _.Mz.stop("error","duplicate-key",{message:`has the key ${(0,y.aY)(h,i)} twice in its record`,hint:"Keep one of the two."})}function v({value:h}){const l=(0,b.Dc)(h,f.oZ);if(typeof l=="string")
return _.Mz.stop("pending","incomplete",{message:"has no output from the task",detail:l,hint:"Run `gradegate record`, which makes what is missing."})}function d(h,l){const w=l.indexOf("*");if(w<0)return[
l];const g=(0,M.fK)(h.value,l.slice(0,w)),E=Array.isArray(g)||(0,b.Gv)(g)?Object.keys(g):[];return E.length===0||E.includes("*")?[l]:E.flatMap(T=>d(h,l.with(w,T)))}}),80207:(function(C,P,t){t.d(P,{LW:()=>n,
ML:()=>w,Tx:()=>s,ZU:()=>c,pS:()=>e,sj:()=>l});var m=t(1766),O=t(65344),M=t(21628),b=t(56566);const y={id:[/^id$/,/(?:^|_)(?:id|uid|uuid|idx|key|name)$/],expected:[/^expect/,/gold|ideal|truth|target|reference|label|correct|want/],
output:[/^(?:output|answer|response)s?$/,/actual|predict|completion|reply|generat|output|response|answer|result|got/,/text/]},_=["input","tags","trial","ended"],f=["choices","candidates","stop_reason",
"stopReason"],p=/^[\p{L}_][\p{L}\d_.-]*(?: [\p{L}\d_.-]+){0,2}$/u,o=200,r=20,i=400;function n(g){return g.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/[\s-]+/g,"_").toLowerCase()}function a(g,E){for(const T of y[g]){
const D=E.find(k=>T.test(n(k)));if(D!==void 0)return D}if(g!=="id")return E.find(T=>(0,b.pA)(T,[g]))}function s(g){const E=T=>a(T,g)!==void 0;return g.every(T=>p.test(T))&&(E("expected")||E("output"))}
function e(g){return/^[a-z/][\w/.*-]*$/i.test(g)&&!/^(?:null|true|false)$/i.test(g)?g:JSON.stringify(g)}function c(g){return g===void 0||typeof g=="string"?"output":(0,m.Gv)(g)&&f.some(T=>T in g)?"res\
ponse":"answer"}function u(g){const E=new Map;for(const[T,D]of Object.entries(g)){const k=[D].flat(),j=k.map(({written:N})=>e(N)).join(", ");E.set(T,k.length===1?j:`[${j}]`)}return E}function v(g,E,T){
const D=[...E.values(),..._];return Object.keys(g).slice(0,o).filter(k=>!D.includes(e(k))).filter(k=>!(k in y)||T.includes(k))}function d(g,E,T,D){const k=u(T);let j=v(g,k,E);for(const N of E){const z=j.
length===1&&E.length===1?j[0]:void 0,Y=a(N,j)??z;j=j.filter(rt=>rt!==Y);const ut=Y===void 0?D:e(Y);if(N==="output"){for(const ht of O.k)k.delete(ht);const rt=Y===void 0?void 0:g[Y];k.set(c(rt),ut)}else
k.set(N,ut)}return k}function h(g,E,T){const D=Object.keys(g);return D.length===0?"The record is empty.":`The ${E==="fields"?"record":"output record"}'s ${T}s are ${(0,M.E5)(D,r)}.`}function l(g,E,T,D,k){
const j=d(g,E,T,k.toUpperCase()),N=Array.from(j,([Y,ut])=>`${Y}: ${ut}`).join(", "),z=(0,M.aY)(`${D}: '{${N.replaceAll("'","''")}}'`,i);return`${h(g,D,k)} If one of them holds it, name it: ${z}`}function w(g,E,T,D){
return`${`Record it at ${(0,M.aY)(E.written)}, or mend the check's \`fields\`.`} ${h(g,T,D)}`}}),84e3:(function(C,P,t){t.d(P,{Y:()=>ft});var m=t(1766),O=t(65344),M=t(21628),b=t(34765),y=t(40136),_=t(93142),
f=t(76570),p=t(4424),o=t(16439),r=t(10048);const i="This grader reads the cell as JSON, in which text stands in double quotes. The `text` grader takes it as it is.",n="Write the list as `cell-lists` s\
ays, with commas, and with text in quotes.",a=O.k.filter(it=>it!=="output"),s=["chunks","ended",...O.m];function e(it,tt){const lt=tt!=="text"&&/^\s*(?:true|false)\s*$/i.test(it);return(0,f.Wp)(lt?it.
toLowerCase():it,tt)}function c(it){const tt=(0,p.q)(it,"record");return tt.ok&&!tt.tooDeep&&tt.repeatedKey===void 0?tt.value:e(it,"json-or-text")}function u(it){const tt=e(it,"json-or-text");if(tt!==
it)return tt;const lt=(0,f.Wp)((0,o.B)(it),"json");return Array.isArray(lt)?lt:it}function v(it,tt,lt,bt){if(lt.length>1)return c(it);if(s.includes(tt))return e(it,"json-or-text");if(tt==="checks"||tt===
"tags"&&it.startsWith("["))return u(it);if(tt!=="expected"&&tt!=="answer")return it;const vt=bt.readings[tt],St=tt==="answer"&&vt==="text"?void 0:bt.lists;return(St&&(0,r.wy)(it,St,vt))??e(it,vt)}function d(it,{
lists:tt}){if(tt&&it.trimStart().startsWith("["))return n;const lt=(0,r.Xi)(it);return lt?`If the cell holds a list, say so: ${(0,r.Em)(lt)}. ${i}`:i}function h(it,[tt=""]){return(0,m.Dc)(it.value,(0,_.
TM)(tt))}function l(it,tt){const lt=(0,p.q)(it),bt=lt.ok?lt:(0,p.q)((0,o.B)(it));return`/${tt}${bt.ok?bt.repeatedKey:""}`}function w(it,tt){const lt={...it.value},bt={...it,value:lt},vt=tt.places.some(
([St,kt])=>a.includes(St)&&h(it,kt));for(const[St,kt]of tt.places){const Wt=h(it,kt);if(Wt===void 0)continue;const Vt=kt[0]??"";if(Wt===""&&!(St==="output"&&!vt)){delete lt[Vt];continue}const se=v(Wt,
St,kt,tt);if(!(se instanceof b.Mz)){(0,m.Nk)(lt,Vt,se);continue}(0,m.Nk)(lt,Vt,Wt),se.reason==="duplicate-key"?bt.repeatedKey??=l(Wt,Vt):St==="expected"?bt.expectedFault=se.asFaultOfExpected(d(Wt,tt)):
St==="answer"&&(bt.answerFault=se.withHint(d(Wt,tt)))}for(const St of tt.hiddenKeys)delete lt[St];return bt}var g=t(31094),E=t(77288);const T=["custom_id"],D=[["response"],["result"],["error"]],k=["re\
sponse",[]];function j(it,tt){return tt.includes("*")?(0,E.y)(it,tt).some(lt=>(0,E.at)(it,lt)!==void 0):(0,E.at)(it,tt)!==void 0}function N(it,tt){return(0,E.at)(it,T)===void 0||it.shape==="row"||tt.some(
([bt,vt])=>bt!=="response"||vt.join()!=="response")?!1:D.some(bt=>(0,E.at)(it,bt)!==void 0)}class z{constructor(tt,lt,bt){this.paths=tt,this.option=lt,this.hintIfAbsent=bt,this.places=[];for(const vt of O.
k){const St=tt[vt];St&&this.places.push([vt,St])}}held(tt){const lt=this.places.filter(([,vt])=>j(tt,vt));if(lt.length<2)return lt;const bt=lt.filter(([,vt])=>!this.hasSecondRole(vt));return bt.length>
0?bt:lt}hasSecondRole(tt){const{input:lt,tags:bt,trial:vt}=this.paths;return[lt,bt,vt].some(St=>St&&(0,g.$2)(St)===(0,g.$2)(tt))}ambiguityFault(tt){if(tt.length<2)return;const lt=tt.map(([St])=>St),bt=lt.
at(-1),vt=`${this.option}: '{${bt}: ${bt}}'`;return b.Mz.stop("error","ambiguous-output",{message:`holds more than one output: ${(0,M.E5)(lt)}`,hint:`Keep one, or name the one to grade: \`${vt}\``})}endedPath(tt,lt){
const{ended:bt}=this.paths;if(!bt||!tt.includes("*"))return bt;const vt=lt.filter((St,kt)=>tt[kt]==="*");return bt.map(St=>St==="*"?vt.shift()??St:St)}outputsOf(tt){const lt=this.held(tt),bt=N(tt,lt)?
k:lt[0],[vt,St=[]]=bt??[],kt=(0,E.e5)(tt)??this.ambiguityFault(lt)??tt.answerFault;return(0,E.y)(tt,St).map(Wt=>{const Vt=vt&&(0,E.at)(tt,Wt),ee=tt.tooDeep&&(0,m.f_)(Vt);return{role:vt,value:ee?void 0:
Vt,ended:(0,E.at)(tt,this.endedPath(St,Wt)),path:Wt,fault:kt??(ee?f.gZ:void 0),hintIfAbsent:vt?void 0:this.hintIfAbsent(tt)}})}}var Y=t(80207);const ut=O.k,rt=["expected",...O.k,"ended"],ht=["input","\
trial"];function et(it,tt){const lt=O.k.filter(Wt=>it[Wt]),bt=lt.length>0?lt:O.k,vt=tt==="outputs"?[]:["expected","input","tags"];it.checks&&tt!=="outputs"&&vt.push("checks");const St=O.m.filter(Wt=>it[Wt]),
kt=tt==="cases"?[]:[...bt,"ended",...St];return[...vt,...kt,"trial"]}function K(it,tt){const lt=et(it,tt),bt=(St,kt)=>(0,g.$2)(it[St]?.path??[])===`/${kt}`&&(rt.includes(St)||ht.includes(kt)),vt=lt.filter(
St=>it[St]||!lt.some(kt=>bt(kt,St)));return Object.fromEntries(vt.map(St=>[St,it[St]?.path??[St]]))}function F([it="",...tt]){return(0,g.$2)([(0,_.TM)(it),...tt])}function I(it){const tt=it.find(([vt])=>vt===
"expected");if(!tt)return[];const[,lt]=tt,bt=it.filter(([vt,St])=>ut.includes(vt)&&F(St)===F(lt));return bt.length>0&&lt[0]==="expected"?[tt]:bt}function x(it){const tt=I(it),lt=it.filter(vt=>!tt.includes(
vt)),bt=([vt])=>rt.includes(vt);return{places:[...lt.filter(vt=>!bt(vt)),...lt.filter(bt)],hiddenKeys:tt.map(([,[vt=""]])=>vt)}}var H=t(20744),J=t(74062);function W(it){if(it===void 0||!(0,E.Bf)(it))return;
const tt=(0,H.IF)(it);return tt>=0?(0,J.r)(tt):void 0}function Z(it,tt,lt){if(!tt.includes("*"))return new Array(lt).fill(W((0,E.at)(it,tt)));const bt=(0,E.y)(it,tt);return bt.length===lt?bt.map(vt=>W(
(0,E.at)(it,vt))):[]}function S(it,tt,lt){const bt=Array.from({length:lt},()=>({}));for(const[vt,St]of tt){const kt=Z(it,St,lt);for(const[Wt,Vt]of bt.entries())Vt[vt]=kt[Wt]}return bt}const V=["id"],U=/^\s*expect(?:ed|d|s)?\s*$/i,
Q=b.Mz.stop("fail","too-deep",{message:`expects a value nested more than ${m.lr} levels deep`}),$="The first row was taken as the header. If it is a record, add a header above it, such as `id,input,ex\
pected,output`. Of a workbook, only the first sheet is read.",B="If the outputs are in other files, give `outputs`.";function X(it){return it?.length===1?it[0]:void 0}function at({shape:it}){return it===
"row"?"column":"key"}class ft{constructor(tt){this.rules=tt;const{fields:lt,ofCheck:bt,option:vt,holds:St,needs:kt,cellLists:Wt}=tt;this.paths=K(lt,St),this.hasWildcard=O.k.some(Zt=>this.paths[Zt]?.includes(
"*")),this.usagePlaces=O.m.flatMap(Zt=>{const ue=this.paths[Zt];return ue?[[Zt,ue]]:[]});const Vt=O.k.map(Zt=>bt?.[Zt]).find(Boolean),ee=Zt=>this.hintOfCheck(Zt,Vt)??this.hint(Zt,["output"]);this.outputs=
new z(this.paths,vt,ee);const se=lt.id?.map(({path:Zt})=>Zt)??[V,T],ne=[...se.map(Zt=>["id",Zt]),...Object.entries(this.paths)];this.places=ne,this.cellRules={...x(ne),readings:kt.readings,lists:Wt};const ae=Zt=>Zt.
map(([,[ue=""]])=>ue),ce=ae(ne.filter(([Zt])=>Zt!=="input"&&Zt!=="tags"));this.sought={records:lt.records?.path,option:vt,keys:ae(ne),gradedKeys:ce,idKey:X(se[0]),outputKey:X(this.paths.output),takesWholeFiles:St===
"outputs"}}typed(tt){return tt.shape==="row"?w(tt,this.cellRules):tt}hint(tt,lt){const bt=tt.value,vt=[...lt,...Object.keys(bt)].join(`
`),{fields:St,option:kt,holds:Wt}=this.rules;if(this.lastHint?.about!==vt){const Vt=(0,Y.sj)(bt,lt,St,kt,at(tt)),ne=[Wt==="both"&&lt[0]==="output"&&B,this.mayLackHeader(tt)&&$].filter(Boolean).join(" ");
this.lastHint={about:vt,text:ne?`${Vt}. ${ne}`:Vt}}return this.lastHint.text}hintOfCheck(tt,lt){const bt=tt.value;return lt&&(0,Y.ML)(bt,lt,this.rules.option,at(tt))}mayLackHeader({shape:tt,value:lt}){
const bt=vt=>Object.hasOwn(lt,(0,_.TM)(vt));return tt!=="row"||this.sought.keys.some(bt)?!1:!(0,Y.Tx)(Object.keys(lt))}isKnownByBatchId(tt,lt){if((0,E.at)(tt,T)===void 0)return!1;const bt=(0,E.at)(tt,
["response"])!==void 0;return lt.some(({written:vt,path:St})=>vt==="id"&&bt||(0,E.at)(tt,St)===void 0)}idOf(tt,lt){const bt=this.rules.fields.id,vt=({path:kt})=>(0,E.at)(tt,kt)!==void 0;if(tt.key!==void 0&&
!bt?.some(vt))return(0,E.Vb)(tt.key,"id",tt,lt);if(!bt||this.isKnownByBatchId(tt,bt)){const kt=(0,E.at)(tt,T)??(0,E.at)(tt,V);return kt===void 0?void 0:(0,E.Vb)(kt,"id",tt,lt)}return bt.map(({path:kt,
written:Wt})=>{const Vt=(0,E.at)(tt,kt);if(Vt!==void 0)return(0,E.Vb)(Vt,"id",tt,lt);const ee=`the record has no id at ${(0,M.aY)(Wt)}`;throw new y.IO(ee,this.hint(tt,["id"]),{file:lt,line:tt.line})}).
join("/")}inputOf(tt){return(0,E.at)(tt,this.paths.input)}checksOf(tt){return(0,E.at)(tt,this.paths.checks)??void 0}trialOf(tt,lt){const bt=(0,E.at)(tt,this.paths.trial)??void 0;return bt===void 0?void 0:
(0,E.Vb)(bt,"trial",tt,lt)}needsExpected({value:tt}){const{needs:lt,fields:bt}=this.rules;if(lt.expected!=="if-meant")return lt.expected;const vt=Object.keys(tt);return bt.expected!==void 0||vt.some(St=>U.
test(St))}expectationOf(tt){const lt=(0,E.at)(tt,this.paths.expected),bt=tt.tooDeep&&(0,m.f_)(lt),vt=lt===void 0&&this.needsExpected(tt),St=vt&&this.rules.holds==="both"&&this.outputs.held(tt).length===
0;return{expected:bt?void 0:lt,input:this.inputOf(tt),tags:(0,E.bk)((0,E.at)(tt,this.paths.tags)),fault:(0,E.e5)(tt)??tt.expectedFault??(bt?Q:void 0),hintIfAbsent:vt?this.hintOfCheck(tt,this.rules.ofCheck?.
expected)??this.hint(tt,St?["expected","output"]:["expected"]):void 0}}outputsOf(tt){const lt=this.rules.isRecorded?(0,E.u_)(tt):void 0,bt=this.outputs.outputsOf(tt);return lt?bt.map(vt=>({...vt,fault:lt})):
bt}usagesOf(tt,lt){if(this.usagePlaces.length!==0)return S(this.typed(tt),this.usagePlaces,lt)}}}),68854:(function(C,P,t){t.d(P,{R:()=>o,U:()=>p});var m=t(21628),O=t(99434),M=t(42177);const b=["json-e\
qual","text","number","unordered-set","tool-calls"],y=new O.P("The check has `not`, so `expected` is what the answer must not be.","Mend the output, or waive the case."),_=new O.P("The check has one `\
expected` for all cases.","If the answer is right, edit the check, or waive the case."),f=new O.P("`expected` is a pattern.","If the answer is right, widen it by hand.");function p(r){const{graderName:i,
isNegated:n,expected:a,definition:s}=r;if(!b.includes(i)){const c=`Under ${(0,m.aY)(i)}, an answer cannot stand for \`expected\`.`;return new O.P(c,"Mend the output, edit the case by hand, or waive it\
.")}if(n)return y;if(a!==void 0&&s===void 0)return _;const e=r.graderOptions;if(!(i!=="text"||!(0,M.Zf)(e)))return e.match==="regex"?f:new O.P(`Under \`match: ${e.match}\`, \`expected\` is only a part of\
 the answer.`,"If the answer is right, write down by hand the part that matters.")}function o(r){return r.filter(i=>!p(i)).map(({name:i})=>i)}}),63439:(function(C,P,t){t.d(P,{B:()=>b});var m=t(61790),
O=t(76570),M=t(34765);class b{constructor(){this.assembled=[],this.parsed=[]}assemble(_){const{role:f,value:p,ended:o}=_,r=this.assembled.find(({output:n})=>n.role===f&&n.value===p&&n.ended===o);if(r)
return r.finished;const i=(0,m.f)(_);return this.assembled.push({output:_,finished:i}),i}parse(_,f){if(f==="text")return _;let p=this.parsed.find(r=>r.text===_);p||(p={text:_,answer:(0,O.Wp)(_,"json")},
this.parsed.push(p));const o=p.answer instanceof M.Mz&&p.answer.reason==="parse-error";return f==="json-or-text"&&o?_:p.answer}}}),57264:(function(C,P,t){t.d(P,{Wm:()=>f,X2:()=>p,yT:()=>_});var m=t(31094),
O=t(1766),M=t(21628),b=t(34765);const y=80;function _(o,r,i){const n=(0,m.$2)(o),a=b.Mz.mismatch({pass:!1},{message:`has nothing at ${(0,M.aY)(n,y)}`,differences:[{path:n,expected:r}],patterns:[`missi\
ng ${(0,M.aY)(n,y)}`]});return(0,O.Gv)(i)||Array.isArray(i)?a:a.ofWrongKind()}function f(o,r){const i=typeof r=="string"&&/^\s*[{[]/.test(r);return b.Mz.stop("error","comparison-operands",{message:`ex\
pects nothing at ${(0,M.aY)((0,m.$2)(o),y)}`,hint:i?"`expected` is a string. Write it as a JSON value, without the quotes around it.":"Add it to `expected`, or give the check `tags`, so that it skips \
such cases."})}function p(o,r){const{explanation:i}=o;if(!i||o.reason==="grader-error")return o;const n=(0,m.$2)(r),a=i.differences?.map(c=>({...c,path:n+c.path})),e=a&&/^differs (?:at|from what)/.test(
i.message)?(0,b.g7)(a):`${i.message} at ${(0,M.aY)(n,y)}`;return o.withExplanation({message:e,differences:a,offset:void 0})}}),5096:(function(C,P,t){t.d(P,{Gl:()=>M,MU:()=>_,cP:()=>y,hN:()=>f,mm:()=>O,
ui:()=>b});var m=t(34765);const O=m.Mz.stop("error","comparison-operands",{message:"has no check",hint:"Give it checks of its own, or a tag that one of the suite's checks names."});function M({tags:p},o){
return!p||p.some(r=>o.includes(r))}function b({grader:p,isNegated:o}){return p.isLowerBetter===!0&&!o}function y({grader:p,isNegated:o}){return p.labelsOf!==void 0&&!o}function _({at:p,grader:o}){return p?
"json":o.reads}function f(p){const{grader:o,extractExpected:r,expected:i}=p,n=_(p),a=i!==void 0,s=a||r.length>0;return{expected:a?!1:o.needsExpected,readings:{expected:s?"text":n,answer:n}}}}),82555:(function(C,P,t){
t.d(P,{z:()=>J});var m=t(61790),O=t(32045),M=t(38877),b=t(47726),y=t(31094),_=t(1766),f=t(28418),p=t(34765),o=t(57264),r=t(10048);const i=1e4;function n(W,Z,S){const{answer:V,finished:U}=S;if(W.reads!==
"text"||typeof Z!="string"||V===void 0||Z.length>i)return;const Q=(0,r.Xi)(Z);if(!Q)return;const $=(0,r.wy)(Z,Q,"text");if(!Array.isArray($)||W.checkExpected?.($))return;const B=W.grade({expected:$,answer:V,
text:U?.text,input:void 0});if(!(!(B instanceof p.Mz)||B.status!=="pass"))return`If \`expected\` is a table's cell, it would pass with ${(0,r.Em)(Q)}.`}var a=t(5096),s=t(21628);const e={written:"/[{\\[\
].*[}\\]]/s",apply(W){const Z=Math.max(0,W.search(/[{[]/)),S=Math.max(W.lastIndexOf("}"),W.lastIndexOf("]"));return W.slice(Z,S+1)}};function c(W){return W.includes("```")||W.includes("~~~")}function u(W){
return O.pj.apply(W)!==W}function v(W,Z,S,V){const U=Z.filter(lt=>lt!==O.pj&&lt!==O.AK),$=Z.includes(O.pj)||u(S)?[O.pj]:[],B=Z.includes(O.AK)?[O.AK]:[],X=c(S)?[O.AK]:B,at=[...$,...B,...U],ft=[...$,...X,
...U],it=[at,ft].filter(lt=>lt.length>Z.length);return W.reads!=="text"&&V.reason==="parse-error"&&it.push([...$,...U,e]),it}function d(W){return/^\w+$/.test(W)?W:`'${W.replaceAll("'","''")}'`}function h(W){
const Z=W.map(V=>V.written).join(`
`);return W.length<=1?(0,s.aY)(`extract: ${d(Z)}`,400):`${(0,s.aY)(`extract: ${JSON.stringify(Z)}`,400)} (in the CLI, one --extract for each step)`}function l(W,Z){const S=/^\s*<think/.test(Z)&&!Z.includes(
"</think");return W.includes(O.pj)&&S?"Its reasoning block is never closed, so no answer follows it.":W.includes(O.AK)&&Z.split("```").length-1===1?"Its code fence is never closed.":void 0}function w(W,Z,S,V,U){
const Q=V.reason==="parse-error";if(!(!Q&&!u(S)&&!c(S))){for(const $ of v(W,Z,S,V)){const{status:B,reason:X}=U($);if(B==="pass")return`It would pass with ${h($)}`;if(Q&&X==="mismatch"&&$.at(-1)!==e)return`\
It could be read with ${h($)}`}return l(Z,S)}}const g=p.Mz.pass({pass:!0}),E=40,T=200;function D(W,Z){if(typeof W!="string")return;const S=W.toLowerCase(),Q=[Z].flat().filter($=>typeof $=="string").map(
$=>({text:$,offset:S.indexOf($.toLowerCase())})).filter(({offset:$})=>$>=0);return Q.length===1?Q[0]:void 0}function k(W,Z=0){if(typeof W!="string")return(0,s.VH)(W,T);const S=Math.max(0,Z-E),V=(0,s.Jj)(
W.slice(S),T).toWellFormed();return JSON.stringify(S>0?`\u2026${V}`:V)}function j(W,Z){const{detail:S,differences:V}=W.explanation??{},U=S??(V?.length?k(Z):void 0);return W.withExplanation({hint:void 0,
differences:void 0,detail:U})}function N(W,Z,S,V){if(W.reason==="mismatch"&&!W.isOfWrongKind)return g;if(W.status==="fail")return j(W,V).withScore(0);if(W.status!=="pass")return W;const U=S!==void 0&&
Z.grader.needsExpected!==!1,Q=U?D(V,S):void 0,B={message:`${U?`matches ${(0,s.aY)((0,s.VH)(Q?.text??S))}`:`passes ${(0,s.aY)(Z.graderName)}`}, and must not`,detail:k(V,Q?.offset),patterns:["matches wh\
at it must not"]};return p.Mz.mismatch({pass:!1},B)}var z=t(9914),Y=t(33956);const ut={reads:"json"},rt="`output` is raw text. A value that is already parsed is an `answer`: rename it, or map it: `fie\
lds: '{answer: output}'`",ht="An `answer` is taken as it is. If this is raw text, call it `output`, or map it: `fields: '{output: answer}'`";function et(W,Z){const{role:S,value:V,fault:U,hintIfAbsent:Q}=Z;
if(U)return U;const $=W.withoutOutput??"comparison-operands";if(V===void 0){const X={message:"has no output",hint:Q};return p.Mz.stop("error",$,X).blamingCase()}if(S!=="output"||typeof V=="string")return;
const B=V===null||V instanceof b.Lw;return p.Mz.stop("error",$,{message:`has ${(0,_.go)(V)} for \`output\`, not text`,hint:B?"Record the output again.":rt})}function K(W,Z,S,V){const{check:U,expected:Q,
input:$,about:B}=W,{at:X,grader:at,isNegated:ft}=U,it=X?(0,y.fK)(Z,X):Z,tt=kt=>{const Wt=ft?N(kt,U,Q,it??null):kt,Vt=it===void 0;return{grade:X&&!Vt?(0,o.X2)(Wt,X):Wt,finished:S,extracted:V,answer:Z,lacksPart:Vt}};
if(it===void 0)return tt((0,o.yT)(X??[],Q,Z));const lt=S?.text,bt=S?.calls,vt=X||(0,a.MU)(U)!=="json"?void 0:V,St=(0,z.J)(it,"answer")??at.grade({expected:Q,answer:it,text:lt,answerText:vt,input:$,calls:bt,
about:B});return St instanceof p.Mz?tt(St):St.then(tt)}function F(W,Z,S){const{check:V,memo:U}=W;if(V.grader.reads==="calls"&&S.calls)return K(W,(0,f.m)(S.calls),S);if(S.unanswered)return{grade:(0,m.H)(
S),finished:S};const Q=(0,O.o6)(Z,S.text);if(Q instanceof p.Mz)return{grade:Q,finished:S};const $=U.parse(Q,(0,a.MU)(V));return $ instanceof p.Mz?{grade:$,finished:S,extracted:Q}:K(W,$,S,Q)}function I(W,Z){
return typeof W!="string"?!1:Z.extract.length>0||(0,a.MU)(Z)!=="text"&&/^\s*[{[]/.test(W)}function x(W,Z){const{check:S}=Z,{grade:V,finished:U,answer:Q}=W;if(!U)return I(Q,S)?ht:void 0;const $=X=>F(Z,
X,U).grade,B=S.at?ut:S.grader;return w(B,S.extract,U.text,V,$)}function H(W,Z){const{check:S,expected:V}=Z,U=x(W,Z);return U||S.at||S.isNegated||!Z.mayBeCell?U:n(S.grader,V,W)}function J(W,Z,S,V){const U=S.
role==="response"&&(0,M.TD)();if(U)return U.then(()=>J(W,Z,S,V));const{grader:Q}=W,{memo:$,about:B,mayBeCell:X=!1}=V,at=(0,Y.k)(W,Z);if(at instanceof p.Mz)return{grade:at.blamingCase()};const ft=et(Q,
S)??$.assemble(S);if(ft instanceof p.Mz)return{grade:ft};const it={check:W,expected:at,input:Z.input,memo:$,about:B,mayBeCell:X},tt=ft?F(it,W.extract,ft):K(it,S.value);return tt instanceof Promise||tt.
grade.status!=="fail"||Q.isUsers?tt:{...tt,grade:tt.grade.withHint(H(tt,it))}}}),47700:(function(C,P,t){t.d(P,{Yd:()=>b,hK:()=>M,pK:()=>y});var m=t(21628),O=t(58295);function M(_,f){const p=(0,O.GS)(_);
return{optionsSchema:p.schema,bind:async(o,r)=>f(p.read(o),r)}}function b(_){const f=Object.entries(_).map(([o,r])=>{const i=typeof r=="string"?r:JSON.stringify(r);return`${o}: ${i}`}),p=f.join(", ");
return(0,m.aY)(f.length>1?`{${p}}`:p)}function y(_){return`It would pass with ${b(_)} in \`grader-options\`.`}}),83531:(function(C,P,t){t.d(P,{C:()=>e,V:()=>a});var m=t(31094),O=t(65044),M=t(1766),b=t(
21628),y=t(34765),_=t(40136),f=t(56566);const p=3,o=20,r={$any:'Write it as `{"$any": [value, \u2026]}`, with at least one value and no other key.',$optional:'Write it as `{"$optional": value}`, with \
no other key.',$regex:'Write it as `{"$regex": "pattern"}`, with no other key. Patterns have RE2 syntax: there is no lookaround or backreference, and `(?i)` ignores case.'};function i(c,{matchers:u,nfc:v}){
try{u?.(v?c.normalize("NFC"):c,"");return}catch(d){return{problem:`whose pattern ${(0,b.aY)(c,80)} is not valid`,detail:(0,_.bD)(d)}}}function n(c,u,v){const d=Object.keys(c).filter(l=>l!==u);if(d.length>
0)return{problem:`with ${(0,b.E5)(d,p)} beside it`};const h=c[u];if(u!=="$optional")return u==="$regex"?typeof h=="string"?i(h,v):{problem:`that holds ${(0,M.go)(h)}, not a pattern`}:Array.isArray(h)?
h.length===0?{problem:"with no values, which nothing matches"}:void 0:{problem:`that holds ${(0,M.go)(h)}, not a list`}}function a(c,u,v=[]){if(!u.matchers||!((0,M.Gv)(c)||Array.isArray(c)))return;const d=(0,M.
Gv)(c)?(0,O.LP)(c):void 0,h=d&&n(c,d,u);if(h){const l=v.length>0?` at ${(0,b.aY)((0,m.$2)(v),80)}`:"";return y.Mz.stop("error","comparison-operands",{message:`cannot be graded: \`expected\` has \`${d}\
\`${l} ${h.problem}`,detail:h.detail,hint:r[d]})}for(const[l,w]of Object.entries(c)){v.push(l);const g=a(w,u,v);if(v.pop(),g)return g}}function s({path:c,expected:u,actual:v,matcher:d}){if(u===void 0||
d)return[];const h=(0,M.Gv)(u)?Object.keys(u):[];return v===void 0?[...(0,m.vp)(c).slice(-1),...h]:h}function e(c,{matchers:u}){const v=c.slice(0,o),d=({expected:l,actual:w})=>(0,M.Gv)(l)||w===void 0;
if(!v.some(d))return;const h=v.flatMap(s);for(const l of h.filter(w=>w.startsWith("$"))){const w=(0,f.pA)(l,O.mX);if(u&&w&&w!==l)return`${(0,b.aY)(l,60)} is no matcher, so it was compared as a key. Di\
d you mean \`${w}\`?`;if(!u&&w===l)return`\`${w}\` is a matcher only with \`matchers: true\` in \`grader-options\`.`}}}),91188:(function(C,P,t){t.d(P,{t:()=>_});var m=t(31094),O=t(1766),M=t(21628);function b(f,p,o){
if(f===void 0)return!1;const[r,...i]=p;return r===void 0?!o||Array.isArray(f):r!=="*"?b((0,m.GG)(f,r),i,o):!Array.isArray(f)&&!(0,O.Gv)(f)?!1:Object.values(f).some(n=>b(n,i,o))}function y({option:f,path:p}){
const o=(0,M.aY)((0,m.$2)(p)||'""');return`\`${f}\`: ${o} matches ${f==="ignore"?"nothing":"no list"} in any case. Is it misspelt?`}class _{constructor({ignore:p,unordered:o}){this.hasSeenAny=!1,this.
ignoresAll=p.some(r=>r.join()==="*"),this.unused=[...p.map(r=>({option:"ignore",path:r})),...o.map(r=>({option:"unordered",path:r}))]}get isWatching(){return this.unused.length>0}see(p){this.hasSeenAny=
!0,this.isWatching&&(this.unused=this.unused.filter(({option:o,path:r})=>!b(p,r,o==="unordered")))}warnings(){const p=[];return this.ignoresAll&&p.push("`ignore`: `/*` leaves nothing to compare."),this.
hasSeenAny&&p.push(...this.unused.map(y)),p}}}),49411:(function(C,P,t){t.d(P,{jO:()=>ut,Fg:()=>F,tu:()=>K,WV:()=>rt,UV:()=>ht});var m=t(58295),O=t(1763),M=t(65044),b=t(5862),y=t(34765),_=t(47700),f=t(
83531),p=t(91188),o=t(16071),r=t(42523);const i=y.Mz.pass({equal:!0}),n=(0,_.hK)(r.P,async I=>{const x=await(0,r.l)(I),{relaxations:H}=x,J=new p.t(H);return{reads:"json",needsExpected:!0,...I.matchers&&
{checkExpected:W=>(0,f.V)(W,H)},grade({expected:W=null,answer:Z}){if(J.see(W),J.see(Z),!I.matchers&&(0,O.LC)(W,Z))return i;const S=x.differences(W,Z);if(S.length===0)return i;const V=(0,o.M9)(x,W,Z,S),
U=V?(0,_.pK)(V):(0,f.C)(S,H),Q=y.Mz.differs({equal:!1},S).withHint(U);return I.matchers&&(0,M.wS)(W)&&typeof Z!="string"?Q.ofWrongKind():Q},gradeOfEqual(){if(!(I.matchers||J.isWatching))return i},labelsOf(W,Z,S){
const V=(0,b.$N)(W);if(S)return{expected:[V],answered:[V]};const U=Z===void 0?V:(0,b.$N)(Z);return{expected:[V],answered:U===V?[]:[U]}},partDeciding:W=>x.partDeciding(W),warnings:()=>J.warnings()}});var a=t(
73248),s=t(20744),e=t(1766),c=t(74062);const u={"at-least":(0,m.rf)(),"at-most":(0,m.rf)(),pass:(0,m.c3)(m.mh)},v="`at-least` is not above 0 and no score is negative, so every score passes.",d=y.Mz.pass(
{pass:!0});function h(I){return typeof I=="string"&&(0,e.Bp)(I)!==void 0?"This score is a string. Record it as a number, or map it as `output` to have it parsed.":typeof I=="string"?"List the labels t\
hat pass in `grader-options`, as in `pass: [correct]`.":typeof I=="object"&&I!==null?"Point `answer` in `fields` at the verdict itself.":void 0}function l(I,x,H,J){const W=[{path:"",expected:x,actual:H}];
return y.Mz.mismatch({pass:!1},{message:I,differences:W,hint:J})}function w(I,{least:x,most:H}){return x!==void 0&&(0,a.S$)(I,x)<0?l("scores below `at-least`",x,I):H!==void 0&&(0,a.S$)(I,H)>0?l("score\
s above `at-most`",H,I):d}function g(I,x,H){const J="has a verdict that does not pass",W=x.length>0&&typeof I=="string";if(x.length>0&&I!==!1){const S=l(J,x.length===1?x[0]:x,I);return W||I===!0?S:S.ofWrongKind()}
if(H!==void 0)return l("has no number for a score",H,I,h(I)).ofWrongKind();const Z=l(J,!0,I,h(I));return I===!1?Z:Z.ofWrongKind()}const E=(0,_.hK)(u,I=>{const{"at-most":x,pass:H=[]}=I,J=x!==void 0,W=I["\
at-least"]??(J?void 0:1);if(W!==void 0&&x!==void 0&&(0,a.S$)(W,x)>0)throw new m.FQ("is below `at-least`, so no score would pass","Raise it.",["at-most"]);let Z=!1,S=!1;const V=()=>J||S||(0,a.S$)(W??1,
0)>0;return{warnings:()=>Z&&!V()?[v]:[],reads:"json-or-text",needsExpected:!1,isLowerBetter:J,grade({answer:U}){const Q=H.some($=>(0,O.LC)($,U));return(0,e.Et)(U)?(Z=!0,S||=(0,a.S$)(U,0)<0,(Q?d:w(U,{least:W,
most:x})).withScore((0,c.r)((0,s.IF)(U)))):J?Q?d.withScore(0):g(U,H,x).withScore(null):U===!0||Q?d:g(U,H,x)}}});var T=t(44139);const D=/[\n\r]/g;function k(I,x){if(!I?.isWellFormed())return;const H=I.
replace(D,"");return y.Mz.pass(new y.kB(`{"status":"parsed","value":${H}${x}}`))}const j=',"equal":true',N=(0,_.hK)({},()=>({reads:"json",needsExpected:"if-meant",withoutOutput:"invalid-text-chunks",grade({
expected:I,answer:x,answerText:H}){const J={status:"parsed",value:x};return I===void 0?k(H,"")??y.Mz.pass(J):(0,O.LC)(I,x)?k(H,j)??y.Mz.pass({...J,equal:!0}):y.Mz.differs({...J,equal:!1},(0,T.t)(I,x))},
gradeOfEqual:I=>k(I(),j)}));var z=t(60162);const Y=()=>Promise.all([t.e(766),t.e(489)]).then(t.bind(t,35792)),ut={"json-equal":async()=>n,"unordered-set":async()=>z.V,"stream-json":async()=>N,text:async()=>(await Y()).
text,number:async()=>(await Y()).number,"json-schema":async()=>(await Y()).jsonSchema,"tool-calls":async()=>(await Y()).toolCalls,ranking:async()=>(await Y()).ranking,score:async()=>E,command:async()=>(await Y()).
command},rt=I=>/^\.\.?\//.test(I);function ht(I){const x=I.trim();return x==="command"||rt(x)}const et=(0,m.yL)(Object.keys(ut)," Or the path of your own module, beginning with ./",{exact:"text","exac\
t-match":"text",contains:"text",regex:"text"}),K={schema:{anyOf:[et.schema,{type:"string",pattern:"^\\.\\.?/"}]},read:I=>typeof I=="string"&&rt(I.trim())?I.trim():et.read(I)};async function F(I){return ut[I]?.()??
(await Y()).moduleGrader(I)}}),16071:(function(C,P,t){t.d(P,{Bm:()=>n,M9:()=>a,Tu:()=>r});var m=t(44139),O=t(31094),M=t(20744),b=t(1766);const y=200,_=8,f=1e-12,p=/[^ -~]/;function o({expected:s,actual:e}){
if(!(0,b.Et)(s)||!(0,b.Et)(e))return Number.NaN;const c=(0,M.IF)(s),u=(0,M.IF)(e);if(Number.isInteger(c)&&Number.isInteger(u))return Number.NaN;const v=Math.abs(c-u),d=Math.abs(c)/100;return v<d?v:Number.
NaN}function r(s){const e=Math.max(...s.map(o));return Number.isFinite(e)?+`1e${Math.floor(Math.log10(e||f))+1}`:void 0}function i(s,e){const c=(0,O.vp)(e).slice(0,_),u=[],v=[];for(const[d,h]of c.entries()){
const l=Array.isArray((0,O.fK)(s,c.slice(0,d)));l&&u.push([...v]),v.push(l?"*":h)}return u}function n(s,e){return s.length>y?void 0:s.every(({expected:v=null,actual:d=null})=>v===null&&d===null)&&e({nullIsAbsent:!0})?
{"null-is-absent":!0}:s.every(({expected:v,member:d})=>v===void 0&&!d)&&e({subset:!0})?{subset:!0}:void 0}function a({relaxations:s},e,c,u){const[v]=u;if(!v||u.length>y)return;const d=E=>new m.L({...s,
...E}).matches(e,c),h=n(u,d);if(h)return h;if(typeof v.actual=="string"&&p.test(v.actual)&&d({nfc:!0}))return{unicode:"nfc"};const w=r(u);if(w&&d({tolerance:w}))return{tolerance:w};if(u.length===1)return;
const g=i(c,v.path).map(E=>[...s.unordered,E]).findLast(E=>d({unordered:E}));return g&&{unordered:g.map(O.$2)}}}),42523:(function(C,P,t){t.d(P,{P:()=>y,l:()=>_});var m=t(44139),O=t(58295);const M=2e3;
async function b(){const{compilePattern:f}=await Promise.all([t.e(856),t.e(322)]).then(t.bind(t,85638)),p=new Map;return(o,r)=>{p.size>M&&p.clear();const i=p.get(o)??f(o,"");return p.set(o,i),i.test(r)}}
const y={ignore:(0,O.c3)(O.Wn),unordered:(0,O.c3)(O.Wn),tolerance:(0,O.rf)(0),unicode:(0,O.yL)(["nfc"]),subset:O.Jt,"null-is-absent":O.Jt,matchers:O.Jt};async function _({ignore:f=[],unordered:p=[],tolerance:o,
unicode:r,subset:i,"null-is-absent":n,matchers:a}){if(f.some(s=>s.length===0)){const s="names the whole answer, so every case would pass";throw new O.FQ(s,"Remove the empty pointer.",["ignore"])}return new m.
L({ignore:f,unordered:p,tolerance:o,nfc:r==="nfc",subset:i,nullIsAbsent:n,matchers:a?await b():void 0})}}),42177:(function(C,P,t){t.d(P,{Rb:()=>y,V5:()=>O,Zf:()=>M,eV:()=>b});var m=t(58295);const O={match:(0,m.
yL)(["exact","contains","word","starts-with","ends-with","regex","f1"]),need:(0,m.yL)(["any","all"]),"at-least":m.uM,trim:m.Jt,"ignore-case":m.Jt,unicode:(0,m.yL)(["nfc"]),"plain-punctuation":m.Jt,normalize:(0,m.
yL)(["squad"])};function M({match:_="exact"}){return _!=="exact"&&_!=="f1"}function b({match:_,normalize:f}){return f!==void 0||_==="word"||_==="f1"}function y(_){return _.match==="f1"?_["at-least"]??
1:1}}),60162:(function(C,P,t){t.d(P,{T:()=>c,V:()=>d});var m=t(1763),O=t(5862),M=t(1766),b=t(21628),y=t(34765),_=t(58295),f=t(47700);const p=y.Mz.pass({missing:[],extra:[],duplicates:[],pass:!0}),o="R\
emove the repeat from the case, or set `duplicates` to `count` or `ignore` in `grader-options`.";function r(h){const l=new Map;return h.forEach((w,g)=>{const E=(0,O.$N)(w),T=l.get(E);T?T.positions.push(
g):l.set(E,{value:w,positions:[g]})}),l}function i(h,l){return h.get(l)?.positions.length??0}function n(h,l){const w=[];for(const[g,E]of h)l(g,E.positions.length)&&w.push(E);return w.sort((g,E)=>(0,m.
ck)(g.value,E.value))}function a(h,l){return y.Mz.stop("error","expected-set-definition",{message:h,hint:l})}function s(h){if(!Array.isArray(h))return a(`expects ${(0,M.go)(h)}, not a list`,"Write `ex\
pected` as a list.")}function e(h){const l=h.every(w=>typeof w=="string");return new Set(l?h:h.map(O.$N)).size<h.length}function c(h,l="Remove the repeat from the case."){if(!Array.isArray(h))return s(
h);if(!e(h))return;const[w]=n(r(h),(g,E)=>E>1);return a(`lists ${(0,b.aY)((0,b.VH)(w.value))} more than once in \`expected\``,l)}function u(h,l,w){const g=[];for(const{value:N,positions:z}of h)g.push(
{path:`/${z[0]}`,expected:N,member:"missing"});for(const{value:N,positions:z}of l)g.push({path:`/${z[0]}`,actual:N,member:"extra"});for(const{value:N,positions:z}of w)g.push({path:`/${z.at(-1)}`,actual:N,
member:"repeated"});const T=`has the wrong members: ${Object.entries({missing:h,extra:l,repeated:w}).filter(([,N])=>N.length>0).map(([N,z])=>`${z.length} ${N}`).join(", ")}`,k=h.length+l.length===0?(0,f.
pK)({duplicates:"ignore"}):void 0,j=N=>N.map(({value:z})=>z);return y.Mz.mismatch({missing:j(h),extra:j(l),duplicates:j(w),pass:!1},{message:T,differences:g,hint:k})}function v(h,l,w){if((0,m.LC)(h,l))
return p;const g=r(h),E=r(l),T=(z,Y)=>w==="count"?i(E,z)<Y:!E.has(z),D=(z,Y)=>Y>Math.max(1,i(g,z)),k=n(g,T),j=n(E,z=>!g.has(z)),N=w==="ignore"?[]:n(E,D);return k.length+j.length+N.length===0?p:u(k,j,N)}
const d=(0,f.hK)({duplicates:(0,_.yL)(["forbid","count","ignore"])},({duplicates:h="forbid"})=>({reads:"json",needsExpected:!0,checkExpected:l=>h==="forbid"?c(l,o):s(l),grade({expected:l,answer:w}){return Array.
isArray(w)?v(l,w,h):y.Mz.notAList(l,w)},labelsOf:(l,w)=>({expected:[...r(l).keys()],answered:Array.isArray(w)?[...r(w).keys()]:[],areMembers:!0})}))}),9914:(function(C,P,t){t.d(P,{J:()=>f});var m=t(47726),
O=t(31094),M=t(21628),b=t(34765);const y=80,_="NaN and Infinity never pass. Record a real number, or null if there is none.";function f(p,o){const r=(0,m.ke)(p);if(!r)return;const i=o==="expected"?"ex\
pects":"answers",n=r.path.length>0?` at ${(0,M.aY)((0,O.$2)(r.path),y)}`:"",a=`${i} \`${r.word}\`${n}, which JSON does not have`;return b.Mz.stop("error","comparison-operands",{message:a,hint:_})}}),57032:(function(C,P,t){
t.d(P,{l:()=>s});var m=t(31094),O=t(34765),M=t(5096),b=t(1766);function y(e,c){return c.every((u,v)=>u===e[v])}function _({at:e=[]},c){return e.length>0?[e.slice(0,1)]:(0,b.Gv)(c)?Object.keys(c).map(u=>[
u]):[]}function f(e){return e.map(c=>c.normalize("NFC"))}function p(e){const c=f(e);return Array.from({length:e.length+1},(u,v)=>(0,m.$2)(c.slice(0,v)))}function o({status:e,reason:c,explanation:u}){if(e===
"pass")return()=>!1;if(c!=="mismatch"||!u?.differences)return()=>!0;const v=new Set(u.differences),d=Array.from(v,({path:w})=>p((0,m.vp)(w))),h=new Set(d.map(w=>w.at(-1))),l=new Set(d.flat());return w=>{
const g=p(w);return l.has(g.at(-1))||g.some(E=>h.has(E))}}function r(e,c,u,v,d){const{at:h=[],grader:l}=c;if(y(h,e))return v.status==="pass";if(!y(e,h))return;const w=e.slice(h.length),g=l.partDeciding?.(
w);if(!(!g||(0,m.fK)(u,w)===void 0))return!d([...h,...g])}function i(e,c,u,v){const d=e.flatMap(w=>w==="*"?_(c,u):[(0,m.vp)(w)]),h=o(v),l={};for(const w of d){const g=r(w,c,u,v,h);g!==void 0&&(l[(0,m.
$2)(w)]=g)}return l}var n=t(33956);function a(e,c,{grade:u,answer:v}){const d=u.status==="pass",l=d||u.reason==="mismatch"?(0,m.fK)(v,e.at??[]):void 0;return e.grader.labelsOf?.(c,l,d)}function s(e,c,u,v){
const d=e.filter(E=>E.check===void 0||E.check===c.name),h=(0,M.cP)(c)&&d.some(({subject:E})=>E==="labels"),l=d.flatMap(({path:E})=>E??[]),w=l.length>0&&!c.isNegated;if(!h&&!w)return;const g=(0,n.k)(c,
u);if(!(g===void 0||g instanceof O.Mz))return{labels:h?a(c,g,v):void 0,fields:w?i(l,c,g,v.grade):void 0}}}),33956:(function(C,P,t){t.d(P,{k:()=>o});var m=t(32045),O=t(76570),M=t(31094),b=t(34765),y=t(
57264),_=t(9914);function f(r,i,n){if(i.length===0)return r;if(Array.isArray(r)&&n==="text"){const e=r.map(c=>f(c,i,n));return e.find(c=>c instanceof b.Mz)??e}if(typeof r!="string")return r;const a=(0,m.
o6)(i,r),s=a instanceof b.Mz?a:(0,O.Wp)(a,n);return s instanceof b.Mz?s.asFaultOfExpected("Mend the case, or `extract-expected`."):s}function p(r,i){const{grader:n,extractExpected:a}=r,s=r.expected===
void 0?r.at:void 0,e=f(i,a,s?"json":n.reads);if(!s||e instanceof b.Mz)return e;const c=(0,M.fK)(e,s);return c===void 0&&n.needsExpected?(0,y.Wm)(s,e):c}function o(r,{expected:i,fault:n,hintIfAbsent:a}){
if(n)return n;if(i===void 0){if(!a)return;const v={message:"has no `expected`",hint:a};return b.Mz.stop("error","comparison-operands",v)}const{grader:s}=r,e=p(r,i);if(e===void 0||e instanceof b.Mz)return e;
const c=s.needsExpected===!1&&!s.isUsers,u=(0,_.J)(e,"expected");return u?c?void 0:u:s.checkExpected?.(e)??e}}),37778:(function(C,P,t){t.d(P,{Rp:()=>M,aT:()=>b,tg:()=>_});var m=t(34765),O=t(23194);function M({
shownTrial:f,shownResult:p}){return{trial:f,result:p}}function b({trial:f,result:p}){const o=p.criteria?.value()?.expected;return o===void 0?f.expected?.value():o}function y(f,p,o,r){let i=p[0],n,a=0,
s=0;for(const h of p){const{status:l,score:w}=h.result;s+=w??r(h.result),l==="pass"?n??=h:a++,(0,m.Bx)(l,i.result.status)&&(i=h)}const c=a<=o.trialCount-o.passesNeeded&&i.result.status!=="error"?n:void 0,
{trial:u,result:v}=c??i,d=s/p.length;return!c&&a===0?{name:f,status:"pending",reason:"incomplete",score:d,trial:u,result:v}:{name:f,status:v.status,reason:v.reason,score:d,trial:u,result:v}}function _(f,p){
const o=new Map;for(const i of f.trials())for(const n of i.checks()){const a=o.get(n.check);a?a.push({trial:i,result:n}):o.set(n.check,[{trial:i,result:n}])}const r=new Map;for(const[i,n]of o)i!==O.Db&&
r.set(i,y(i,n,f,p));return r}}),18994:(function(C,P,t){t.d(P,{V:()=>m});function m(O,M){const b=O==="pass";return b===(M==="pass")?"unchanged":b?"fixed":"regressed"}}),59438:(function(C,P,t){t.d(P,{$5:()=>_,
DI:()=>O,JD:()=>M,KF:()=>y,Op:()=>b,sV:()=>m});const m={hasRegressed:!1,hasLost:!1,hasWorse:!1,hasNewError:!1,hasNewPending:!1,failsNewCheck:!1},O=({now:f})=>f!==void 0&&f.status!=="pass",M=({change:f})=>f===
"removed",b=f=>f.change==="added"&&O(f),y=(f,{now:p,before:o})=>p?.status===f&&o?.status!==f;function _(f,{unknown:p}){const o={hasRegressed:f.some(({change:r})=>r==="regressed"),hasLost:f.some(M),hasWorse:f.
some(({isWorse:r})=>r),hasNewError:!p&&f.some(r=>y("error",r)),hasNewPending:!p&&f.some(r=>y("pending",r)),failsNewCheck:!p&&f.some(b)};return Object.values(o).includes(!0)?o:m}}),22132:(function(C,P,t){
t.d(P,{I:()=>b});var m=t(18994),O=t(59438);function M({now:y,before:_,unknown:f,isNew:p,news:o}){return y?p?"added":o.hasRegressed?"regressed":f||!_?null:(0,m.V)(y.status,_.status):"removed"}class b{constructor(_){
this.pair=_;const{index:f,now:p,before:o,unknown:r,edits:i}=_;this.index=f,this.now=p,this.before=o,this.status=p?.status??null,this.statusBefore=r?"unknown":o?.status??"absent",this.unknown=r,this.change=
M(_),this.expectedChanged=i.expectedChanged,this.inputChanged=i.inputChanged,this.news=_.news}get latest(){return this.now??this.before}get id(){return this.latest.id}get tags(){return this.latest.tags}get reason(){
return this.now?.reason??null}get fails(){return this.status!==null&&this.status!=="pass"}get worsened(){return this.news.hasWorse&&this.change!=="regressed"}get isSteady(){const _=this.status==="pass"&&
this.change!=="fixed",f=this.expectedChanged||this.inputChanged;return!_||f||this.news!==O.sV?!1:!this.flaky&&this.trials>=this.trialsBefore}get score(){const{now:_}=this;if(!_)return null;const{comparer:f}=this.
pair;if(f.hasOneResult(_))return f.scoreOf(_.shownResult);const p=this.checks().flatMap(o=>o.now?.score??[]);return p.reduce((o,r)=>o+r,0)/(p.length||1)}get namesChecks(){return this.pair.comparer.namesChecks}get editedChecks(){
return this.pair.edits.editedChecks??[]}checks(){return this.knownChecks??=this.pair.comparer.compare(this.pair),this.knownChecks}get caseAt(){return this.now?this.now.at:{file:this.latest.at.file}}get trials(){
return this.now?.trialCount??0}get trialsBefore(){return this.unknown?0:this.before?.trialCount??0}get passes(){return this.now?.passCount??0}get flaky(){const{trials:_}=this;return _>1&&this.passes>0&&
this.passes<_}}}),16307:(function(C,P,t){t.d(P,{U:()=>K});var m=t(23194);const O=2**12,M=2**16-1;function b(F,I){const x=F?.likeness??0,H=I?I.likeness:0;return x===0||I?.likeness===0?0:x*O+H}class y{constructor(I){
this.groups=[],this.numbersByKey=new Map,this.numbers=new Uint16Array(I)}join(I,x,H){const J=this.numbersByKey.get(b(x,H));if(J===void 0)return;this.numbers[I]=J;const W=this.groups[J-1];return W.times++,
W}begin({index:I,now:x,before:H},J){const W=b(x,H);W===0||this.groups.length===M||this.numbersByKey.set(W,this.groups.push({index:I,times:1,isUnchanged:J}))}groupOf(I){const x=this.numbers[I];return x===
0?void 0:this.groups[x-1]}}var _=t(59438);class f{constructor(){this.sums=new Map}add({name:I,now:x,before:H,change:J},W){let Z=this.sums.get(I);Z||(Z={total:0,pass:0,regressed:0,fixed:0,score:0,paired:0,
scoreChange:0},this.sums.set(I,Z)),x&&(Z.total+=W,Z.score+=x.score*W,x.status==="pass"&&(Z.pass+=W),(J==="regressed"||J==="fixed")&&(Z[J]+=W),H&&(Z.paired+=W,Z.scoreChange+=(x.score-H.score)*W))}counts(){
return Array.from(this.sums,([I,{score:x,paired:H,scoreChange:J,...W}])=>({name:I,...W,score:W.total>0?x/W.total:null,scoreChange:H>0?J/H:null}))}}var p=t(22132),o=t(37778),r=t(18994),i=t(25954);const n=new Map;
function a({status:F,reason:I},x){return x?F==="pass":I!=="grader-error"}class s{constructor(I,x,H){const J=new Set([...I.checkNames,...x?.checkNames??[]]);this.namesChecks=H||J.size>1,this.worstScore=
({check:W,isLowerBetter:Z})=>{if(!Z)return 0;const V=[I.highestScore(W),x?.highestScore(W)].filter(U=>U!==void 0);return V.length>0?Math.max(...V):0}}scoreOf(I){return I.score??this.worstScore(I)}hasOneResult({
trialCount:I,passesNeeded:x}){return!this.namesChecks&&I===1&&x===1}checksIn(I){return I?(0,o.tg)(I,this.worstScore):n}compare({now:I,before:x,unknown:H,isNew:J}){const W=this.checksIn(I),Z=x===I?W:this.
checksIn(x),S=I?.trialCount===1&&x?.trialCount===1,V=[];for(const[U,Q]of W){const $=Z.get(U),B=$&&a($,H)?$:void 0;let at=J||x!==void 0&&!$&&H!=="no-baseline"?"added":null;B&&(at=(0,r.V)(Q.status,B.status));
const it=!!(B&&S&&at!=="regressed"&&(0,i.uU)(Q,B));V.push({name:U,now:Q,before:B,change:at,isWorse:it})}for(const[U,Q]of Z)W.has(U)||V.push({name:U,now:void 0,before:Q,change:"removed",isWorse:!1});return V}mayHaveWorsened({
now:I,before:x,unknown:H}){if(H||I?.trialCount!==1||x?.trialCount!==1)return!1;const J=I.shownResult,W=x.shownResult;return J.score!==W.score?!0:J.status!=="pass"&&J.details?.text!==W.details?.text}}var e=t(
22085),c=t(45764),u=t(49186),v=t(15186);const d=1+1e-7,h=(F,I)=>F.p-I.p;function l(F,I){const x=[],H=[];for(const{tests:S,attainable:V,outcomes:U}of F){const Q={testsLeft:S,perTest:0};for(const $ of V)
$>0&&x.push({p:$,charge:Q});for(const $ of U)H.push({...$,charge:Q})}x.sort(h),H.sort(h);const J=[];let W=0,Z=0;for(const{subject:S,tests:V,p:U,charge:Q}of H){for(let $=x[Z];$&&$.p<=U*d;$=x[++Z])W+=$.
charge.testsLeft*($.p-$.charge.perTest),$.charge.perTest=$.p;if(W>I*d)break;J.push(S),W-=V*Q.perTest,Q.testsLeft-=V}return J}function w(F,I){return I*(I+1)/2+F}function g({passes:F,trials:I,passesBefore:x,
trialsBefore:H}){return F*H<x*I}function E({trials:F,trialsBefore:I},x){if(I===0)return!1;let H=1;for(let J=1;J<=F;J++)if(H*=J/(I+J),H<=x*d)return!0;return!1}function T(F){const I=new Map;for(const x of F){
const{trials:H,trialsBefore:J}=x,W=x.passes+x.passesBefore,Z=`${H} ${J} ${W}`,S=I.get(Z)??{margins:{trials:H,trialsBefore:J,allPasses:W},tables:[]};I.set(Z,S),S.tables.push(x)}return[...I.values()]}function D(F,I){
const x=[];let H=0;for(const J of F){H+=J.cases;const W=I.get(J.passes);W!==void 0&&g(J)&&x.push({subject:J,tests:J.cases,p:W})}return{tests:H,attainable:[...I.values()],outcomes:x}}async function k(F,I){
if(!F.some(g))return[];const{fisherTails:x}=await t.e(488).then(t.bind(t,36301)),H=T(F).map(J=>D(J.tables,x(J.margins,I*d)));return l(H,I)}class j{constructor(){this.tables=new Map}add(I){const x=this.
tableOf(I);if(x){x.cases++;return}const{passes:H,trials:J,passesBefore:W,trialsBefore:Z}=I,S=w(W,Z),V=this.tables.get(S)??new Map;this.tables.set(S,V),V.set(w(H,J),{passes:H,trials:J,passesBefore:W,trialsBefore:Z,
cases:1})}async conclude(I){const H=[...this.tables.values()].flatMap(W=>[...W.values()]).filter(W=>E(W,I)),J=new Set(await k(H,I));return{hasFallen:W=>J.has(this.tableOf(W)),couldAnyFall:H.length>0}}tableOf({
passes:I,trials:x,passesBefore:H,trialsBefore:J}){return this.tables.get(w(H,J))?.get(w(I,x))}}var N=t(96073);function z(F){return[...F].sort(([I],[x])=>I-x)}class Y{constructor(){this.cases=new Map,this.
total=0}add(I,x,H=1){if(this.total+=H,I===0)return;const J=this.cases.get(I)??new Map;J.size===0&&this.cases.set(I,J),J.set(x,(J.get(x)??0)+H)}estimates(){const I=z(this.cases),x=I[0]?.[0]??0,J=(I.at(
-1)?.[0]??0)>1?x:0,W=new Float64Array(J),Z=new Float64Array(J);for(const[S,V]of I)for(const[U,Q]of z(V)){let $=1,B=1;for(let X=0;X<J;X++)$*=Math.max(0,U-X)/(S-X),B*=Math.max(0,S-U-X)/(S-X),W[X]=W[X]+Q*
$,Z[X]=Z[X]+Q*(1-B)}return{passHatK:Array.from(W,S=>S/this.total),passAtK:Array.from(Z,S=>S/this.total)}}}var ut=t(12140);class rt{constructor(){this.counts={total:0,pass:0,fail:0,pending:0,error:0,regressed:0,
fixed:0,added:0,removed:0},this.worsened=0,this.uncompared=0,this.hasTrials=!1,this.unknownCounts=new Map,this.estimates=new Y,this.byTag=new Map}add(I,x){const{status:H,change:J,trials:W,unknown:Z}=I;
if(J&&J!=="unchanged"&&(this.counts[J]+=x),!H)return;this.counts.total+=x,J||(this.uncompared+=x),this.counts[H]+=x,W>1&&(this.hasTrials=!0),I.worsened&&(this.worsened+=x),Z&&this.unknownCounts.set(Z,
(this.unknownCounts.get(Z)??0)+x);const S=H==="error"&&W===1?0:W;this.estimates.add(S,I.passes,x);for(const V of I.tags)this.addToTag(V,I,x)}addToTag(I,{status:x,change:H},J){const W=this.byTag.get(I)??
{total:0,pass:0,regressed:0,fixed:0};this.byTag.set(I,W),W.total+=J,x==="pass"&&(W.pass+=J),(H==="regressed"||H==="fixed")&&(W[H]+=J)}tags(){return[...this.byTag].sort(([I],[x])=>I<x?-1:1)}stats(I){const{
pass:x,total:H,regressed:J,fixed:W}=this.counts;return{passRate:H>0?x/H:0,passRateInterval:(0,ut.Y)(x,H),mcnemarP:I?(0,N.QL)(J,W):null,...this.estimates.estimates()}}}const ht=-1;function et(F,I,x){return x<
F.idCount&&F.idAt(x)===I?F.at(x):F.get(I)}class K{constructor(I,x,{gaps:H={},editsOf:J=e.F9,listsChecks:W=!1}={}){this.head=I,this.baseline=x,this.trialCounts=new j,this.unsteady=[],this.tally=new rt,
this.checkTally=new f,this.edits=new Map,this.news=new Map,this.hasBaselineResults=x!==void 0&&!H.hasNoResults,this.known=new c.IM({...H,hasNoResults:!this.hasBaselineResults}),this.comparer=new s(I,x,
W),this.scorer=new v.rD(this.comparer,H.mayBeUnfinished===!0);const Z=I.checkNames.filter($=>$!==m.Db);this.scores=new u.pK(x?Z:[]);const S=I.total+(x?.total??0);this.headPositions=new Int32Array(S),this.
baselinePositions=new Int32Array(S),this.steady=new Uint8Array(S),this.alike=new y(S);let V=0;this.matchCases(($,B)=>{const X=$&&B&&I!==x?J($,B):e.qG;this.addCase(V,$,B,X),this.isSteady(V)||this.unsteady.
push(V),V++});for(const{index:$,times:B,isUnchanged:X}of this.alike.groups)X&&B>1&&this.count(this.pairAt($),B-1);const{tally:U,checkTally:Q}=this;this.size=V,this.counts=U.counts,this.worsened=U.worsened,
this.uncompared=U.uncompared,this.hasTrials=U.hasTrials,this.checks=this.comparer.namesChecks?Q.counts():void 0,this.stats=U.stats(this.hasBaselineResults),this.unknownCounts=U.unknownCounts,this.tags=
U.tags()}addCase(I,x,H,J){this.headPositions[I]=x?.position??ht,this.baselinePositions[I]=H?.position??ht,J!==e.qG&&this.edits.set(I,J);const W=J===e.qG?this.alike.join(I,x,H):void 0;if(W?.isUnchanged){
this.steady[I]=this.steady[W.index];return}const Z=this.pairOf(I,x,H,J),S=this.count(Z,1);J===e.qG&&!W&&this.alike.begin(Z,S)}count(I,x){I.news=this.compareChecks(I,x),I.news!==_.sV&&this.news.set(I.index,
I.news);const H=this.scorer.scorePairs(I);this.scores.addCase(H,I.index,x);const J=this.scorer.trialCounts(I);J&&this.trialCounts.add(J);const W=new p.I(I);return this.tally.add(W,x),W.isSteady&&(this.
steady[I.index]=1),I.news===_.sV&&H.every(({now:Z,before:S})=>Z===S)}compareChecks(I,x){const{comparer:H}=this,{now:J,before:W}=I,Z=W!==void 0&&W!==J;if(!J||!H.namesChecks&&!(Z&&H.mayHaveWorsened(I)))
return _.sV;const S=H.compare(I);for(const V of S)this.checkTally.add(V,x);return Z?(0,_.$5)(S,I):_.sV}matchCases(I){const{head:x,baseline:H}=this,J=new Uint8Array(H?.idCount??0);let W=0;for(let Z=0;Z<
x.idCount;Z++){const S=x.at(Z);if(!S)continue;const V=H===x?S:H&&et(H,S.id,W);V&&(J[V.position]=1,W=V.position+1),I(S,V)}for(let Z=0;Z<J.length;Z++){const S=J[Z]?void 0:H?.at(Z);S&&I(void 0,S)}}pairOf(I,x,H,J){
const W=this.known.whyUnknown(x,H,J),Z=x!==void 0&&!H&&this.known.isShownToBeNew(x),S=this.news.size>0?this.news.get(I)??_.sV:_.sV;return{index:I,now:x,before:H,edits:J,unknown:W,isNew:Z,news:S,comparer:this.
comparer}}sidesAt(I){const x=this.baselinePositions[I],H=x===ht?void 0:this.baseline?.at(x);return{now:this.headCaseAt(I),before:H}}pairAt(I){const{now:x,before:H}=this.sidesAt(I),J=this.edits.size>0?
this.edits.get(I):void 0;return this.pairOf(I,x,H,J??e.qG)}get comparesScores(){return this.hasBaselineResults||this.scores.hasPairs}isSteady(I){return this.steady[I]===1}modelOf(I){return this.alike.
groupOf(I)?.index}headCaseAt(I){const x=this.headPositions[I];return x===ht?void 0:this.head.at(x)}forEachKind(I){const x=new Map(this.alike.groups.map(({index:H,times:J})=>[H,J]));for(let H=0;H<this.
size;H++)this.alike.groupOf(H)||I(this.at(H),x.get(H)??1)}at(I){return new p.I(this.pairAt(I))}}}),22085:(function(C,P,t){t.d(P,{F9:()=>u,Mv:()=>e,qG:()=>O});var m=t(5862);const O={expectedChanged:!1,
inputChanged:!1},M="",b=[],y=v=>v.hasCriteria;function _(v){return v?(0,m.$N)(v.value()):M}function f(v,d){return!v||!d?v===d:v.isStoredAs(d)||_(v)===_(d)}function p(v){const d=new Map(v.map(({expected:h})=>[
h?.json(),h]));return[...new Set(Array.from(d.values(),_))].sort()}function o(v,d){return v.length===d.length&&v.every((h,l)=>h===d[l])}function r(v,d){return v.length===1&&d.length===1?f(v[0]?.expected,
d[0]?.expected):o(p(v),p(d))}function i(v){const d=new Map;for(const{check:h,criteria:l}of v.flatMap(w=>w.checks()))d.set(h,(d.get(h)??new Set).add(_(l)));return d}function n(v,d){if(!v.some(y)&&!d.some(
y))return b;const h=i(d);return[...i(v)].filter(([w,g])=>{const E=h.get(w);return E&&!o([...g].sort(),[...E].sort())}).map(([w])=>w)}function a(v){return v.filter(({input:h,output:l})=>h&&l).map(({output:h})=>_(
h)).sort()}function s(v,d){const h=d[0]?.input;if(!h||f(v[0]?.input,h))return!1;const l=a(v);return l.length>0&&o(l,a(d))}function e(v,d){const h=(T,D)=>!T||!D||f(T,D),{input:l,expected:w}=v.shownTrial,
g=d.shownTrial,E=new Map(g.checks().map(T=>[T.check,T.criteria]));return h(l,g.input)&&h(w,g.expected)&&v.shownTrial.checks().every(T=>h(T.criteria,E.get(T.check)))}function c(v,d){if(v.trialCount!==1||
d.trialCount!==1)return!1;const h=v.shownTrial,l=d.shownTrial;return h.hasCriteria||l.hasCriteria?!1:f(h.expected,l.expected)&&f(h.input,l.input)}const u=(v,d)=>{if(c(v,d))return O;const h=v.trials(),
l=d.trials(),w=!r(h,l),g=s(h,l),E=w?b:n(h,l);return E.length>0?{expectedChanged:!0,inputChanged:g,editedChecks:E}:w||g?{expectedChanged:w,inputChanged:g}:O}}),45764:(function(C,P,t){t.d(P,{IM:()=>n,O2:()=>O,
YX:()=>y,cG:()=>b,eB:()=>p,wy:()=>f});var m=t(23194);function O(a,s){return(0,m.qS)(a).flatMap(e=>s(e)?[e.check]:[])}const M=({reason:a})=>a==="grader-error",b=({status:a})=>a==="fail",y=({status:a})=>a===
"pass",_=({status:a})=>a!=="pass";function f(a,s){return a?.reason!=="skipped"||s?.reason!=="skipped"?!1:a.passCount>=s.passCount}function p(a){return a.status==="error"&&(0,m.qS)(a).some(M)}function o(a,s){
if(!p(a))return!1;const e=O(a,M),c=a.passesNeeded>=a.trialCount,u=O(a,b).some(d=>!e.includes(d));return O(s,_).some(d=>e.includes(d))||!(c&&u)}function r(a,s){if(a.shownTrial.checks().length===1)return!1;
const e=O(a,b),c=O(a,_).filter(u=>!e.includes(u));return O(s,_).some(u=>c.includes(u))}function i(a,s){const e=a.trials(),c=d=>d.status==="error"&&d.output!==void 0&&d.checks().every(({status:h,at:l})=>h===
"error"&&l.file===a.at.file);if(e.some(c))return!0;const u=({trialCount:d,passesNeeded:h})=>Math.max(0,d-h);return e.filter(({status:d})=>d==="fail").length>Math.max(u(a),u(s))}class n{constructor(s){
this.gaps=s,this.untracked=new Set(s.holdsUntrackedFiles?[]:s.untracked),this.withoutHistory=new Set(s.withoutHistory)}isShownToBeNew(s){const{hasNoResults:e,mayLackCases:c}=this.gaps;return!e&&!c&&!this.
untracked.has(s.at.file)}hasGeneratedOutput(s){return this.withoutHistory.size===0?!1:(0,m.qS)(s).some(({at:e})=>this.withoutHistory.has(e.file))}whyFailureIsUnknown(s,e,c){const{gaps:u}=this;if(o(e,s))
return"grader-error";if(f(s,e))return;if(this.hasGeneratedOutput(s))return"untracked";if(u.mayBeUnfinished&&!i(e,s)||u.mayBeUnfinished&&r(e,s)||u.mayLackOutputs&&!e.shownTrial.role)return"no-output";const v=u.
hasPositionalIds&&c.expectedChanged;return u.isOrderInDoubt||v?"position":void 0}whyUnknown(s,e,c){if(this.gaps.hasNoResults)return"no-baseline";if(!(!s||e?.status==="pass"))return e?this.whyFailureIsUnknown(
s,e,c):this.gaps.mayLackCases?"no-output":this.untracked.has(s.at.file)||this.hasGeneratedOutput(s)?"untracked":void 0}}}),95538:(function(C,P,t){t.d(P,{P:()=>O});const m=1e-10;function O(M,b){const y=M-
b,_=Math.max(Math.abs(M),Math.abs(b));return Math.abs(y)>_*m?y:0}}),49186:(function(C,P,t){t.d(P,{c9:()=>n,pK:()=>e,vf:()=>i,a8:()=>a});var m=t(95538);const O=.05,M=2.8,b=1e-12;function y(c){let u=0,v=0;
for(const d of c){const h=u+d;v+=Math.abs(u)>=Math.abs(d)?u-h+d:d-h+u,u=h}return u+v}function _(c,u,v){const d=c.length+v,h=y([...c,u*v])/d,l=c.map(w=>(w-h)**2);return Math.sqrt((y(l)+v*(u-h)**2)/d/(d-
1))}function f(c){return c===0?0:c}function p(c,u){const v=u===0?1:.5**(c-1);return{cases:c,mean:u,interval:[u,u],p:v,detectable:0}}async function o(c,u=0){const v=c.length+u;if(v===0)return{cases:v,mean:null,
interval:null,p:null,detectable:null};const d=u>0?0:c[0],h=c.reduce((N,z)=>Math.min(N,z),d),l=c.reduce((N,z)=>Math.max(N,z),d),w=f(Math.min(l,Math.max(h,y(c)/v)));if(v===1)return{cases:v,mean:w,interval:null,
p:1,detectable:null};const g=l-h;if(g<=Math.abs(w)*b)return p(v,w);const E=N=>(N-h)/g,T=_(c.map(E),E(d),u),{criticalT:D,twoSidedP:k}=await t.e(488).then(t.bind(t,36301)),j=D(O,v-1)*T*g;return{cases:v,
mean:w,interval:[w-j,w+j],p:k(w/g/T,v-1),detectable:M*T*g}}class r{constructor(){this.cases=0,this.moves=new Map,this.nowSum=0,this.beforeSum=0,this.isLowerBetter=!1,this.isShare=!0,this.isBinary=!0}add({
now:u,before:v,isLowerBetter:d},h,l){const w=(0,m.P)(u,v);this.cases+=l,w!==0&&this.moves.set(h,w),this.nowSum+=u*l,this.beforeSum+=v*l,this.isLowerBetter=d,this.isShare&&=u>=0&&u<=1&&v>=0&&v<=1,this.
isBinary&&=this.isShare&&Number.isInteger(u)&&Number.isInteger(v)}}function i({now:c,before:u,isLowerBetter:v}){return v?(0,m.P)(c,u):(0,m.P)(u,c)}const n="";function a(c){const u=v=>c.reduce((d,h)=>d+
(h.isLowerBetter?-h[v]:h[v]),0)/c.length;return{check:n,now:u("now"),before:u("before"),isLowerBetter:!1}}async function s(c,u){const{moves:v,nowSum:d,beforeSum:h,isLowerBetter:l,isShare:w,isBinary:g}=u,
E=[...v.values()],T=u.cases||1,D=E.length>0,k={now:d/T,before:h/T},j=await o(E,u.cases-E.length);return{check:c,...j,...k,isLowerBetter:l,isShare:w,isBinary:g,hasMoved:D,moves:v}}class e{constructor(u){
this.ofCases=new r,this.hasPairs=!1,this.byCheck=new Map(u.map(v=>[v,new r]))}addCase(u,v,d=1){if(u.length!==0){this.hasPairs=!0;for(const h of u)this.byCheck.get(h.check)?.add(h,v,d);this.byCheck.size>
1&&this.ofCases.add(a(u),v,d)}}get hasSparseChecks(){return[...this.byCheck.values()].some(({cases:u})=>u>0&&u<this.ofCases.cases)}changeOf(u){return s(u,this.byCheck.get(u)??this.ofCases)}changes(){const u=[
...this.hasSparseChecks?[n]:[],...this.byCheck.keys()];return Promise.all(u.map(v=>this.changeOf(v)))}}}),15186:(function(C,P,t){t.d(P,{OP:()=>_,RN:()=>b,rD:()=>f});var m=t(23194);const O=[],M=()=>!1,
b=({status:p,reason:o})=>p==="pass"||o==="mismatch",y=({reason:p})=>p!=="grader-error";function _(p){let o;for(const{now:r,before:i,isLowerBetter:n}of p){const a=n?r-i:i-r;o=Math.max(a,o??a)}return o??
0}class f{constructor(o,r){this.comparer=o,this.mayBeUnfinished=r}knownResults({unknown:o}){return o==="untracked"||o==="position"?M:o==="no-baseline"?b:this.mayBeUnfinished||o==="no-output"?m.$M:y}sumsByCheck(o){
const r=new Map;for(const i of o){const{check:n,isLowerBetter:a}=i,s=r.get(n)??{sum:0,trials:0,isLowerBetter:a};r.set(n,s),s.sum+=this.comparer.scoreOf(i),s.trials++}return r}meanOfChecks(o){const r=[
...this.sumsByCheck(o).values()];return r.reduce((i,{sum:n,trials:a})=>i+n/a,0)/r.length}scorePairs(o){const{now:r,before:i}=o;if(!r||!i)return O;const n=this.knownResults(o);if(this.comparer.hasOneResult(
r)&&this.comparer.hasOneResult(i))return this.pairOfResults(r.shownResult,i.shownResult,n);const a=this.sumsByCheck((0,m.qS)(i).filter(n)),s=this.sumsByCheck((0,m.qS)(r)),e=[];for(const[c,{sum:u,trials:v,
isLowerBetter:d}]of s){const h=a.get(c);!h||c===m.Db||e.push({check:c,now:u/v,before:h.sum/h.trials,isLowerBetter:d})}return e}knowsEveryCheck(o){return this.scorePairs(o).length===o.now?.shownTrial.checks().
length}pairOfResults(o,r,i){if(!i(r))return O;const{comparer:n}=this,{check:a,isLowerBetter:s}=o;return[{check:a,now:n.scoreOf(o),before:n.scoreOf(r),isLowerBetter:s}]}trialCounts(o){const{now:r,before:i}=o;
if(!r||!i||r.trialCount===1&&i.trialCount===1)return;const n=this.knownResults(o),a=i.trials().filter(e=>e.checks().every(n));if(a.length===0)return;const s=a.filter(({status:e})=>e==="pass").length;return{
passes:r.passCount,trials:r.trialCount,passesBefore:s,trialsBefore:a.length}}}}),96073:(function(C,P,t){t.d(P,{$d:()=>M,QL:()=>O,cT:()=>m});const m=.05;function O(b,y){const _=Math.min(b,y),f=b+y;if(f-
2*_<=1)return 1;let p=1,o=-f;for(let a=1;a<=_;a++)p*=(f-_+a)/a,p>2**500&&(p/=2**500,o+=500);let r=0,i=1;for(let a=_;a>=0&&i>r*1e-17;a--)r+=i,i*=a/(f-a+1);const n=Math.trunc(o/2);return Math.min(1,2*r*
p*2**n*2**(o-n))}function M(b,y){return b>y&&O(b,y)<m}}),12140:(function(C,P,t){t.d(P,{Y:()=>O});const m=1.959963984540054;function O(M,b){if(b===0)return[0,1];const y=m**2,_=b+y,f=(M+y/2)/_,p=Math.sqrt(
M*(b-M)/b+y/4),o=m*p/_,r=M===0?0:f-o,i=M===b?1:f+o;return[r,i]}}),25954:(function(C,P,t){t.d(P,{FD:()=>y,lm:()=>_,uU:()=>p});var m=t(5862);function O(o){return o.slice(0,Math.max(0,o.lastIndexOf("/")))}
function M({path:o,member:r,expected:i,actual:n}){return`${r} ${O(o)} ${(0,m.$N)(i??n??null)}`}function b(o){const r=new Map;for(const{path:i,member:n}of o)n&&n!=="missing"&&r.set(O(i),(r.get(O(i))??0)+
1);return r}function y(o,r){const i=new Set(r.filter(({member:c})=>!c).map(({path:c})=>c)),n=new Set(r.filter(({member:c})=>c).map(M)),a=b(r),s=b(o),e=c=>i.has(c)||c!==""&&e(O(c));return o.filter(c=>{
const{path:u,member:v}=c;if(!v)return!e(u);const d=O(u);return e(d)||n.has(M(c))?!1:v==="missing"||(s.get(d)??0)>(a.get(d)??0)})}function _(o,r){return o.result.isLowerBetter?o.score>r.score:o.score<r.
score}function f(o,r){if(o.status==="pass"||r.reason!=="mismatch")return!1;const i=o.result.details,n=r.result.details;if(i?.text===n?.text)return!1;const a=n?.explanation();if(!a||a.differenceCount===
0||a.differenceCount>a.differences.length)return!1;const s=o.reason==="mismatch"?i?.explanation()?.differences:[{path:""}];return y(s??[],a.differences).length>0}function p(o,r){return o.score!==r.score?
_(o,r):f(o,r)}}),30473:(function(C,P,t){t.d(P,{v:()=>e});var m=t(32045),O=t(49411),M=t(21628),b=t(58295),y=t(40136),_=t(88318),f=t(22324);const p=32*2**20,o=/^(?:\.\.(?:\/|$)|[a-z]:)/i;function r(c,u,v,d){
const h=w=>{const g=u.resolve(c.directory,w);return d.push(g),g},l=w=>new y.yo(`the grader needs ${(0,M.aY)(w)}, and there is no such file`,"Mend the path. It is relative to the working directory.",c.
placeOf(["grader"]));return{async readText(w){const g=h(w);for(const E of v)if(await E.has(g))return(0,_.yR)(E.read(g),g,p,"Make it smaller.");throw l(g)},async loadModule(w){const g=h(w);if(!await u.
files.has(g))throw l(g);return u.loadModule(g)},async openCommand(w){for(const g of(0,f.T)(w)){const E=u.resolve(c.directory,g);if(!(E===""||o.test(E))){if(await u.files.has(E))h(g);else if(await v[0]?.
has(E))throw l(E)}}return u.openCommand(w,u.resolve(c.directory))}}}var i=t(95468);const n=1e3;function a(c,u){return u.catch(v=>{throw v instanceof b.FQ?new b.FQ(v.problem,v.remedy,[c,...v.path]):v})}
function s(c,{name:u,isListed:v,placeOf:d}){const h=c instanceof b.FQ?(0,i.i)(c,d):c;if(!(h instanceof y.yo)||!v)return h;const l=`in the check ${(0,M.aY)(u)}, ${h.problem}`;return new y.yo(l,h.remedy,
h.location)}class e{constructor(u,v,d){this.workspace=u,this.sources=v,this.directory=d,this.usedFiles=[],this.watched=[]}async bind(u){const{workspace:v,sources:d,directory:h,usedFiles:l}=this,{graderName:w,
graderOptions:g,extract:E,extractExpected:T,placeOf:D}=u,k=r({directory:h,placeOf:D},v,d,l);try{const j=await(0,O.Fg)(w),N={...u,grader:await a("grader-options",j.bind(g,k)),extract:await a("extract",
(0,m.j1)(E)),extractExpected:await a("extract-expected",(0,m.j1)(T))};return N.grader.warnings&&this.watched.length<n&&this.watched.push(N),N}catch(j){throw s(j,u)}}warnings(){const u=this.watched.flatMap(
({name:v,grader:d,isListed:h})=>{const l=h?`In the check ${(0,M.aY)(v)}: `:"";return(d.warnings?.()??[]).map(w=>l+w)});return[...new Set(u)]}}}),4048:(function(C,P,t){t.d(P,{AV:()=>s,wf:()=>a,z6:()=>i});
var m=t(32045),O=t(29061),M=t(49411),b=t(1766),y=t(21628),_=t(58295);const f={name:_.Qq,grader:M.tu,"grader-options":_.Hz,extract:m.Ci,"extract-expected":m.Ci,expected:_.mh,fields:O.oA,at:_.Wn,not:_.Jt,
tags:(0,_.c3)(_.Qq,/[,\n]/)},p={name:"Unique in the case. By default, the grader's",grader:"A grader's name, or the path of a module that begins with `./`","grader-options":"The grader's options",extract:"\
Steps that cut the answer out of raw text. By default, the suite's","extract-expected":"The same, for `expected`",expected:"A constant, in place of the case's",fields:"Where this check finds `expected\
` and its output",at:"A JSON Pointer into the answer, and into the case's `expected`",not:"Swaps a pass and a wrong answer. An output that is cut off or unreadable still fails",tags:"Only cases with o\
ne of these tags get the check"},o=Object.entries(f).map(([e,c])=>[e,{kind:c,help:p[e]}]),r=(0,_.GS)(f,p),i={schema:{...r.schema,required:["grader"]},read(e){if(!(0,b.Gv)(e))throw(0,_.Qm)(e,"a check a\
s a mapping, such as {grader: text, at: /city}");const{grader:c,name:u=c,...v}=r.read(e);if(!c||!u){const d=`Valid choices: ${Object.keys(M.jO).join(", ")}.`;throw new _.FQ("is not given",d,["grader"])}
if(v.tags?.length===0)throw new _.FQ("names no tag, so no case would get the check","Remove it.",["tags"]);return{...v,name:u,grader:c,expected:e.expected}}},n=(0,_.c3)(i);function a(e,c=[]){const u=n.
read(e),v=new Set(c);for(const[d,{name:h}]of u.entries()){if(v.has(h)){const l="Give each check a `name` of its own. By default it has its grader's.";throw new _.FQ(`has two checks named ${(0,y.aY)(h)}`,
l,[String(d)])}v.add(h)}return u}const s={schema:{type:"array",minItems:1,items:i.schema},read(e){const c=a(e);if(c.length>0)return c;throw new _.FQ("lists no check","List at least one, such as `- {gr\
ader: json-equal}`.")}}}),31925:(function(C,P,t){t.d(P,{v:()=>_});var m=t(29061),O=t(31094),M=t(65344),b=t(40136);function y(f,p){const o=f.expected&&(0,O.$2)(f.expected.path),r=M.k.find(i=>{const n=f[i];
return n&&(0,O.$2)(n.path)===o});if(r)throw new b.yo(`\`fields\` reads \`expected\` and \`${r}\` from one place, so every case would pass`,"Point each at its own key.",p(["fields",r]))}function _(f,p,o){
const{name:r,expected:i,fields:n,at:a,tags:s}=f;p.sharedFields&&i===void 0&&y((0,m.m$)(p.sharedFields,n),o);const e=i===void 0?p.extractExpected:[];return{name:r,isListed:!0,graderName:f.grader,graderOptions:f["\
grader-options"]??{},extract:f.extract??p.extract,extractExpected:f["extract-expected"]??e,expected:i,fields:n,at:a,isNegated:f.not,tags:s,placeOf:o}}}),79772:(function(C,P,t){t.d(P,{PV:()=>r,Xg:()=>l,
o4:()=>h});var m=t(1766),O=t(21628),M=t(58295),b=t(40136),y=t(10806),_=t(95468),f=t(89161),p=t(19057),o=t(43213);const r="gradegate.yml",i="Write `suites:`, and under it entries such as `- {name: orde\
rs, grader: json-equal, cases: evals/orders.jsonl}`.",n="Give each suite a name of its own.",a={...y.y3,suites:{kind:M.mh,value:"SUITES",help:""}};function s({options:w,written:g},E){return{options:Object.
fromEntries(Object.entries(w).filter(([T])=>E(T))),written:Object.fromEntries(Object.entries(g).filter(([T])=>E(T)))}}function e(w){return s(w,g=>g in y.s0&&g!=="name")}function c(w,g){const E=(0,o.I$)(
g.options,w.options),T=s(w,D=>!E.includes(D));return{options:{...T.options,...g.options},written:{...T.written,...g.written}}}async function u(w,g){const E=Object.keys(w).find(D=>Object.hasOwn(y.lw,D)&&
!(D in y.y3));if(E){const D=`\`${E}\` is an option of the run, not of a suite`;throw new b.yo(D,"Give it as an input or a flag.",g([E]))}const T=await(0,_.T)(w,a,g);return(0,o.hL)(T.options,g),{...T,placeOf:g}}
async function v(w,g,E){if(!(0,m.Gv)(w))throw new b.yo("a suite must be a mapping of options",i,g([]));const T=await(0,_.T)(w,y.y3,g),{name:D}=T.options;if(D===void 0)throw new b.yo("the suite has no \
`name`",n,g([]));const k=E.find(j=>j.name===D);if(k){const j=k.placeOf(["name"])?.line,N=`the name ${(0,O.aY)(D)} is already used on line ${j}`;throw new b.yo(N,n,g(["name"]))}return{...T,placeOf:g}}function d(w,g,E){
const{options:T,written:D}=c(c(w,g),E),k=j=>{const[N=""]=j;return N in E.written?void 0:N in w.written&&!(N in g.written)?w.placeOf(j):g.placeOf(j)};return(0,p.WC)({options:T,written:D},T["working-dir\
ectory"]??".",k)}async function h(w,g,E){const{value:T,placeOf:D}=await(0,f.P$)(w,g);if(!(0,m.Gv)(T))throw new b.yo("the config is not a mapping",i,D([]));const{suites:k,...j}=T,N=await u(j,D),z=e(E);
if(!Array.isArray(k)||k.length===0){const ut="`suites` must be a list of at least one suite";throw new b.yo(ut,i,D(["suites"]))}const Y=[];for(const[ut,rt]of k.entries()){const et=await v(rt,K=>D(["su\
ites",String(ut),...K]),Y);Y.push({...d(N,et,z),jobName:E.options.name})}return Y}async function l(w,g){return h(await(0,f.Bl)(w),w.path,g)}}),22324:(function(C,P,t){t.d(P,{T:()=>p});var m=t(76760);const O=/(?:[^\s"'\\;&|<>()]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|[;&|<>()]+/gs,
M=/\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs,b=/^[;&|<>()]/,y=/^[^\n\r]{1,255}$/;function _(o){return o.replace(M,(r,i,n,a)=>i??n??a)}function f(o,r){const i=_(o),n=i.slice(i.indexOf("=")+1),a=_(o.replaceAll(
"\\","/")),s=[i,n,a];if(r!=="-m")return s;const e=i.replaceAll(".","/");return[...s,`${e}.py`,`${e}/__main__.py`]}function p(o){const r=new Set;let i=".",n="";for(const a of o.match(O)??[]){const s=c=>m.
posix.isAbsolute(c)?c:m.posix.join(i,c),e=n.endsWith(">");if(n==="cd")i=s(_(a));else if(!b.test(a)&&!e){const c=f(a,n).filter(u=>y.test(u));for(const u of c)r.add(s(u))}n=a}return[...r].filter(a=>!/[\n\r]/.
test(a))}}),10806:(function(C,P,t){t.d(P,{y3:()=>S,oP:()=>J,lw:()=>V,s0:()=>Z,cz:()=>U});var m=t(32045),O=t(10048),M=t(29061),b=t(49411),y=t(33954),_=t(99969),f=t(58295),p=t(3364),o=t(57146),r=t(4048),
i=t(31094),n=t(5862),a=t(1766),s=t(70886),e=t(51204);const c=(0,f.v4)(-Number.MAX_VALUE,Number.MAX_VALUE,"a number, such as 0.9"),v=(0,f.v4)(0,Number.MAX_VALUE,"an amount that is 0 or more, such as 0.\
05, or a share of the baseline, such as 10%"),d={schema:{type:"number"},read:c.read},h={schema:{anyOf:[{type:"number",minimum:0},{type:"string",pattern:"%$"}]},read($){const[,B]=/^(\d*\.?\d+) ?%$/.exec(
typeof $=="string"?$.trim():"")??[];return B?{amount:Number(B)/100,isRelative:!0}:{amount:v.read($),isRelative:!1}}},l={schema:{type:["string","number","boolean"]},read:$=>typeof $=="boolean"?(0,n.As)(
$):f.I3.read($)},w={schema:{type:"string",pattern:"^(/|\\*$)"},read($){const B=(0,a.Et)($)?"":f.Qq.read($);if(B===s.We||B!==""&&(0,i._V)(B))return B;throw(0,f.Qm)($,"a JSON Pointer, such as /total, or\
 '*' for each top-level key")}},g={metric:(0,f.yL)(e.U),check:f.Qq,tag:f.Qq,label:l,path:w,percentile:(0,f.v4)(0,100,"a number from 0 to 100, such as 95"),min:d,max:d,"max-drop":h,"max-rise":h},E={metric:"\
What is measured",check:"Only this check counts",tag:"Only cases with this tag count. `'*'` makes an entry for each tag",label:"For `precision`, `recall` and `f1`. `'*'` makes an entry for each label",
path:"For `field-accuracy`: a JSON Pointer. `'*'` makes an entry for each top-level key",percentile:"For `tokens`, `cost` and `latency`: this percentile, in place of the mean",min:"A lower value block\
s",max:"A higher value blocks","max-drop":"A larger fall blocks: an amount, or a share of the baseline such as `10%`","max-rise":"A larger rise blocks: an amount, or a share of the baseline such as `1\
0%`"},T=(0,f.GS)(g,E);function D($){const{metric:B}=$,{takes:X}=e.C[B];for(const at of["label","path","percentile"]){if(at===X||$[at]===void 0)continue;const ft=e.U.filter(it=>e.C[it].takes===at).join(
", ");throw new f.FQ(`has no meaning for \`${B}\``,`Remove it. It is for ${ft}.`,[at])}if((X==="label"||X==="path")&&$[X]===void 0){const at=`Name one, or write \`${X}: '*'\` for each.`;throw new f.FQ(
`has \`${B}\` with no \`${X}\``,at)}}function k({metric:$,min:B,max:X,maxDrop:at,maxRise:ft}){const it=lt=>lt?.isRelative?0:lt?.amount,tt={min:B,max:X,"max-drop":it(at),"max-rise":it(ft)};for(const[lt,
bt=0]of Object.entries(tt)){if(bt>=0&&bt<=1)continue;const vt=`cannot be ${bt}, since \`${$}\` is from 0 to 1`;throw new f.FQ(vt,"Write a share of 1: 0.05 is five points, and 0.9 is 90%.",[lt])}}function j($){
const B=Object.entries($).find(([,X])=>X===null||X==="");if(B)throw new f.FQ("is empty","Give it a value, or remove it.",[B[0]])}const N={schema:{...T.schema,required:["metric"]},read($){if(!(0,a.Gv)(
$))throw(0,f.Qm)($,"each as a mapping, such as {metric: macro-f1, min: 0.8}");const{metric:B,"max-drop":X,"max-rise":at,...ft}=T.read($);if(!B)throw new f.FQ("is not given",`Valid choices: ${e.U.join(
", ")}.`,["metric"]);j($);const it={metric:B,...ft,maxDrop:X,maxRise:at};if(D(it),e.C[B].isShare&&k(it),(ft.min??-1/0)>(ft.max??1/0))throw new f.FQ("is below `min`, so no value would pass","Raise it.",
["max"]);return it}},z={schema:{type:"array",items:N.schema},read:(0,f.c3)(N).read};var Y=t(82505),ut=t(11651);const rt=(0,f.c3)((0,f.yL)([..._.Rp,"never"]),/[,\n]/),ht={schema:rt.schema,read($){const B=rt.
read($);if(B.length===0)throw new f.FQ("names no rule","Name the rules that block, or write `never`.");if(B.includes("never")&&B.length>1)throw new f.FQ("has `never` beside a rule","Give either `never\
` or the rules that block.");return B.filter(X=>X!=="never")}},et=(0,f.rD)(1),K=(0,f.yL)(["all","any","majority"]," Or a number, 1 or more."),F={schema:{anyOf:[{enum:["all","any","majority"]},et.schema]},
read($){return/^[1-9]/.test(f.Qq.read($))?et.read($):K.read($)}},I=(0,f.c3)((0,f.yL)([...ut.Mc,"none"]),/[,\n]/),x={schema:I.schema,read($){const B=I.read($);if(B.includes("none")&&B.length>1)throw new f.
FQ("has `none` beside a role","Give either `none` or the roles to hide.");return B.filter(X=>X!=="none")}};var H=t(83113);const J=100,W=Object.keys(b.jO).join(", "),Z={grader:{kind:b.tu,value:"NAME",help:`\
How outputs are graded: ${W}, or the path of a module that begins with \`./\``},checks:{kind:r.AV,value:"MAPPING",help:"In place of `grader`: a list of checks, each with a `name` and a `grader` of its\
 own"},from:{kind:(0,f.yL)(o.K2,"",{pytest:"junit",jest:"vitest"}),value:"TOOL",help:`In place of \`grader\`: the tool whose results \`cases\` names (${o.K2.join(", ")})`},cases:{kind:f.Mn,value:"LIST",
help:"Paths or globs of the case files"},outputs:{kind:f.Mn,value:"LIST",help:"Paths or globs of the output files, joined to the cases by id",otherwise:"each case holds its output"},"grader-options":{
kind:f.Hz,value:"MAPPING",help:"The grader's options"},fields:{kind:M.OA,value:"MAPPING",help:"Where each role is in a record: a key, a column or a JSON Pointer",otherwise:"the role's own name"},"outp\
ut-fields":{kind:M.OA,value:"MAPPING",help:"The same, for the output files",otherwise:"`fields`"},encoding:{kind:p.M,value:"LABEL",help:"The encoding of the case and output files, such as `windows-125\
2` or `utf-16le`",otherwise:"`utf-8`"},"cell-lists":{kind:O.ne,value:"NOTATION",help:"How a table's `expected` and `answer` cells hold lists: `json`, `python`, or a separator such as `;`"},extract:{kind:m.
Ci,value:"LIST",help:"Steps that cut the answer out of raw text: `reasoning`, `fence` or `/pattern/flags`"},"extract-expected":{kind:m.Ci,value:"LIST",help:"The same, for `expected`"},baseline:{kind:f.
Qq,value:"REVISION",help:"What to compare with: `auto`, `none` or a git revision",otherwise:"`auto`"},"baseline-outputs":{kind:f.Mn,value:"LIST",help:"Files on disk that stand in for the baseline's ou\
tputs, when outputs are not committed"},store:{kind:f.Qq,value:"PLACE",help:"Where the default branch's outputs are kept, when they are not committed: `git`, or a folder"},"store-keep":{kind:(0,f.rD)(
1),value:"COUNT",help:"How many runs of the suite stay in the store",otherwise:String(J)},"fail-on":{kind:ht,value:"RULES",help:`Comma-separated rules that block (${_.Rp.join(", ")}), or \`never\``,otherwise:`\
\`${_.ck.join(", ")}\``},"min-pass-rate":{kind:f.uM,value:"NUMBER",help:"A pass rate below this, from 0 to 1, blocks"},metrics:{kind:z,value:"MAPPING",help:"A list of figures to report and to limit, s\
uch as `{metric: macro-f1, max-drop: 0.02}`"},alpha:{kind:(0,f.v4)(1e-12,.5,"a number above 0 and at most 0.5, such as 0.05"),value:"NUMBER",help:"How often `score-drop` and `case-drop` together may b\
lock on chance alone",otherwise:String(y.p)},"max-regressions":{kind:(0,f.rD)(0),value:"COUNT",help:"How many regressions the rule `regressed` lets through",otherwise:"0"},"critical-tags":{kind:(0,f.c3)(
f.Qq,/[,\n]/),value:"TAGS",help:"Comma-separated tags. A regression in a case that has one always blocks"},"trials-required":{kind:F,value:"AMOUNT",help:"How many of a case's trials must pass: `all`, \
`any`, `majority` or a number",otherwise:"`all`"},sources:{kind:f.Mn,value:"LIST",help:"Paths or globs of what the outputs were made from, such as prompts"},...H.V,redact:{kind:x,value:"ROLES",help:"C\
omma-separated roles (`input`, `output`, `expected`) whose values stay out of every report and log",otherwise:"`none`"},waivers:{kind:f.Qq,value:"PATH",help:"The waiver file",otherwise:"`gradegate-wai\
vers.yml`, if it is there"},name:{kind:f.Qq,value:"NAME",help:"The suite's name in reports",otherwise:"the first `cases` pattern"}},S={...Z,"working-directory":Y.p["working-directory"]},V={...Z,...Y.p};
function U($){return Object.entries(V).filter(([,{only:B}])=>B?.includes($)??!0)}const Q={verdict:"`pass`, `blocked`, or `error` when the run could not evaluate",total:"How many cases there are",passed:"\
How many of them pass","pass-rate":"The share that passes, from 0 to 1",regressed:"How many passed at the baseline and no longer do",fixed:"How many did not pass at the baseline and now do",metrics:"T\
he `metrics` of all suites, as one JSON list","report-dir":"The folder that holds the report files"}}),6249:(function(C,P,t){t.d(P,{q:()=>n});var m=t(49411),O=t(5862),M=t(21628),b=t(58295),y=t(40136),
_=t(4048),f=t(31925),p=t(95468);const o=1e3;function r({graderName:a}){if(!(0,m.UV)(a))return;const s=Object.keys(m.jO).filter(e=>!(0,m.UV)(e));throw new b.FQ(`cannot be ${(0,M.aY)(a)}, because a case\
's own checks run no code`,`Move the check to \`checks\`, with \`tags\`. Valid choices here: ${s.join(", ")}.`,["grader"])}function i(a){if(a instanceof y.yo)return a;const s=a.path.filter(u=>!/^\d+$/.
test(u)),e=new b.FQ(a.problem,a.remedy,s);return{problem:s.length===0?`the case's list of checks ${a.problem}`:`in the case's checks, ${(0,p.i)(e).problem}`,remedy:a.remedy}}function n(a,s){if(!a.fields.
checks)return;const e=a.checks.map(({name:v})=>v),c=new Map;async function u(v,d){r(v);const{graderName:h,graderOptions:l,extract:w,extractExpected:g}=v,E=(0,O.$N)([h,l,w,g]);c.size>o&&c.clear();const T=c.
get(E)??await s.bind(v);c.set(E,T);const D={extract:T.extract,extractExpected:T.extractExpected};return{...v,...D,grader:T.grader,definition:d}}return async(v,d)=>{try{const h=Array.isArray(v)?v:[v],l=[];
for(const[w,g]of(0,_.wf)(v,e).entries()){const E=(0,f.v)(g,a.checkDefaults,()=>{});l.push(await u(E,h[w]))}return l}catch(h){if(!(h instanceof b.FQ||h instanceof y.yo))throw h;const{problem:l,remedy:w}=i(
h);throw new y.IO(l,w,d)}}}}),95468:(function(C,P,t){t.d(P,{T:()=>p,i:()=>y});var m=t(21628),O=t(58295),M=t(40136);const b=60;function y({problem:o,remedy:r,path:i},n){const s=i.filter((e,c)=>c===0||!/^\d+$/.
test(e)).map(e=>(0,m.aY)(e,b)).join(" \u2192 ")||"the value";return new M.yo(`${s} ${o}`,r,n?.(i))}async function _(o,r){const{parseYamlSettings:i,YamlError:n}=await Promise.all([t.e(815),t.e(602)]).then(
t.bind(t,32360));try{return i(r).value}catch(a){throw a instanceof n?new O.FQ(`is not valid YAML: ${(0,m.aY)(a.message)} (line ${a.line})`,"Write one `key: value` on each line, or JSON.",[o]):a}}function f(o){
return o===null||typeof o=="string"&&o.trim()===""}async function p(o,r,i){const n=Object.create(null);try{for(const[s,e]of Object.entries(o)){const c=Object.hasOwn(r,s)?r[s]:void 0;if(c&&f(e))continue;
const u=c?.value==="MAPPING"&&typeof e=="string";n[s]=u?await _(s,e):e}const a=Object.fromEntries(Object.entries(r).map(([s,{kind:e}])=>[s,e]));return{options:(0,O.GS)(a).read(n),written:{...n}}}catch(a){
throw a instanceof O.FQ?y(a,i):a}}}),8044:(function(C,P,t){t.d(P,{I:()=>M,M:()=>b});var m=t(1766),O=t(11651);function M(y,_){return _.includes("expected")&&(0,m.Gv)(y)&&"expected"in y?{...y,expected:O.
XF}:y}function b(y,_){const{checks:f}=y;return f===void 0||!_.includes("expected")?y:{...y,checks:[f].flat().map(p=>M(p,_))}}}),82505:(function(C,P,t){t.d(P,{p:()=>b,q:()=>O});var m=t(58295);const O=20,
M={schema:m.Qq.schema,read(y){const _=/^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(m.Qq.read(y)),f=Number(_?.[1]),p=Number(_?.[2]);if(!_||f<1||f>p)throw(0,m.Qm)(y,"the part and the number of parts, such as 2/8. \
Parts count from 1");return{index:f,count:p}}},b={config:{kind:m.Qq,value:"PATH",help:"A YAML file that defines suites",otherwise:"`gradegate.yml`, when none of `grader`, `checks` and `from` is given"},
"working-directory":{kind:m.Qq,value:"PATH",help:"The folder that all other paths are relative to",otherwise:"`.`"},"report-dir":{kind:m.Qq,value:"PATH",help:"Where the report files go",otherwise:"a t\
emporary folder in the action, and none in the CLI"},shard:{kind:M,value:"N/M",help:"Grade one part of the cases, such as `2/8`, and never block"},"merge-reports":{kind:m.Mn,value:"LIST",help:"The sha\
rds' report folders, or globs of them. Applies the gate to all, in place of `grader` and `cases`"},"github-token":{kind:m.Qq,value:"TOKEN",help:"Publishes the comment and the check run, and fetches th\
e baseline if the checkout kept no credentials",otherwise:"the job's token",only:["action"]},comment:{kind:m.Jt,value:"BOOLEAN",help:"Keep one pull request comment up to date. Needs `pull-requests: wr\
ite`",otherwise:"`false`",only:["action"]},"check-run":{kind:m.Jt,value:"BOOLEAN",help:"Publish every annotation in a check run. Needs `checks: write`",otherwise:"`false`",only:["action"]},suite:{kind:m.
Mn,value:"LIST",help:"Run only these suites of the config",only:["cli","library"]},case:{kind:m.I3,value:"ID",help:"Show this case in full. For `record`, `accept`, `waive` and `history`: only this cas\
e",only:["cli"]},json:{kind:m.Jt,value:"SWITCH",help:"Print the result as JSON",only:["cli"],commands:["grade","history","compare","audit"]},all:{kind:m.Jt,value:"SWITCH",help:"For `record`: make ever\
y output again",only:["cli"],commands:["record"]},last:{kind:(0,m.rD)(1),value:"COUNT",help:"For `history`: how many commits to grade",otherwise:String(O),only:["cli"],commands:["history"]},reason:{kind:m.
Qq,value:"TEXT",help:"For `waive`: why the change is intended",only:["cli"],commands:["waive"]},until:{kind:m.p6,value:"DATE",help:"For `waive`: the last day on which the waivers hold",otherwise:"they\
 hold for this change alone",only:["cli"],commands:["waive"]}}}),89161:(function(C,P,t){t.d(P,{Bl:()=>y,Mb:()=>_,P$:()=>f});var m=t(21628),O=t(40136),M=t(88318);const b=16*2**20;function y({source:p,path:o}){
const r=(0,M.BF)(p.read(o));return(0,M.yR)(r,o,b,"Remove the entries that are no longer needed.")}async function _(p){try{return await y(p)}catch(o){if(o instanceof O.IO)return o;throw o}}async function f(p,o){
const{parseYamlSettings:r,YamlError:i}=await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,32360));try{const{value:n,lineOf:a}=r(p);return{value:n,placeOf:s=>({file:o,line:a(s)})}}catch(n){throw n instanceof
i?new O.IO(`not valid YAML: ${(0,m.RK)(n.message)}`,"Mend it there. Indent with spaces, and put text that holds a colon or begins with * in quotes.",{file:o,line:n.line}):n}}}),43213:(function(C,P,t){
t.d(P,{I$:()=>p,Iy:()=>n,gk:()=>i,hL:()=>f,uR:()=>_});var m=t(49411),O=t(40136),M=t(31925);const b=["grader","checks","from"];function y(a){return b.filter(s=>a[s]!==void 0)}function _(a){return y(a).
length>0||a.fields?.checks!==void 0}function f(a,s){const[e,c]=y(a);if(c===void 0)return;const u=c==="from"?"The other tool has graded its results already. Remove one of the two.":"Make the grader one\
 of the checks, or remove one of the two.";throw new O.yo(`\`${e}\` and \`${c}\` are both given`,u,s([c]))}function p(a,s){const[e]=y(a);if(e===void 0)return[];const c=b.filter(v=>v!==e),u=y(s).some(v=>v!==
e&&v!=="checks");return e==="checks"||u?[...c,"grader-options"]:c}function o(a,s){const e=a.outputs?["outputs"]:a.fields?.checks&&["fields","checks"];if(e){const d=`\`${e.join(".")}\` cannot be given w\
ith \`from\``,h="Remove it. The tool's results hold the cases, their outputs and their checks.";throw new O.yo(d,h,s(e))}const c={extract:[],extractExpected:[],sharedFields:void 0},u={name:"score",grader:"\
score","grader-options":a["grader-options"]??{}},v={...(0,M.v)(u,c,s),isListed:!1};return{from:a.from,checks:[v],checkDefaults:c,listsChecks:!0}}function r(a,s,e){return(a.checks??[]).map((c,u)=>(0,M.
v)(c,s,v=>e(["checks",String(u),...v])))}function i(a,s){const{grader:e,fields:c={},outputs:u=[]}=a;if(f(a,s),a.from)return o(a,s);if(!_(a)){const l=`Valid choices: ${Object.keys(m.jO).join(", ")}. Or\
 give \`checks\` or \`from\`.`;throw new O.yo("`grader` is not given",l,s([]))}const v={extract:a.extract??[],extractExpected:a["extract-expected"]??[],sharedFields:u.length===0?c:void 0};if(e===void 0)
return{checks:r(a,v,s),checkDefaults:v,listsChecks:!0};const d={name:e,grader:e,"grader-options":a["grader-options"]??{}};return{checks:[{...(0,M.v)(d,v,s),isListed:!1}],checkDefaults:v,listsChecks:c.
checks!==void 0}}function n({checks:a,from:s}){return s||[...new Set(a.map(({graderName:e})=>e))].join(", ")||"checks"}}),47950:(function(C,P,t){t.d(P,{nG:()=>s,qH:()=>u,kw:()=>h,$w:()=>c,HA:()=>e,PO:()=>d,
wI:()=>a});var m=t(76760),O=t(21628),M=t(40136),b=t(18144),y=t(56566);const _=1e3,f=3;async function p(l,w,g){const E=m.posix.dirname(l),T=await w.list(g(E),0),D=(0,y.pA)(m.posix.basename(l),T.slice(0,
_));return D&&m.posix.join(E,D)}async function o(l,w,g){if(m.posix.isAbsolute(l)||l.split("/").includes(".."))return[];const T=(await g.list(l,Math.min(w,f))).flatMap(D=>D.includes("/")?D.split("/",1):
[]);return[...new Set(T)].slice(0,_)}async function r(l,w,g){const E=l.split("/"),T=E.findIndex(k=>b.Jp.test(k)),D=E.slice(0,T<0?-1:T);for(const[k,j]of[...D.entries()].reverse()){const N=g([...D.slice(
0,k),"."].join("/")),z=await o(N,E.length-k-1,w);if(z.includes(j))return;const Y=(0,y.pA)(j,z);if(Y===void 0)continue;const ut=E.with(k,Y).join("/");if((await(0,b.lY)([ut],w,g)).paths.length>0)return ut}}
async function i(l,w,g){const E=await p(l,w,g);if(E)return E;const T=await r(l,w,g).catch(M.NR);return T instanceof M.yo?void 0:T}const n=" If the job makes the outputs, make them here first in the sa\
me way.";function a(l,w){return g=>w.resolve(l.directory,g)}function s(l,w){return Array.from(w,g=>({source:l,path:g}))}function e({cases:l,outputs:w}){return w.length>0?w:l}function c({cases:l,outputs:w}){
return(w.length>0?w:l).map(({path:g})=>g)}async function u(l,{repository:w}){const g=await w?.head(),E=g&&w?.filesAt(g);if(!E)return!0;for(const T of c(l))if(!await E.has(T))return!0;return!1}async function v(l,w,g){
if((await w.list(g(l),0)).length>0)return`It is a folder. Name the files in it: ${(0,O.aY)(m.posix.join(l,"*"))}`;const T=await i(l,w,g),D=g("."),j=`Paths are relative to ${D===""?"the root of the rep\
ository":(0,O.aY)(D)}. To give several, put each on its own line.`;return T?`Did you mean ${(0,O.aY)(T)}? ${j}`:j}async function d(l,w,g,E,T=!1){const D=a(g,E),{paths:k,unmatched:j}=await(0,b.lY)(w,E.
files,D,T),[N]=j,z=g.placeOf([l]);if(N!==void 0){const Y=l==="outputs"&&g.task!==void 0,ut=l==="outputs"&&g.store!==void 0,rt=Y?"Run `gradegate record` to make it, or give `record: true`.":await v(N,E.
files,D)+(ut?n:"");throw new M.yo(`\`${l}\`: no file matches ${(0,O.aY)(N)}`,rt,z)}if(k.length===0&&w.length>0){const Y="Narrow the pattern that begins with `!`.";throw new M.yo(`\`${l}\`: every file i\
s excluded`,Y,z)}return k}async function h(l,w){const g=await d("cases",l.cases,l,w),E=await d("outputs",l.outputs,l,w);return{cases:s(w.files,g),outputs:s(w.files,E)}}}),19057:(function(C,P,t){t.d(P,
{TB:()=>n,WC:()=>s,BL:()=>a});var m=t(33954),O=t(99969),M=t(21628),b=t(40136),y=t(10806),_=t(43213),f=t(83113);const p=/^\.\.?\/\S+\.[cm]?[jt]s$/;function o(e,c){const{task:u,outputs:v=[]}=e;if(u!==void 0){
if(e.from){const d=`Run ${(0,M.aY)(e.from)} yourself, and leave \`task\` out of this suite.`;throw new b.yo("a suite with `from` cannot have a `task`",d,c(["task"]))}if(v.length===0){const d="Name the\
 file that the task is to fill, such as `outputs: evals/outputs.jsonl`.";throw new b.yo("`task` needs `outputs`",d,c(["task"]))}return{line:u,isModule:p.test(u),gives:e["task-gives"]??f.$.gives,trials:e.
trials??f.$.trials,concurrency:e.concurrency??f.$.concurrency,timeoutSeconds:e["task-timeout"]??f.$.timeoutSeconds,confirm:e.confirm??f.$.confirm}}}const r=e=>({written:e,path:[e]});function i(e,{gives:c}){
const u=c==="record",v=e["output-fields"]??(u?e.fields:void 0),{id:d,trial:h,records:l,...w}=v??{},g=u&&{tokens:r("tokens"),cost:r("cost")};return{latency:r("latency"),...g,...w}}function n({rules:e},c){
for(const{check:u,at:v}of e.metrics??[]){if(u===void 0||c.includes(u))continue;const d=`\`metrics\` names the check ${(0,M.aY)(u)}, which the suite does not have`;throw new b.yo(d,`Its checks are ${(0,M.
E5)(c)}.`,v)}}function a(e,c){const u=new Set([e,...c].flatMap(({redact:d})=>d));return[...u].every(d=>e.redact.includes(d))?e:{...e,redact:[...u]}}function s({options:e,written:c},u,v){const{cases:d=[],
outputs:h=[],fields:l={}}=e,w=(0,_.gk)(e,v);if(!d[0]){const E="Give the path of a case file, such as evals/cases.jsonl. With `grader`, `checks` or `from`, gradegate.yml is read only if `config` names \
it.";throw new b.yo("`cases` is not given",E,v([]))}const g=o(e,v);return{name:e.name??d[0],directory:u,...w,cases:d,outputs:h,fields:l,outputFields:g?i(e,g):e["output-fields"],encoding:e.encoding,cellLists:e["\
cell-lists"],baseline:e.baseline??"auto",baselineOutputs:e["baseline-outputs"]??[],store:e.store,storeKeep:e["store-keep"]??y.oP,rules:{failOn:e["fail-on"]??O.ck,minPassRate:e["min-pass-rate"],maxRegressions:e["\
max-regressions"]??0,criticalTags:e["critical-tags"]??[],metrics:(e.metrics??[]).map((E,T)=>({...E,at:v(["metrics",String(T)])})),alpha:e.alpha??m.p},trialsRequired:e["trials-required"]??"all",sources:e.
sources??[],task:g,records:e.record??!1,redact:e.redact??[],waivers:e.waivers,written:c,placeOf:v}}}),50804:(function(C,P,t){t.d(P,{h:()=>b});var m=t(22324),O=t(47950);const M=/(?:^|\/)(?:node_modules\/|\.?venv\/|\.env(?:\.local)?$)|^\.\.\/.*\bbin\//;
async function b(y,_,f){const p=[];for(const o of(0,m.T)(_).map((0,O.wI)(y,f)))!M.test(o)&&await f.files.has(o)&&p.push(o);return p}}),83113:(function(C,P,t){t.d(P,{$:()=>M,V:()=>_});var m=t(58295),O=t(
24985);const M={gives:"output",trials:1,concurrency:4,timeoutSeconds:120,confirm:0},b=86400,y={schema:{enum:[!0,!1,"true","false","all"]},read(f){if(f==="all")return f;if(/^(?:true|false)$/i.test(String(
f).trim()))return m.Jt.read(f);throw(0,m.Qm)(f,"`true`, `false` or `all`")}},_={task:{kind:m.Qq,value:"COMMAND",help:"Your program that makes an output: a command line, or the path of a module that be\
gins with `./`"},"task-gives":{kind:(0,m.yL)(O.JW),value:"ROLE",help:"What the task gives back: `output`, `answer`, `response`, or `record` for an object of roles",otherwise:`\`${M.gives}\``},trials:{
kind:(0,m.rD)(1),value:"COUNT",help:"How many outputs the task makes for each case",otherwise:String(M.trials)},concurrency:{kind:(0,m.rD)(1),value:"COUNT",help:"How many calls of the task run at once",
otherwise:String(M.concurrency)},"task-timeout":{kind:(0,m.v4)(.001,b,"a number of seconds, such as 30"),value:"SECONDS",help:"How long one call of the task may take",otherwise:String(M.timeoutSeconds)},
record:{kind:y,value:"WHAT",alone:"true",help:"Run the task before grading: `true` for the outputs that are missing or out of date, or `all`",otherwise:"`false`"},confirm:{kind:(0,m.rD)(0),value:"COUN\
T",help:"Run each regressed case this many more times, and lift the regression if most of those pass",otherwise:String(M.confirm)}}}),87239:(function(C,P,t){t.d(P,{J:()=>y,Y:()=>f});var m=t(5862),O=t(
58295),M=t(10806);const b=["report-dir","shard","case"];function y(p,o){return o.startsWith("-")?[`--${p}=${o}`]:[`--${p}`,o]}function _(p,o){return p.value==="LIST"?O.Mn.read(o):[typeof o=="string"?o.
trim():(0,m.As)(o)]}function f(p){return(0,M.cz)("cli").flatMap(([o,r])=>{const i=p[o];return i===void 0||r.commands||b.includes(o)?[]:o==="record"&&i==="all"?y(o,"true"):_(r,i).flatMap(n=>y(o,n))})}}),
49818:(function(C,P,t){t.d(P,{t3:()=>E,hy:()=>l,ki:()=>T,fQ:()=>g});var m=t(87334),O=t(10806),M=t(95468),b=t(52367),y=t(16151),_=t(56344),f=t(72613),p=t(3180),o=t(76760),r=t(79772),i=t(43213),n=t(66639),
a=t(18144),s=t(11670);const e=["cases","outputs","baseline-outputs","sources"];function c({uid:D}){return D===(process.getuid?.()??D)}function u(D){for(let k=D;;k=o.dirname(k)){const j=(0,n._N)(o.join(
k,r.PV));if(j)return c(j)||j.uid===(0,n._N)(D)?.uid?k:void 0;if((0,n._N)(o.join(k,".git"))||k===o.dirname(k))return}}function v(D){return(D.config??D["working-directory"]??D["merge-reports"])===void 0&&
!(0,i.uR)(D)}function d(D,k){return v(D)&&u(k)||k}function h(D,k,j){const N=(0,n.Mf)(D,k),z=rt=>!rt.trim()||o.isAbsolute(rt)?rt:o.posix.join(N,rt),Y=rt=>{const[,ht="",et=""]=/^(!?)(.*)$/s.exec(rt.trim())??
[],K=a.Jp.test(et)&&!(0,n._N)(o.resolve(k,et));return ht+(K&&!o.isAbsolute(et)?(0,s.w)(N,et):(0,s.I)(z(et)))},ut=Object.entries(j).map(([rt,ht])=>e.includes(rt)?[rt,ht.split(`
`).map(Y).join(`
`)]:[rt,rt==="waivers"||rt==="store"&&ht!=="git"?z(ht):ht]);return Object.fromEntries(ut)}function l(D){const{FORCE_COLOR:k,NO_COLOR:j,TERM:N}=process.env;return k?k!=="0":!!D.isTTY&&!j&&N!=="dumb"}async function w(D,k){
const j=Object.fromEntries((0,O.cz)("cli")),N=process.cwd(),z=await(0,M.T)(D,j),Y=k?N:d(z.options,N),ut=Y===N?z:await(0,M.T)(h(Y,N,D),j),rt=(0,_.Hd)(process.stderr)?new _.ke(process.stderr):void 0,ht=(K,F)=>{
rt?.clear(),(0,y.Y)(ut.options.json?"stderr":K,F)},et=await(0,b.O)(ut.options,{start:Y,inJob:!1,ownsProcess:!0,progress:rt?.advance.bind(rt),modules:new p.n(ht),commands:new f.Q(ht)});return{given:ut,
typed:z,workspace:et,progress:rt}}async function g(D,k,{staysHere:j=!1}={}){const N=await w(D,j);return k(N).finally(()=>(N.progress?.clear(),N.workspace.close()))}async function E(D){if(!D["report-di\
r"])return;const{reportFolderFor:k}=await Promise.all([t.e(461),t.e(528)]).then(t.bind(t,58778));return k(D,process.cwd())}async function T(D,k,{savesOutputs:j=!1}={}){const N=await E(D);N?.clear();const{
report:z,session:Y}=await g(D,async rt=>{const{given:ht,typed:et,workspace:K}=rt,F=await(0,m.R)({given:ht,typed:et,workspace:K,savesOutputs:j,now:new Date});return{session:rt,report:F}}),ut=await k(z,
Y);return N?.write(z),ut}}),16152:(function(C,P,t){t.d(P,{Cu:()=>_,IW:()=>p,XX:()=>f,ks:()=>y,ti:()=>b});var m=t(70886),O=t(23194),M=t(99969);function b({failOn:o,minPassRate:r,metrics:i=[]}){return o.
length===0||r!==void 0||i.some(m.jd)?!1:o.some(n=>M.y0[n].needsBaseline)||i.some(m.r5)}function y({failOn:o}){return o.some(r=>M.y0[r].needsBaseline&&!M.y0[r].readsScores)}function _(o){return o.failOn.
includes("score-drop")&&!y(o)}function f({failOn:o},r){const{hasBaselineResults:i,scores:n,counts:a}=r;return o.some(e=>M.y0[e].readsScores)&&i&&!n.hasPairs&&a.total>0}function p(o,r){const{rules:i,staleCases:n=[]}=o,
{failOn:a,minPassRate:s,criticalTags:e,metrics:c=[]}=i;if(a.length===0)return[];const u=new Set(a);s!==void 0&&u.add("min-pass-rate"),c.some(m.yR)&&u.add("metrics");const v=b(i);v&&f(i,r)&&u.add("fail\
ing");const d=r.hasBaselineResults;!d&&(v||u.has("failing"))&&u.delete("added-failing");const h=Array.from(u,w=>({name:w,rule:M.y0[w]}));for(const w of u){const{ofChecks:g}=M.y0[w];g&&h.push({name:w,rule:g,
isOfChecks:!0})}const l=d&&_(i)?M.ED:M.io;return v&&h.push({name:"failing",rule:l}),r.head.checkNames.includes(O.ZO)&&h.push({name:"error",rule:M.wt}),u.has("stale")&&n.length>0&&h.push({name:"stale",
rule:M.r2}),e.length>0&&(h.push({name:"regressed",rule:M._A}),h.push({name:"failing",rule:M.xu})),h.sort((w,g)=>M.iU.indexOf(w.name)-M.iU.indexOf(g.name))}}),19795:(function(C,P,t){t.d(P,{q:()=>M});const m=[];
function O(b,y){return+(b.before===void 0)-+(y.before===void 0)||y.distance-b.distance}class M{constructor(){this.all=[],this.byCase=new Map}add(y,_){const f=y.waiver?_.filter(({waiver:r})=>r):_,p={...y,
hasCulprits:f.some(({waiver:r})=>!r)};this.all.push(p);const o=f.map(r=>({...r,breach:p,rank:0})).sort(O);for(const[r,i]of o.entries()){i.rank=r;const n=this.byCase.get(i.index);n?n.push(i):this.byCase.
set(i.index,[i])}}standing(){return this.all.filter(({waiver:y})=>!y)}culpritsAt(y){return this.byCase.get(y)??m}}}),97554:(function(C,P,t){t.d(P,{x:()=>u,J:()=>v});var m=t(95538),O=t(8652),M=t(51204),
b=t(75104),y=t(95270);class _{constructor(h){this.first=h,this.byLabel=new Map}add(h){const{label:l}=h.entry,w=this.byLabel.get(l)??[];w.push(h),this.byLabel.set(l,w)}sampleOf(h){const l=M.C[this.first.
entry.metric].createSample(this.first.labels);return l.add(h,1),l}*figuresOf(h){const l=M.C[this.first.entry.metric],w=(0,b.a)(h,l,this.first.entry.tag),g=w.shared?.now??w.now;if(!g)return;const E=this.
sampleOf(g),T=w.shared&&this.sampleOf(w.shared.before),D=l.ofCase??l.of,k=[E,T??E].flatMap(j=>l.choices?.(j)??[]);for(const j of l.takes==="label"?new Set(k):[void 0])for(const N of this.byLabel.get(j)??
[]){const z=D(E,N.entry),Y=(T&&D(T,N.entry))??void 0;z!==null&&(yield[N,{now:z,before:Y}])}}}function f(d){const h=new Map;for(const l of d){const{metric:w,check:g,tag:E}=l.entry,T=JSON.stringify([w,g]),
D=h.get(E)??new Map,k=D.get(T)??new _(l);h.set(E,D.set(T,k)),k.add(l)}return h}function p(d,h,l){const w=f(h);for(let g=0;w.size>0&&g<d.size;g++){const E=d.at(g),T=[void 0,...(0,y.H)(E)];for(const D of T.
flatMap(k=>[...w.get(k)?.values()??[]])){const k=(0,O.x)(d,E,D.first.entry.check);for(const[j,N]of D.figuresOf(k))l(j,E,N)}}}var o=t(52292),r=t(5673),i=t(23194),n=t(19795);function a({comparesScores:d,
scores:h,head:l,baseline:w}){const g=w?.checkNames??[],E=g.some(j=>!l.checkNames.includes(j)),T=l.checkNames.filter(j=>!g.includes(j)),D=E?T:[];return{isCutShort:l.checkNames.includes(i.ZO),hasBaseline:d,
hasPairs:h.hasPairs,mayBeRenamed:D}}function s({entry:d},h,{now:l,before:w}){const g=h==="min"||h==="maxDrop"?-1:1,E=w===void 0?0:g*(0,m.P)(l,w);if(E>0)return{now:l,before:w,distance:E};const T=h==="m\
in"||h==="max"?d[h]:void 0,D=T===void 0?0:g*(0,m.P)(l,T);return D>0?{now:l,before:void 0,distance:D}:void 0}function e(d,h,l){const w=new Map;for(const[g,E]of h)(0,o.S4)(E)&&w.set(g,[]);return p(d,[...w.
keys()],(g,E,T)=>{const D=s(g,h.get(g),T);if(!D)return;const k=l.forCase(E,g.entry);w.get(g)?.push({...D,index:E.index,waiver:k})}),w}function c(d,h,l){const w=new Map;if(!l.hasAny)return w;const g=new Map,
E=({metric:k,check:j})=>JSON.stringify([k,j]),T=(k,j)=>{const N=l.forCase(k,j);return N&&g.set(E(j),N),N!==void 0},D=a(d);for(const[k,j]of(0,r.n)(d,[...h.keys()],T)){const N=(0,o.Kl)(j,D),ut=!N||(N===
"no-value"||N==="nothing-shared")&&(0,o.S4)(h.get(k))?g.get(E(k.entry)):void 0,rt=l.forAll(k.entry)??ut;rt&&w.set(k,rt)}return w}function u(d,h){const l=new Map,w=h.length>0?a(d):void 0;for(const g of h){
const E=w&&(0,o.Kl)(g,w);E&&l.set(g,E)}return l}function v(d,h,l){const w=new n.q;if(h.size===0)return w;const g=e(d,h,l),E=c(d,h,l);for(const[T,D]of h){const{check:k}=T.entry,N={rule:"metrics",check:k,
cause:{reading:T,fault:D},waiver:E.get(T)};w.add(N,g.get(T)??[])}return w}}),86890:(function(C,P,t){t.d(P,{I:()=>O});var m=t(21343);class O{constructor(b,y){this.rule=b,this.matchers=new Map,this.waivers=
y.filter(_=>_.rule===b)}ofMetric(b){return this.waivers.filter(y=>[void 0,b].includes(y.metric))}get hasAny(){return this.waivers.length>0}forAll({metric:b,check:y}){return this.ofMetric(b).filter(({id:f="\
*"})=>f==="*").find(f=>[void 0,y].includes(f.check))}forCase(b,{metric:y,check:_}){if(!this.hasAny)return;const f=this.matchers.get(y)??new m.j(this.ofMetric(y));this.matchers.set(y,f);const{id:p}=b;return f.
find(this.rule,p)??f.find(this.rule,p,_)}}}),87685:(function(C,P,t){t.d(P,{T:()=>f,i:()=>_});var m=t(5673),O=t(33954),M=t(97554),b=t(86890),y=t(62481);function _({breaches:p}){return Object.values(p).
some(({all:o})=>o.length>0)}async function f(p,o){const{rules:r,waivers:i,classifiers:n=[]}=o,{failOn:a,metrics:s=[],alpha:e=O.p}=r,c=(0,m.xP)(p,(0,m.cX)(s,n)),u=(0,M.x)(p,c.readings),v=p.comparesScores?
await p.scores.changes():[],d=(0,y.PZ)(v,e),h=a.length>0?u:new Map,l=v.filter(j=>(0,y.Y7)(j,d)),w=a.includes("score-drop")?l:[],g=new b.I("score-drop",i),E={"score-drop":await(0,y.Ui)(p,w,d,g),metrics:(0,M.
J)(p,h,new b.I("metrics",i))},T=await p.trialCounts.conclude(e/2),D=j=>{const N=p.scorer.trialCounts(j);return N!==void 0&&T.hasFallen(N)},{couldAnyFall:k}=T;return{...c,faults:u,scoreChanges:v,level:d,
breaches:E,hasFallen:D,couldAnyFall:k}}}),62481:(function(C,P,t){t.d(P,{PZ:()=>b,Ui:()=>p,Y7:()=>f,_H:()=>y,rP:()=>_});var m=t(49186),O=t(23194),M=t(19795);function b(o,r){const i=o.filter(({check:n,cases:a})=>n!==
m.c9&&a>1);return r/Math.max(1,i.length)}function y({p:o},r){return o!==null&&o<r}function _({mean:o,isLowerBetter:r}){return r?(o??0)>0:(o??0)<0}function f(o,r){return _(o)&&y(o,r)}async function p(o,r,i,n){
const a=new M.q;if(r.length===0)return a;const s=new Map(r.map(({check:c})=>[c,[]])),e=new m.pK(o.head.checkNames.filter(c=>c!==O.Db));for(let c=0;c<o.size;c++){const u=o.at(c),v=o.scorer.scorePairs(u),
d=({check:w})=>n.forCase(u,{check:w}),h=(w,g)=>{const{check:E,now:T,before:D}=w,k=(0,m.vf)(w);k>0&&s.get(E)?.push({index:c,now:T,before:D,distance:k,waiver:g})};e.addCase(v.filter(w=>!d(w)),c);for(const w of v)
h(w,d(w));const l=v.filter(w=>(0,m.vf)(w)>0).map(d);l.length>0&&h((0,m.a8)(v),l.every(Boolean)?l[0]:void 0)}for(const c of r){const u=s.get(c.check),d=!f(await e.changeOf(c.check),i)?u.find(l=>l.waiver)?.
waiver:void 0,h=c.check===m.c9?void 0:c.check;a.add({rule:"score-drop",check:h,cause:{change:c},waiver:d},u)}return a}}),33954:(function(C,P,t){t.d(P,{p:()=>m});const m=.05}),99969:(function(C,P,t){t.
d(P,{ED:()=>w,GV:()=>v,Ko:()=>e,Rp:()=>i,_A:()=>u,ck:()=>n,iU:()=>r,io:()=>l,r2:()=>d,wt:()=>h,xu:()=>g,y0:()=>o,yM:()=>s});var m=t(59438),O=t(45764),M=t(96073),b=t(56566),y=t(23194);function _(E,{statusBefore:T}){
return E.change==="regressed"||T==="pass"&&(0,m.DI)(E)}function f(E){return(T,D)=>{const k=j=>(0,m.KF)(E,j);return D.checks().some(k)?k(T):T.now?.status===E}}const o={regressed:{objectsTo:(E,{isLifted:T})=>E.
change==="regressed"&&!T(E),blames:_,blocks:(E,{limits:T})=>E>T.maxRegressions,headline(E,{maxRegressions:T}){const D=T>0?` (${(0,b.vP)(T)} allowed)`:"";return`${(0,b.hS)(E,"case")} regressed${D}`},needsBaseline:!0},
removed:{objectsTo:({change:E})=>E==="removed",headline:E=>`${(0,b.hS)(E,"case was","cases were")} removed`,ofChecks:{objectsTo:({news:E})=>E.hasLost,blames:m.JD,headline:E=>`${(0,b.hS)(E,"case")} los\
t a check`}},error:{objectsTo:({now:E,statusBefore:T,news:D})=>E?.status==="error"&&(T!=="error"||D.hasNewError||(0,O.eB)(E)),blames:f("error"),headline:E=>`${(0,b.hS)(E,"case")} cannot be graded`},pending:{
objectsTo:({status:E,statusBefore:T,news:D})=>E==="pending"&&T!=="pending"||D.hasNewPending,blames:f("pending"),headline:E=>`${(0,b.hS)(E,"case has","cases have")} no finished output`},stale:{objectsToFiles:({
staleSources:E})=>E,headline:E=>`${(0,b.hS)(E,"source")} changed and the outputs did not`,isOfWholeSuite:!0},"added-failing":{objectsTo:({fails:E,statusBefore:T})=>E&&(T==="absent"||T==="unknown"),blames:m.
DI,headline:E=>(0,b.hS)(E,"new case fails","new cases fail"),ofChecks:{objectsTo:({news:E})=>E.failsNewCheck,blames:m.Op,headline:E=>`${(0,b.hS)(E,"case fails","cases fail")} a new check`}},"expected-\
changed":{objectsTo:({expectedChanged:E})=>E,blames:({name:E},{editedChecks:T})=>T.includes(E),headline:E=>`${(0,b.hS)(E,"expectation was","expectations were")} edited`},failing:{objectsTo:({fails:E})=>E,
blames:m.DI,headline:E=>`${(0,b.hS)(E,"case does","cases do")} not pass`},worsened:{objectsTo:(E,{hasOnlyChecksWaived:T,isLifted:D})=>E.news.hasWorse&&(E.worsened||T(E)||D(E)),blames:({isWorse:E})=>E,
headline:E=>`${(0,b.hS)(E,"case")} worsened`,needsBaseline:!0},"significant-drop":{objectsTo:({change:E})=>E==="regressed",blames:_,blocks:(E,{comparison:T})=>(0,M.$d)(E,T.counts.fixed),headline:()=>"\
the drop is more than chance would give",isOfWholeSuite:!0,needsBaseline:!0},"score-drop":{isOfFigures:!0,headline:E=>`${E===1?"the score":(0,b.hS)(E,"score")} got worse by more than chance`,isOfWholeSuite:!0,
needsBaseline:!0,readsScores:!0},"case-drop":{objectsTo:(E,{hasFallen:T})=>T(E),headline:E=>`${(0,b.hS)(E,"case")} fell by more than chance`,needsBaseline:!0,readsScores:!0},metrics:{isOfFigures:!0,headline:E=>(0,b.
hS)(E,"metric breaks its limit","metrics break their limits"),isOfWholeSuite:!0},"min-pass-rate":{objectsTo:({fails:E},{comparison:T,limits:{minPassRate:D=0}})=>E&&T.stats.passRate<D,blames:m.DI,blocks(E,{
comparison:T,limits:{minPassRate:D=0}}){const{total:k}=T.counts;return(k-E)/k<D},headline:(E,{minPassRate:T=0})=>`the pass rate is below ${Number((T*100).toPrecision(12))}%`,isOfWholeSuite:!0}},r=Object.
keys(o),i=r.filter(E=>E!=="min-pass-rate"),n=["regressed","removed","error","pending","stale"],s=`fail-on: ${["score-drop","case-drop",...n.filter(E=>E!=="regressed")].join(", ")}`;function e({now:E,before:T},D){
return[...E?.tags??[],...T?.tags??[]].some(j=>D.criticalTags.includes(j))}function c({fails:E,statusBefore:T}){return E&&T==="unknown"}const u={objectsTo:(E,{limits:T})=>E.change==="regressed"&&e(E,T),
blames:_,headline:E=>`${(0,b.hS)(E,"critical case")} regressed`};function v(E){return`${(0,b.hS)(E,"case has","cases have")} an outdated output`}const d={objectsTo:(E,{isStale:T})=>T(E),seesSteadyCases:!0,
headline:v},h={objectsTo:({now:E})=>E?.shownResult.check===y.ZO,headline:()=>"some tests never ran"},l={...o.failing,objectsTo:c},w={...o.failing,objectsTo:(E,{comparison:T})=>c(E)&&!T.scorer.knowsEveryCheck(
E)},g={objectsTo:(E,{limits:T})=>c(E)&&e(E,T),blames:m.DI,headline:E=>`${(0,b.hS)(E,"critical case does","critical cases do")} not pass`}}),21343:(function(C,P,t){t.d(P,{j:()=>f});var m=t(79167);const O=200;
function M({parts:p},o){const r=p[0],i=p.at(-1);if(!o.startsWith(r)||!o.endsWith(i))return!1;let n=r.length;for(const a of p.slice(1,-1)){const s=o.indexOf(a,n);if(s<0)return!1;n=s+a.length}return n<=
o.length-i.length}function b(p){const o=new Map;for(const i of p.flatMap(({parts:n})=>n))o.set(i,(o.get(i)??0)+1);const r=(i,n)=>(o.get(i)??0)-(o.get(n)??0)||n.length-i.length;return p.map(({parts:i})=>i.
filter(n=>n!=="").sort(r)[0]??"")}class y{constructor(o){this.patterns=o,this.root={next:new Map,filed:[]};for(const[r,i]of b(o).entries())this.nodeFor(i.slice(-O)).filed.push(r)}nodeFor(o){let r=this.
root;for(const i of o.split("")){const n=r.next.get(i)??{next:new Map,filed:[]};r.next.set(i,n),r=n}return r}nodesIn(o){const r=new Set([this.root]);for(let i=0;i<o.length;i++){let n=this.root.next.get(
o.charAt(i));for(let a=i+1;n;a++)n.filed.length>0&&r.add(n),n=n.next.get(o.charAt(a))}return r}firstThatFits(o){let r=this.patterns.length;for(const{filed:i}of this.nodesIn(o)){const n=i.find(a=>M(this.
patterns[a],o));r=Math.min(r,n??r)}return this.patterns[r]}}function _(p,o,r){return JSON.stringify([p,o,r])}class f{constructor(o){this.exact=new Map,this.patterns=new Map;const r=[];for(const n of o){
const{rule:a,check:s,id:e="*"}=n,c=e.split(/(?<!\\)\*/).map(u=>u.replaceAll("\\*","*"));c.length===1?this.exact.set(_(a,s,c[0]),n):r.push({parts:c,waiver:n})}const i=(0,m.$z)(r,({waiver:n})=>_(n.rule,
n.check));for(const[n,a]of i)this.patterns.set(n,new y(a))}find(o,r,i){const n=this.exact.size>0&&this.exact.get(_(o,i,r));if(n)return n;if(this.patterns.size!==0)return this.patterns.get(_(o,i))?.firstThatFits(
r)?.waiver}}}),69892:(function(C,P,t){t.d(P,{J:()=>b,z:()=>_});var m=t(76760),O=t(40136);const M=1e4;function b(f){return f===".git"||f==="node_modules"}function y(f){return new O.yo(`a pattern leads \
through more than ${M} links to folders`,"Narrow the pattern, or remove the links that lead in a circle.",{file:f||"."})}async function _(f,p,o){const r=[];let i=0;async function n(a,s,e,c){const{files:u,
linkedFolders:v}=await f.listOwn(a,e);for(const d of u)r.push(s+d);for(const d of v){const h=e-d.split("/").length;if(h<0||b(m.posix.basename(d)))continue;const l=await f.realPath(m.posix.join(a,d));if(!c.
includes(l)){if(i++,i>M)throw y(p);await n(l,`${s}${d}/`,h,[...c,l])}}}return await n(p,"",o,[]),r}}),94987:(function(C,P,t){t.d(P,{W:()=>y});var m=t(73024),O=t(48161),M=t(76760),b=t(36464);class y{constructor(f){
this.directory=f||O.tmpdir(),this.variable=f?"RUNNER_TEMP":"TMPDIR"}writing(f){const p=`set \`${this.variable}\` to another folder`;return(0,b.g)({what:"a temporary file",place:this.directory,otherwise:p},
f)}createFolder(){return this.writing(()=>m.mkdtempSync(M.join(this.directory,"gradegate-")))}}}),66639:(function(C,P,t){t.d(P,{Mf:()=>f,_K:()=>o,_N:()=>r,aW:()=>a,fW:()=>_,qL:()=>p,zE:()=>i});var m=t(
73024),O=t(76760),M=t(40136),b=t(69892);const y=2**18,_=2**22;function f(s,e){return O.relative(s,e).split(O.sep).join("/")}function p(s,e){const c=m.realpathSync.native(O.resolve(s,e));return f(m.realpathSync.
native(s),c)}function o(s){return s===".."||s.startsWith("../")||O.isAbsolute(s)}function r(s){try{return m.statSync(s)}catch{return}}function i(s){return(0,M.bD)(s).split(", ")[0]}function n(s,e){return new M.
yo(`it cannot be read: ${i(e)}`,"Check that it exists, and its permissions.",{file:s})}class a{constructor(e,c){this.root=e,this.onLargeFile=c}async has(e){const c=r(O.resolve(this.root,e));return c!==
void 0&&!c.isDirectory()}async realPath(e){try{return p(this.root,e)}catch(c){throw n(e,c)}}list(e,c){return(0,b.z)(this,e,c)}async listOwn(e,c){const u=O.resolve(this.root,e),v={files:[],linkedFolders:[]},
d=(h,l)=>{for(const w of m.readdirSync(O.join(u,h),{withFileTypes:!0})){const g=h+w.name;if(w.isDirectory()){l>0&&!(0,b.J)(w.name)&&d(`${g}/`,l-1);continue}!w.isFile()&&r(O.join(u,g))?.isDirectory()?v.
linkedFolders.push(g):v.files.push(g)}};try{r(u)?.isDirectory()&&d("",c)}catch(h){const l=h.path??u;throw n(f(this.root,l),h)}return v}*read(e){let c;try{c=m.openSync(O.resolve(this.root,e),"r");const u=m.
fstatSync(c).size;u>=_&&this.onLargeFile?.();const v=Buffer.allocUnsafe(Math.min(y,u||y));for(;;){const d=m.readSync(c,v,0,v.length,null);if(d===0)return;yield v.subarray(0,d)}}catch(u){throw n(e,u)}finally{
c!==void 0&&m.closeSync(c)}}}}),36464:(function(C,P,t){t.d(P,{g:()=>r,z:()=>o});var m=t(73024),O=t(76760),M=t(40136),b=t(66639);const y="Free some disk space",_="Give this user the right to write ther\
e",f={ENOSPC:y,EDQUOT:y,EFBIG:"Raise the limit on a file's size",EACCES:_,EPERM:_,EROFS:"Mount the disk for writing",ENOENT:"Create the folder"};function p(i){if(i.code!=="ENOENT"||i.syscall!=="mkdir"||
!i.path)return i;let n=O.resolve(i.path);for(;!(0,b._N)(O.dirname(n))&&n!==O.dirname(n);)n=O.dirname(n);try{return m.mkdirSync(n),m.rmdirSync(n),i}catch(a){return a}}function o(i,{what:n,place:a,otherwise:s}){
const e=p(i),c=f[e.code??""]??"Check the path and its permissions";return new M.yo(`${n} could not be written: ${(0,b.zE)(e)}`,s?`${c}, or ${s}.`:`${c}.`,a===void 0?void 0:{file:a})}function r(i,n){try{
return n()}catch(a){throw a instanceof Error&&"syscall"in a?o(a,i):a}}}),68270:(function(C,P,t){t.d(P,{GV:()=>s,H9:()=>n,TU:()=>u,Um:()=>e,Uu:()=>i,nb:()=>a,tv:()=>c});var m=t(76760),O=t(21628),M=t(40136);
const b=300,y=1,_=/\b(?:fatal|error):/,f=129,p="2.29",o={GIT_DIR:void 0,GIT_WORK_TREE:void 0,GIT_INDEX_FILE:void 0},r=["gc.auto=0","maintenance.auto=false","http.lowSpeedLimit=1","http.lowSpeedTime=60"];
function i(v){const h=v.split(`
`).find(l=>/^(?:fatal|error)/.test(l))??v.trim();return(0,O.aY)(h.replace(/\/\/[^/\s]*@/g,"//"),b)}function n(v){return v.flatMap(d=>["-c",d])}function a(v){return v.map(d=>`${d}\0`).join("")}function s({
status:v,stderr:d}){return v===y&&!_.test(d)}function e({status:v}){return v===f}function c(v,d){const h=v.find(g=>!g.startsWith("-")&&!g.includes("=")),l=d.stderr.trim()?i(d.stderr):"it gave no reaso\
n",w=e(d)?`Install git ${p} or later`:"Mend the checkout";return new M.yo(`\`git ${h}\` failed: ${l}`,`${w}, or give \`baseline: none\`.`)}class u{constructor(d,h,l={}){this.directory=d,this.trustsAnyOwner=
h,this.ownEnv=l}inSubmodule(d){const h=m.join(this.directory,d);return new u(h,this.trustsAnyOwner,o)}locationArguments(){return this.trustsAnyOwner?[`--git-dir=${m.join(this.directory,".git")}`,`--wo\
rk-tree=${this.directory}`]:[]}async start(d,h){const{spawn:l}=await Promise.resolve().then(t.t.bind(t,31421,19)),w=[...this.locationArguments(),...n(r)],g=l("git",[...w,...d],{cwd:this.directory,env:{
...process.env,LC_ALL:"C",GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0",...this.ownEnv,...h}});return g.stdin.on("error",()=>{}),g.on("error",()=>{}),g}async attempt(d,{input:h,env:l}={}){const w=await this.
start(d,l);return new Promise(g=>{const E={stdout:"",stderr:""};for(const T of["stdout","stderr"])w[T].setEncoding("utf8").on("data",D=>{E[T]+=D});w.on("error",T=>g({ok:!1,status:null,stdout:"",stderr:T.
message})),w.on("close",T=>g({ok:T===0,status:T,...E})),w.stdin.end(h)})}async ask(d,h){const l=await this.attempt(d,h);if(l.ok)return l.stdout.trim();if(!s(l))throw c(d,l)}async run(d,h){const l=await this.
attempt(d,h);if(l.ok)return l.stdout;throw c(d,l)}async fields(d,h){return(await this.run(d,h)).split("\0").slice(0,-1)}async internalPath(d){const h=await this.run(["rev-parse","--git-path",d]);return m.
resolve(this.directory,h.trim())}}}),52367:(function(C,P,t){t.d(P,{O:()=>zt});var m=t(73024),O=t(76760),M=t(21628),b=t(40136);const y=32;class _{constructor(){this.memory=new ArrayBuffer(0),this.offset=
0}copy(A,R,nt,ct,pt){const yt=nt-R;if(yt<y){for(let It=0;It<yt;It++)ct[pt+It]=A[R+It];return yt}return A!==this.source&&(this.source=A,this.memory=A.buffer,this.offset=A.byteOffset),ct.set(new Uint8Array(
this.memory,this.offset+R,yt),pt),yt}}const f=3,p=2**15,o=2**18,r=2**15,i=16,n=Buffer.alloc(0),a=new FinalizationRegistry(mt=>m.close(mt,()=>{}));class s{constructor(A,R){this.folder=A,this.bytesInMemory=
R,this.buffer=n,this.ends=[0],this.copier=new _,this.bytesInFile=0,this.bytesInBuffer=0,this.block=n,this.blockStart=0,this.blockEnd=0}openFile(){const A=this.folder.createFolder(),R=m.openSync(O.join(
A,"blobs"),"w+");return m.rmSync(A,{recursive:!0}),a.register(this,R),R}writeToFile(A){this.folder.writing(()=>{this.descriptor??=this.openFile(),m.writeFileSync(this.descriptor,A)}),this.bytesInFile+=
A.length}flush(){this.writeToFile(this.buffer.subarray(0,this.bytesInBuffer)),this.bytesInBuffer=0}grow(A){const R=Math.max(r,i*this.buffer.length,A),nt=Buffer.allocUnsafeSlow(Math.min(this.bytesInMemory,
R));this.buffer.copy(nt,0,0,this.bytesInBuffer),this.buffer=nt}makeRoom(A){const R=this.bytesInBuffer+A;if(R<=this.buffer.length)return;if(this.descriptor===void 0&&R<=this.bytesInMemory){this.grow(R);
return}this.flush();const nt=Math.min(this.bytesInMemory,o);this.buffer.length!==nt&&(this.buffer=Buffer.allocUnsafeSlow(nt))}endBlob(){return this.ends.push(this.bytesInFile+this.bytesInBuffer)-1}putText(A){
const R=A.length*f;if(R>Math.min(this.bytesInMemory,o)){const nt=Buffer.from(A);return this.putBytes(nt,0,nt.length)}return this.makeRoom(R),this.bytesInBuffer+=this.buffer.write(A,this.bytesInBuffer),
this.endBlob()}putBytes(A,R,nt){return this.makeRoom(nt-R),nt-R>this.buffer.length?this.writeToFile(A.subarray(R,nt)):this.bytesInBuffer+=this.copier.copy(A,R,nt,this.buffer,this.bytesInBuffer),this.endBlob()}readFromFile(A,R){
const nt=this.descriptor;if(R-A>p/2){const ct=Buffer.allocUnsafe(R-A);return m.readSync(nt,ct,0,ct.length,A),{bytes:ct,start:0,end:ct.length}}if(A<this.blockStart||R>this.blockEnd){this.block===n&&(this.
block=Buffer.allocUnsafeSlow(p));const pt=A>this.blockStart-p&&A<this.blockEnd+p?p:R-A,yt=A<this.blockStart;this.blockStart=yt?Math.max(0,R-pt):A;const It=m.readSync(nt,this.block,0,pt,this.blockStart);
this.blockEnd=this.blockStart+It}return{bytes:this.block,start:A-this.blockStart,end:R-this.blockStart}}getSpan(A){const R=this.ends[A-1],nt=this.ends[A];return R<this.bytesInFile?this.readFromFile(R,
nt):{bytes:this.buffer,start:R-this.bytesInFile,end:nt-this.bytesInFile}}getText(A){const{bytes:R,start:nt,end:ct}=this.getSpan(A);return R.toString("utf8",nt,ct)}seal(){this.copier=new _,this.descriptor!==
void 0&&(this.flush(),this.buffer=n)}}var e=t(94987),c=t(66639),u=t(68270),v=t(71793);const d=40;function h(mt,A,R){const nt=(0,c._N)(O.join(A,R));if(!nt?.isFile())return;const ct=new c.aW(A),pt=(0,v.
w)("node:crypto").createHash(mt.length===d?"sha1":"sha256");pt.update(`blob ${nt.size}\0`);for(const yt of ct.read(R))pt.update(yt);return pt.digest("hex")===mt?ct.read(R):void 0}const l=["core.bigFil\
eThreshold=1m","core.packedGitWindowSize=16m","core.packedGitLimit=64m"],w=/^[\da-f]+ (?:blob|tree) (\d+)\n$/;class g{constructor(A){this.child=A,this.unread=Buffer.alloc(0),this.stderr="",this.output=
A.stdout[Symbol.asyncIterator](),A.stderr.on("data",R=>{this.stderr+=R})}failure(A){const R=this.stderr?`: ${(0,u.Uu)(this.stderr)}`:"";return new b.yo(`git could not give this file${R}`,"In a partial\
 clone, check that the remote can be reached.",{file:A})}async awaitOutput(A){if(this.unread.length>0)return;const R=await this.output.next();if(R.done)throw this.failure(A);this.unread=R.value}take(A){
const R=this.unread.subarray(0,A);return this.unread=this.unread.subarray(R.length),R}async readLine(A){let R="";for(;!R.endsWith(`
`);){await this.awaitOutput(A);const nt=this.unread.indexOf(`
`);R+=this.take(nt<0?this.unread.length:nt+1)}return R}ask(A){return this.child.stdin.write(`${A}
`),this}async*answer(A){const R=w.exec(await this.readLine(A));if(!R)throw this.failure(A);let nt=Number(R[1]);for(;nt>0;){await this.awaitOutput(A);const ct=this.take(nt);nt-=ct.length,yield ct}await this.
readLine(A)}stop(){this.child.stdin.destroy(),this.child.stdout.destroy()}}class E{constructor(A,R){this.git=A,this.remote=R,this.asked=new Map,this.likelyFiles=new Map}async start(){const A=[...(0,u.
H9)(l),"cat-file","--batch"],R=await this.git.start(A,await this.remote.env());return new g(R)}async readAhead(A){this.asked.has(A)||this.asked.set(A,(await this.start()).ask(A))}async ask(A){const{idle:R}=this,
nt=this.asked.get(A);return this.asked.delete(A),nt||(this.idle=void 0,(R??await this.start()).ask(A))}expectOnDisk(A,R){this.likelyFiles.set(A,R)}async*read(A,R){const nt=this.likelyFiles.get(A),ct=nt&&
h(A,this.git.directory,nt);if(ct)return yield*ct;const pt=await this.ask(A);try{yield*pt.answer(R),this.idle?.stop(),this.idle=pt}finally{this.idle!==pt&&pt.stop()}}close(){for(const A of[this.idle,...this.
asked.values()])A?.stop();this.idle=void 0,this.asked.clear()}}const T="refs/heads/",D=["main","master","trunk","develop"];async function k(mt,A){const R=`refs/remotes/${A??"origin"}/`,ct=await mt.run(
["for-each-ref","--format=%(refname) %(objectname) %(symref)","refs/heads",R]),pt={local:new Map,remote:new Map,remoteHead:void 0};for(const[,yt="",It="",Lt]of ct.matchAll(/^(\S+) (\S+) (\S*)$/gm))yt===
`${R}HEAD`?pt.remoteHead=Lt?.slice(R.length):yt.startsWith(R)?pt.remote.set(yt.slice(R.length),It):pt.local.set(yt.slice(T.length),It);return pt}function j({local:mt,remote:A,remoteHead:R}){return R||
(D.find(nt=>A.has(nt))??D.find(nt=>mt.has(nt)))}function N({local:mt}){return mt.size===1?[...mt.keys()][0]:void 0}var z=t(38321),Y=t(69892);function*ut(mt,A){let R=0;for(let nt=mt.indexOf(0);nt>=0;nt=
mt.indexOf(0,R)){const ct=mt.indexOf(" ",R),pt=nt+1+A/2;yield{mode:mt.toString("latin1",R,ct),name:mt.toString("utf8",ct+1,nt),id:mt.toString("hex",nt+1,pt)},R=pt}}const rt=/^(\d+) \w+ (\w+)\t(.*)$/s,
ht={4e4:"folder",12e4:"link",16e4:"submodule"};class et{constructor(A,R,nt,ct){this.commit=A,this.git=R,this.remote=nt,this.blobs=ct,this.trees=new Map}entryOf({mode:A,id:R}){return{kind:ht[Number(A)]??
"file",id:R,read:ct=>this.blobs.read(R,ct)}}async listTree(A,R){const nt=new Map,ct=A===""?"":`${A}/`,pt=["--literal-pathspecs","ls-tree","-z"];R&&pt.push("-r"),pt.push(this.commit),ct&&pt.push("--",ct);
for(const yt of await this.git.fields(pt,{env:await this.remote.env()})){const[,It="",Lt="",Ut]=rt.exec(yt)??[];Ut?.startsWith(ct)&&nt.set(Ut.slice(ct.length),this.entryOf({mode:It,id:Lt,name:Ut}))}return nt}async readFolder(A){
const R=new Map,nt=await this.entry(A);if(nt?.kind!=="folder")return R;const ct=await(0,z.buffer)(nt.read(A));for(const pt of ut(ct,nt.id.length))R.set(pt.name,this.entryOf(pt));return R}async readTree(A,R){
return(0,c._K)(A)?new Map:R||A===""?this.listTree(A,R):this.readFolder(A)}tree(A,{recursive:R}){const nt=`${R} ${A}`,ct=this.trees.get(nt)??this.readTree(A,R);return this.trees.set(nt,ct),ct}async entry(A){
const R=A.includes("/")?O.posix.dirname(A):"";return(await this.tree(R,{recursive:!1})).get(O.posix.basename(A))}async list(A,R){const nt=new Map;for(const[ct,pt]of await this.tree(A,{recursive:R>0})){
const yt=ct.split("/").slice(0,-1);yt.length<=R&&!yt.some(Y.J)&&nt.set(ct,pt)}return nt}}const K=40;function F(mt,A){return A?.kind==="file"?{kind:"file",path:mt,entry:A}:{kind:A?"folder":"missing",path:mt}}
async function I(mt){const A=[];for await(const R of mt)A.push(R);return Buffer.concat(A).toString()}class x{constructor(A,R){this.tree=A,this.root=R,this.targets=new Map}targetOf(A,R){const nt=this.targets.
get(A)??I(R.read(A));return this.targets.set(A,nt),nt}async step(A,R,nt){const ct=(0,c.Mf)(this.root,(0,O.resolve)(this.root,A,R));if(ct==="")return{kind:"folder",path:ct};if((0,c._K)(ct))return{kind:"\
outside",path:ct};const pt=await this.tree.entry(ct);if(pt?.kind!=="link")return F(ct,pt);if(nt.linksLeft===0)return{kind:"broken-link",path:ct};nt.linksLeft--;const yt=await this.targetOf(ct,pt),It=await this.
follow(O.posix.isAbsolute(yt)?"/":A,yt,nt);return It.kind==="file"||It.kind==="folder"?It:{kind:"broken-link",path:It.path}}async follow(A,R,nt){let ct=await this.step(A,".",nt);for(const pt of R.split(
"/")){if(ct.kind==="folder"||ct.kind==="outside"){ct=await this.step(ct.path,pt,nt);continue}ct={kind:ct.kind==="file"?"missing":ct.kind,path:O.posix.join(ct.path,pt)}}return ct}async destinationOf(A){
const R=await this.tree.entry(A);return R&&R.kind!=="link"?F(A,R):this.follow("",A,{linksLeft:K})}async has(A){return(await this.destinationOf(A)).kind==="file"}async contentId(A){const R=await this.destinationOf(
A);return R.kind==="file"?R.entry.id:""}async realPath(A){return(await this.destinationOf(A)).path}async isBehindBrokenLink(A){return(await this.destinationOf(A)).kind==="broken-link"}list(A,R){return(0,Y.
z)(this,A,R)}async kindBehind(A,R){try{return(await this.destinationOf(A)).kind}catch(nt){if(R||!(nt instanceof b.yo))throw nt;return"file"}}async listOwn(A,R){const nt={files:[],linkedFolders:[]},ct=await this.
destinationOf(A);if(ct.kind!=="folder")return nt;for(const[pt,yt]of await this.tree.list(ct.path,R)){if(yt.kind==="file"&&nt.files.push(pt),yt.kind!=="link")continue;const It=pt.split("/").length<=R,Lt=await this.
kindBehind(O.posix.join(ct.path,pt),It);Lt==="file"&&nt.files.push(pt),Lt==="folder"&&nt.linkedFolders.push(pt)}return nt}async*read(A){const R=await this.destinationOf(A);if(R.kind!=="file")throw new b.
yo("it leads to no file that git has","Commit the file that the link leads to, or check the link out.",{file:A});yield*R.entry.read(A)}}function H(mt,A){return O.posix.relative(`/${mt}`,`/${A}`)}class J{constructor(A,R){
this.own=A,this.submodules=R,this.innerTrees=new Map}async gitlinkAround(A){if(A===""||(0,c._K)(A))return;let R="";for(const nt of A.split("/")){R=O.posix.join(R,nt);const ct=await this.own.entry(R);if(ct?.
kind==="submodule")return{folder:R,commit:ct.id}}}treeOf(A){const R=this.innerTrees.get(A.folder)??this.submodules.holding(A).then(nt=>nt?.treeAt(A.commit));return this.innerTrees.set(A.folder,R),R}async entry(A){
const R=await this.own.entry(A);if(R?.kind==="submodule")return await this.treeOf({folder:A,commit:R.id})&&{...R,kind:"folder"};if(R||!A.includes("/"))return R;const nt=await this.gitlinkAround(O.posix.
dirname(A));return nt?(await this.treeOf(nt))?.entry(H(nt.folder,A)):void 0}async list(A,R){const nt=await this.gitlinkAround(A);if(nt)return(await this.treeOf(nt))?.list(H(nt.folder,A),R)??new Map;const ct=new Map;
for(const[pt,yt]of await this.own.list(A,R)){if(yt.kind!=="submodule"){ct.set(pt,yt);continue}const It=R-pt.split("/").length;if(It<0||(0,Y.J)(O.posix.basename(pt)))continue;const Lt=await this.treeOf(
{folder:O.posix.join(A,pt),commit:yt.id});for(const[Ut,Xt]of await Lt?.list("",It)??[])ct.set(`${pt}/${Ut}`,Xt)}return ct}}const W=32,Z=8,S=2**31;async function V(mt,A){return(await mt.run(["cat-file",
"commit",A])).split(`

`)[0]}async function U(mt,A){const R=await V(mt,A);return Array.from(R.matchAll(/^parent (\w+)$/gm),([,nt])=>nt)}async function Q(mt,A){return/^tree (\w+)$/m.exec(await V(mt,A))?.[1]??""}async function $(mt,A){
return Number(/^committer .* (\d+) \S+$/m.exec(await V(mt,A))?.[1]??0)}async function B(mt,A,R){const nt=`--max-count=${Math.min(R,S-1)}`,ct=["--encoding=UTF-8","--format=%cI %s%x00"];return(await mt.
fields(["rev-list","--first-parent",nt,...ct,A,"--"])).map(yt=>{const[,It="",Lt="",Ut=""]=/commit (\w+)\n(\S*) (.*)/s.exec(yt)??[];return{commit:It,date:Lt,subject:Ut}})}async function X(mt,A,R){const nt=await mt.
internalPath("shallow");if(!m.existsSync(nt))return[];const ct=new Set(m.readFileSync(nt,"utf8").split(`
`).filter(Boolean)),pt=R?[...A,`^${R}`]:A,yt=await mt.run(["rev-list",...pt,"--"]),It=[];for(const Lt of yt.split(`
`)){if(!ct.has(Lt))continue;(await U(mt,Lt)).length>0&&It.push(Lt)}return It}async function at(mt,A,R,nt){if(R===nt)return R;for(let ct=W;ct<S;ct*=Z){const pt=await mt.ask(["merge-base",R,nt]);if(pt===
R||pt===nt)return pt;const yt=await X(mt,[R,nt],pt);if(yt.length===0)return pt;if(!await A.fetch(yt,ct))break}throw new b.yo("the merge base is beyond this shallow clone, and more history could not be\
 fetched","Check out with `fetch-depth: 0`.")}const ft=4,it=4;async function*tt(mt,A,R,nt){yield nt;let ct=nt;for(let pt=ft;;pt*=it){const[yt]=await U(mt,ct);if(!yt)return;if(yield yt,!(await R.findLocally(
yt)||await A.fetch([yt],pt)))throw new b.yo("the baseline's history is beyond this shallow clone, and could not be fetched","Check out with `fetch-depth: 0`.");const Ut=(await mt.run(["rev-list","--fi\
rst-parent",`--max-count=${pt}`,yt,"--"])).trim().split(`
`);yield*Ut.slice(1),ct=Ut.at(-1)}}function lt(mt){return new b.yo(`git cannot read this checkout: ${mt}`,"Check that git is installed and that `git status` works, or give `baseline: none`.")}async function bt(mt){
const{ok:A,stderr:R}=await mt.attempt(["rev-parse","--git-dir"]);if(!A)throw lt((0,u.Uu)(R))}async function vt(mt,A,R){const[nt]=await Promise.all([R.findLocally("HEAD"),A.name()]).catch(async yt=>{throw await bt(
mt),yt});if(nt)return nt;await bt(mt);const ct=await mt.ask(["symbolic-ref","--quiet","HEAD"]);if(!(ct&&!await mt.ask(["rev-parse","--verify","--quiet",ct])))throw lt("`HEAD` names a commit that is mi\
ssing")}const St=/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g,kt={headStart:1,headCount:0,mergeStart:1,mergeCount:Number.POSITIVE_INFINITY},Wt=["--no-color","--no-ext-diff","--no-textconv","--\
text","--unified=0","--inter-hunk-context=0"];function Vt(mt,A){return A===0?mt+1:mt}function ee(mt){const[,A,R="1",nt,ct="1"]=mt;return{headStart:Vt(Number(A),Number(R)),headCount:Number(R),mergeStart:Vt(
Number(nt),Number(ct)),mergeCount:Number(ct)}}async function se(mt,A,R){if(A.status==="A")return[kt];const nt=await mt.run(["diff",...Wt,A.headBlob,A.mergeBlob],{env:R});return Array.from(nt.matchAll(
St),ee)}function*ne(mt){let A=0;for(;A<mt.length;){const[R="",nt="",ct=""]=mt.slice(A,A+3),[pt,yt,It="",Lt="",Ut=""]=R.split(" "),Xt=Ut.startsWith("R");yield{status:Ut,headPath:nt,mergePath:Xt?ct:nt,headBlob:It,
mergeBlob:Lt},A+=Xt?3:2}}function ae(mt,A){const R=mt.findLast(({mergeStart:pt})=>pt<=A);if(!R)return A;const nt=A-R.mergeStart;if(nt>=R.mergeCount)return R.headStart+R.headCount+(nt-R.mergeCount);if(R.
headCount!==0)return R.headStart+Math.min(nt,R.headCount-1)}async function ce(mt,A,R,nt){const ct=["diff-tree","-r","-z","--raw","--find-renames",A,"HEAD","--"],pt=await mt.fields(ct,{env:nt}),yt=new Map;
for(const It of ne(pt)){const{status:Lt,headPath:Ut,mergePath:Xt}=It;!R.has(Xt)||/\.(?:gz|xlsx)$/i.test(Xt)||Lt==="D"||yt.set(Xt,{headPath:Ut,hunks:await se(mt,It,nt)})}return It=>{const Lt=yt.get(It.
file);if(!Lt)return It;const Ut=It.line&&ae(Lt.hunks,It.line);return{file:Lt.headPath,line:Ut}}}const Zt=/not our ref|couldn't find remote ref|no such remote ref|unadvertised object/i,ue=["--quiet","-\
-no-tags","--no-write-fetch-head","--no-recurse-submodules","--refmap="],pe=7;function ge(mt,{stderr:A}){return new b.yo(`the baseline could not be fetched (${mt}): ${(0,u.Uu)(A)}`,"Check the network \
and that the job has `contents: read`, or check out with `fetch-depth: 0` so that nothing needs fetching.")}class we{constructor(A,R){this.git=A,this.credentials=R}async readName(){const R=(await this.
git.run(["remote"])).split(`
`).filter(Boolean);return R.includes("origin")?"origin":R[0]}name(){return this.knownName??=this.readName(),this.knownName}async buildEnv(){if(!this.credentials)return{};const{serverUrl:A,token:R}=this.
credentials,nt=`${new URL(A).origin}/`,ct=await this.git.ask(["config","--get-urlmatch","http.extraheader",nt]);if(ct&&/authorization:/i.test(ct))return{};const pt=Buffer.from(`x-access-token:${R}`).toString(
"base64"),yt=`'http.${nt}.extraheader=AUTHORIZATION: basic ${pt}'`,It=process.env.GIT_CONFIG_PARAMETERS;return{GIT_CONFIG_PARAMETERS:It?`${It} ${yt}`:yt}}env(){return this.knownEnv??=this.buildEnv(),this.
knownEnv}async call(A,R){const nt=await this.name();if(nt===void 0)return;const ct=[...A,"--",nt,...R],pt=await this.git.attempt(ct,{env:await this.env()});if((0,u.Um)(pt))throw(0,u.tv)(ct,pt);return pt}async fetch(A,R){
const ct=(await this.git.run(["rev-parse","--is-shallow-repository"])).trim()==="true",pt=["fetch",...ue];ct&&pt.push(`--depth=${R}`);const yt=await this.call(pt,A);if(!yt)return!1;if(yt.ok)return!0;if(Zt.
test(yt.stderr))return!1;throw ge(A[0]?.slice(0,pe)??"",yt)}async lookUp(A){const R=await this.call(["ls-remote"],A);if(!R)return;if(!R.ok)throw ge((0,M.aY)(A[0]??""),R);const nt=new Map;for(const ct of R.
stdout.split(`
`)){const[pt,yt]=ct.split("	");pt&&yt&&nt.set(yt,pt)}return A.map(ct=>nt.get(ct)).find(Boolean)}async defaultBranch(){const A=await this.call(["ls-remote","--symref"],["HEAD"]);if(A&&!A.ok)throw new b.
yo(`the remote could not be asked for its default branch: ${(0,u.Uu)(A.stderr)}`,"Check the network, or name a revision with `baseline`.");return A?.stdout.match(/^ref: refs\/heads\/(.+)\tHEAD$/m)?.[1]}}
const Oe=[...(0,u.H9)(["core.splitIndex=false","core.ignoreStat=false"]),"update-index","-z","--index-info"],Me=["diff-index","-z","--name-status","--find-renames=30%","--diff-filter=R"],Fe=["diff-ind\
ex","-z","--name-only","--no-renames","--diff-filter=D"],Pe=3;async function fe(mt){const{git:A,commit:R,paths:nt,temporaryFolder:ct}=mt,pt=ct.createFolder();try{const yt=await A.internalPath("index"),
It=O.join(pt,"index");m.existsSync(yt)&&ct.writing(()=>m.copyFileSync(yt,It));const Lt={...mt.env,GIT_INDEX_FILE:It},Xt=nt.filter(Jt=>!(0,c._K)(Jt)&&(0,c._N)(O.join(A.directory,Jt))).map(Jt=>`100644 ${R}\
	${Jt}`);await A.run(Oe,{env:Lt,input:(0,u.nb)(Xt)});const te=await A.fields([...Me,R,"--"],{env:Lt}),me=new Map;for(let Jt=0;Jt<te.length;Jt+=Pe){const[oe,le="",Ue=""]=te.slice(Jt,Jt+Pe);me.set(Ue,le)}
return me}finally{m.rmSync(pt,{recursive:!0,force:!0})}}function He(mt){const A=new Map;for(const R of mt){const nt=O.basename(R);A.set(nt,A.has(nt)?void 0:R)}return A}function xe(mt,A,R){return mt.fields(
[...Fe,A,"--"],{env:R})}async function qt(mt){const{git:A,commit:R,paths:nt,env:ct}=mt,pt=new Map;if(nt.length===0)return pt;const yt=await xe(A,R,ct);if(yt.length===0)return pt;const It=await fe(mt),
Lt=new Set(It.values()),Ut=He(yt.filter(Xt=>!Lt.has(Xt)));for(const Xt of nt){const te=It.get(Xt)??Ut.get(O.basename(Xt));te&&pt.set(Xt,{path:te,isGuess:!It.has(Xt)})}return pt}const Re=/^(?:[\da-f]{40}|[\da-f]{64})$/i,
Ge=/^(.+)([~^])(\d*)$/,ze=/transport '.*' not allowed|from promisor remote/;class Ve{constructor(A,R){this.git=A,this.remote=R}async findLocally(A){if(A.startsWith("-"))return;const R=["rev-parse","--\
verify","--quiet",`${A}^{commit}`],nt=await this.git.attempt(R,{env:{GIT_ALLOW_PROTOCOL:""}});if(nt.ok)return nt.stdout.trim();if(!((0,u.GV)(nt)||ze.test(nt.stderr)))throw(0,u.tv)(R,nt)}async nthParent(A,R){
const nt=await this.obtain(A);return nt&&this.obtainParent(nt,R-1)}async nthAncestor(A,R){let nt=await this.obtain(A);for(let ct=0;nt&&ct<R;ct++)nt=await this.obtainParent(nt,0);return nt}async obtainParent(A,R){
const ct=(await U(this.git,A))[R];return ct&&this.obtain(ct)}async obtainRemoteRef(A){const R=await this.remote.name()??"origin",nt=`${R}/`,ct=A.startsWith(nt)?A.slice(nt.length):A,pt=await this.findLocally(
`refs/remotes/${R}/${ct}`)??await this.remote.lookUp([`refs/heads/${ct}`,`refs/tags/${ct}`,ct]);return pt&&this.obtain(pt)}async obtain(A){const R=await this.findLocally(A);if(R)return R;if(Re.test(A))
return await this.remote.fetch([A],1)?this.findLocally(A):void 0;const[,nt,ct,pt]=Ge.exec(A)??[];if(!nt)return this.obtainRemoteRef(A);const yt=Number(pt||1);return ct==="~"?this.nthAncestor(nt,yt):this.
nthParent(nt,yt)}}async function Le(mt){const A=(await mt.run(["rev-parse","--symbolic-full-name","HEAD"])).trim();return/^refs\/heads\/(.+)/.exec(A)?.[1]}async function de(mt,A,R,nt){const ct=["grep",
"-z","--files-with-matches","--fixed-strings","--all-match","--no-color"],pt=R.flatMap(Ut=>["-e",Ut]),yt=[":(icase)*.yml",":(icase)*.yaml"],It=[...ct,...pt,A,"--",...yt],Lt=await mt.attempt(It,{env:nt});
if(!Lt.ok&&!(0,u.GV)(Lt))throw(0,u.tv)(It,Lt);return Lt.stdout.split("\0").slice(0,-1).map(Ut=>Ut.slice(`${A}:`.length))}const Te=/^(\S) (\d+) (\w+) \d\t(.*)$/s,Ye="S",Je="120000",$e="160000";async function he(mt,A){
const R={files:new Set,submodules:[],skipped:new Map};for(const nt of await mt.fields(["ls-files","-z","-t","--stage"],{env:A})){const[,ct,pt,yt="",It=""]=Te.exec(nt)??[];if(pt===$e){R.submodules.push(
It);continue}R.files.add(It),ct===Ye&&R.skipped.set(It,{id:yt,isLink:pt===Je})}return R}const Qe=7;function Be(mt,A){return A.startsWith(`${mt}/`)}function Ae({folder:mt,commit:A},R,nt){const ct=A.slice(
0,Qe);return new b.yo(`an earlier commit has the submodule ${(0,M.aY)(mt)} at ${ct}, ${R}`,nt)}class Se{constructor(A,R,nt){this.git=A,this.index=R,this.open=nt,this.opened=new Map}checkedOut(A){if(!(0,c.
_N)(O.join(this.git.directory,A,".git")))return;const R=this.opened.get(A)??this.open(this.git.inSubmodule(A));return this.opened.set(A,R),R}async folders(){return(await this.index()).submodules}async sort(A){
const{submodules:R}=await this.index(),nt=A.filter(pt=>!R.some(yt=>Be(yt,pt))),ct=[];for(const pt of R){const yt=A.filter(Lt=>Be(pt,Lt)),It=yt.length>0?this.checkedOut(pt):void 0;It&&ct.push({folder:pt,
repository:It,paths:yt.map(Lt=>Lt.slice(pt.length+1))})}return{own:nt,inner:ct}}async holding(A){const R=this.checkedOut(A.folder);if(!R){const{submodules:nt}=await this.index();if(nt.includes(A.folder))
return;throw Ae(A,"and it is no longer there, so its files cannot be compared","Keep the submodule until no pattern reaches it, or give `baseline: none` for this change.")}if(await R.obtain(A.commit))
return R;throw Ae(A,"which is not in its clone and could not be fetched","Push that commit to the submodule's remote, or give `baseline: none`.")}close(){for(const A of this.opened.values())A.close()}}
function je(mt,A){const R=O.resolve(mt.directory,A);return(0,c._N)(R)?(0,c.qL)(mt.directory,A):A}function Xe(mt,A){const R=A.split("/");return R.map((ct,pt)=>R.slice(0,pt+1).join("/")).find(ct=>m.lstatSync(
O.resolve(mt.directory,ct)).isSymbolicLink())}async function Ze(mt,A){if(A.length===0)return new Set;const R=["check-ignore","-z","--stdin"],nt=(0,u.nb)(A.map(pt=>`./${pt}`)),ct=await mt.attempt(R,{input:nt});
if(!ct.ok&&!(0,u.GV)(ct))throw(0,u.tv)(R,ct);return new Set(ct.stdout.split("\0").map(pt=>pt.slice(2)))}function Ce(mt){return`"${mt.replace(/["\\]/g,"\\$&").replaceAll(`
`,"\\n")}"`}async function be(mt,A){if(A.length===0)return new Map;const R=A.map(pt=>`${Ce(pt)}
`).join(""),ct=(await mt.run(["hash-object","--stdin-paths"],{input:R})).split(`
`);return new Map(A.map((pt,yt)=>[pt,ct[yt]]))}class Ie{constructor(A,R,nt,ct){this.git=A,this.remote=R,this.inJob=nt,this.submodules=new Se(A,()=>this.index(),ct)}index(){return this.knownIndex??=this.
remote.env().then(A=>he(this.git,A)),this.knownIndex}leftOut(){const A=R=>!(0,c._N)(O.join(this.git.directory,R));return this.knownLeftOut??=this.index().then(({skipped:R})=>new Map([...R].filter(([nt])=>A(
nt)))),this.knownLeftOut}async hash(A){const R=A.map(ct=>{const pt=je(this.git,ct);return{file:ct,real:(0,c._K)(pt)?ct:pt}}),nt=await this.hashInPlace(R.map(({real:ct})=>ct));return new Map(R.map(({file:ct,
real:pt})=>[ct,nt.get(pt)]))}async hashInPlace(A){const R=new Map;for(const{folder:ct,repository:pt,paths:yt}of(await this.submodules.sort(A)).inner)for(const[It,Lt]of await pt.contentIds(yt))R.set(`${ct}\
/${It}`,Lt);const nt=A.filter(ct=>!R.has(ct));return new Map([...R,...await be(this.git,nt)])}async trackedHere(A){const{files:R}=await this.index();if(this.inJob)return A.filter(pt=>R.has(pt));const nt=A.
filter(pt=>!R.has(pt)),ct=await Ze(this.git,nt);return A.filter(pt=>!ct.has(pt))}async tracked(A){const{own:R,inner:nt}=await this.submodules.sort(A.filter(pt=>!(0,c._K)(pt))),ct=[await this.trackedHere(
R)];for(const{folder:pt,repository:yt,paths:It}of nt){const Lt=await yt.tracked(It);ct.push(Lt.map(Ut=>`${pt}/${Ut}`))}return ct.flat()}partsOf(A){const R=je(this.git,A),nt=R===A?void 0:Xe(this.git,A);
return nt===void 0?[A]:[nt,R]}async untracked(A){const R=A.map(ct=>this.partsOf(ct)),nt=new Set(await this.tracked([...new Set(R.flat())]));return A.filter((ct,pt)=>R[pt]?.some(yt=>!nt.has(yt)))}}const Ne=2;
class ye{constructor(A,R,nt,ct){this.git=A,this.inJob=R,this.temporaryFolder=ct,this.trees=new Map,this.commits=new Map,this.remote=new we(A,nt),this.revisions=new Ve(A,this.remote),this.blobs=new E(A,
this.remote);const pt=yt=>new ye(yt,R,nt,ct);this.working=new Ie(A,this.remote,R,pt)}head(){return this.knownHead??=vt(this.git,this.remote,this.revisions),this.knownHead}parentsOf(A){return U(this.git,
A)}firstParents(A){return tt(this.git,this.remote,this.revisions,A)}log(A,R){return B(this.git,A,R)}treeOf(A){return Q(this.git,A)}timeOf(A){return $(this.git,A)}store(){return this.knownStore??=t.e(962).
then(t.bind(t,93167)).then(({GitStore:A})=>new A(this.git,this.remote,this.revisions,this.blobs)),this.knownStore}obtain(A){return this.revisions.obtain(A)}branches(){return this.knownBranches??=this.
remote.name().then(A=>k(this.git,A)),this.knownBranches}async tipOf(A){const{local:R,remote:nt}=await this.branches(),ct=nt.get(A)??R.get(A);if(ct&&!this.inJob)return ct;const pt=await this.remote.lookUp(
[`refs/heads/${A}`]).catch(yt=>{if(!ct)throw yt});return pt?this.obtain(pt):ct}async defaultBranch(){const A=await this.branches();return j(A)??await this.remote.defaultBranch()??N(A)}branch(){return Le(
this.git)}async deletedSince(A){const R=[await xe(this.git,A,await this.remote.env())];for(const nt of await this.working.submodules.folders()){const ct=await this.submoduleAt(A,nt),pt=await ct?.repository.
deletedSince(ct.commit)??[];R.push(pt.map(yt=>`${nt}/${yt}`))}return R.flat()}async yamlFilesWith(A,R){return de(this.git,A,R,await this.remote.env())}mergeBase(A,R){return at(this.git,this.remote,A,R)}treeAt(A){
const R=this.trees.get(A);if(R)return R;const nt=new et(A,this.git,this.remote,this.blobs),ct=new J(nt,this.working.submodules);return this.trees.set(A,ct),ct}filesAt(A){const nt=this.commits.get(A)??
new x(this.treeAt(A),this.git.directory);return this.commits.set(A,nt),nt}forget(A){this.trees.delete(A),this.commits.delete(A)}async submoduleAt(A,R){const nt=await this.treeAt(A).gitlinkAround(R);if(nt?.
folder!==R)return;const ct=await this.working.submodules.holding(nt);return ct&&{repository:ct,commit:nt.commit}}async formerPaths(A,R){if(R.length===0)return new Map;const{git:nt,temporaryFolder:ct}=this,
{own:pt,inner:yt}=await this.working.submodules.sort(R),It=await this.remote.env(),Lt=await qt({git:nt,commit:A,paths:pt,env:It,temporaryFolder:ct});for(const{folder:Ut,paths:Xt}of yt){const te=await this.
submoduleAt(A,Ut),me=await te?.repository.formerPaths(te.commit,Xt)??[];for(const[Jt,oe]of me)Lt.set(`${Ut}/${Jt}`,{...oe,path:`${Ut}/${oe.path}`})}return Lt}async leftOutId(A){const R=(await this.working.
leftOut()).get(A);return R?.isLink?this.filesAt("HEAD").contentId(A):R?.id}async readLeftOut(A){const R=(await this.working.leftOut()).get(A);if(R)return R.isLink?this.filesAt("HEAD").read(A):this.blobs.
read(R.id,A)}async workingIds(A){const R=new Map;for(const ct of A){const pt=await this.leftOutId(ct);pt!==void 0&&R.set(ct,pt)}const nt=await this.working.hash(A.filter(ct=>!R.has(ct)));return new Map(
[...R,...nt])}async contentIds(A,R){if(R===void 0)return this.workingIds(A);const nt=new Map;for(const ct of A)nt.set(ct,await this.filesAt(R).contentId(ct));return nt}async areUnchanged(A,R){const nt=await this.
contentIds(A,R),ct=yt=>A.every(It=>yt.get(It)===nt.get(It)),pt=await this.head()??R;return ct(await this.contentIds(A,pt))?ct(await this.contentIds(A)):!1}async readAhead(A,R){const nt=Lt=>(0,c._N)((0,O.
join)(this.git.directory,Lt))?.size??0,ct=A.filter(Lt=>nt(Lt)>=c.fW);if(ct.length===0)return;const pt=await this.contentIds(ct,await this.head()??R),yt=await this.contentIds(ct,R);for(const[Lt,Ut]of yt)
Ut===pt.get(Lt)&&this.blobs.expectOnDisk(Ut,Lt);const It=[...yt].filter(([Lt,Ut])=>Ut&&Ut!==pt.get(Lt));for(const[,Lt]of It.slice(0,Ne))await this.blobs.readAhead(Lt)}isBehindBrokenLink(A,R){return this.
filesAt(A).isBehindBrokenLink(R)}tracked(A){return this.working.tracked(A)}async untracked(A,R){if(A.length===0)return[];if(!await this.head().then(()=>!0,()=>!1))return[];const ct=new Set(await this.
working.untracked(A));if(R===void 0)return[...ct];for(const pt of A)await this.isBehindBrokenLink(R,pt)&&ct.add(pt);return[...ct]}async linesOf(A,R){if(!await this.obtain(A))throw new Error(`the serve\
r does not have ${A}`);return ce(this.git,A,R,await this.remote.env())}close(){this.blobs.close(),this.working.submodules.close()}}function De(mt){const A=O.join(mt,".git");if(!(0,c._N)(A)?.isFile())return A;
const R=m.readFileSync(A,"utf8").replace("gitdir:","").trim();return O.resolve(mt,R)}function dt(mt){return(0,c._N)(O.join(De(mt),"info","sparse-checkout"))!==void 0}class gt{constructor(A,R){this.onDisk=
A,this.repository=R}leftOut(){return this.repository.working.leftOut().catch(A=>{throw new b.yo(`the files outside this sparse checkout cannot be listed: ${(0,b.Yl)(A).problem}`,"Check that git is ins\
talled and that `git status` works, or check every file out.")})}async has(A){return await this.onDisk.has(A)||(await this.leftOut()).has(A)}async list(A,R){const nt=await this.onDisk.list(A,R),ct=A===
""?"":`${A}/`;for(const pt of(await this.leftOut()).keys()){if(!pt.startsWith(ct))continue;const yt=pt.slice(ct.length),It=yt.split("/").slice(0,-1);It.length<=R&&!It.some(Y.J)&&nt.push(yt)}return nt}async realPath(A){
return await this.onDisk.has(A)?this.onDisk.realPath(A):A}async*read(A){yield*(await this.onDisk.has(A)?void 0:await this.repository.readLeftOut(A))??this.onDisk.read(A)}}var Et=t(48161);const Ot=2,Mt=[
"--max-inlined-bytecode-size=80","--max-inlined-bytecode-size-cumulative=150","--no-turbo-loop-peeling"];function At(){(0,Et.availableParallelism)()>Ot||(0,v.w)("node:v8").setFlagsFromString(Mt.join("\
 "))}var Ct=t(95312),$t=t(72613),Rt=t(3180);function Bt(mt){for(let A=mt;;A=O.dirname(A)){if((0,c._N)(O.join(A,".git")))return m.realpathSync(A);if(A===O.dirname(A))return}}function Nt(mt){return new b.
yo("this module cannot be run, since the sparse checkout leaves it out","Add its folder to `sparse-checkout`.",{file:mt})}function Kt(mt){return new b.yo(`the grader runs in ${(0,M.aY)(mt)}, and there\
 is no such folder`,"Check it out, or mend the path.")}async function zt(mt,A){const R=mt["working-directory"]??".",nt=O.resolve(A.start,R);if(!(0,c._N)(nt)?.isDirectory())throw new b.yo(`\`working-dir\
ectory\`: there is no folder ${(0,M.aY)(R)}`,"Mend the path, or check the repository out first.");const ct=m.realpathSync(nt),pt=Bt(ct)??Bt(O.resolve(ct,mt.cases?.[0]??".")),yt=pt??m.realpathSync(A.start),
{inJob:It,temporaryFolder:Lt=new e.W,modules:Ut=new Rt.n}=A,{commands:Xt=new $t.Q}=A,te=pt?new ye(new u.TU(pt,It),It,A.credentials,Lt):void 0,me=new c.aW(yt,A.ownsProcess?At:void 0);return{root:yt,directory:ct,
files:te&&dt(yt)?new gt(me,te):me,repository:te,async openStore(Jt){if(Jt==="git")return te.store();const{FolderStore:oe}=await t.e(962).then(t.bind(t,40845));return new oe(yt,Jt.folder)},progress:A.progress,
createBlobStore:Jt=>new s(Lt,Jt),identityOf(Jt){const oe=O.resolve(yt,Jt),le=m.statSync(oe,{bigint:!0,throwIfNoEntry:!1});return le?`${le.dev} ${le.ino}`:oe},resolve:(...Jt)=>(0,c.Mf)(yt,O.resolve(ct,
...Jt)),async loadModule(Jt){if(!await me.has(Jt))throw Nt(Jt);return Ut.load(O.resolve(yt,Jt))},openCommand(Jt,oe){const le=O.resolve(yt,oe);if(!(0,c._N)(le)?.isDirectory())throw Kt(oe);return Xt.open(
Jt,le)},hushPrograms(){Ut.hush(),Xt.hush()},async loadTaskTools(){const{taskTools:Jt}=await Promise.all([t.e(843),t.e(919)]).then(t.bind(t,94216));return Jt(yt,A.ownsProcess??!1)},close(){return te?.close(),
(0,Ct.X)([Ut.close(),Xt.close()])}}}}),95312:(function(C,P,t){t.d(P,{X:()=>m});async function m(O){await Promise.allSettled(O),await Promise.all(O)}}),91859:(function(C,P,t){t.d(P,{f:()=>y});var m=t(36464);
const O=2,M=500;function b(_){return new Promise(f=>_.write("",f))}async function y(_,f){let p=!1;const o=r=>{process.exitCode=O,!p&&(p=!0,f(r))};process.exitCode=O,process.on("uncaughtException",r=>{
o(r),process.exit()}),process.stdout.on("error",r=>{r.code==="EPIPE"||r.code==="ECONNRESET"||o((0,m.z)(r,{what:"standard output",otherwise:"send it elsewhere"}))}),process.stderr.on("error",()=>{});try{
const r=await _();p||(process.exitCode=r)}catch(r){o(r)}await Promise.all([b(process.stdout),b(process.stderr)]),setTimeout(()=>process.exit(),M).unref()}}),49537:(function(C,P,t){t.d(P,{p:()=>M});var m=t(
71793);const O=1e3;function M(){setTimeout(()=>{(0,m.w)("node:v8").setFlagsFromString("--no-allocation-site-pretenuring")},O).unref()}}),57660:(function(C,P,t){t.d(P,{p:()=>n,W:()=>i});var m=t(21628),
O=t(35590),M=t(56566);function b(a,s,e){let c="";const u=()=>{c&&e(c),c=""};a.setEncoding("utf8"),a.on("data",v=>{const d=v.split(`
`);d[0]=c+d[0],c=d.pop();for(const h of d)e(h);c.length>s&&u()}),a.on("close",u)}var y=t(2040);const _=["stdout","stderr"],f=2**27,p=1e4,o=2**16,r=250;class i extends O.J{}class n{constructor(s){this.
unread=[],this.stderrTail="";const e=Math.max(2,s.questions,s.answers)+1;this.child=(0,y.Oh)({...s,pipes:e}),this.closed=this.watchForEnd();for(const c of this.child.stdio)c?.on("error",()=>{});this.questions=
this.child.stdio[s.questions],this.readOutput(s),s.input!==void 0&&this.child.stdin?.end(s.input)}readOutput(s){const e=this.child.stdio[s.answers];b(e,f,c=>{this.unread.length<p&&this.unread.push(c),
this.wake?.()});for(const c of _){const u=this.child[c];u!==e&&b(u,o,v=>s.show?.(c,v))}this.child.stderr?.on("data",c=>{this.stderrTail=(0,m.RT)(this.stderrTail+c,s.stderrKept??r)})}async watchForEnd(){
this.ending=await(0,y.z6)(this.child),this.wake?.()}waitForNews(s){return new Promise(e=>{const c=setTimeout(e,s*1e3);this.wake=()=>{clearTimeout(c),e()}})}get hasUnread(){return this.unread.length>0}get hasEnded(){
return this.ending!==void 0}get exitCode(){return this.child.exitCode}get endOfStderr(){return this.stderrTail.trim()||void 0}async waitForLine(s){!this.hasUnread&&!this.hasEnded&&await this.waitForNews(
s)}async ask(s,e){this.questions.write(`${s}
`),await this.waitForLine(e);const c=this.unread.shift();if(c!==void 0)return c;throw this.ending?new O.J(this.ending,this.endOfStderr):new i(`did not answer in ${(0,M.hS)(e,"second")}`,this.endOfStderr)}async stop(s){
this.questions.end();const e=setTimeout(()=>this.child.kill("SIGKILL"),s*1e3),c=setInterval(()=>{},y.sc);return await this.closed,clearTimeout(e),clearInterval(c),this.unread}}}),65802:(function(C,P,t){
t.d(P,{IH:()=>r,Uv:()=>o,W$:()=>f,Xw:()=>p,lF:()=>_});var m=t(73136),O=t(71793),M=t(35590);const b=3,y=4;function _(n){return(0,O.w)("node:v8").serialize(n).toString("base64")}function f(n){return{url:(0,m.
pathToFileURL)(n).href,argv:process.argv}}function p(n){try{return(0,O.w)("node:v8").deserialize(Buffer.from(n,"base64"))}catch{return{crashed:`It wrote to file descriptor ${b}, which is not its own.`}}}
function o(n){const a=p(n);if("crashed"in a)throw new M.J("crashed",a.crashed);return a}function r(n){const a={questions:y,answers:b};return{command:process.execPath,args:["-"],input:i,...a,show:n}}const i=String.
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

  const input = new Socket({ fd: ${y}, writable: false });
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
})();`}),16151:(function(C,P,t){t.d(P,{Y:()=>M});var m=t(54105);const O=/^([^!-~]*):(?=:)/,M=(b,y)=>{const _=y.split("\r").map(f=>(0,m.s)(f).replace(O,"$1:\\"));process[b].write(`${_.join("\r")}
`)}}),2040:(function(C,P,t){t.d(P,{Oh:()=>o,sc:()=>M,z6:()=>r});var m=t(71793);const O=["INPUT_GITHUB-TOKEN","ACTIONS_RUNTIME_TOKEN","INPUT_CHECKS"],M=500,b=process.platform!=="win32";function y(){const i=Object.
entries(process.env);return Object.fromEntries(i.filter(([n])=>!O.includes(n.toUpperCase())))}function _(i){i.unref();for(const n of i.stdio??[])n?.unref()}function f(i){const n=`read line; kill -s KI\
LL -- -${i}`,a=(0,m.w)("node:child_process").spawn("/bin/sh",["-c",n],{detached:!0,stdio:["pipe","ignore","ignore"],env:{}});return a.on("error",()=>{}),_(a),a}function p(i){try{process.kill(-i,"SIGKI\
LL")}catch{}}function o(i){const{command:n,args:a,isShellLine:s=!1,directory:e,variables:c,pipes:u}=i,v=(0,m.w)("node:child_process").spawn(n,a,{detached:b,stdio:Array(u).fill("pipe"),shell:s,cwd:e,env:{
...c,...y()}});_(v);const d=b?v.pid:void 0;if(d!==void 0){const h=f(d);v.once("exit",()=>{p(d),h.kill("SIGKILL")})}return v}function r(i){const n=()=>{for(const a of i.stdio)a?.destroy()};return i.once(
"exit",()=>setTimeout(n,M).unref()),new Promise(a=>{i.on("error",s=>a(`could not be started (${s.message})`)),i.once("close",(s,e)=>a(e?`was ended by ${e}`:`exited with code ${s}`))})}}),56344:(function(C,P,t){
t.d(P,{DT:()=>p,Hd:()=>f,Xv:()=>_,ke:()=>o});var m=t(21628),O=t(56566);const M=700,b=100,y=80,_="\r\x1B[K";function f(r){return!!r.isTTY&&process.env.TERM!=="dumb"}function p({columns:r}){return(r||y)-
1}class o{constructor(i){this.terminal=i,this.nextDrawAt=Date.now()+M,this.records=0,this.isShown=!1}advance(i,n){if(this.records+=n,Date.now()<this.nextDrawAt)return;this.nextDrawAt=Date.now()+b,this.
isShown=!0;const a=`Graded ${(0,O.vP)(this.records)} records: ${i}`;this.terminal.write(_+(0,m.RK)(a,p(this.terminal)))}clear(){this.isShown&&this.terminal.write(_),this.isShown=!1}}}),75749:(function(C,P,t){
t.d(P,{D:()=>y,b:()=>b});var m=t(35590),O=t(56566),M=t(57660);const b={loadSeconds:60,answerSeconds:60,secondLineSeconds:.02,exitSeconds:2,mostFailures:3};class y{constructor(f,p,o){this.spec=f,this.limits=
p,this.prepare=o,this.failures=[],this.lastTurn=Promise.resolve()}inTurn(f){const p=this.lastTurn.then(f);return this.lastTurn=p.catch(()=>{}),p}refuseIfGivenUp(){const f=this.failures.at(-1);if(!f||this.
failures.length<this.limits.mostFailures)return;const o=`was not started again after ${(0,O.hS)(this.failures.length,"failure")}. The last time, it ${f.problem}`;throw new m.J(o,f.detail,f.hint)}async use(f){
this.refuseIfGivenUp();try{return this.running||(this.running=new M.p(this.spec),await this.prepare(this.running)),await f(this.running)}catch(p){throw p instanceof m.J&&this.failures.push(p),await this.
stopRunning(0),p}}async stopRunning(f){const p=this.running;return this.running=void 0,await p?.stop(f)??[]}run(f){return this.inTurn(()=>this.use(f))}start(){return this.run(async()=>{})}ask(f,p){const{
answerSeconds:o}=this.limits;return this.run(async r=>p(await r.ask(f,o)))}stop(){return this.inTurn(()=>this.stopRunning(this.limits.exitSeconds))}}}),72613:(function(C,P,t){t.d(P,{Q:()=>T});var m=t(
95312),O=t(75749),M=t(21628),b=t(40136),y=t(35590),_=t(4424),f=t(5862),p=t(1766);const o=/[^ -~]+/g,r=/^\ufeff/;function i(D){return(0,f.xn)((0,f.As)(D)).replace(o,M.FI)}function n(D){const k=(0,_.q)(
D.replace(r,""),"record");if(!k.ok||k.repeatedKey!==void 0)return;const{value:j}=k;return(0,p.Gv)(j)&&(0,p.Dc)(j,"pass")!==void 0?j:void 0}function a(D,k){const j=(0,p.Dc)(D,"id");return j===void 0||k===
void 0?!0:((0,p.Et)(j)?(0,p.$4)(j):j)===k}const s=80,e='Write exactly one line to standard output for each line read, such as `{"pass": true}`, and all else to standard error.',c="Answer each line bef\
ore reading the next, end the verdict with a line break, and flush standard output: in Python, `print(json.dumps(verdict), flush=True)`.",u="It is started once, so it must answer each line until its i\
nput ends.",v="Check that the program in `run` is installed and may be executed. Paths are relative to the working directory.",d={0:u,126:v,127:v};class h{constructor(k,j,N){this.program=k,this.commandLine=
j,this.limits=N,this.hasTakenVerdict=!1,this.slowestSeconds=0,this.isOver=!1}async nextLine(k){const{program:j,limits:N}=this,z=performance.now();try{const Y=await j.ask(i(k),N.answerSeconds);return this.
slowestSeconds=Math.max(this.slowestSeconds,(performance.now()-z)/1e3),Y}catch(Y){if(!(Y instanceof y.J))throw Y;this.isOver=!0;const ut=j.hasEnded?d[j.exitCode??-1]:c;throw new y.J(Y.problem,Y.detail,
ut)}}remainingLines(){return this.isOver=!0,this.program.stop(this.limits.exitSeconds+2*this.slowestSeconds)}refuseSurplus(k,j){if(!(!this.hasTakenVerdict||k.filter(n).length<=j))throw new b.yo(`${(0,M.
aY)(this.commandLine,s)} wrote more verdicts than it was given cases, so it is not known which is for which`,e)}async failure(k){const j=[...k,...await this.remainingLines()];this.refuseSurplus(j,k.length);
const N=j.find(Y=>!n(Y)),z=Y=>new y.J(Y,this.program.endOfStderr,e);return N?.trim()===""?z("wrote an empty line, which is not a verdict"):N?z(`wrote ${(0,M.aY)(N,s)}, which is not a verdict`):j.length>
1?z("wrote more than one verdict"):z(`wrote ${(0,M.aY)(j.join(),s)}, whose \`id\` is not this case's`)}async ask(k){const{program:j}=this;if(j.hasUnread)throw await this.failure([]);const N=await this.
nextLine(k);this.hasTakenVerdict||await j.waitForLine(this.limits.secondLineSeconds);const z=n(N);if(!(z&&!j.hasUnread&&a(z,k.id)))throw await this.failure([N]);return this.hasTakenVerdict=!0,z}async finish(){
this.isOver||this.refuseSurplus(await this.remainingLines(),0)}}const l=0,w=1,g={PYTHONUNBUFFERED:"1"};class E{constructor(k,j){this.supervisor=new O.D(k,j,async N=>{this.exchange=new h(N,k.command,j)})}ask(k){
return this.supervisor.run(()=>this.exchange.ask(k))}async stop(){await this.exchange?.finish()}}class T{constructor(k,j){this.show=k,this.processes=new Map,this.limits={...O.b,...j}}open(k,j){const N=JSON.
stringify([k,j]),z={command:k,args:[],isShellLine:!0,directory:j,variables:g,questions:l,answers:w,show:(ut,rt)=>this.show?.(ut,rt)},Y=this.processes.get(N)??new E(z,this.limits);return this.processes.
set(N,Y),Y}hush(){this.show=void 0}close(){return(0,m.X)(Array.from(this.processes.values(),k=>k.stop()))}}}),3180:(function(C,P,t){t.d(P,{n:()=>p});var m=t(76760),O=t(21628),M=t(40136),b=t(35590),y=t(
65802),_=t(75749);class f{constructor(r,i,n){this.file=r,this.limits=i,this.supervisor=new _.D((0,y.IH)(n),i,a=>this.importInto(a))}async importInto(r){const i=(0,y.lF)((0,y.W$)(this.file)),n=(0,y.Uv)(
await r.ask(i,this.limits.loadSeconds));if("threw"in n)throw new b.J("threw",n.threw);this.exportsFunction=n.returned===!0}async load(){return this.exportsFunction===void 0&&await this.supervisor.start(),
this.exportsFunction?this:void 0}call(r,i){return this.supervisor.ask((0,y.lF)({argument:r,keys:i}),y.Uv)}async stop(r){const n=(await this.supervisor.stop()).map(y.Xw).find(s=>"crashed"in s);if(!n)return;
const a=r?"":`: ${(0,O.aY)(n.crashed)}`;return new M.yo(`${(0,O.aY)((0,m.basename)(this.file))} threw an error outside any case${a}`,"Have the module return or throw, and await all that it starts.")}}
class p{constructor(r,i){this.show=r,this.processes=new Map,this.isHushed=!1,this.limits={..._.b,...i}}load(r){const i=this.processes.get(r)??new f(r,this.limits,(n,a)=>this.show?.(n,a));return this.processes.
set(r,i),i.load()}hush(){this.show=void 0,this.isHushed=!0}async close(){const i=(await Promise.all(Array.from(this.processes.values(),n=>n.stop(this.isHushed)))).find(Boolean);if(i)throw i}}}),73248:(function(C,P,t){
t.d(P,{Fq:()=>o,S$:()=>y,VO:()=>b,ap:()=>p,nI:()=>M,uA:()=>_});var m=t(1766);function O(r,i,n){let a=0,s=i.length;for(;i[a]==="0";)a++;if(a===s)return{sign:0,digits:"",exponent:0n};for(;i[s-1]==="0";)
s--;return{sign:r,digits:i.slice(a,s),exponent:n+BigInt(i.length-s)}}function M(r){const i=(0,m.$4)(r),n=i.startsWith("-"),a=n?i.slice(1):i,[s="",e="0"]=a.split(/e/i),[c="",u=""]=s.split("."),v=BigInt(
e)-BigInt(u.length);return O(n?-1:1,c+u,v)}function b(r){return r.exponent+BigInt(r.digits.length)}function y(r,i){if(typeof r=="number"&&typeof i=="number")return Math.sign(r-i);const n=M(r),a=M(i);return n.
sign!==a.sign?Math.sign(n.sign-a.sign):b(n)!==b(a)?b(n)>b(a)?n.sign:-n.sign:n.digits===a.digits?0:n.digits>a.digits?n.sign:-n.sign}function _(r){if(typeof r=="number")return String(r);const i=Number(r.
text);if(Number.isFinite(i)&&y(r,i)===0)return String(i);const{sign:n,digits:a,exponent:s}=M(r);return`${n<0?"-":""}${a}e${s}`}const f=1000n;function p(r){if(Number.isSafeInteger(r))return String(r);const{
sign:i,digits:n,exponent:a}=M(r);if(a<0n||a>f)return;if(i===0)return"0";const s="0".repeat(Number(a));return`${i<0?"-":""}${n}${s}`}function o(r){return typeof r=="number"?Number.isInteger(r):M(r).exponent>=
0n}}),44139:(function(C,P,t){t.d(P,{L:()=>e,t:()=>u});var m=t(1763),O=t(31094),M=t(36170),b=t(7168),y=t(65044),_=t(23696),f=t(80688),p=t(38111),o=t(20744),r=t(1766);const i={ignore:[],unordered:[],tolerance:void 0,
nfc:!1},n=1e5;function a(v){const[d,h]=v.toSorted((l,w)=>l.length-w.length);return d?.length===h?.length?void 0:d}function s(v,d){return Array.isArray(v)&&Array.isArray(d)||(0,r.Gv)(v)&&(0,r.Gv)(d)}class e{constructor(d){
this.relaxations=d,this.rootScope=new p.H(d.ignore,d.unordered)}differences(d,h,l=[]){return this.differencesIn(d,h,this.rootScope,l)}matches(d,h,l=this.rootScope){return this.differencesIn(d,h,l,[]).
length===0}partDeciding(d){let h=this.rootScope;for(const[l,w]of d.entries()){if(h.isUnordered)return d.slice(0,l);if(h=h.enter(w),h.isIgnored)return}return d}pair(d,h,l=this.rootScope){const w=(g,E)=>this.
matches(d[g],h[E],l);return(0,f.O)(d,h,l,this.relaxations,w)}differencesIn(d,h,l,w){const g=[];return this.compare(d,h,l,w,g),g}isMatcher(d){return this.relaxations.matchers!==void 0&&(0,y.lW)(d)!==void 0}compare(d,h,l,w,g){
l.isIgnored||(this.isMatcher(d)?this.compareMatcher(d,h,l,w,g):Array.isArray(d)&&Array.isArray(h)?l.isUnordered?this.compareUnordered(d,h,l.enter("*"),w,g):this.compareOrdered(d,h,l,w,g):(0,r.Gv)(d)&&
(0,r.Gv)(h)?this.compareObjects(d,h,l,w,g):(d===void 0||h===void 0||!this.isSame(d,h))&&g.push({path:(0,O.$2)(w),expected:d,actual:h}))}compareChild(d,h,l,w,g,E){h===l&&!this.relaxations.matchers||(g.
push(d),this.compare(h,l,w.enter(d),g,E),g.pop())}compareObjects(d,h,l,w,g){const{nfc:E,subset:T,nullIsAbsent:D}=this.relaxations,k=E?(0,b.n)(d):d,j=E?(0,b.n)(h):h;for(const N of Object.keys(k)){const z=(0,r.
Dc)(j,N);D&&z==null&&this.takesNullOrNothing(k[N])||this.compareChild(N,k[N],z,l,w,g)}if(!T)for(const N of Object.keys(j))Object.hasOwn(k,N)||D&&j[N]===null||this.compareChild(N,void 0,j[N],l,w,g)}takesNullOrNothing(d){
if(!this.isMatcher(d))return d===null;const{values:h,isOptional:l}=(0,y.cU)(d);return l||h.includes(null)}compareOrdered(d,h,l,w,g){const E=this.relaxations.matchers?this.aligned(d,h,l):d,T=Math.max(E.
length,h.length);let D;for(let k=0;k<T;k++){const j=g.length;this.compareChild(k,E[k],h[k],l,w,g),!(j<n)&&(D??={path:(0,O.$2)(w)},g.fill(D,j))}}aligned(d,h,l){const w=(E,T)=>this.matches(d[E],h[T],l.enter(
T));return(0,M.f)(d.map(y.dK),h.length,w).map(E=>d[E])}compareMatcher(d,h,l,w,g){const{values:E,isOptional:T}=(0,y.cU)(d),D=[];if(h===void 0){if(T)return}else for(const j of E){if(this.isPatternFound(
j,h))return;if((0,y.lW)(j))continue;const N=this.differencesIn(j,h,l,w);if(N.length===0)return;(E.length===1||s(j,h))&&D.push(N)}const k=[{path:(0,O.$2)(w),expected:d,actual:h,matcher:!0}];for(const j of a(
D)??k)g.push(j)}isPatternFound(d,h){const{matchers:l,nfc:w}=this.relaxations,g=(0,y.lW)(d);return!l||!g||!("$regex"in g)||typeof h!="string"?!1:w?l(g.$regex.normalize("NFC"),h.normalize("NFC")):l(g.$regex,
h)}isSame(d,h){const{tolerance:l,nfc:w}=this.relaxations;return l!==void 0&&(0,r.Et)(d)&&(0,r.Et)(h)?(0,o.UO)(d,h,l):w&&typeof d=="string"&&typeof h=="string"?d.normalize("NFC")===h.normalize("NFC"):(0,m.
LC)(d,h)}compareUnordered(d,h,l,w,g){if(l.isIgnored)return;const E=d.length===1&&h.length===1,T=E?Int32Array.of(_.P):this.pair(d,h,l),{missing:D,extra:k}=(0,f.D)(T,h.length),j=this.relaxations.matchers?
D.filter(Y=>!(0,y.dK)(d[Y])):D,N=j.length>0?j:D;if(N.length===1&&k.length===1){const Y=d[N[0]],ut=k[0],rt=h[ut];if(E||(0,r.Gv)(Y)&&(0,r.Gv)(rt)){this.compare(Y,rt,l,[...w,ut],g);return}}const z=Y=>(0,O.
$2)([...w,Y]);for(const Y of j){const ut=d[Y],rt={path:z(Y),expected:ut,member:"missing"};g.push(this.isMatcher(ut)?{...rt,matcher:!0}:rt)}for(const Y of k)g.push({path:z(Y),actual:h[Y],member:"extra"})}}
const c=new e(i);function u(v,d){return(0,m.LC)(v,d)?[]:c.differences(v,d)}}),1763:(function(C,P,t){t.d(P,{LC:()=>f,ck:()=>i,n6:()=>o});var m=t(73248),O=t(47726),M=t(5862),b=t(1766);function y(n,a){if(n.
length!==a.length)return!1;for(let s=0;s<n.length;s++)if(!f(n[s],a[s]))return!1;return!0}function _(n,a){const s=Object.keys(n);if(s.length!==Object.keys(a).length)return!1;for(const e of s)if(!Object.
hasOwn(a,e)||!f(n[e],a[e]))return!1;return!0}function f(n,a){return n===a?!0:Array.isArray(n)?Array.isArray(a)&&y(n,a):(0,b.Gv)(n)?(0,b.Gv)(a)&&_(n,a):n instanceof O.Lw?a instanceof O.Lw&&n.text===a.text:
a instanceof O.Lw?!1:(0,b.Et)(n)&&(0,b.Et)(a)&&(0,m.S$)(n,a)===0}const p=["null","boolean","number","string","array","object"];function o(n,a){return n===a?0:n<a?-1:1}function r(n){return typeof n=="s\
tring"?n:(0,M.$N)(n)}function i(n,a){const s=p.indexOf((0,b.QP)(n))-p.indexOf((0,b.QP)(a));return s!==0?s:(0,b.Et)(n)&&(0,b.Et)(a)?(0,m.S$)(n,a):o(r(n),r(a))}}),15042:(function(C,P,t){t.d(P,{A:()=>s,m:()=>y});
var m=t(47726),O=t(31094),M=t(62590),b=t(1766);const y=b.lr+64,_=34,f=92,p=32,o=/-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y,r=/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y,i=[{word:"true",value:!0},{word:"fa\
lse",value:!1},{word:"null",value:null}];class n{constructor(c){this.problem=c}}class a{constructor(c,u){this.text=c,this.dialect=u,this.at=0,this.tooDeep=!1,this.path=[]}document(){const c=this.value();
if(this.peek()!==void 0)throw new n("there is more text after the value");return c}peek(){return this.at=(0,M.AN)(this.text,this.at),this.text[this.at]}accept(c){return this.peek()!==c?!1:(this.at++,!0)}expected(c){
return this.at<this.text.length?new n(`expected ${c}`):new n(`the text ends before ${c}`)}value(){const c=this.peek();if(c==='"')return this.string();if(c==="{"||c==="[")return this.container(c);if(o.
lastIndex=this.at,o.test(this.text)){const v=this.text.slice(this.at,o.lastIndex);return this.at=o.lastIndex,(0,b.UB)(v)}const u=i.find(({word:v})=>this.text.startsWith(v,this.at));return u?(this.at+=
u.word.length,u.value):this.nonFinite()}nonFinite(){const c=m.AP.find(u=>this.text.startsWith(u,this.at));if(!c||this.dialect==="strict")throw this.expected("a value");return this.at+=c.length,new m.Lw(
c)}container(c){if(this.path.length>=b.lr&&(this.tooDeep=!0),this.path.length<y)return this.at++,c==="{"?this.object():this.array();const u=(0,M.eU)(this.text,this.at);if(u<0)throw new n("this bracket\
 is never closed");return this.at=u,[]}child(c){this.path.push(c);const u=this.value();return this.path.pop(),u}array(){const c=[];if(this.accept("]"))return c;do c.push(this.child(c.length));while(this.
accept(","));if(!this.accept("]"))throw this.expected("a comma or a closing bracket");return c}object(){const c={};if(this.accept("}"))return c;do{if(this.peek()!=='"')throw this.expected("a key in do\
uble quotes");const u=this.string();if(!this.accept(":"))throw this.expected("a colon");Object.hasOwn(c,u)&&(this.repeatedKey??=(0,O.$2)([...this.path,u])),(0,b.Nk)(c,u,this.child(u))}while(this.accept(
","));if(!this.accept("}"))throw this.expected("a comma or a closing brace");return c}string(){const{text:c}=this,u=this.at;this.at++;for(let v=c.charCodeAt(this.at);v!==_;v=c.charCodeAt(this.at)){if(this.
at>=c.length)throw this.expected("a closing quote");if(v<p)throw new n("a line break or control character in a string must be escaped");if(v===f){if(r.lastIndex=this.at,!r.test(c))throw new n("JSON ha\
s no such escape");this.at=r.lastIndex}else this.at++}return this.at++,JSON.parse(c.slice(u,this.at))}}function s(e,c="strict"){const u=new a(e,c);try{return{ok:!0,value:u.document(),repeatedKey:u.repeatedKey,
tooDeep:u.tooDeep}}catch(v){if(!(v instanceof n))throw v;return{ok:!1,offset:u.at,problem:v.problem,tooDeep:u.tooDeep}}}}),47726:(function(C,P,t){t.d(P,{AP:()=>O,Lw:()=>M,ke:()=>b});var m=t(1766);const O=[
"NaN","Infinity","-Infinity"];class M extends m.vD{static{this.wasRead=!1}constructor(_){super(_),M.wasRead=!0}}function b(y){if(M.wasRead){if(y instanceof M)return{word:y.text,path:[]};if(!(!Array.isArray(
y)&&!(0,m.Gv)(y)))for(const[_,f]of Object.entries(y)){const p=b(f);if(p)return{word:p.word,path:[_,...p.path]}}}}}),4424:(function(C,P,t){t.d(P,{T:()=>h,q:()=>d});var m=t(15042),O=t(62590),M=t(1766);const b=String.
raw`\s*(?:-0(?![.\d])|-?(?:[\d.]{16}|[\d.]{1,15}[eE]|\d{1,15}\.\d{0,15}0(?!\d)|0\.0{6}))`,y=new RegExp(b,"y"),_=new RegExp(`(?:^|[,[])${b}`),f=2**22,p=/\\/,o=34,r=92,i=32,n=57;function a(l,w){let g=w-
1;for(;g>0&&l.charCodeAt(g)!==o&&l.charCodeAt(g)!==r;)g--;return l.charCodeAt(g)===r||(0,O.un)(l,g)}function s(l,w){const g=l.charCodeAt(l.charCodeAt(w)===i?w+1:w);return g===o||g>n?!1:(y.lastIndex=w,
y.test(l))}function e(l){const w=p.test(l);let g=0;for(let E=l.indexOf(":");E>0;E=l.indexOf(":",E+1)){let T=E-1;for(;l.charCodeAt(T)<=i;)T--;if(!(l.charCodeAt(T)!==o||w&&(0,O.un)(l,T))){if(w&&a(l,T)||
s(l,E+1))return Number.NaN;g++}}return g}class c{constructor(){this.hasNumberItem=!1}keysIn(w,g){if(g===M.lr)return Number.NaN;let E=0;if(Array.isArray(w)){for(const T of w)typeof T=="number"?this.hasNumberItem=
!0:u(T)&&(E+=this.keysIn(T,g+1));return E}for(const T in w){const D=w[T];E+=u(D)?1+this.keysIn(D,g+1):1}return E}}function u(l){return typeof l=="object"&&l!==null}function v(l,w,g){if(!u(w))return typeof w!=
"number"||!_.test(l);const E=new c;return E.keysIn(w,0)!==g?!1:!E.hasNumberItem||!_.test(l)}function d(l,w="strict"){const g=l.length>f?Number.NaN:e(l);if(Number.isNaN(g))return(0,m.A)(l,w);let E;try{
E=JSON.parse(l)}catch{return(0,m.A)(l,w)}return v(l,E,g)?{ok:!0,value:E,repeatedKey:void 0,tooDeep:!1}:(0,m.A)(l,w)}function h(l){const w=d(l,"record");if(!w.ok)throw new Error(`a stored value is not \
JSON: ${w.problem}`);return w.value}}),31094:(function(C,P,t){t.d(P,{$2:()=>_,GG:()=>f,_V:()=>M,fK:()=>p,vp:()=>b});var m=t(1766);const O=/^(?:0|[1-9]\d*)$/;function M(o){return o===""||o.startsWith("\
/")&&!/~(?![01])/.test(o)}function b(o){return o.split("/").slice(1).map(r=>r.replaceAll("~1","/").replaceAll("~0","~"))}function y(o){return typeof o=="number"||!/[~/]/.test(o)?o:o.replaceAll("~","~0").
replaceAll("/","~1")}function _(o){let r="";for(const i of o)r+=`/${y(i)}`;return r}function f(o,r){return Array.isArray(o)?O.test(r)?o[Number(r)]:void 0:(0,m.Gv)(o)?(0,m.Dc)(o,r):void 0}function p(o,r){
let i=o;for(const n of r)i=f(i,n);return i}}),16439:(function(C,P,t){t.d(P,{B:()=>i});var m=t(62590);const O=/[\w.+-]+/y,M=/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\\'"nrt])/g,
b=new Map([["n",`
`],["r","\r"],["t","	"]]),y=new Map([["True","true"],["False","false"],["None","null"],["(","["],[")","]"]]),_=["]","}",")"];function f(n){return n.length>1?String.fromCodePoint(Number.parseInt(n.slice(
1),16)):b.get(n)??n}function p(n){return n==="'"||n==='"'}function o(n,a){const s=n.charAt(a);if(!p(s))return O.lastIndex=a,O.test(n)?O.lastIndex:a+1;let e=n.indexOf(s,a+1);for(;e>=0&&(0,m.un)(n,e);)e=
n.indexOf(s,e+1);return e<0?-1:e+1}function r(n){if(!p(n.charAt(0)))return y.get(n)??n;const a=n.slice(1,-1).replace(M,(s,e)=>f(e));return JSON.stringify(a)}function i(n){const a=[];for(let s=(0,m.AN)(
n,0);s<n.length;){const e=o(n,s);if(e<0)return n;const c=n.slice(s,e);if(c===")"&&a.at(-2)==="(")return n;_.includes(c)&&a.at(-1)===","&&a.pop(),a.push(c),s=(0,m.AN)(n,e)}return a.map(r).join(" ")}}),
36170:(function(C,P,t){t.d(P,{f:()=>m});function m(O,M,b){const y=[...O.keys()],_=y.filter(n=>!O[n]);if(M>=y.length)return y;if(M<=_.length)return _;const f=y.length-M;let p=new Float64Array(f+1).fill(
Number.POSITIVE_INFINITY);p[0]=0;const o=y.map(()=>new Uint8Array(f+1));for(const n of y){const a=p;p=a.map((s,e)=>{const c=n-e,v=Number.isFinite(s)&&c<M?s+ +!b(n,c):Number.POSITIVE_INFINITY,d=O[n]?a[e-
1]:void 0;return d===void 0||v<d?v:(o[n][e]=1,d)})}const r=[];let i=f;for(const n of y.toReversed())o[n]?.[i]?i--:r.push(n);return r.reverse()}}),7168:(function(C,P,t){t.d(P,{n:()=>m});function m(O){const M=Object.
fromEntries(Object.entries(O).map(([b,y])=>[b.normalize("NFC"),y]));return Object.keys(M).length===Object.keys(O).length?M:O}}),65044:(function(C,P,t){t.d(P,{LP:()=>b,OT:()=>i,cU:()=>_,dK:()=>f,lW:()=>y,
mX:()=>M,q1:()=>o,wS:()=>p});var m=t(5862),O=t(1766);const M=["$any","$optional","$regex"];function b(n){return M.find(a=>Object.hasOwn(n,a))}function y(n){return(0,O.Gv)(n)&&b(n)?n:void 0}function _(n){
const a=y(n);if(!a||"$regex"in a)return{values:[n],isOptional:!1};if("$optional"in a)return{..._(a.$optional),isOptional:!0};const s=a.$any.map(_);return{values:s.flatMap(({values:e})=>e),isOptional:s.
some(({isOptional:e})=>e)}}function f(n){return y(n)!==void 0&&_(n).isOptional}function p(n){return _(n).values.every(y)}function o(n,a){return _(n).values.map(e=>y(e)?"string":(0,O.QP)(e)).includes((0,O.
QP)(a))}function r(n){const a=y(n);return a&&"$regex"in a?`text matching /${a.$regex}/`:(0,m.As)(n)}function i(n){return _(n).values.map(r).join(" or ")}}),23696:(function(C,P,t){t.d(P,{P:()=>m,o:()=>M});
const m=-1;class O{constructor(){this.skipTo=new Map}firstFrom(y){let _=y;for(;this.skipTo.has(_);)_=this.skipTo.get(_);let f=y;for(;f!==_;){const p=this.skipTo.get(f);this.skipTo.set(f,_),f=p}return _}remove(y){
this.skipTo.set(y,y+1)}}function M(b){const{lefts:y,rights:_,range:f,fits:p,isOptional:o=()=>!1}=b,r=new Int32Array(y).fill(m),i=new Int32Array(_).fill(m),n=new O,a=new O;function s(h,l){r[h]=l,i[l]=h}
function e(h){const[l,w]=f(h);let g=n.firstFrom(l);for(;g<w&&!p(h,g);)g=n.firstFrom(g+1);g>=w||(n.remove(g),s(h,g))}function c(h,l,w){n.remove(l);let g=h,E=l;for(;E!==m;){const T=r[g];s(g,E),E=T,g=w.get(
T)??m}}function u(h){const l=new Map,w=new O,g=T=>{let D=a.firstFrom(T);for(;w.firstFrom(D)!==D;)D=a.firstFrom(w.firstFrom(D));return D},E=[h];for(const T of E){const[D,k]=f(T);for(let j=g(D);j<k;j=g(
j+1))if(p(T,j)){if(i[j]===m){c(T,j,l);return}w.remove(j),l.set(j,T),E.push(i[j])}}for(const T of l.keys())a.remove(T)}function v(h){for(const l of h)e(l);for(const l of h)r[l]===m&&u(l)}const d=[...r.
keys()];return v(d.filter(h=>!o(h))),v(d.filter(o)),r}}),80688:(function(C,P,t){t.d(P,{O:()=>k,D:()=>N});var m=t(20744),O=t(23696),M=t(73248),b=t(1763),y=t(1766);const _="_",f="#";function p(z,Y,ut,rt){
return Y.isIgnored?_:(0,y.Et)(z)?ut.tolerance===void 0?(0,M.uA)(z):(rt.push((0,m.IF)(z)),f):typeof z=="string"?JSON.stringify(o(z,ut)):typeof z!="object"||z===null?String(z):Array.isArray(z)?i(z,Y,ut,
rt):r(z,Y,ut,rt)}function o(z,{nfc:Y}){return Y?z.normalize("NFC"):z}function r(z,Y,ut,rt){return`{${Object.keys(z).map(K=>({name:o(K,ut),value:z[K]})).filter(({name:K})=>!Y.enter(K).isIgnored).filter(
({value:K})=>K!==null||!ut.nullIsAbsent).sort((K,F)=>(0,b.n6)(K.name,F.name)).map(({name:K,value:F})=>{const I=p(F,Y.enter(K),ut,rt);return`${JSON.stringify(K)}:${I}`}).join()}}`}function i(z,Y,ut,rt){
const ht=Y.isUnordered?[]:rt,et=z.map((K,F)=>{const I=Y.enter(Y.isUnordered?"*":F);return p(K,I,ut,ht)});for(;et.at(-1)===_;)et.pop();if(Y.isUnordered){et.sort(),ht.sort((K,F)=>K-F);for(const K of ht)
rt.push(K)}return`[${et.join()}]`}const n=64,a=1e-9,s=1e-14,e=1e-300;function c(z,Y){const ut=Y||Number.MIN_VALUE,ht=(z[0]?.numbers.slice(0,n)??[]).map((et,K)=>{const F=z.map(({numbers:I})=>I[K]);return new Set(
F.map(I=>Math.floor(I/ut))).size});return Math.max(0,ht.indexOf(Math.max(...ht)))}function u(z,Y){return Y*(1+a)+Math.abs(z)*s+e}function v(z,Y){let ut=0,rt=z.length;for(;ut<rt;){const ht=Math.floor((ut+
rt)/2);z[ht]<Y?ut=ht+1:rt=ht}return ut}function d(z,Y,ut,rt,ht){const et=z.length>1?c(z,ut):0,K=({numbers:J})=>J[et]??0,F=(J,W)=>K(J)-K(W);z.sort(F),Y.sort(F);const I=Y.map(K),x=(J,W)=>Math.abs(J-W)<=
u(J,ut);(0,O.o)({lefts:z.length,rights:Y.length,range(J){const W=K(z[J]),Z=u(W,ut);return[v(I,W-Z),v(I,W+Z)]},fits(J,W){const Z=z[J],S=Y[W];return Z.numbers.every((U,Q)=>x(U,S.numbers[Q]))&&rt(Z.index,
S.index)}}).forEach((J,W)=>{ht[z[W].index]=Y[J]?.index??O.P})}var h=t(7168),l=t(65044);const w=8;function g(z,Y,ut,rt){const ht=new Map,et=(K,F,I,x)=>{if(K===null||F.isIgnored||x>w)return;const H=(J,W)=>et(
W,F.enter(J),`${I}/${JSON.stringify(J)}`,x+1);if(Array.isArray(K)){if(F.isUnordered||rt&&K.some(l.dK))return;for(const[J,W]of K.entries())H(J,W)}else if((0,y.Gv)(K)){if(rt&&(0,l.lW)(K))return;const J=ut?
(0,h.n)(K):K;for(const[W,Z]of Object.entries(J))H(W,Z)}else(0,y.Et)(K)?ht.set(I,(0,m.IF)(K)):ht.set(I,ut?String(K).normalize("NFC"):String(K))};return et(z,Y,"",0),ht}function E(z,Y){const ut=new Map;
for(const ht of z)for(const[et,K]of ht){const F=Y&&typeof K=="number"?Math.floor(K/Y):K;ut.set(et,(ut.get(et)??new Set).add(F))}return[...ut].sort(([,ht],[,et])=>et.size-ht.size)[0]?.[0]??""}function T(){
const z=new Map;return Y=>typeof Y!="string"?Y??Number.MAX_VALUE:(z.has(Y)||z.set(Y,z.size),z.get(Y))}function D(z,Y,ut,{tolerance:rt,nfc:ht,matchers:et},K){const F=(0,m.IF)(rt??0),I=et!==void 0,x=z.map(
U=>g(U,ut,ht,I)),H=E(x,F),J=T(),W=Y.map((U,Q)=>({index:Q,key:J(g(U,ut,ht,!1).get(H))})).sort((U,Q)=>U.key-Q.key),Z=W.map(({key:U})=>U),S=U=>W[U]?.index??O.P;return(0,O.o)({lefts:z.length,rights:Y.length,
range(U){const Q=x[U]?.get(H);if(Q===void 0)return[0,Y.length];const $=J(Q),B=u($,typeof Q=="number"?F:0);return[v(Z,$-B),v(Z,$+B)]},fits:(U,Q)=>K(U,S(Q)),isOptional:U=>I&&(0,l.dK)(z[U])}).map(S)}function k(z,Y,ut,rt,ht){
if(rt.subset||rt.matchers)return D(z,Y,ut,rt,ht);const et=new Map,K=(x,H,J)=>{const W=[],Z=p(H,ut,rt,W),S=et.get(Z)??{lefts:[],rights:[]};et.set(Z,S),S[x].push({index:J,numbers:W})};for(const[x,H]of z.
entries())K("lefts",H,x);for(const[x,H]of Y.entries())K("rights",H,x);const{tolerance:F}=rt,I=new Int32Array(z.length).fill(O.P);for(const x of et.values()){const H=!!x.lefts[0]?.numbers.length;F!==void 0&&
H?d(x.lefts,x.rights,(0,m.IF)(F),ht,I):j(x,I)}return I}function j({lefts:z,rights:Y},ut){for(const[rt,ht]of z.entries())ut[ht.index]=Y[rt]?.index??O.P}function N(z,Y){const ut=new Set(z),rt=Array.from(
{length:Y},(ht,et)=>et);return{missing:[...z.keys()].filter(ht=>z[ht]===O.P),extra:rt.filter(ht=>!ut.has(ht))}}}),38111:(function(C,P,t){t.d(P,{H:()=>m});class m{constructor(M,b){this.ignore=M,this.unordered=
b,this.isIgnored=M.some(y=>y.length===0),this.isUnordered=b.some(y=>y.length===0)}enter(M){if(this.ignore.length+this.unordered.length===0)return this;const b=y=>y.filter(([_])=>_==="*"||_===String(M)).
map(_=>_.slice(1));return new m(b(this.ignore),b(this.unordered))}}}),62590:(function(C,P,t){t.d(P,{AN:()=>n,b4:()=>w,eU:()=>u,jI:()=>d,kH:()=>l,un:()=>a});const m=9,O=10,M=13,b=32,y=34,_=91,f=92,p=93,
o=123,r=125;function i(g){return g===b||g===O||g===M||g===m}function n(g,E){let T=E;for(;i(g.charCodeAt(T));)T++;return T}function a(g,E){let T=E-1;for(;g.charCodeAt(T)===f;)T--;return(E-1-T)%2===1}function s(g,E){
let T=g.indexOf('"',E+1);for(;T>=0&&a(g,T);)T=g.indexOf('"',T+1);return T<0?-1:T+1}function e(g,E){let T=E;for(;T<g.length&&!`,]} 	\r
`.includes(g.charAt(T));)T++;return T}function c(g,E){let T=0,D=E;for(;D>=0&&D<g.length;){const k=g.charCodeAt(D);if(D=k===y?s(g,D):D+1,k===_||k===o)T++;else if((k===p||k===r)&&(T--,T===0))return D}return-1}
function u(g,E){const T=g[E];return T==='"'?s(g,E):T==="["||T==="{"?c(g,E):e(g,E)}function v(g,E,T){try{return g[E]==='"'?JSON.parse(g.slice(E,T)):void 0}catch{return}}function*d(g,E){if(g[E]!=="{"&&g[E]!==
"[")return-1;const T=g[E]==="{"?"}":"]";let D=n(g,E+1);if(g[D]===T)return D+1;for(let k=0;;k++){const j=D;let N=String(k);if(T==="}"){const Y=u(g,D);if(N=v(g,D,Y),D=n(g,Y),g[D]!==":")return-1;D=n(g,D+
1)}const z=u(g,D);if(N===void 0||z<=D)return-1;if(yield{name:N,entryStart:j,start:D,end:z},D=n(g,z),g[D]===T)return D+1;if(g[D]!==",")return-1;D=n(g,D+1)}}function h(g,E,T){for(const D of d(g,E))if(D.
name===T)return D}function l(g,E){let T=n(g,0);for(const D of E)T=h(g,T,D)?.start??g.length;return d(g,T)}function w(g,E){let T=n(g,0),D=T;for(const k of E){const j=h(g,T,k);if(!j)break;T=j.start,D=j.
entryStart}return D}}),5862:(function(C,P,t){t.d(P,{$N:()=>p,As:()=>_,xn:()=>f});var m=t(73248),O=t(47726),M=t(62590),b=t(1766);function y(o,r,i){if(o instanceof b.vD)return o.text;if(typeof o!="objec\
t"||o===null)return JSON.stringify(o);const n=i+r,a=c=>c.length===0?"":n+c.join(`,${n}`)+i;if(Array.isArray(o)){const c=o.map(u=>y(u,r,n));return`[${a(c)}]`}const s=r?": ":":",e=Object.entries(o).filter(
([,c])=>c!==void 0).map(([c,u])=>JSON.stringify(c)+s+y(u,r,n));return`{${a(e)}}`}function _(o,r=0){const i=b.vD.toJsonCalls,n=JSON.stringify(o,null,r);return b.vD.toJsonCalls!==i?y(o," ".repeat(r),r?`\

`:""):n}function f(o){if(!/NaN|Infinity/.test(o))return o;const r=/"|NaN|-?Infinity/g;let i="",n=0;for(let a=r.exec(o);a;a=r.exec(o)){if(a[0]==='"'){r.lastIndex=(0,M.eU)(o,a.index);continue}i+=`${o.slice(
n,a.index)}"${a[0]}"`,n=r.lastIndex}return i+o.slice(n)}function p(o){return o instanceof O.Lw?o.text:(0,b.Et)(o)?(0,m.uA)(o):typeof o!="object"||o===null?JSON.stringify(o):Array.isArray(o)?`[${o.map(
p).join(",")}]`:`{${Object.keys(o).sort().map(i=>`${JSON.stringify(i)}:${p(o[i])}`).join(",")}}`}}),20744:(function(C,P,t){t.d(P,{Db:()=>n,IF:()=>r,UO:()=>i,iw:()=>a});var m=t(73248),O=t(1766);const M=1e-12,
b=1e-300,y=4;function _(s,e){return{units:BigInt(s.sign*e)*BigInt(s.digits),exponent:s.exponent,magnitude:(0,m.VO)(s)}}function f(s,e){return s.magnitude===e.magnitude?0:s.magnitude>e.magnitude?-1:1}function p(s){
const e=s.filter(v=>v.units!==0n).sort(f);let c=0n,u=0n;for(const v of e){if(c===0n){c=v.units,u=v.exponent;continue}if(u>v.magnitude)break;const d=u<v.exponent?u:v.exponent;c=c*10n**(u-d)+v.units*10n**
(v.exponent-d),u=d}return c>0n}function o(s,e,c){const u=c.units<0n?-c.units:c.units,v={...c,units:-u},d=(h,l)=>p([_(h,1),_(l,-1),v]);return!d(s,e)&&!d(e,s)}function r(s){return typeof s=="number"?s:Math.
max(-Number.MAX_VALUE,Math.min(Number.MAX_VALUE,Number(s.text)))}function i(s,e,c){const u=Number((0,O.$4)(s)),v=Number((0,O.$4)(e)),d=Number((0,O.$4)(c)),h=Math.abs(u-v)-d,l=M*(Math.abs(u)+Math.abs(v)+
d)+b;return Math.abs(h)>l?h<0:o((0,m.nI)(s),(0,m.nI)(e),_((0,m.nI)(c),1))}function n(s,e,c){const u=_((0,m.nI)(s),1),v=_((0,m.nI)(c),1),d={units:u.units*v.units,exponent:u.exponent+v.exponent,magnitude:u.
magnitude+v.magnitude};return o((0,m.nI)(s),(0,m.nI)(e),d)}function a(s,e){const c=(0,m.nI)(s),u=(0,m.nI)(e);if(c.sign===0)return!0;const v=c.exponent-u.exponent;if(v<0n)return!1;const d=BigInt(u.digits.
length*y),h=10n**(v<d?v:d);return BigInt(c.digits)*h%BigInt(u.digits)===0n}}),1766:(function(C,P,t){t.d(P,{$4:()=>_,Bp:()=>y,Dc:()=>n,Et:()=>f,Gv:()=>o,Nk:()=>a,QP:()=>r,UB:()=>M,Wo:()=>p,f_:()=>s,go:()=>i,
lr:()=>O,vD:()=>m});class m{static{this.toJsonCalls=0}constructor(c){this.text=c}toJSON(){return m.toJsonCalls++,this.text}}const O=512;function M(e){const c=Number(e);return String(c)===e?c:new m(e)}
const b=/^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/;function y(e){const c=b.exec(e);if(!c)return;const[,u,v="",d,h=""]=c,l=u==="-"?"-":"",w=v.replace(/^0+/,"")||"0",g=d?`.${d}`:"";return M(l+
w+g+h)}function _(e){return typeof e=="number"?String(e):e.text}function f(e){return typeof e=="number"||e instanceof m}function p(e){return e!=null}function o(e){return typeof e=="object"&&e!==null&&
!Array.isArray(e)&&!(e instanceof m)}function r(e){return e===null?"null":Array.isArray(e)?"array":f(e)?"number":typeof e}function i(e){return{null:"null",boolean:"a boolean",number:"a number",string:"\
a string",array:"a list",object:"an object"}[r(e)]}function n(e,c){return Object.hasOwn(e,c)?e[c]:void 0}function a(e,c,u){c==="__proto__"?Object.defineProperty(e,c,{value:u,enumerable:!0,writable:!0,
configurable:!0}):e[c]=u}function s(e,c=O){return!Array.isArray(e)&&!o(e)?!1:c===0||Object.values(e).some(u=>s(u,c-1))}}),8652:(function(C,P,t){t.d(P,{x:()=>_});var m=t(23194);function O(f,p){return f.
trials().map(r=>({trial:r,results:r.checks().filter(p)})).filter(({results:r})=>r.length>0)}function M({trials:f}){return new Set(f.flatMap(({results:p})=>p.map(({check:o})=>o)))}function b(f,p){if(p===
void 0){const i=f.unknown?void 0:f.statusBefore==="pass";return{now:f.status==="pass",before:i}}const{now:o,before:r}=f.checks().find(({name:i})=>i===p)??{};return{now:o?.status==="pass",before:r&&r.status===
"pass"}}function y(f){const p=f.checks(),o=p.filter(({change:i})=>i!=="added"&&i!=="removed");if(f.unknown||o.length===p.length)return;const r=i=>o.every(n=>n[i]?.status==="pass");return{now:r("now"),
before:r("before")}}function _({scorer:f},p,o){const r=b(p,o),i=f.knownResults(p),n=(w,g)=>{const E=p[w],D=E?O(E,j=>g(j)&&(w==="now"||i(j))):[];if(!E||D.length===0)return;const k=f.meanOfChecks(D.flatMap(
({results:j})=>j));return{graded:E,trials:D,passes:r[w],score:k}},a=w=>o===void 0?w.check!==m.ZO:w.check===o,s=n("now",a),e=n("before",a);if(!s||!e)return{now:s,before:e,shared:void 0};if(o!==void 0||
!p.namesChecks)return{now:s,before:e,shared:{now:s,before:e}};const c=M(s),u=M(e),v=n("now",w=>u.has(w.check)),d=n("before",w=>c.has(w.check)),h=y(p)??r,l=v&&d&&{now:{...v,passes:h.now},before:{...d,passes:h.
before}};return{now:s,before:e,shared:l}}}),70886:(function(C,P,t){t.d(P,{Jw:()=>_,We:()=>O,jd:()=>M,r5:()=>b,yR:()=>y});var m=t(51204);const O="*";function M({min:f,max:p}){return f!==void 0||p!==void 0}
function b({maxDrop:f,maxRise:p}){return f!==void 0||p!==void 0}function y(f){return M(f)||b(f)}function _(f){return f.flatMap(({metric:p,check:o,path:r})=>{const i=m.C[p].watches;return i?[{check:o,subject:i,
path:r}]:[]})}}),46103:(function(C,P,t){t.d(P,{Dn:()=>O,TO:()=>y,xS:()=>M});var m=t(23194);const O="(no answer)";function M({results:_}){return _.map(f=>(0,m.KY)(f)?.labels).find(Boolean)}function b(_){
return _.sort(([f],[p])=>f<p?-1:1)}class y{constructor(f){this.names=f,this.byLabel=new Map,this.trials=0,this.pairs=new Map}countsFor(f){const p=this.byLabel.get(f)??{expected:0,answered:0,right:0};return this.
byLabel.set(f,p),p}addPair(f,p,o){const r=this.pairs.get(f)??new Map;this.pairs.set(f,r.set(p,(r.get(p)??0)+o))}addTrial(f,p){const{expected:o,answered:r,areMembers:i}=f;this.trials+=p,this.names.add(
f);const n=new Set(o);for(const a of o)this.countsFor(a).expected+=p;for(const a of r){const s=this.countsFor(a);s.answered+=p,n.has(a)&&(s.right+=p)}i||this.addPair(o[0],r[0],p)}add({trials:f},p){for(const o of f.
map(M))o&&this.addTrial(o,p)}countsOf(f){const p=this.names.labelNamed(f);return p===void 0?void 0:this.byLabel.get(p)}namesWhere(f){return[...this.byLabel].filter(([,o])=>f(o)).map(([o])=>this.names.
nameOf(o)).sort()}confusion(){const f=o=>o===void 0?O:this.names.nameOf(o),p=Array.from(this.pairs,([o,r])=>[f(o),b(Array.from(r,([i,n])=>[f(i),n]))]);return b(p)}}}),52292:(function(C,P,t){t.d(P,{Kl:()=>p,
S4:()=>M,dT:()=>b});var m=t(95538),O=t(70886);function M(o){return["min","max","maxDrop","maxRise"].includes(o)}function b({amount:o,isRelative:r},i){return r?o*Math.abs(i):o}function y({entry:{min:o,
max:r},value:i}){if(i!==null)return o!==void 0&&(0,m.P)(i,o)<0?"min":r!==void 0&&(0,m.P)(i,r)>0?"max":void 0}function _(o,{hasPairs:r,mayBeRenamed:i}){const{entry:n,baseline:a,isOneOfEach:s}=o;return!r||
i.includes(n.check??"")?!1:a===null||s}function f(o,r){const{maxDrop:i,maxRise:n}=o.entry,{value:a,baseline:s}=o.shared;if(o.baselineGap)return"no-baseline-figure";if(a===null||s===null)return _(o,r)?
void 0:"nothing-shared";if(i&&(0,m.P)(s,a+b(i,s))>0)return"maxDrop";if(n&&(0,m.P)(a,s+b(n,s))>0)return"maxRise"}function p(o,r){const{entry:i,value:n,gap:a,isOneOfEach:s}=o;if(!(0,O.yR)(i))return;if(r.
isCutShort)return"cut-short";if(a)return"no-figure";if(n===null&&(!s||(0,O.jd)(i)))return"no-value";const e=r.hasBaseline&&(0,O.r5)(i);return y(o)??(e?f(o,r):void 0)}}),5673:(function(C,P,t){t.d(P,{cX:()=>p,
n:()=>o,xP:()=>r});var m=t(70886),O=t(46103),M=t(51204),b=t(95270);function y(i,n,a,s){const{now:e,before:c,sharedNow:u,sharedBefore:v}=n,d=({sample:h})=>M.C[i.metric].of(h,i);return{entry:i,isOneOfEach:a,
cases:e.cases,value:d(e),outOf:M.C[i.metric].outOf?.(e.sample,i),baseline:d(c),shared:{cases:u.cases,value:d(u),baseline:d(v)},gap:e.gap,baselineGap:v.gap,labels:s}}function _(i,{now:n,sharedNow:a}){const s=M.
C[i.metric],{takes:e}=s;if(!e||i[e]!==m.We)return[i];const c=[n,a].flatMap(({sample:u})=>s.choices?.(u)??[]);return[...new Set(c)].map(u=>({...i,[e]:u}))}function f(i,n){const a=n.labelsOf(i.check),s=[
i.tag,i.label,i.path].includes(m.We),e=n.slicesOf(i),c=e.flatMap(([l,w])=>_({...i,tag:l},w).map(g=>y(g,w,s,a)));if(!s)return c;const u=({value:l,gap:w})=>l!==null||w!==void 0;if(c.some(u))return c.filter(
l=>u(l)||l.shared.value!==null);const v={cases:0,value:null,baseline:null},d={...v,shared:v,gap:void 0,baselineGap:void 0},h=e.reduce((l,[,{now:w}])=>l+w.cases,0);return[{...d,entry:i,cases:h,isOneOfEach:!1,
labels:a}]}function p(i,n){return i.flatMap(a=>!(M.C[a.metric].watches==="labels"&&a.check===void 0)||n.length===0?[a]:n.map(e=>({...a,check:e})))}function o(i,n,a){const s=new b.B(i,n.map(({entry:e})=>e),
a);return new Map(n.map(e=>[e,f(e.entry,s)[0]]))}function r(i,n){const a=new Map;if(n.length===0)return{readings:[],confusions:a};const s=n.filter(({metric:c})=>M.C[c].watches==="labels").map(c=>({...c,
tag:void 0})),e=new b.B(i,[...n,...s]);for(const c of s){const u=e.slicesOf(c)[0]?.[1].now.sample;c.check===void 0||!(u instanceof O.TO)||a.has(c.check)||a.set(c.check,u.confusion())}for(const[c,u]of a)
u.length===0&&a.delete(c);return{readings:n.flatMap(c=>f(c,e)),confusions:a}}}),51204:(function(C,P,t){t.d(P,{C:()=>rt,U:()=>ht});var m=t(23194);function O({results:et}){const K=new Map;for(const F of et)
for(const[I,x]of Object.entries((0,m.KY)(F)?.fields??{}))K.set(I,x&&K.get(I)!==!1);return K}class M{constructor(){this.byPath=new Map}add({trials:K},F){for(const I of K)for(const[x,H]of O(I)){const J=this.
byPath.get(x)??{expected:0,right:0};this.byPath.set(x,J),J.expected+=F,H&&(J.right+=F)}}}const b={createSample:()=>new M,of({byPath:et},{path:K=""}){const F=et.get(K);return F?F.right/F.expected:null},
outOf:({byPath:et},{path:K=""})=>et.get(K)?.expected,takes:"path",choices:({byPath:et})=>[...et.keys()].filter(K=>K.lastIndexOf("/")===0),watches:"fields",needs:{isMetBy:({results:et})=>et.some(({observation:K})=>K)||
et.every(({status:K})=>K!=="error"),what:"`expected` that can be read",remedy:"Mend the case."},isShare:!0};var y=t(46103);const _=({right:et,answered:K})=>K>0?et/K:0,f=({right:et,expected:K})=>K>0?et/
K:null,p=({right:et,expected:K,answered:F})=>2*et/(K+F),o="Only exact `text`, `json-equal` and `unordered-set` have labels, and only in a case that can be graded.",r={isMetBy:et=>(0,y.xS)(et)!==void 0,
what:"expected label",remedy:o},i={isMetBy:et=>r.isMetBy(et)&&et.results.some(m.$M),what:"finished output with a label",remedy:`Record the missing outputs. ${o}`},n={createSample:et=>new y.TO(et),watches:"\
labels",needs:r,isShare:!0};function a(et,K){return{...n,takes:"label",of(F,{label:I=""}){const x=F.countsOf(I);return x?et(x):null},ofCase(F,{label:I=""}){const x=F.countsOf(I);return x?1-K(x)/F.trials:
1},choices:F=>F.namesWhere(I=>et(I)!==null)}}const s=({answered:et,right:K})=>et-K,e=({expected:et,right:K})=>et-K,c={...a(_,s),outOf:(et,{label:K=""})=>et.countsOf(K)?.answered,needs:i},u={...a(f,e),
outOf:(et,{label:K=""})=>et.countsOf(K)?.expected},v=a(p,et=>s(et)+e(et));function d({byLabel:et}){const K={expected:0,answered:0,right:0};for(const{expected:F,answered:I,right:x}of et.values())K.expected+=
F,K.answered+=I,K.right+=x;return et.size>0?p(K):null}function h({byLabel:et}){const K=Array.from(et.values(),p);return K.length>0?K.reduce((F,I)=>F+I,0)/K.length:null}const l=et=>d(et)??1,w={...n,of:d,
ofCase:l},g={...n,of:h,ofCase:l};class E{constructor(){this.cases=0,this.passes=0,this.scoreSum=0}add({passes:K,score:F},I){this.cases+=I,K&&(this.passes+=I),this.scoreSum+=F*I}}const T={createSample:()=>new E,
of:({cases:et,passes:K})=>et>0?K/et:null,outOf:({cases:et})=>et,isKnown:({passes:et})=>et!==void 0,isShare:!0},D={createSample:()=>new E,of:({cases:et,scoreSum:K})=>et>0?K/et:null,needs:{isMetBy:({results:et})=>et.
every(({score:K,isLowerBetter:F})=>K!==null||!F),what:"score",remedy:"Where lower is better, no number can safely stand in for one. Record it again."},isShare:!1};function k(et,K){if(et.length===0)return null;
const F=new Float64Array(et).sort(),I=(F.length-1)*(K/100),x=F[Math.floor(I)],H=F[Math.ceil(I)];return x+(H-x)*(I%1)}class j{constructor(K){this.role=K,this.figures=[]}add({trials:K}){for(const{trial:F}of K){
const I=F.usage[this.role];I!==void 0&&this.figures.push(I)}}}function N({figures:et},K){return K.percentile!==void 0?k(et,K.percentile):et.length===0?null:et.reduce((F,I)=>F+I,0)/et.length}function z(et){
const F=`Record it as a plain number such as 1380.5, with no unit or comma, and name its key: ${`\`{${et}: KEY}\` in \`fields\` (or in \`output-fields\`, if that is given)`}.`;return et==="tokens"?`${F}\
 A \`response\` that reports its usage needs none.`:F}function Y(et){return{createSample:()=>new j(et),of:N,takes:"percentile",readsEachCase:!0,...et==="tokens"&&{watches:"tokens"},needs:{isMetBy:({trial:K})=>K.
usage[et]!==void 0,what:`\`${et}\``,remedy:z(et)},isShare:!1}}const rt={"pass-rate":T,score:D,precision:c,recall:u,f1:v,"macro-f1":g,"micro-f1":w,"field-accuracy":b,tokens:Y("tokens"),cost:Y("cost"),latency:Y(
"latency")},ht=Object.keys(rt)}),75104:(function(C,P,t){t.d(P,{J:()=>y,a:()=>M});function m({needs:_},{trials:f}){return _?f.filter(p=>!_.isMetBy(p)):[]}function O(_,f){const p=({trial:o})=>["pending",
"error"].includes(o.status);return _.isKnown?.(f)!==!1&&!m(_,f).some(p)}function M({now:_,before:f,shared:p},o,r){const i=a=>a!==void 0&&(r===void 0||a.graded.tags.includes(r)),n=p&&(i(_)||i(f));return{
now:i(_)?_:void 0,before:i(f)&&o.isKnown?.(f)!==!1?f:void 0,shared:n&&O(o,p.before)?p:void 0}}class b{constructor(f,p){this.metric=f,this.cases=0,this.sample=f.createSample(p)}add(f,p){if(!f)return;this.
cases+=p,this.sample.add(f,p);const o=m(this.metric,f).length;o!==0&&(this.gap??={trials:0,firstCase:f.graded},this.gap.trials+=o*p)}}class y{constructor(f,p){this.now=new b(f,p),this.before=new b(f,p),
this.sharedNow=new b(f,p),this.sharedBefore=new b(f,p)}add({now:f,before:p,shared:o},r){this.now.add(f,r),this.before.add(p,r),this.sharedNow.add(o?.now,r),this.sharedBefore.add(o?.before,r)}}}),95270:(function(C,P,t){
t.d(P,{B:()=>r,H:()=>o});var m=t(8652),O=t(70886),M=t(4424),b=t(1766);function y(i){return i.startsWith('"')?JSON.parse(i):i}class _{constructor(){this.expected=new Map,this.answered=new Set,this.names=
new Map,this.labels=new Map}add({expected:n,answered:a,spelling:s}){for(const e of n){const c=this.expected.get(e)??new Set;this.expected.set(e,c.add(s??y(e)))}for(const e of a)this.answered.add(e)}claim(n,a){
const e=(this.labels.get(a)??n)!==n?`${a} (${(0,b.go)((0,M.T)(n))})`:a;this.labels.set(e,n),this.names.has(n)||this.names.set(n,e)}settle(){if(!(this.names.size>0)){for(const[n,a]of this.expected)for(const s of a)
this.claim(n,s);for(const n of[...this.expected.keys(),...this.answered])this.claim(n,y(n))}}nameOf(n){return this.settle(),this.names.get(n)??y(n)}labelNamed(n){return this.settle(),this.labels.get(n)}}
var f=t(51204),p=t(75104);function o({now:i,before:n}){return new Set([...i?.tags??[],...n?.tags??[]])}class r{constructor(n,a,s){this.byCheck=new Map;for(const u of a)this.prepare(u);const e=(u,v)=>{
const d=[void 0,...o(u)];for(const[h,{labels:l,families:w}]of this.byCheck){const g=(0,m.x)(n,u,h);for(const E of w.values())s?.(u,{metric:E.metric,check:h})||this.addTo(E,{sides:g,tags:d,times:v},l)}};
if(!(s||a.some(({metric:u})=>f.C[u].readsEachCase)))n.forEachKind(e);else for(let u=0;u<n.size;u++)e(n.at(u),1)}prepare({metric:n,check:a,tag:s}){const e=this.byCheck.get(a)??{labels:new _,families:new Map};
this.byCheck.set(a,e);const c=e.families.get(n)??{metric:n,hasEachTag:!1,slices:new Map};e.families.set(n,c),s===O.We?c.hasEachTag=!0:c.slices.set(s,new p.J(f.C[n],e.labels))}addTo({metric:n,hasEachTag:a,
slices:s},{sides:e,tags:c,times:u},v){for(const d of c)a&&d!==void 0&&!s.has(d)&&s.set(d,new p.J(f.C[n],v)),s.get(d)?.add((0,p.a)(e,f.C[n],d),u)}labelsOf(n){return this.byCheck.get(n).labels}slicesOf({
metric:n,check:a,tag:s}){const{families:e}=this.byCheck.get(a),{slices:c}=e.get(n);return s!==O.We?[[s,c.get(s)]]:[...c].filter(([v,{now:d,sharedNow:h}])=>v!==void 0&&d.cases+h.cases>0).sort(([v=""],[
d=""])=>v<d?-1:1)}}}),71793:(function(C,P,t){t.d(P,{w:()=>M});const O=(0,Ft(import.meta.url)("node:module").createRequire)(import.meta.url);function M(b){return O(b)}}),65344:(function(C,P,t){t.d(P,{k:()=>m,
m:()=>O});const m=["answer","output","chunks","response"],O=["tokens","cost","latency"]}),56453:(function(C,P,t){t.d(P,{f:()=>b});var m=t(5862),O=t(25327);const M=12;function b(y){return(0,O.sc)((0,m.
$N)(y)).slice(0,M)}}),62531:(function(C,P,t){t.d(P,{V:()=>M,j:()=>O});var m=t(76760);function O(b){return/\.[^./]+(?:\.gz)?$/i.exec(b)?.[0]??""}function M(b){return m.posix.basename(b,O(b))}}),28418:(function(C,P,t){
t.d(P,{m:()=>m});function m(O){return O.map(M=>({name:M.name,arguments:"arguments"in M?M.arguments:M.argumentText}))}}),21628:(function(C,P,t){t.d(P,{Az:()=>l,E5:()=>g,FI:()=>s,Jj:()=>e,Kx:()=>v,RK:()=>d,
RT:()=>c,VH:()=>w,aY:()=>h,kV:()=>E,ts:()=>u});var m=t(5862),O=t(7047);const M=/[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Zs}/gu,y=`(?!${[String.raw`(?<=(?=[\p{L}\p{M}])\p{scx=Arabic})\u200c(?=(?=\p{L})\p{sc=Arabic})`,
String.raw`(?<=(?=\p{Mn})[\u0900-\u0dff])[\u200c\u200d](?=[\u0900-\u0dff])`,String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,String.raw`(?<=\p{Extended_Pictographic})\ufe0f`].
join("|")})(?:${M.source})`;let _,f;const p=/[^ -~]/,o=/[\ud800-\udbff]$/,r={"\n":"\\n","\r":"\\r","	":"\\t"},i=60,n=80;function a(T){const D=T.charCodeAt(0).toString(16).padStart(4,"0");return r[T]??
`\\u${D}`}function s(T){return T.replace(/./gs,a)}function e(T,D){return T.length<=D?T:`${T.slice(0,D-1).replace(o,"")}\u2026`}function c(T,D=80){return T.length<=D?T:`\u2026${T.slice(-D).replace(/^[\udc00-\udfff]/,
"")}`}function u(T){return T.replace(M,s)}function v(T,D){return f??=new RegExp(M,"uy"),(0,O.$)(f,T,D)}function d(T,D=200){const k=e(T,D+1);return p.test(k)?(_??=new RegExp(y,"gu"),e(k.replace(_,s),D)):
e(k,D)}function h(T,D=200){const k=d(T,D)||" ";if(!k.includes("`")&&!k.startsWith(" "))return`\`${k}\``;const j="`".repeat(l(k)+1),N=/^`|`$|^ .* $/.test(k)?" ":"";return`${j}${N}${k}${N}${j}`}function l(T){
return(T.match(/`+/g)??[]).reduce((k,j)=>Math.max(k,j.length),0)}function w(T,D=80){const k=typeof T=="string"?e(T,D):T;return d((0,m.As)(k),D)}function g(T,D=12,k=T.length){const j=T.slice(0,D).map(z=>h(
z,i)),N=j.join(", ");return k>j.length?`${N} and ${k-j.length} more`:N}function E(T){return h(T.replace(/\/\d+(?=\/|$)/g,"/*"),n)}}),34765:(function(C,P,t){t.d(P,{Bx:()=>_,Mz:()=>n,ek:()=>o,ez:()=>b,fc:()=>f,
g7:()=>r,kB:()=>i,wj:()=>p});var m=t(1766),O=t(21628),M=t(56566);const b={fail:["mismatch","parse-error","duplicate-key","too-deep","not-a-list","no-match","truncated","refused"],pending:["incomplete",
"provider-error","skipped"],error:["comparison-operands","expected-set-definition","invalid-text-chunks","invalid-end-state","ambiguous-output","duplicate-key","grader-error"]},y={pass:0,fail:1,pending:2,
error:3};function _(a,s){return y[a]>y[s]}function f({reason:a}){return a===null?1:a==="mismatch"?0:null}const p={fail:"was rejected",error:"could not be run"};function o(a){const s=a[0]?.path;if(!s)return"";
const e=a.length-1,c=e>0?` and ${(0,M.hS)(e,"other place")}`:"";return` at ${(0,O.aY)(s,80)}${c}`}function r(a){return`differs${o(a)||" from what is expected"}`}class i{constructor(s){this.text=s}}class n{constructor(s,e,c,u,v=!1,d=f(
{reason:e}),h=!1){this.status=s,this.reason=e,this.result=c,this.explanation=u,this.blamesCase=v,this.score=d,this.isOfWrongKind=h}static pass(s){return new n("pass",null,s)}static mismatch(s,e){return new n(
"fail","mismatch",s,e)}static differs(s,e){return n.mismatch(s,{message:r(e),differences:e})}static notAList(s,e){const c=`is ${(0,m.go)(e)}, not a list`;return n.stop("fail","not-a-list",{message:c,differences:[
{path:"",expected:s,actual:e}]})}static stop(s,e,c){const u=e==="comparison-operands"||e==="expected-set-definition";return new n(s,e,u?{error:e}:{status:e},c)}with({explanation:s=this.explanation,blamesCase:e=this.
blamesCase,score:c=this.score,isOfWrongKind:u=this.isOfWrongKind}){const{status:v,reason:d,result:h}=this;return new n(v,d,h,s,e,c,u)}ofWrongKind(){return this.with({isOfWrongKind:!0})}blamingCase(){return this.
with({blamesCase:!0})}withScore(s){return this.with({score:s})}withExplanation(s){return this.explanation?this.with({explanation:{...this.explanation,...s}}):this}about(s){if(!this.explanation)return this;
const e=`${s} ${this.explanation.message}`;return this.withExplanation({message:e,offset:void 0})}withHint(s){return s?this.withExplanation({hint:s}):this}asFaultOfExpected(s){const e=this.reason==="d\
uplicate-key"?this.reason:"comparison-operands";return n.stop("error",e,{message:`cannot be graded: \`expected\` ${this.explanation?.message}`,detail:this.explanation?.detail,hint:s})}}}),79167:(function(C,P,t){
t.d(P,{$z:()=>m,ey:()=>O,oC:()=>M});function m(b,y){const _=new Map;for(const f of b){const p=y(f),o=_.get(p)??[];o.push(f),_.set(p,o)}return _}function O(b,y){const _=new Map;for(const f of b){const p=y(
f);_.has(p)||_.set(p,f)}return[..._.values()]}function M(b){const y=new Map;for(const[_,f]of b){const p=y.has(_)&&y.get(_)!==f;y.set(_,p?null:f)}return y}}),15471:(function(C,P,t){t.d(P,{Cl:()=>_,Nu:()=>o,
j$:()=>y,ze:()=>f});var m=t(21628);const O=400,M=30,b=40;function y({file:r,line:i}){const n=(0,m.RK)(r,O);return i?`${n}:${i}`:n}function _(r,i,n){const a=r.slice(i,n);let s=0;for(let e=a.indexOf(`
`);e>=0;e=a.indexOf(`
`,e+1))s++;return s}function f(r){let i=0,n=1;return a=>(a<i?n-=_(r,a,i):n+=_(r,i,a),i=a,n)}function p(r,i){const n=Math.max(0,i-M),a=n>0?"\u2026":"",s=(0,m.RK)(r.slice(n,i)),e=(0,m.RK)(r.slice(i),b);
return`${a}${s}\u25B8${e}`}function o(r,i){return{line:_(r,0,i)+1,column:i===0?1:i-r.lastIndexOf(`
`,i-1),excerpt:p(r,i)}}}),57020:(function(C,P,t){t.d(P,{$:()=>m});function m({problem:O,remedy:M,location:b}){return{message:`${O.charAt(0).toUpperCase()}${O.slice(1)}. ${M}`,location:b}}}),58295:(function(C,P,t){
t.d(P,{FQ:()=>f,GS:()=>j,Hz:()=>D,I3:()=>a,Jt:()=>s,Mn:()=>T,Qm:()=>r,Qq:()=>n,Wn:()=>g,c3:()=>E,mh:()=>w,p6:()=>l,rD:()=>d,rf:()=>h,uM:()=>v,ux:()=>i,v4:()=>u,yL:()=>e});var m=t(73248),O=t(31094),M=t(
5862),b=t(1766),y=t(21628),_=t(56566);class f extends Error{constructor(z,Y,ut=[]){super(z),this.problem=z,this.remedy=Y,this.path=ut}}const p=/^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i,o=/^\d{1,15}$/;function r(N,z,Y=`\
Write ${z}.`){const ut=typeof N=="string"?N:(0,y.VH)(N);return new f(`cannot be ${(0,y.aY)(ut)}`,Y)}function i(N,z){try{return z()}catch(Y){throw Y instanceof f?new f(Y.problem,Y.remedy,[N,...Y.path]):
Y}}const n={schema:{type:["string","number"]},read(N){if(typeof N=="string")return N.trim();if((0,b.Et)(N))return(0,b.$4)(N);throw r(N,"one piece of text")}},a={schema:n.schema,read:N=>typeof N=="stri\
ng"?N:n.read(N)},s={schema:{type:"boolean"},read(N){const z=typeof N=="string"?N.trim().toLowerCase():(0,M.As)(N);if(z!=="true"&&z!=="false")throw r(N,"","Valid choices: true, false.");return z==="tru\
e"}};function e(N,z="",Y={}){return{schema:{enum:[...N]},read(ut){const rt=typeof ut=="string"?ut.trim():(0,y.VH)(ut);if(N.includes(rt))return rt;const ht=Object.entries(Y).find(([et])=>et===rt)?.[1]??
rt;throw r(ut,"",(0,_.Cw)(ht,N)+z)}}}function c(N){return typeof N=="string"||(0,b.Et)(N)?n.read(N):""}function u(N,z,Y){return{schema:{type:"number",minimum:N,maximum:z},read(ut){const rt=c(ut),ht=p.
test(rt.replace(/^-/,""))?Number(rt):Number.NaN;if(ht>=N&&ht<=z)return ht;throw r(ut,Y)}}}const v=u(0,1,"a number from 0 to 1, such as 0.9");function d(N){return{schema:{type:"integer",minimum:N},read(z){
const Y=c(z);if(!o.test(Y)||Number(Y)<N)throw r(z,`a whole number, ${N} or more`);return Number(Y)}}}function h(N){return{schema:N===void 0?{type:"number"}:{type:"number",minimum:N},read(z){const Y=typeof z==
"string"?(0,b.Bp)(z.trim()):z;if((0,b.Et)(Y)&&(N===void 0||(0,m.S$)(Y,N)>=0))return Y;throw r(z,N===void 0?"a number":`a number, ${N} or more`)}}}const l={schema:{type:"string",format:"date"},read(N){
const z=typeof N=="string"?N.trim():"";if(new Date(`${z}T00:00Z`).toJSON()?.slice(0,10)!==z)throw r(N,"a date as YYYY-MM-DD");return z}},w={schema:{},read:N=>N},g={schema:{type:"string",pattern:"^(/|$\
)"},read(N){if(typeof N!="string"||!(0,O._V)(N))throw r(N,"a JSON Pointer, such as /items/0/price");return(0,O.vp)(N)}};function E(N,z){return{schema:{anyOf:[z?{type:"string"}:N.schema,{type:"array",items:N.
schema}]},read(Y){return Array.isArray(Y)?Y.map((rt,ht)=>i(String(ht),()=>N.read(rt))):typeof Y!="string"||!z?[N.read(Y)]:Y.split(z).map(rt=>rt.trim()).filter(Boolean).map(rt=>N.read(rt))}}}const T=E(
n,/[\r\n]/),D={schema:{type:"object"},read(N){if(!(0,b.Gv)(N))throw r(N,"a mapping, such as `{key: value, key: value}`, with a space after the colon");return N}};function k(N,z){const Y=z.length>0?(0,_.
Cw)(N,z):"No key is valid here: remove it.";return new f("is not a known key",Y,[N])}function j(N,z){return{schema:{type:"object",properties:Object.fromEntries(Object.entries(N).map(([ut,rt])=>[ut,{...z&&
{description:z[ut]},...rt.schema}])),additionalProperties:!1},read(ut){const rt={};for(const[ht,et]of Object.entries(D.read(ut))){const K=Object.hasOwn(N,ht)?N[ht]:void 0;if(!K)throw k(ht,Object.keys(
N));et!==null&&et!==""&&(rt[ht]=i(ht,()=>K.read(et)))}return rt}}}}),11651:(function(C,P,t){t.d(P,{Jd:()=>y,Mc:()=>O,Qh:()=>o,X:()=>p,XF:()=>M,vX:()=>_});var m=t(40136);const O=["input","output","expe\
cted"],M="[redacted]",b=/^\[redacted(?: [0-9a-f]+)?\]$/,y="`redact` hides the values. To see them, run the CLI with `--redact none`.";function _(r){return typeof r=="string"&&b.test(r)}const f=/(`+)(?!`).*?[^`]\1(?!`)/gs;
function p(r,i){return r.replace(f,n=>i?.(n)?n:"\u2026")}function o(r,i){if(i.length===0)return r;const[n=""]=p(r.problem).split(": ");return new m.IO(n,y,r.location)}}),99434:(function(C,P,t){t.d(P,{
P:()=>m,k:()=>O});class m extends Error{constructor(b,y="If the answer is right, edit the case by hand."){super(b),this.why=b,this.remedy=y}}function O(M){try{return M()}catch(b){if(b instanceof m)return b;
throw b}}}),7047:(function(C,P,t){t.d(P,{$:()=>M});const m=65535;function O(b,y,_){let f=_;for(b.lastIndex=_;b.test(y);)f=b.lastIndex;return f}function M(b,y,_){let f=0,p=0;for(;;){f=O(b,y,f),p=O(b,_,
p);const o=y.codePointAt(f);if(o!==_.codePointAt(p))return!1;if(o===void 0)return!0;const r=o>m?2:1;f+=r,p+=r}}}),25327:(function(C,P,t){t.d(P,{ez:()=>b,sc:()=>M,yS:()=>O});var m=t(71793);function O(){
return(0,m.w)("node:crypto").createHash("sha256")}function M(y){return O().update(y).digest("hex")}async function b(y){const _=O();for await(const f of y)_.update(f);return _.digest("hex")}}),63282:(function(C,P,t){
t.d(P,{O:()=>M});const m=-2128831035;function O(b,y){const _=Math.imul(b^y,2654435761);return _^_>>>15}function M(b,{index:y,count:_}){let f=m;for(let p=0;p<b.length;p++)f=O(f,b.charCodeAt(p));return(O(
f,b.length)>>>0)%_===y-1}}),74062:(function(C,P,t){t.d(P,{r:()=>O});const m=1e290;function O(M){return Math.max(-m,Math.min(m,M))}}),24985:(function(C,P,t){t.d(P,{JW:()=>m,oZ:()=>O,u2:()=>M});const m=[
"output","answer","response","record"],O="unfinished";function M(b){return b!==void 0&&b.pass*2>b.total}}),57621:(function(C,P,t){t.d(P,{f:()=>O});function m(M){return M?!0:void 0}function O(M){const{
graderName:b,graderOptions:y,at:_}=M;return{grader:b,at:_,expectsPart:m(_&&M.hasConstant),isNegated:m(M.isNegated),extracts:m(M.extracts),match:b==="text"&&typeof y.match=="string"?y.match:void 0,k:b===
"ranking"&&typeof y.k=="number"?y.k:void 0,ignoresCase:m(y["ignore-case"]),isSquad:m(y.normalize),trims:m(y.trim),composes:m(y.unicode),hasPlainPunctuation:m(y["plain-punctuation"]),pairsMembers:m(b===
"tool-calls"||y.unordered||y.matchers)}}}),40136:(function(C,P,t){t.d(P,{IO:()=>b,NR:()=>y,Yl:()=>f,bD:()=>_,yo:()=>M});var m=t(57975),O=t(15471);class M extends Error{constructor(o,r,i){const n=i?`${(0,O.
j$)(i)}: `:"";super(`${n}${o}
${r}`),this.problem=o,this.remedy=r,this.location=i}}class b extends M{}function y(p){if(p instanceof M)return p;throw p}function _(p){return p instanceof Error?String(p.message):typeof p=="string"?p:
(0,m.inspect)(p,{breakLength:Number.POSITIVE_INFINITY})}function f(p){return p instanceof M?p:new M(`gradegate stopped unexpectedly: ${_(p)}`,"Please report this as a bug, with the options and a file \
that shows it.")}}),35590:(function(C,P,t){t.d(P,{J:()=>m});class m extends Error{constructor(M,b,y){super(M),this.problem=M,this.detail=b,this.hint=y}}}),56566:(function(C,P,t){t.d(P,{Cw:()=>n,KN:()=>p,
QO:()=>a,au:()=>i,hS:()=>_,m_:()=>f,pA:()=>r,vP:()=>y});var m=t(21916),O=t(21628);const M=100,b=3;function y(s){return String(s).replace(/\B(?=(?:\d{3})+$)/g,",")}function _(s,e,c=`${e}s`){return`${y(
s)} ${s===1?e:c}`}function f(s){return s.slice(0,7)}function p(s){const e=Math.round(s*1e3)/10;return`${s>0&&s<1?Math.min(99.9,Math.max(.1,e)):e}%`}function o(s){return Math.max(2,s.length/3)}function r(s,e){
const c=s.toLowerCase().replaceAll("_","-").slice(0,M),u=e.map(h=>({choice:h,edits:(0,m.Io)(c,h.toLowerCase())})).sort((h,l)=>h.edits-l.edits),v=u.find(({choice:h,edits:l})=>l<=o(h));return v?v.choice:
c.length<b?void 0:u.find(({choice:h})=>h.includes(c)||c.includes(h))?.choice}function i(s,e,c){const u=r(s,e);return u?`Did you mean ${(0,O.aY)(u)}? ${c}`:c}function n(s,e){return i(s,e,`Valid choices\
: ${e.join(", ")}.`)}function a(s,e){if(Number.isInteger(s))return String(s);const c=(v,d)=>Number(v.toPrecision(d));let u=3;for(;u<17&&e!==s&&c(e??0,u)===c(s,u);)u++;return String(c(s,u))}}),9259:(function(C,P,t){
t.d(P,{J:()=>m});function m({event:O,ref:M,defaultBranch:b}){return O==="push"&&b!==void 0&&M===`refs/heads/${b}`}}),93741:(function(C,P,t){t.d(P,{h:()=>o});var m=t(99434),O=t(6875);const M=()=>t.e(298).
then(t.bind(t,67004)),b=async()=>(await Promise.all([t.e(815),t.e(81)]).then(t.bind(t,58012))).editYaml,y=async()=>(await Promise.all([t.e(728),t.e(600)]).then(t.bind(t,71152))).editTable,_={".jsonl":async()=>(await M()).
editJsonLines,".ndjson":async()=>(await M()).editJsonLines,".json":async()=>(await M()).editJsonDocument,".yaml":b,".yml":b,".csv":y,".tsv":y},f=new m.P("The file is compressed.","Unpack it, accept, a\
nd pack it again."),p=new m.P("The file is a spreadsheet.","Edit it there, or save it as CSV and name that in `cases`.");function o(r){return/\.gz$/i.test(r)?f:_[(0,O.je)(r)]??p}}),3364:(function(C,P,t){
t.d(P,{M:()=>y,U:()=>f});var m=t(21628),O=t(15471),M=t(58295),b=t(40136);const y={schema:M.Qq.schema,read(p){const o=M.Qq.read(p);try{return new TextDecoder(o).encoding}catch{throw(0,M.Qm)(p,"a label \
of the Encoding Standard, such as windows-1252, utf-16le, shift_jis or gbk")}}};function _(p,o){const r=new TextDecoder(o).decode(p);return(0,O.Cl)(r,0,Math.max(0,r.indexOf("\uFFFD",1)))}async function*f(p,o,r){
const i=new TextDecoder(o,{fatal:!0});let n=1;function a(s){try{const e=i.decode(s,{stream:s!==void 0});return n+=(0,O.Cl)(e,0,e.length),Buffer.from(e)}catch{throw new b.IO(`the text is not ${(0,m.aY)(
o)}, which \`encoding\` names`,"Save every case and output file in that encoding, or correct the option.",{file:r,line:n+_(s,o)})}}for await(const s of p)yield a(s);yield a()}}),68179:(function(C,P,t){
t.d(P,{H:()=>O,v:()=>m});function m(M,b){const y=new Set(M);return{has:async _=>y.has(_),list:async()=>[],realPath:async _=>_,read:b}}function O(M,b){return{source:m([M],()=>b),path:M}}}),18144:(function(C,P,t){
t.d(P,{IM:()=>O,Jp:()=>M,VB:()=>b,lY:()=>f});var m=t(76760);const O=!0,M=/[*?[{]|[@+!]\(/;function b(p){return p.startsWith("!")}async function y(p,o){const r=new Set(p.map(s=>m.posix.dirname(s)));if(r.
size<2)return p;const i=new Map;for(const s of r)i.set(s,await o.realPath(s));const n=new Map;for(const s of p){const e=m.posix.join(i.get(m.posix.dirname(s))??"",m.posix.basename(s));(s===e||!n.has(e))&&
n.set(e,s)}const a=new Set(n.values());return p.filter(s=>a.has(s))}async function _(p,o,r,i){if(await o.has(r(p)))return[r(p)];const n=p.split("/"),a=n.findIndex(w=>M.test(w));if(a<0)return[];const s=n.
slice(0,a),e=n.slice(a),c=r(s.map(w=>`${w}/`).join("")),u=e.join("/"),v=u.includes("**")?Number.POSITIVE_INFINITY:e.length-1,{default:d}=await t.e(248).then(t.t.bind(t,14006,19)),h=d(u,{dot:i,windows:!1});
return(await o.list(c,v)).filter(w=>h(w)).sort().map(w=>m.posix.join(c,w))}async function f(p,o,r,i=!1){const n=new Set,a=[];for(const s of p)if(b(s)){const e=await _(s.slice(1),o,r,i);for(const c of e)
n.delete(c)}else{const e=await _(s,o,r,i);e.length===0&&a.push(s);for(const c of e)n.add(c)}return{paths:await y([...n],o),unmatched:a}}}),93142:(function(C,P,t){t.d(P,{JM:()=>O,TM:()=>M,ty:()=>m});const m=64*
2**20,O="If pandas wrote the file, use `to_json(orient='records')`.";function M(b){return b.trim().toLowerCase()}}),85987:(function(C,P,t){t.d(P,{D:()=>a,z:()=>o});var m=t(1766),O=t(40136),M=t(93142);
const b=["columns","index","data"];function y(s){return(0,m.Gv)(s)||Array.isArray(s)}function _(s){const e={};for(const[c,u]of s)(0,m.Nk)(e,c,u);return e}function f(s){const e=Object.values(s);if(!e.every(
y))return;const c=Object.keys(e[0]??{}),u=v=>Object.keys(v).length===c.length&&c.every(d=>Object.hasOwn(v,d));return c.length>0&&e.every(u)?c:void 0}function p(s,e){return e!==void 0&&Object.hasOwn(s,
e)}function o(s,e){const c=f(s);return!c||!e.gradedKeys.some(u=>p(s,u))?!1:p(s,e.idKey)||p(s,e.outputKey)?!0:Object.values(s).every(m.Gv)&&c.every(u=>/^\d+$/.test(u))}function r(s,{idKey:e}){if(!p(s,e)||
!f(s))return;const c=Object.entries(s);return{rowsPath:[e],row:u=>_(c.map(([v,d])=>[v,d[u]]))}}function i({schema:s,data:e}){if(!(!(0,m.Gv)(s)||!p(s,"pandas_version")||!Array.isArray(e)))return{rowsPath:[
"data"],row:c=>e[Number(c)]}}function n(s,{idKey:e,path:c}){const{columns:u,data:v}=s;if(Object.keys(s).some(E=>!b.includes(E))||!Array.isArray(u)||!Array.isArray(v)||!v.every(Array.isArray))return;const h=u.
filter(E=>typeof E=="string"),l=new Set(h).size===u.length&&v.every(E=>E.length===u.length),w=(0,m.Dc)(s,"index")??[],g=Array.isArray(w)&&w.every((E,T)=>E===T);if(!l||!(g||h.includes(e??""))){const E="\
the table needs a name for each column, and a column for its ids",T=`${M.JM} If the index holds the ids, call \`reset_index()\` first.`;throw new O.IO(E,T,{file:c,line:1})}return{rowsPath:["data"],row(E){
const T=v[Number(E)];return _(h.map((D,k)=>[D,T[k]]))}}}function a(s,e){if((0,m.Gv)(s))return r(s,e)??i(s)??n(s,e)}}),94384:(function(C,P,t){t.d(P,{O0:()=>a,YF:()=>p,em:()=>s});var m=t(31094),O=t(1766),
M=t(21628),b=t(40136),y=t(93142),_=t(85987);const f=3;function p({records:e=[]}){const c=e.at(-1)==="*";return{path:c?e.slice(0,-1):e,takesObject:c}}function o(e,c=[]){if(Array.isArray(e))return(0,O.Gv)(
e[0])?[{path:c,isList:!0,records:e}]:[];if(!(0,O.Gv)(e)||c.length===f)return[];const u=Object.entries(e).flatMap(([h,l])=>o(l,[...c,h])),v=Object.values(e);return v.length>0&&v.every(O.Gv)?[{path:c,isList:!1,
records:v},...u]:u}function r(e,{keys:c}){const u=({records:[d={}]})=>c.some(h=>Object.hasOwn(d,h)),v=(d,h)=>Number(u(h))-Number(u(d))||h.records.length-d.records.length||Number(h.isList)-Number(d.isList);
return o(e).sort(v)[0]}function i({path:e,records:[c={}]},u){const v=(0,m.$2)([...e,"*"]),d=Object.hasOwn(c,"id")?", id: id":"";return`If each record stands under a key of its own, say so: ${(0,M.aY)(
`${u}: '{records: ${v}${d}}'`)}. ${y.JM}`}function n(e,c){const{option:u}=c,v=r(e,c);if(!v)return"Write the file as a list of records.";if(!v.isList)return i(v,u);if(v.path.length===0)return`The docum\
ent is itself a list: leave \`records\` out of \`${u}\`.`;const d=(0,m.$2)(v.path),h=`${u}: '{records: ${d}}'`;return`If the records are the list at ${(0,M.aY)(d)}, say so: ${(0,M.aY)(h)}`}function a(e,c){
const{path:u,takesObject:v}=p(c),d=(0,m.fK)(e,u),h=d===void 0?"nothing":(0,O.go)(d),l=v?"an object or a list":"a list",g=`\`records\` points at ${(0,M.aY)((0,m.$2)(u))}, where there is ${h}, not ${l}`;
return new b.IO(g,n(e,c),{file:c.path,line:1})}function s(e,c){if(!(0,O.Gv)(e))return;const u={file:c.path,line:1};if((0,_.z)(e,c)){const w=`${y.JM} If it is one record, put it in a list.`;throw new b.
IO("the document seems to hold columns, not records",w,u)}if(c.gradedKeys.some(w=>w!=="id"&&Object.hasOwn(e,w)))return;const d=Object.hasOwn(e,c.idKey??"id");if(!o(e).some(({isList:w})=>w||!d)&&!Object.
values(e).every(O.Gv))return;const l="the document is one object, not a list of records";throw new b.IO(l,n(e,c),u)}}),1424:(function(C,P,t){t.d(P,{s:()=>e});var m=t(4573),O=t(4424),M=t(15471),b=t(40136),
y=t(93142),_=t(51681),f=t(88318);const p=123,o=32,r=9;function i(c,u){return/^(?:<{7}|={7}|>{7})/.test(c)?"Resolve the merge conflict.":u===1&&/^\s*[[{]\s*$/.test(c)?"This looks like pretty-printed JS\
ON. Give the file the extension .json.":"Mend the line: each holds one whole JSON object, in UTF-8."}function n(c,u,v){const d=(0,O.q)(c,"record");if(d.ok)return d;const{column:h,excerpt:l}=(0,M.Nu)(c,
d.offset),w=`not valid JSON: ${d.problem} (column ${h}): ${l}`;throw new b.IO(w,i(c,v),{file:u,line:v})}function a(c,u,v,d){if(c.length>y.ty)throw(0,f.D1)({file:u,line:v});const h=(0,f.D4)(c,{file:u,line:v});
if(h.charCodeAt(0)!==p&&h.trim()==="")return;const{value:l,repeatedKey:w,tooDeep:g}=d(h,u,v);return{line:v,value:l,repeatedKey:w,tooDeep:g}}function s(c,u){let v=u;for(;c[v]===o||c[v]===r;)v++;return v}
async function*e(c,u=n){const{path:v,unreadable:d}=c;let h=0;function l(g){try{return a(g,v,h,u)}catch(E){if(!(E instanceof b.IO))throw E;d(E);return}}function*w(g){const T=c.takeLine&&g.length<=y.ty&&
(0,m.isUtf8)(g)?c.takeLine:void 0;for(let D=0,k=0;D<g.length;D=k+1){if(h++,k=T&&g[D]===p?T(g,D,v,h):-1,k>=0||(k=s(g,D),g[k]===_.LF))continue;k=g.indexOf(_.LF,k),k<0&&(k=g.length);const j=l(g.subarray(
D,k));j&&(yield j)}}for await(const g of(0,_.z)(c.bytes))yield w(g)}}),87131:(function(C,P,t){t.d(P,{I3:()=>m,aD:()=>O,nx:()=>M});const m="The test ended before it was scored.",O="overall";class M extends Error{}}),
67648:(function(C,P,t){t.d(P,{GH:()=>y,bo:()=>f,wS:()=>_});var m=t(40136),O=t(6875),M=t(57146);const b=2**16;async function y(p){let o=Buffer.alloc(0);for await(const r of(0,O.dy)(p))if(o=Buffer.concat(
[o,r]),o.length>=b)break;return o.subarray(0,b)}async function _(p,o){for(const r of M.K2)if(r!==o&&(await M.a[r]()).recognises(p))return r}async function f(p,o){const r=await y(p).catch(m.NR),i=Buffer.
isBuffer(r)&&await _(r,o);if(!i)return"";const{what:n}=await M.a[i]();return`It looks like ${n}. To gate on that, give \`from: ${i}\`${o?"":" in place of `grader`"}.`}}),57146:(function(C,P,t){t.d(P,{
K2:()=>M,a:()=>O,wl:()=>m});const m=/\.(?:xml|eval)(?:\.gz)?$/i,O={promptfoo:async()=>(await t.e(312).then(t.bind(t,97462))).promptfoo,inspect:async()=>(await t.e(312).then(t.bind(t,54223))).inspect,"\
lm-eval":async()=>(await t.e(312).then(t.bind(t,53274))).lmEval,vitest:async()=>(await t.e(312).then(t.bind(t,44257))).vitest,junit:async()=>(await t.e(312).then(t.bind(t,90369))).junit},M=Object.keys(
O)}),51681:(function(C,P,t){t.d(P,{LF:()=>O,z:()=>M});var m=t(93142);const O=10;async function*M(b,y=m.ty){let _=[],f=0,p=!1;for await(const o of b){const r=o.indexOf(O)+1,i=o.lastIndexOf(O)+1;r>0&&(p||
(yield Buffer.concat([..._,o.subarray(0,r)])),yield o.subarray(r,i),_=[],f=0,p=!1),!p&&(_.push(Buffer.from(o.subarray(i))),f+=o.length-i,f>y&&(yield Buffer.concat(_),_=[],p=!0))}yield Buffer.concat(_)}}),
11670:(function(C,P,t){t.d(P,{I:()=>M,w:()=>b});var m=t(76760),O=t(18144);function M(y){return y.startsWith("!")?`./${y}`:y}function b(y,_){const f=y.split("/"),p=f.findIndex(r=>O.Jp.test(r)),o=f.map(
(r,i)=>p>=0&&i>=p?r.replace(/[*?[\]{}()]/g,"\\$&"):r);return M(m.posix.join(...o,_))}}),6875:(function(C,P,t){t.d(P,{uw:()=>Y,je:()=>ut,bx:()=>et,bI:()=>ht,T3:()=>rt,dy:()=>z});var m=t(76760),O=t(40136),
M=t(3364),b=t(15042),y=t(4424),_=t(62590),f=t(21628),p=t(15471),o=t(93142),r=t(88318),i=t(85987),n=t(94384);function a(K,F){const I=new Map;let x=F;for(const{name:H,entryStart:J,start:W}of(0,_.jI)(K,F.
start)){const Z=x.line+(0,p.Cl)(K,x.entryStart,J);x={entryStart:J,line:Z,start:W},I.has(H)||I.set(H,x)}return I}function s(K,F){const I=(0,_.AN)(K,0),x=F+(0,p.Cl)(K,0,I),H={entryStart:I,line:x,start:I};
return J=>{let W=H;for(const Z of J){W.children??=a(K,W);const S=W.children.get(Z);if(!S)break;W=S}return W.line}}const e=256*2**20,c=3;function u(K){return K.length*c<=o.ty?!1:Buffer.byteLength(K)>o.
ty}class v{constructor(F,I){this.text=F,this.request=I,this.countedOffset=0,this.countedLine=1}lineAt(F){return this.countedLine+=(0,p.Cl)(this.text,this.countedOffset,F),this.countedOffset=F,this.countedLine}syntaxError(F,I){
const x=(0,b.A)(F,"record");if(x.ok)return;const{line:H,excerpt:J}=(0,p.Nu)(F,x.offset);return new O.IO(`not valid JSON: ${x.problem}: ${J}`,"Mend it there. JSON has no comments or trailing commas; a \
.yaml file may have both.",{file:this.request.path,line:I+H-1})}structureError(){const F=(0,y.q)(this.text,"record");return F.ok?(0,n.O0)(F.value,this.request):this.syntaxError(this.text,1)}readRecord(F,I){
const{path:x,unreadable:H}=this.request,J=this.text.slice(F,I),W=this.lineAt(F);if(u(J)){H((0,r.D1)({file:x,line:W}));return}const Z=(0,y.q)(J,"record");if(!Z.ok){H(this.syntaxError(J,W));return}const{
value:S,repeatedKey:V,tooDeep:U}=Z;return{line:W,start:F,value:S,repeatedKey:V,tooDeep:U,lineOf:s(J,W)}}*recordsIn(F){const I=this.text[F]==="{"&&(0,n.YF)(this.request).takesObject;if(this.text[F]!=="\
["&&!I)throw this.structureError();const x=(0,_.jI)(this.text,F);let H=x.next();for(;!H.done;H=x.next()){const{name:W,entryStart:Z,start:S,end:V}=H.value,U=this.lineAt(Z),Q=this.readRecord(S,V);Q&&(yield I?
{...Q,line:U,key:W}:Q)}const J=H.value;if(J<0)throw this.structureError();return J}*recordsBelow(F,I){const[x,...H]=I;if(x===void 0)return yield*this.recordsIn(F);const J=(0,_.jI)(this.text,F);let W=!1,
Z=J.next();for(;!Z.done;Z=J.next()){const V=Z.value;if(V.name!==x){if(!(0,y.q)(this.text.slice(V.start,V.end),"record").ok)throw this.structureError();continue}if(W){const U={file:this.request.path,line:this.
lineAt(V.start)};throw new O.IO(`the key ${(0,f.aY)(x)} is there twice`,"Join its two lists.",U)}W=!0,yield*this.recordsBelow(V.start,H)}const S=Z.value;if(S<0||!W)throw this.structureError();return S}endOfObject(F,I){
const{text:x}=this,H=x.indexOf(`
`,F),J=H<0?x.length:H;if(!(I||x.slice(F,J).trim()==="{"))return J;const Z=(0,_.eU)(x,F);return Z>0?Z:x.length}*recordsInSequence(F){const{text:I}=this;let x=F;for(;x<I.length;){const H=x===F,J=this.endOfObject(
x,H),W=this.readRecord(x,J);if(x=(0,_.AN)(I,J),!W)continue;H&&x===I.length?yield*this.recordsInOnlyObject(W):yield W}}*rowsOf(F,{repeatedKey:I,tooDeep:x}){if(I!==void 0){const H={file:this.request.path,
line:1};throw new O.IO(`the key ${(0,f.aY)(I)} is there twice`,"Keep one of the two.",H)}for(const{name:H,entryStart:J}of(0,_.kH)(this.text,F.rowsPath))yield{line:this.lineAt(J),value:F.row(H),repeatedKey:I,
tooDeep:x}}recordsInOnlyObject(F){const I=(0,i.D)(F.value,this.request);return I?this.rowsOf(I,F):((0,n.em)(F.value,this.request),[F])}*records(){const{text:F,request:I}=this,x=(0,_.AN)(F,0);if(x===F.
length)return;if(F[x]==="{"&&!I.records){yield*this.recordsInSequence(x);return}const H=yield*this.recordsBelow(x,(0,n.YF)(I).path);if((0,_.AN)(F,H)<F.length)throw this.structureError()}}async function*d(K){
const F=await(0,r.yR)(K.bytes,K.path,e);yield new v(F,K).records()}var h=t(1424);function l(K){let F=K.length;for(;K[F-1]===`
`;)F--;return K.slice(0,F)}function w(K){const F=K==="output";return async function*({path:I,bytes:x,takesWholeFiles:H}){const{name:J,ext:W}=m.posix.parse(I.replace(/\.gz$/i,""));if(!H){const V=`a ${W}\
 file is one output, and cannot hold cases`;throw new O.IO(V,"Name it in `outputs`, or narrow the pattern.",{file:I})}const Z=await(0,r.yR)(x,I,o.ty,"Shorten it.");yield[{line:1,value:{id:J,[K]:F?l(Z):
Z},repeatedKey:void 0,tooDeep:!1,shape:"file",textLineOf:()=>F?1:void 0}]}}const g={".jsonl":()=>h.s,".ndjson":()=>h.s,".json":()=>d,".yaml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(
t,40351))).readYaml,".yml":async()=>(await Promise.all([t.e(815),t.e(602)]).then(t.bind(t,40351))).readYaml,".csv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".t\
sv":async()=>(await Promise.all([t.e(728),t.e(796)]).then(t.bind(t,71418))).readTable,".xlsx":async()=>(await Promise.all([t.e(728),t.e(894),t.e(58)]).then(t.bind(t,81297))).readSpreadsheet,".txt":()=>w(
"output"),".sse":()=>w("response")},E=[".xlsx"],T=[".csv",".tsv",".xlsx"],D=/^version https:\/\/git-lfs\.github\.com\/spec\//,k=60;async function*j(K,F){let I=!0;for await(const x of K){if(I&&D.test(x.
toString("latin1",0,k)))throw new O.yo("this is a Git LFS pointer, not the content","Keep the file in git itself (it can be gzipped), or check out with `lfs: true` and give `baseline: none` with `base\
line-outputs`.",{file:F});I=!1,yield x}}function N(K){const F=Object.keys(g).join(", ");return new O.IO("the extension names no known format",`Narrow the pattern, or rename the file. Known extensions:\
 ${F}, each also with .gz.`,{file:K})}async function*z({source:K,path:F}){const I=j(K.read(F),F);if(!/\.gz$/i.test(F))return yield*I;const{gunzip:x}=await t.e(623).then(t.bind(t,31032));yield*x(I,F)}function Y(K,F,I){
return(0,r.BF)(I?(0,M.U)(K,I,F):K)}function ut(K){return m.posix.extname(K.replace(/\.gz$/i,"")).toLowerCase()}async function*rt(K,F,I){const{path:x}=K,H=ut(x),J=g[H];if(!J)throw N(x);const W=z(K),S=E.
includes(H)?W:Y(W,x,I);yield*(await J())({...F,path:x,bytes:S})}function ht(K){return T.includes(ut(K))}function et(K){return ut(K)in g}}),88318:(function(C,P,t){t.d(P,{BF:()=>n,D1:()=>s,D4:()=>r,T3:()=>o,
io:()=>e,yR:()=>c});var m=t(15471),O=t(40136),M=t(93142),b=t(51681);const y=13,_=2**20,f="\uFFFD",p=new TextDecoder("utf-8",{fatal:!0});function o(u){return new O.IO("the text is not UTF-8",'Save the \
file as UTF-8; in a spreadsheet, choose "CSV UTF-8". For case and output files, you can name the encoding instead, as in `encoding: windows-1252` or `encoding: utf-16le`.',u)}function r(u,{file:v,line:d=1}){
try{return p.decode(u)}catch{const h=u.toString(),l=h.indexOf(f);throw o({file:v,line:d+(0,m.Cl)(h,0,l)})}}function i(u){const v=u.toString("latin1");return Buffer.from(v.replace(/\r\n?/g,`
`),"latin1")}async function*n(u){let v=!1;for await(const d of u){if(d.length===0)continue;const l=v&&d[0]===b.LF?d.subarray(1):d;v=l.at(-1)===y,yield l.includes(y)?i(l):l}}function a(u,v,d,h){return new O.
IO(`the ${u} is larger than ${v/_} MiB`,d,h)}function s(u){return a("record",M.ty,"Shorten it, or leave out the keys that are not graded.",u)}async function e(u,v,d,h="Split it, or use JSON Lines."){const l=[];
let w=0;for await(const g of u){if(w+=g.length,w>d)throw a("file",d,h,{file:v,line:1});l.push(Buffer.from(g))}return Buffer.concat(l)}async function c(u,v,d,h){return r(await e(u,v,d,h),{file:v})}}),97996:(function(C,P,t){
t.d(P,{w:()=>p});var m=t(1766),O=t(40136),M=t(93142),b=t(6875);const y=1e3;function _({value:o,line:r},i){if((0,m.Gv)(o))return;const n="Write each record as an object, with keys such as `id`, `expect\
ed` and `output`.";throw new O.IO(`the record is ${(0,m.go)(o)}, not an object`,Array.isArray(o)?`${n} ${M.JM}`:n,{file:i,line:r})}async function f(o,r){const{sought:i,encoding:n,shortcut:a,progress:s,
visit:e}=r;let c=0,u=0;const v=()=>{s?.(o.path,c-u),u=c},d=l=>{c++,r.unreadable(l)},h=a&&((l,w,g,E)=>{const T=a.takeLine(l,w,g,E);return T>=0&&c++,T});for await(const l of(0,b.T3)(o,{...i,takeLine:h,unreadable:d},
n)){v();for(const w of l){c++;try{_(w,o.path);const g=e(w,o.path);g&&await g,(g||c-u>y)&&v()}catch(g){if(!(g instanceof O.IO))throw g;r.unreadable(g)}}}if(!(c>0))throw new O.IO("the file holds no reco\
rds","Fill it, delete it, or narrow the pattern so that it does not match. In a table, the first row is the header, and records follow it.",{file:o.path})}async function p(o,r){try{for(const i of o)r.
beginFile?.(i.path),await f(i,r).catch(n=>{if(!(n instanceof O.IO))throw n;r.unreadable(n)})}finally{r.shortcut?.close?.()}}}),61910:(function(C,P,t){t.d(P,{CF:()=>_,D7:()=>y,E4:()=>r,P3:()=>p,R0:()=>f,
UQ:()=>o});var m=t(21628),O=t(56566),M=t(3817);const b=8;function y(i){const n=i.slice(0,b).map(s=>(0,m.aY)(s,M.EV)),a=i.length>b?` and ${(0,O.vP)(i.length-b)} more`:"";return`the ${i.length>1?"checks":
"check"} ${n.join(", ")}${a}`}function _(i){const n=i.flatMap(({check:s})=>s??[]),a=n.length>0?` in ${y(n)}`:"";return`Waived for \`${i[0]?.rule}\`${a}`}function f(i){const{alsoFailing:n=[],failingBefore:a=[],
failsAlike:s=[]}=i,e=[];return s.length>0&&e.push(`So it does not pass ${y(s)}.`),n.length>0&&e.push(`It also fails ${y(n)}.`),a.length>0&&e.push(`It already failed ${y(a)}.`),e}function p({checks:i=[]},n){
if(i.length<2)return[];if(i.length<=n)return i;const a=({total:e,pass:c})=>e-c;return i.toSorted((e,c)=>c.regressed-e.regressed||a(c)-a(e)).slice(0,n)}function o({score:i,scoreChange:n,pass:a,total:s}){
return i===null||i===a/s?"":!n||Math.abs(n)<1e-12?(0,O.QO)(i):`${(0,O.QO)(i)} (${n>0?"+":""}${(0,O.QO)(n)})`}function r({pass:i,total:n}){return n===0?"lost":`${(0,O.vP)(i)} of ${(0,O.vP)(n)}`}}),70396:(function(C,P,t){
t.d(P,{CC:()=>r,G5:()=>f,Lk:()=>p,fD:()=>o,r7:()=>_});var m=t(87239),O=t(21628);const M=500,b=/^[\w@%+,./:-][\w@%+=,./:-]*$/;function y(i){return Buffer.from(i).toString("hex").replace(/../g,"\\x$&")}
function _(i){return b.test(i)?i:(0,O.RK)(i,Number.POSITIVE_INFINITY)===i&&!i.includes("##[")?`'${i.replaceAll("'","'\\''")}'`:`$'${i.replace(/[^\w @%+=,./:-]/gu,y)}'`}function f(i){return["gradegate",
...i.map(_)].join(" ")}function p(i){return i.length>M?[]:(0,m.J)("case",i)}function o({name:i},{suites:n}){return n.length>1?(0,m.J)("suite",i):[]}function r({suite:i,result:{id:n}},a){return f([...a.
arguments,...o(i,a),...p(n)])}}),56408:(function(C,P,t){t.d(P,{p1:()=>S,b6:()=>V,Xq:()=>Z,$t:()=>x,qZ:()=>I,em:()=>H,YG:()=>F});var m=t(59438),O=t(21628),M=t(56566),b=t(51204),y=t(65344),_=t(3817),f=t(
6908),p=t(43056);function o({passes:U,trials:Q,before:$,unknown:B}){const X=`passes ${U} of ${Q} trials`;if(!$||B)return{message:X};const at=`${$.passCount} of ${$.trialCount}`;return{message:`${X}, a\
nd passed ${at}`,change:`${at} \u2192 ${U} of ${Q}`}}function r({now:U,before:Q},$,B){const X=(0,p.Ru)(U,!1,Q===void 0?[]:[Q]),at=`${$[0]} ${X}${B}`;if(Q===void 0)return{message:at};const ft=(0,p.Ru)(
Q,!1,[U]);return{message:`${at}, and ${$[1]} ${ft}`,change:`${ft} \u2192 ${X}`}}function i({breach:{cause:U}}){return"reading"in U?U.reading.entry.metric:"score"}function n(U,Q){const{namesChecks:$,passes:B,
trials:X,before:at}=U,ft=at&&at.passCount/at.trialCount,tt=!$&&Q.now===B/X&&[void 0,ft].includes(Q.before)||b.C[i(Q)].isShare;if(tt&&X>1)return o(U);if(tt&&U.fails)return;const{check:lt}=Q.breach,bt=lt&&
$?` in the check ${(0,O.aY)(lt,_.EV)}`:"";return r(Q,["scores","scored"],bt)}function a(U){const Q=U.blockedBy.includes("case-drop")?void 0:U.culprits()[0],$=(0,f.eh)(f.gG,U.now?.shownTrial.input?.value()),
B=Q&&y.m.find(tt=>tt===i(Q));if(B)return{...$,...r(Q,["has","had"],` for \`${B}\``)};const X=Q?n(U,Q):o(U),at=U.failure();if(!X)return at??$;const ft=Q?.breach.check,it=ft!==void 0&&(at?.check??ft)!==
ft;return!at||it?{...$,...X}:{...at,change:X.change,message:`${X.message}: it ${at.message}`}}var s=t(21302),e=t(80839),c=t(25954),u=t(34765);function v(U,Q){const $=U.result.details?.explanation()??f.
gG,B=(0,M.QO)(Q.score,U.score);if(U.status!=="pass"&&U.reason!=="mismatch")return{...$,message:`now ${$.message}`};if((0,c.lm)(U,Q)){const tt=`scores ${(0,M.QO)(U.score,Q.score)}, and scored ${B}`;return{
...$,message:tt,hint:void 0}}const at=Q.result.details?.explanation()?.differences??[],ft=(0,c.FD)($.differences,at);return{message:`now also differs${(0,u.ek)(ft)}`,differences:ft,differenceCount:ft.
length}}function d(U){const Q=U.now?.shownTrial.input?.value(),[$,...B]=U.checks().flatMap(({name:X,now:at,before:ft,isWorse:it})=>{if(!it||!at||!ft)return[];const tt=(0,f.eh)(v(at,ft),Q);if(!U.namesChecks)
return[tt];const lt=`is worse in the check ${(0,O.aY)(X,_.EV)}: it ${tt.message}`;return[{...tt,check:X,message:lt}]});return $&&{...$,others:B}}var h=t(61910),l=t(37778),w=t(1763),g=t(11651);function E(U,Q){
if((0,g.vX)(U)||(0,g.vX)(Q))return"";const $=[];return U!==void 0&&$.push(`was ${(0,O.aY)((0,O.VH)(U))}`),Q!==void 0&&$.push(`is ${(0,O.aY)((0,O.VH)(Q))}`),$.length>0?`: it ${$.join(" and ")}`:""}function T(U){
const{editedChecks:Q,change:$}=U,[B,X]=[U.before,U.now].map(bt=>{const vt=bt?.shownTrial,St=vt?.checks().find(({check:kt})=>kt===Q[0]);return vt&&St&&{trial:vt,result:St}}),at=bt=>bt?.result.criteria?.
value()?.definition,[ft,it]=[B,X].map(bt=>bt&&(0,l.aT)(bt)),tt=(0,w.LC)(ft??null,it??null)?E(at(B),at(X)):E(ft,it),lt=$==="fixed"?", and now passes":"";return`has a new expectation in ${(0,h.D7)(Q)}${lt}${tt}`}
function D({now:U,before:Q,change:$}){const B=U?.shownTrial.expected?.value(),X=Q?.shownTrial.expected?.value();return B===void 0&&U?.shownTrial.role?"no longer has an expectation":B!==void 0&&X!==void 0&&
!(0,g.vX)(B)&&(0,w.LC)(B,X)?"has a new expectation in one of its trials":`has a new expectation${$==="fixed"?", and now passes":""}${E(X,B)}`}function k(U){return U.editedChecks.length>0?T(U):D(U)}var j=t(
54105),N=t(40286);const z="If its prompt was edited, first give each prompt a `label`, in a change that edits none.";function Y(U,Q){return{message:U,hint:Q,differences:[],differenceCount:0}}function ut({
suite:U,result:{id:Q,statusBefore:$}}){const X=$==="unknown"?"is gone":`is gone (it ${$==="pass"?"passed":"did not pass"})`,at="Put it back, or keep its id if it was renamed.",ft=U.grader==="promptfoo"&&
Q.endsWith("]");return Y(X,ft?`${at} ${z}`:at)}function rt(U){const Q=U.checks().filter(m.JD),$=`has lost ${(0,h.D7)(Q.map(({name:B})=>B))}`;return Y($,"Put the check back, or keep its `name` if it wa\
s renamed.")}function ht({status:U,waivers:Q}){return U===null?"removed":Q.every(({rule:$})=>$==="stale")?"stale":Q[0]?.rule==="removed"?"lost-check":Q[0]?.rule==="worsened"?"worsened":Q[0]&&(0,e.HW)(
Q[0].rule)?"fell":U==="pass"?"expected-changed":"failing"}function et({suite:U,result:Q}){const $=F({suite:U,topic:ht(Q),result:Q}),B=Q.waivers.map(({rule:X,reason:at})=>{const ft=Q.waivers.filter(it=>it.
rule===X&&it.reason===at);return`${(0,h.CF)(ft)}: ${(0,O.aY)(at)}`});return{...$,hint:[...new Set(B)].join(" ")}}function K(U){const Q=U.failure()??Y("passes"),{passes:$,trials:B,reruns:X}=U,at=[B>1&&
`${$} of ${B} trials pass`,X&&`it ${(0,N.h)(X)}`].filter(Boolean);return at.length===0?Q:{...Q,message:`${Q.message} (${at.join("; ")})`}}function F(U){const{topic:Q,result:$}=U;switch(Q){case"expecte\
d-changed":return Y(k($));case"input-changed":return Y("has a new input, and the same output as before","Record its output again.");case"stale":return Y("has an output that was not recorded with today\
's input, task, sources and trials","Run `gradegate record`, which makes only what is out of date.");case"fewer-trials":return Y(`has ${(0,M.hS)($.trials,"trial")}, and had ${$.trialsBefore}`,"Check t\
hat no failing trial was dropped.");case"blocked":return Y(`passes, but breaks the rule ${(0,O.E5)($.blockedBy)}`);case"lost-check":return rt($);case"worsened":return d($)??K($);case"fell":case"past-l\
imit":return a($);case"flaky":return Y(`passes ${$.passes} of ${$.trials} trials`);case"waived":return et(U);case"removed":return ut(U);default:return K($)}}function I({suite:U,topic:Q,result:$}){const B=[
"expected-changed","input-changed","lost-check"].includes(Q),at=(Q==="worsened"?$.checks().find(({isWorse:tt})=>tt):void 0)?.now?.result??$.leadResult;if(!at||B||U.isImported)return;const{untracked:ft}=U;
return ft.has(at.at.file)&&!ft.has($.caseAt.file)?void 0:at}function x(U){return I(U)?.at??U.result.caseAt}function H(U,{message:Q}){return`${(0,O.aY)(U.id,80)} ${Q}`}function J({expected:U,actual:Q,member:$,
aside:B}){if($)return`${$} ${U??Q}`;const X=`expected ${U??"nothing"}, got ${Q??"nothing"}`;return B?`${X} (${B})`:X}function W({differences:U,differenceCount:Q,detail:$}){const B=U.map(({path:it})=>(0,O.
RK)(it,80)),X=Math.max(0,...B.map(it=>it?it.length+3:0)),at=U.map((it,tt)=>`${B[tt]?.padEnd(X)}${J(it)}`),ft=Q-U.length;return ft>0&&at.push(`and ${(0,M.vP)(ft)} more`),$&&at.push($),at}function Z(U){
return[...(U.others??[]).map(({message:$})=>`It also ${$}.`),...(0,h.R0)(U)]}function S(U){const Q=[...W(U),...U.output?[`Output: ${U.output}`]:[]];if(!U.others)return Q;const $=U.others.flatMap(B=>[`\
It also ${(0,j.p)(B.message)}`,...W(B)]);return[...Q,...$,...(0,h.R0)(U).map(j.p)]}function V({suite:{baseline:U},topic:Q,result:$}){if(!U||$.status===null||Q==="stale")return"";if(Q==="fell"&&$.change!==
"regressed")return`Did better on ${U.label}.`;if($.unknown&&$.change!=="regressed")return`Its result on ${U.label} is not known: ${s.ol[$.unknown]}.`;if($.statusBefore==="absent")return`Not on ${U.label}\
.`;const[B]=$.failingChecks();if($.statusBefore!=="pass"&&B?.change==="regressed")return`Passed ${(0,h.D7)([B.name])} on ${U.label}.`;const X=$.statusBefore==="pass"?"Passed":"Did not pass",at=$.expectedChanged?
", with another expectation":"";return`${X} on ${U.label}${at}.`}}),42248:(function(C,P,t){t.d(P,{BM:()=>u,Q$:()=>s,aC:()=>n,no:()=>c,uJ:()=>r,wW:()=>v,wp:()=>i});var m=t(49186),O=t(62481),M=t(99969),
b=t(56566),y=t(66512),_=t(71512),f=t(87177);const p=5,o=3;function r({figures:d,checks:h}){const w=Object.values(d.breaches).flatMap(T=>T.standing()).filter(({hasCulprits:T})=>T),g=w.slice(0,p).map(T=>(0,y.
DR)(T,!!h)),E=w.length-g.length;return E>0?[...g,`\u2026and ${(0,b.hS)(E,"more figure")}, in \`report.json\`.`]:g}function i({rules:d,hasTrials:h,figures:l}){return d.failOn.includes("score-drop")?!0:
h&&l.scoreChanges.some(({hasMoved:w})=>w)}function n({figures:{faults:d,scoreChanges:h,level:l}}){return d.size>0||h.some(w=>(0,O.Y7)(w,l))}function a({detectable:d,isShare:h,before:l}){return d?h?d:d/
Math.abs(l):Number.MAX_VALUE}function s({interval:d,detectable:h}){const[l=0,w=0]=d??[];return!!h&&l*w>0}function e(d,h,l){return(0,O._H)(d,h)?y.ZB:s(d)?"That is suspicious, but short of the suite's b\
ar for ruling out chance.":`Chance could give that${(0,O.rP)(d)&&!l?", which does not rule out a real drop":""}.`}function c(d,h){const{level:l}=h.figures,w=h.rules.failOn.includes("score-drop")&&!(0,f.
lT)(h),g=(0,O._H)(d,l)&&!d.detectable,E=w&&!g?(0,_.Lo)(d):"";return[e(d,l,w),E].filter(Boolean).join(" ")}function u(d){if(!i(d))return[];const{figures:h,checks:l}=d,{scoreChanges:w,level:g}=h,E=w.filter(
j=>j.hasMoved&&!(0,O.Y7)(j,g)),T=E.toSorted((j,N)=>a(N)-a(j)),D=({check:j})=>j===m.c9;return(w.some(D)?E.filter(D):T).slice(0,o).map(j=>`${(0,_.uQ)(j,l!==void 0)} ${c(j,d)}`)}function v({hasTrials:d,rules:{
failOn:h}}){const l=h.length===M.ck.length&&M.ck.every(w=>h.includes(w));return!d||!l?"":`These outputs have trials, so \`regressed\` can block on chance alone. To block only real drops, set \`${M.yM}\
\`.`}}),36269:(function(C,P,t){t.d(P,{P:()=>f,e:()=>b});var m=t(87685),O=t(56566),M=t(10601);function b(p,o){return p.reduce((r,{counts:i})=>r+i[o],0)}function y(p){const o=new Map;for(const{blocks:r}of p){
const i=r.some(({rule:n})=>n==="failing");for(const n of r){if(i&&(n.rule==="error"||n.rule==="pending"))continue;const a=n.headline(1),s=o.get(a)?.count??0;o.set(a,{...n,count:s+n.count})}}return Array.
from(o.values(),r=>r.headline(r.count)).join(", ")}function _(p){if(p.every(({rules:s})=>s.failOn.length===0))return"Passed: `fail-on` is `never`";const o=p.reduce((s,e)=>s+e.waivedRegressions,0),r=b(
p,"regressed")-o,i=p.reduce((s,e)=>s+e.waived,0),n=p.reduce((s,e)=>s+e.worsened,0),a=[r>0&&(0,M.Pl)("regressed",r),n>0&&(0,M.Pl)("worsened",n)].filter(Boolean);if(a.length>0){const e=p.flatMap(({groups:d})=>d.
filter(({topic:h})=>h==="lifted")).reduce((d,{count:h})=>d+h,0),u=[i>o&&`${(0,O.vP)(i-o)} waived`,e>0&&`${(0,O.vP)(e)} flaky`].filter(Boolean).join(", "),v=o>0?`, with ${(0,O.vP)(o)} more waived`:"";return`\
Passed, although ${a.join(" and ")}${u&&` (${u})`}${v}`}return i>0?`Passed, with ${(0,O.hS)(i,"case")} waived`:p.some(({figures:s})=>(0,m.i)(s))?"Passed, with a metric waived":p.every(({withoutBaseline:s})=>!s)?
"Passed: nothing regressed":b(p,"pass")===b(p,"total")?"Passed: every case passes":"Passed"}function f({verdict:p,suites:o,shard:r}){return r?`Shard ${r.index} of ${r.count} is graded: \`merge-reports\`\
 gives the verdict`:p==="blocked"?`Blocked: ${y(o)}`:_(o)}}),79496:(function(C,P,t){t.d(P,{Bp:()=>b,XV:()=>O,oK:()=>M});const m=6;function O(y){return y.reduce((_,{count:f})=>_+f,0)}function M({patterns:y,
patternsAmong:_}){const f=y[0]?.count??0;if(_==="notice"||f<2)return{leading:[],others:0};if(y.length<=m)return{leading:y,others:0};const p=y.slice(0,m).filter(({count:o})=>o>1);return{leading:p,others:O(
y)-O(p)}}function b({tags:y}){const _=({pass:f,total:p})=>f/p;return y.toSorted(([,f],[,p])=>p.regressed-f.regressed||_(f)-_(p))}}),36031:(function(C,P,t){t.d(P,{DE:()=>n,IN:()=>i,dh:()=>r});var m=t(95538),
O=t(51204),M=t(56566),b=t(43056),y=t(15758),_=t(87177);const f={min:"at least",max:"at most",maxDrop:"may fall",maxRise:"may rise"};function p(a){return Object.keys(f).filter(e=>a[e]!==void 0).map(e=>`${f[e]}\
 ${(0,y.qC)(a,e)}`).join(", ")}function o({entry:a,shared:s,value:e,baseline:c}){if(s.value===null||s.baseline===null)return"";const{isShare:u}=O.C[a.metric],v=(0,m.P)(s.value,s.baseline),d=v>0?"+":"-",
w=(a.maxDrop?.isRelative||a.maxRise?.isRelative)&&s.baseline!==0?` (${d}${(0,b.Ru)(Math.abs(v/s.baseline),!0)})`:"",g=v===0?"none":`${d}${(0,b.k0)(v,u)}${w}`;return s.value===e&&s.baseline===c?g:`${g}\
 on ${(0,M.hS)(s.cases,"case")} in common`}function r(a,s,e){const{entry:c,value:u,baseline:v}=a,{isShare:d}=O.C[c.metric],h=[u??[],v??[],(0,y.BO)(c)].flat(),w=s.figures.faults.has(a)?"broken":"sound";
return{name:(0,y.Kh)(c,s.checks!==void 0),baseline:v===null?"":(0,b.Ru)(v,d,h),now:u===null?"unknown":(0,b.Ru)(u,d,h),change:o(a),limit:p(c),state:e.has(a)?"blocking":w}}function i(a,s){const{readings:e,
faults:c}=a.figures,u=h=>Number(c.has(h)),v=e.length>s?e.toSorted((h,l)=>u(l)-u(h)):e,d=(0,_.$c)(a);return v.slice(0,s).map(h=>r(h,a,d))}function n({baseline:a,now:s,change:e,limit:c}){return[s,a&&`wa\
s ${a}`,e!=="none"&&e].filter(Boolean).join(", ")+(c&&`; ${c}`)}}),29924:(function(C,P,t){t.d(P,{_:()=>h,O:()=>n});var m=t(79167),O=t(99434),M=t(93741),b=t(23194),y=t(87177);function _({reason:l,details:w}){
return l!=="mismatch"?!1:!w?.explanation()?.differences.some(({matcher:g})=>g)}function f({now:l,blockedBy:w},g){if(w.includes("stale")||l?.status!=="fail"||(0,M.h)(l.at.file)instanceof O.P)return!1;const E=l.
shownTrial.expected?.value(),T=Array.isArray(E)&&E.length>1,D=(0,m.$z)((0,b.qS)(l),({check:k})=>k);return g.acceptableChecks.some(k=>!(T&&(g.graderOf(k)||g.grader)==="text")&&D.get(k)?.every(_))}function p(l){
return(0,y.ph)(l).find(w=>f(w,l))}var o=t(70396);const r=14,i=864e5;function n({waiving:l},{date:w}){if(!l.since)return new Date(Date.parse(w)+r*i).toISOString().slice(0,10)}function a(l,w){for(const g of l){
const E=p(g)?.id;if(!(E===void 0||(0,o.Lk)(E).length===0))return[...(0,o.fD)(g,w),...(0,o.Lk)(E)]}}function s({counts:l}){return l.total===0||l.error<l.total}function e(l,w){const g=l.filter(s);if(g.length===
0)return;const E=g.length<l.length?g:[],T=g.map(k=>n(k,w)).find(Boolean);return[...["--reason","",...T?["--until",T]:[]],...E.flatMap(k=>(0,o.fD)(k,w))]}function c(l){return l.blocks.some(({rule:w})=>w===
"stale"||w==="pending")?!0:(0,y.ph)(l).some(({now:w})=>w?.status==="error"&&w.shownTrial.role===void 0)}function u(l){return l.some(w=>w.hasTask&&c(w))?[]:void 0}const v=[{name:"record",when:"Are outp\
uts missing or out of date?",flags:u},{name:"accept",when:"Is the new answer right?",flags:a},{name:"waive",when:"Is the failure intended?",flags:e}];function d(l){const w=g=>/^--suite(?:=|$)/.test(g);
return l.filter((g,E)=>!w(g)&&l[E-1]!=="--suite")}function h(l,w=l.suites){const g=w.filter(y.lT);return g.length===0?[]:v.flatMap(({name:E,when:T,flags:D})=>{const k=D(g,l);if(!k)return[];const j=k.includes(
"--suite")?d(l.arguments):l.arguments;return{name:E,when:T,line:(0,o.G5)([E,...k,...j])}})}}),54105:(function(C,P,t){t.d(P,{p:()=>O,s:()=>M});const m=/(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;function O(b){return b.
replace(m,(y,_,f)=>f.replace(/^ (.*) $/,"$1"))}function M(b){return b.replaceAll("##[","##\\[").replace(/^([^\S\n]*):(?=:)/gm,"$1:\\")}}),40286:(function(C,P,t){t.d(P,{h:()=>M,l:()=>O});var m=t(56566);
function O(b){if(!b)return"";const{made:y,reused:_}=b;if(y===0)return`No call was made: ${(0,m.hS)(_,"output was","outputs were")} reused.`;const f=`Recorded ${(0,m.hS)(y,"output")}`;return _>0?`${f},\
 and reused ${(0,m.vP)(_)}.`:`${f}.`}function M({pass:b,total:y}){return`passed ${(0,m.vP)(b)} of ${(0,m.hS)(y,"more run")}`}}),26522:(function(C,P,t){t.d(P,{Dz:()=>p,YP:()=>_,oA:()=>o,sp:()=>y});var m=t(
96073),O=t(56566),M=t(42248);const b=5;function y(r){if(r<1e-300)return"p < 1e-300";if(r<.001)return`p = ${r.toExponential(1)}`;const i=r>.045&&r<.055?4:2;return`p = ${Number(r.toPrecision(i))}`}function _({
stats:r}){return r.passRateInterval.map(O.KN).join(" to ")}function f({rules:r,stats:i}){return r.failOn.includes("significant-drop")||r.maxRegressions>0||i.passHatK.length>0}function p(r){const{regressed:i,
fixed:n}=r.counts,a=r.stats.mcnemarP,s=r.rules.failOn.includes("significant-drop");if(a===null||!s&&(0,M.wp)(r))return"";if(a<m.cT)return`The ${i>n?"drop":"gain"} is larger than chance would give (${y(
a)}).`;const e=f(r)?1:2;return i<e||!s&&(0,M.aC)(r)?"":`${`If outputs are sampled, chance could give this change (${y(a)})`}, which does not rule out a real drop.`}function o({stats:{passHatK:r,passAtK:i}}){
const n=r.length;if(n<2||r[0]===1)return"";const s=r.map((v,d)=>d+1).filter(v=>v<b||v===n),e=v=>s.map(d=>(0,O.KN)(v[d-1]??0)).join(", "),c=`all pass (\`pass^k\`) in ${e(r)}`,u=`at least one (\`pass@k\`)\
 in ${e(i)}`;return`Of k = ${s.join(", ")} trials, ${c}; ${u}.`}}),81818:(function(C,P,t){t.d(P,{Fg:()=>o,HI:()=>_,LG:()=>y,hs:()=>p,l5:()=>f});var m=t(56566),O=t(87177),M=t(10601);const b=["regressed",
"worsened","fixed","added","removed"];function y({counts:r,stats:i}){return r.total===0?"No cases":`${(0,m.vP)(r.pass)} of ${(0,m.vP)(r.total)} pass (${(0,m.KN)(i.passRate)})`}function _(r){const{baseline:i}=r,
n={...r.counts,worsened:r.worsened};if(!i)return n.removed>0?`, ${(0,m.vP)(n.removed)} removed`:"";const a=i.total===n.total?"":` of ${(0,m.vP)(i.total)}`,s=`, ${(0,m.vP)(i.pass)}${a} on ${i.label}`,e=b.
filter(u=>n[u]>0);if(e.length===0)return s;const c=e.map(u=>{const v=u==="regressed"?r.waivedRegressions:0;return`${(0,m.vP)(n[u])} ${u}${v>0?` (${(0,m.vP)(v)} waived)`:""}`});return`${s}: ${c.join(",\
 ")}`}function f({counts:{error:r,pending:i}}){const n=[];return r>0&&n.push(`${(0,M.Pl)("error",r)} (\`error\`)`),i>0&&n.push(`${(0,M.Pl)("pending",i)} (\`pending\`)`),n.length>0?`${n.join(", and ")}\
.`:""}function p(r){return`Blocked by ${r.map(n=>`\`${n}\``).join(", ")}.`}function o(r){return(0,O.lT)(r)?p((0,O.sr)(r)):""}}),10601:(function(C,P,t){t.d(P,{Pl:()=>f,SZ:()=>p,Wy:()=>y,kK:()=>_});var m=t(
99969),O=t(56566);function M(o,r,i=r){return(0,O.hS)(o,`case ${r}`,`cases ${i}`)}const b={stale:{label:"Stale",count:m.GV},lifted:{label:"Flaky",count:o=>`${M(o,"is","are")} flaky: most further runs p\
ass`},regressed:{label:"Regressed",count:o=>M(o,"regressed")},fell:{label:"Got worse",count:o=>M(o,"got worse")},"past-limit":{label:"Past a limit",count:o=>`${M(o,"is","are")} past the limit of a met\
ric`},removed:{label:"Removed",count:o=>M(o,"was removed","were removed")},"lost-check":{label:"Check lost",count:o=>M(o,"lost a check")},error:{label:"Cannot be graded",count:o=>M(o,"cannot be graded")},
pending:{label:"Unfinished",count:o=>M(o,"has no finished output","have no finished output")},"added-failing":{label:"New and failing",count:o=>(0,O.hS)(o,"new case fails","new cases fail")},"new-chec\
k":{label:"New check",count:o=>`${M(o,"fails","fail")} a new check`},worsened:{label:"Worsened",count:o=>M(o,"worsened")},failing:{label:"Failing",count:o=>M(o,"fails","fail")},blocked:{label:"Blocked",
count:o=>M(o,"passes, but breaks a rule","pass, but break a rule")},"expected-changed":{label:"Expectation edited",count:o=>(0,O.hS)(o,"expectation was edited","expectations were edited")},"input-chan\
ged":{label:"Input edited",count:o=>`${M(o,"has","have")} a new input and the old output`},waived:{label:"Waived",count:o=>M(o,"is waived","are waived")},"fewer-trials":{label:"Fewer trials",count:o=>`${M(
o,"has","have")} fewer trials than before`},flaky:{label:"Flaky",count:o=>M(o,"is flaky: its trials disagree","are flaky: their trials disagree")},fixed:{label:"Fixed",count:o=>M(o,"was fixed","were f\
ixed")},"already-skipped":{label:"Still skipped",count:o=>`${M(o,"is","are")} skipped on both sides, and so untested`},"already-error":{label:"Still cannot be graded",count:o=>M(o,"still cannot be gra\
ded")},"already-failing":{label:"Already failing",count:o=>M(o,"was already failing","were already failing")}};function y(o){return b[o].label}function _(o,r){return o.startsWith("cannot be graded")?r===
"error"?"Error":r==="already-error"?"Still an error":y(r):y(r)}function f(o,r){return b[o].count(r)}function p({topic:o,count:r,level:i}){const n=f(o,r);return i==="warning"||i==="notice"?`${n}, not b\
locking`:n}}),25461:(function(C,P,t){t.d(P,{KM:()=>f,M0:()=>_,MY:()=>i,pM:()=>p,tp:()=>r});var m=t(57975),O=t(78986);const M=10,b="\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588",y="  ";function _({
total:n,pass:a,unknown:s=0},e){const c=n-a-s,u=w=>Math.min(1,w),v=(w,g)=>Math.min(g,Math.max(u(w),Math.round(w/n*M))),d=v(a,M-u(s)-u(c)),h=c>0?v(s,M-d-1):M-d,l="?".repeat(h)+"\u2591".repeat(M-d-h);return e(
"pass","\u2588".repeat(d))+e("dim",l)}function f(n){const a=n.filter(u=>u!==null),s=a.reduce((u,v)=>Math.min(u,v),Number.POSITIVE_INFINITY),e=a.reduce((u,v)=>Math.max(u,v),s)-s,c=u=>b[Math.round((e>0?
(u-s)/e:.5)*(b.length-1))];return n.map(u=>u===null?"?":c(u)).join("")}function p(n,a){return n==="pass"?a("pass","\u2714"):n==="fail"?a("error","\u2716"):a("dim",n==="unknown"?"?":"\xB7")}function o(n=""){
return(0,m.stripVTControlCharacters)(n).length}function r(n,a=[]){const s=[];for(const c of n)for(const[u,v]of c.entries())s[u]=Math.max(s[u]??0,o(v));const e=(c,u)=>{const v=s[u],d=" ".repeat(v-o(c));
return v===0?[]:[a.includes(u)?d+c:c+d]};return n.map(c=>(y+c.flatMap(e).join(y)).trimEnd())}function i(n,a,s){const e=a.map(c=>`${s("warning","Warning:")} ${c}`);return(0,O.g)([...n,e].map(c=>c.join(
`
`)))}}),78986:(function(C,P,t){t.d(P,{C:()=>M,g:()=>b});var m=t(54105);const O={bold:1,dim:2,error:31,pass:32,warning:33,notice:36};function M(y){return(_,f)=>y&&f?`\x1B[${O[_]}m${f}\x1B[0m`:f}function b(y){
return(0,m.s)(`${y.filter(Boolean).join(`

`)}
`)}}),26980:(function(C,P,t){t.d(P,{b:()=>ut});var m=t(21628),O=t(15471),M=t(56566),b=t(3817),y=t(61910),_=t(56408),f=t(42248),p=t(36269),o=t(79496),r=t(36031),i=t(29924),n=t(54105),a=t(40286),s=t(26522),
e=t(81818),c=t(10601),u=t(25461),v=t(78986);const d=30,h=12,l=20,w={stale:"Stale:",metrics:"Metric:","score-drop":"Score:"},g={error:10,warning:5};function E(rt,ht,et,K){const F=(0,_.YG)(rt),I=F.hint&&
!K.has(F.hint)?F.hint:"";K.add(I);const x=et(ht,`${(0,c.kK)(F.message,rt.topic)}:`),H=et("bold",(0,n.p)((0,_.em)(rt.result,F))),W=[...(0,_.p1)(F),et("dim",(0,n.p)((0,_.b6)(rt))),F.input&&et("dim",`Inp\
ut: ${F.input}`),et("notice",I)].filter(Boolean).map(Z=>`  ${Z}`);return[(0,O.j$)((0,_.$t)(rt)),`${x} ${H}`,...W].join(`
`)}function T(rt,ht,et){const{topic:K,level:F,count:I,sample:x}=ht;if(F!=="error"&&F!=="warning")return[];const H=new Set,J=x.slice(0,g[F]).map(Z=>E({suite:rt,topic:K,result:Z},F,et,H));if(I<=J.length)
return J;const W=`${(0,M.vP)(I-J.length)} more, listed in results.jsonl (see --report-dir)`;return[...J,et("dim",`${(0,c.Wy)(K)}: ${W}`)]}function D({message:rt,location:ht,blocksAs:et},K){const F=et?
K("error",w[et]):K("warning","Warning:"),I=ht?`${(0,O.j$)(ht)}: `:"";return`${F} ${I}${rt}`}function k({notes:rt},ht){const et=rt.slice(0,d).map(F=>D(F,ht)),K=rt.length-et.length;return K>0&&et.push(`${(0,M.
vP)(K)} more are listed in report.json.`),et}function j(rt){const ht=(0,y.P3)(rt,h),et=ht.map(I=>{const{total:x,regressed:H,fixed:J}=I,W=[x>0?`${(0,y.E4)(I)} pass`:(0,y.E4)(I),H>0&&`${(0,M.vP)(H)} reg\
ressed`,J>0&&`${(0,M.vP)(J)} fixed`,(0,y.UQ)(I)&&`mean score ${(0,y.UQ)(I)}`];return[(0,m.RK)(I.name,b.EV),W.filter(Boolean).join(", ")]}),K=(0,u.tp)(et),F=ht.length>0?(rt.checks?.length??0)-ht.length:
0;return F>0&&K.push(`  ${(0,M.hS)(F,"more check")} in report.json`),K}function N(rt,ht){const et=(0,r.IN)(rt,l),K=et.map(({name:H})=>(0,n.p)(H)),F=Math.max(0,...K.map(H=>H.length)),I=et.map((H,J)=>{const W=`${K[J]?.
padEnd(F)}  ${(0,r.DE)(H)}`;return H.state==="sound"?`  ${W}`:H.state==="blocking"?ht("error",`\u2716 ${W}`):ht("warning",`! ${W}`)}),x=rt.figures.readings.length-et.length;return x>0&&I.push(`  ${(0,M.
hS)(x,"more metric")} in report.json`),I}function z(rt,ht,et){const K=ht?`${(0,m.RK)(rt.name)}: `:"",F=(0,o.oK)(rt).leading,I=rt.groups.filter(({level:x,topic:H})=>x!=="error"&&H!=="fixed");return[`${K}${et(
"bold",(0,e.LG)(rt))}${(0,n.p)((0,e.HI)(rt))}`,...j(rt),...N(rt,et),...F.map(({count:x,text:H})=>`  ${(0,M.hS)(x,"case")}: ${H}`),rt.withoutBaseline??"",...(0,f.uJ)(rt),...(0,f.BM)(rt),et("dim",(0,a.l)(
rt.recording)),et("dim",(0,s.Dz)(rt)),et("dim",(0,n.p)((0,s.oA)(rt))),...I.map(x=>et("dim",`${(0,c.SZ)(x)}.`)),...k(rt,et),et("notice",(0,f.wW)(rt)),(0,e.Fg)(rt)].filter(Boolean)}function Y(rt,ht){return rt.
verdict==="pass"?ht("pass",`\u2714 ${(0,p.P)(rt)}`):ht("error",`\u2716 ${(0,p.P)(rt)}`)}function ut(rt,ht){const et=(0,v.C)(ht),{suites:K}=rt,F=K.flatMap(J=>J.groups.flatMap(W=>T(J,W,et))),I=K.flatMap(
J=>z(J,K.length>1,et)),x=(0,i._)(rt).map(({when:J,line:W})=>`${et("dim",J)} ${W}`),H=[Y(rt,et),...I,...x].join(`
`);return(0,v.g)([...F,H])}}),53291:(function(C,P,t){t.d(P,{CV:()=>a,qz:()=>i,CI:()=>n});var m=t(59438),O=t(22132),M=t(24985),b=t(3817),y=t(6908);const _=["expected-changed","removed","stale","worsene\
d"],f="Each check passes in enough trials, but too few trials pass them all.";class p extends O.I{constructor(e,c){super(e),this.decision=c,this.blockedBy=c.blockersOf(this),this.waivers=c.waiversOf(this)}get isUneventful(){
return this.decision.isUneventful(this.index)}get isWaived(){return this.waivers.length===0||this.blockedBy.length>0?!1:this.change!=="regressed"?!0:this.waivers.some(({rule:e})=>!_.includes(e))}get reruns(){
return this.decision.rerunsOf(this)}get isLifted(){return(0,M.u2)(this.reruns)}objections(){return this.decision.objectionsTo(this)}culprits(){return this.decision.culpritsOf(this)}failingChecks(){return!this.
namesChecks||!this.fails?[]:(this.knownFailing??=(0,b.ll)(this.checks().filter(m.DI),this.objections().flatMap(({checks:e})=>e)),this.knownFailing)}get leadResult(){return(this.namesChecks?this.failingChecks()[0]:
void 0)?.now?.result??this.now?.shownResult}get at(){return this.leadResult?.at??this.caseAt}failure(){if(this.knownFailure||!this.fails)return this.knownFailure;const e=this.now?.shownTrial.input?.value();
return this.knownFailure=(0,b.H4)(this.failingChecks(),e)??this.summarizeShown(e),this.knownFailure}summarizeShown(e){const c=this.now?.shownResult.details?.explanation(),u=c&&(0,y.eh)(c,e),v=this.namesChecks&&
this.checks().length>1&&this.failingChecks().length===0;return u&&v?{...u,hint:f}:u}}const o=8e3,r=-1;function i(s,e){const c=new Map,u=new Int32Array(s.size).fill(r);for(let v=0;v<u.length;v++){const d=s.
modelOf(v);d!==void 0&&e.treatsAlike(v,d)&&(u[v]=d)}return{size:s.size,caseAt(v){const d=c.get(v);if(d)return d;const h=new p(s.pairAt(v),e);return!h.isUneventful&&h.trials<=1&&c.size<o&&c.set(v,h),h},
modelOf:v=>u[v]===r?void 0:u[v]}}function n({caseAt:s,modelOf:e},c){const u=new Map;return v=>{const d=e(v);if(d===void 0)return c(s(v));const h=u.get(d);if(h)return h;const l=c(s(d));return u.set(d,l),
l}}function a({check:s},e){if(s===e.shownResult.check)return({shownResult:u})=>u;const c=e.shownTrial.checks().findIndex(u=>u.check===s);return({shownTrial:u})=>u.checks()[c]}}),3817:(function(C,P,t){
t.d(P,{EV:()=>y,H4:()=>v,NO:()=>e,ll:()=>s});var m=t(21628),O=t(34765),M=t(6908);const b=4,y=60,_={pass:"passes",fail:"fails",pending:"is unfinished for",error:"cannot be graded by"},f=["error","pendi\
ng","fail"],p="cannot be graded: ",o={message:"has fewer trials than must pass",hint:"Record more trials, or lower `trials-required`.",differences:[],differenceCount:0};function r(d){return d?.result.
status==="pass"}function i(d){return r(d)?o:d?.result.details?.explanation()}function n({now:d,before:h}){return h!==void 0&&h.status!=="pass"&&h.status===d?.status}function a(d){return d.change==="re\
gressed"?3:n(d)?d.isWorse?1:0:2}function s(d,h){const l=({name:g})=>Number(h.includes(g)),w=({now:g})=>f.indexOf(g?.status);return d.toSorted((g,E)=>l(E)-l(g)||a(E)-a(g)||w(g)-w(E))}function e(d){const h=d[0]?.
now;if(!h||h.reason==="mismatch")return[];const l=h.result.details?.text,w=d.filter(({now:g})=>g?.result.details?.text===l);return w.length>1?w:[]}function c({now:d},h){const l=i(d);return l&&(0,M.eh)(
l,h)}function u(d,h){const{name:l,now:w}=d,g=c(d,h);if(!w||!g)return;const E=`${_[w.status]} the check ${(0,m.aY)(l,y)}`,{message:T}=g;if(Object.values(O.wj).includes(T)){const k=w.trial.output&&(0,M.
vp)(w.trial.output.value());return{...g,check:l,message:E,output:k}}const D=T.startsWith(p)?T.slice(p.length):`it ${T}`;return{...g,check:l,message:`${E}: ${D}`}}function v(d,h){if(d.every(({now:j})=>r(
j)))return;const[l]=d;if(!l)return;const w=e(d),g=w.length>0?c(l,h):u(l,h);if(!g)return;const E=d.slice(1).filter(j=>!w.includes(j)),T=n(l)?[]:E.filter(n),D=E.filter(j=>!T.includes(j)),k=j=>j.map(({name:N})=>N);
return{...g,others:D.slice(0,b-1).flatMap(j=>u(j)??[]),alsoFailing:k(D.slice(b-1)),failingBefore:k(T),failsAlike:k(w)}}}),6908:(function(C,P,t){t.d(P,{Te:()=>d,eh:()=>l,gG:()=>f,vC:()=>u,vp:()=>h});var m=t(
65044),O=t(5862),M=t(1766),b=t(21628),y=t(11651),_=t(7047);const f={message:"",differences:[],differenceCount:0},p=8,o=80,r=25,i=/[\p{M}\u1100-\u11ff]/gu;function n(w,g){return`U+${(w.codePointAt(g)??
0).toString(16).toUpperCase().padStart(4,"0")}`}function a(w,g,E){const T=j=>j(w)===j(g);if(T(j=>j.trimEnd()))return"only trailing white space differs";if((0,_.$)(/\s/y,w.slice(E),g.slice(E)))return"o\
nly white space differs";if(T(j=>j.normalize("NFC")))return"the same letters, composed differently";if(T(j=>j.toLowerCase()))return"only letter case differs";if(Math.max(w.charCodeAt(E),g.charCodeAt(E))>
127&&w.length===g.length&&T(j=>j.slice(E+3)))return`${n(g,E)} in place of ${n(w,E)}`}function s(w,g){let E=0;for(;E<w.length&&w[E]===g[E];)E++;return/[\ud800-\udbff]/.test(w.charAt(E-1))?E-1:E}function e(w,g){
const E=s(w,g),T=E>o-r?E-r:0,D=w.normalize("NFC")===g.normalize("NFC"),k=(0,b.Kx)(w.slice(E),g.slice(E)),j=z=>{const Y=(0,b.Jj)(z.slice(T).replace(/^[\udc00-\udfff]/,""),o),ut=JSON.stringify(T>0?`\u2026${Y}`:
Y),rt=D?ut.replace(i,b.FI):ut;return(0,b.RK)(k?(0,b.ts)(rt):rt,2*o)},N=w===g?void 0:a(w,g,E);return{expected:j(w),actual:j(g),aside:N}}function c({path:w,expected:g,actual:E,member:T,matcher:D}){if(E===
void 0)return T?void 0:/\/\d+$/.test(w)?"the list is shorter":"key absent";if(g===void 0||E===null)return;if(D)return(0,m.q1)(g,E)?void 0:(0,M.go)(E);const k=w===""&&Array.isArray(g)&&typeof E=="strin\
g";return(0,M.QP)(g)===(0,M.QP)(E)||k?void 0:(0,M.go)(E)}function u({expected:w,actual:g,member:E}){return w===void 0&&g===void 0&&!E}function v(w){const{expected:g,matcher:E}=w;return g===void 0?u(w)?
"a value":void 0:E?(0,b.RK)((0,m.OT)(g),o):(0,b.VH)(g,o)}function d(w){const{expected:g,actual:E,member:T}=w,D=(0,b.Jj)(w.path,200);if((0,y.vX)(g)||(0,y.vX)(E)){const k=N=>N===void 0||(0,y.vX)(N)?N:(0,b.
VH)(N,o),j=E===void 0?c(w):void 0;return{path:D,expected:k(g),actual:k(E),member:T,aside:j}}return typeof g=="string"&&typeof E=="string"?{path:D,...e(g,E)}:{path:D,expected:v(w),actual:E===void 0?void 0:
(0,b.VH)(E,o),member:T,aside:c(w)}}function h(w){return(0,y.vX)(w)?w:(0,b.RK)((0,O.As)(typeof w=="string"?(0,b.Jj)(w,160):w),165)}function l(w,g){const{message:E,detail:T,hint:D,differences:k,differenceCount:j}=w;
return{message:E,detail:T?(0,b.RK)(T,300):void 0,hint:D,differences:k.slice(0,p).map(d),differenceCount:j,input:g===void 0?void 0:h(g)}}}),43056:(function(C,P,t){t.d(P,{Ru:()=>_,k0:()=>p,lP:()=>f});var m=t(
56566);const O=12;function M(o,r){const n=Math.abs(o)>=10**(r-1)&&Math.abs(o)<1e15?Math.round(o):Number(o.toPrecision(r));return Number.isSafeInteger(n)?(0,m.vP)(n):String(n)}function b(o,r){return String(
Number((o*100).toFixed(r-2)))}function y(o,r,i){const n=(s,e)=>i(s,e)===i(o,e)&&i(s,O)!==i(o,O);let a=3;for(;r.some(s=>n(s,a));)a++;return i(o,a)}function _(o,r,i=[]){return r?`${y(o,[0,1,...i],b)}%`:
y(o,i,M)}function f(o,r,i=[]){return y(Math.abs(o),[0,...i],r?b:M)}function p(o,r,i=[]){const n=f(o,r,i);return r?`${n} ${n==="1"?"point":"points"}`:n}}),15758:(function(C,P,t){t.d(P,{BO:()=>r,Kh:()=>p,
Qx:()=>c,TD:()=>e,qC:()=>o});var m=t(70886),O=t(52292),M=t(51204),b=t(21628),y=t(56566),_=t(43056);const f=60;function p(u,v){const{metric:d,check:h,tag:l,label:w,path:g,percentile:E}=u,T=w??g;return[
E!==void 0&&`p${E}`,`\`${d}\``,T!==void 0&&`${w===void 0?"at":"of"} ${(0,b.aY)(T,f)}`,h!==void 0&&v&&`in the check ${(0,b.aY)(h,f)}`,l!==void 0&&`for the tag ${(0,b.aY)(l,f)}`].filter(Boolean).join(" ")}
function o(u,v,d=[]){const{isShare:h}=M.C[u.metric],l=u[v];return typeof l=="number"?(0,_.Ru)(l,h,d):l.isRelative?`${(0,_.Ru)(l.amount,!0)} of the baseline`:(0,_.k0)(l.amount,h,d)}function r({min:u,max:v}){
return[u,v].filter(d=>d!==void 0)}function i({entry:u,value:v},d){const h=(0,_.Ru)(v,M.C[u.metric].isShare,r(u)),l=o(u,d,[v]);return`is ${h}, and must be at ${d==="min"?"least":"most"} ${l}.`}function n({
entry:u,shared:v,cases:d},h){const{isShare:l}=M.C[u.metric],{amount:w,isRelative:g}=u[h],E=v.value,T=v.baseline,D=Math.abs(E-T),k=g&&T!==0?(0,_.Ru)(D/Math.abs(T),!0,[w]):(0,_.k0)(D,l,[w]),j=`from ${(0,_.
Ru)(T,l,[E])} to ${(0,_.Ru)(E,l,[T])}`,N=v.cases===d?"":`, on the ${(0,y.hS)(v.cases,"case")} in common`;return`${h==="maxDrop"?"fell":"rose"} ${k}, ${j}${N}. The limit is ${o(u,h,[D])}.`}function a({
trials:u,firstCase:v},{metric:d},h){const l=`${u>1?"first ":""}in case ${(0,b.aY)(v.id,f)}`;return`${(0,y.hS)(u,`output${h} has`,`outputs${h} have`)} no ${M.C[d].needs?.what}, ${l}`}function s({entry:u,
cases:v}){const{metric:d,check:h,tag:l,label:w,path:g}=u;if(v===0&&l!==void 0)return`no case${h===void 0?"":" that gets the check"} has ${l===m.We?"a tag":"that tag. Is it misspelt?"}`;if(v===0)return"\
no case gets that check";if(g!==void 0)return`no case expects ${g===m.We?"an object":"a value there"} that \`json-equal\`, or a check with \`at\`, compares`;const E=w!==void 0&&w!==m.We;return`no case\
 ${d==="recall"?"expects":"expects or answers"} ${E?"that label. Is it misspelt?":"any label"}`}function e(u,v){const{entry:d,gap:h,baselineGap:l}=u;return v==="cut-short"?"some tests never ran. Run t\
he tool again.":v==="no-figure"?`${a(h,d,"")}. ${M.C[d.metric].needs?.remedy}`:v==="no-value"?s(u).replace(/[^?]$/,"$&."):`${l?a(l,d," at the baseline"):"none of its cases can be compared with the bas\
eline"}. If this change is meant to set the new baseline, waive \`metrics\` for it.`}function c(u,v,d){const h=p(u.entry,d);return(0,O.S4)(v)?`${h} ${v==="min"||v==="max"?i(u,v):n(u,v)}`:`${h} cannot \
be held to its limit: ${e(u,v)}`}}),66512:(function(C,P,t){t.d(P,{DR:()=>n,ZB:()=>i,gY:()=>h});var m=t(49186),O=t(16152),M=t(62481),b=t(70886),y=t(65344),_=t(21628),f=t(56566),p=t(15758),o=t(71512);const r=5,
i="That is more than chance.";function n({cause:l},w){return"change"in l?`${(0,o.uQ)(l.change,w)} ${i}`:(0,p.Qx)(l.reading,l.fault,w)}function a({breaches:l},w){return Object.values(l).flatMap(E=>E.all).
flatMap(E=>{const{rule:T,cause:D,waiver:k,hasCulprits:j}=E;if(j)return[];const N=n(E,w),z="reading"in D?D.reading.entry.at:void 0;return k?[{message:`${N} Waived: ${(0,_.aY)(k.reason)}`,location:z}]:[
{message:N,location:z,blocksAs:T}]})}function s(l,w){const{entry:g,gap:E,value:T,isOneOfEach:D}=l;if((0,b.yR)(g)||!E&&(T!==null||D))return[];const k=T===null?"cannot be computed":"is incomplete",j=(0,p.
TD)(l,E?"no-figure":"no-value");return[{message:`${(0,p.Kh)(g,w)} ${k}: ${j}`,location:g.at}]}function e(l,w,g){const E=l.checks!==void 0,T=!l.hasTrials&&g.some(({rule:k})=>k==="regressed");return w.scoreChanges.
filter(k=>(0,M.Y7)(k,w.level)&&!(T&&k.isBinary)).map(k=>({message:`${`${(0,o.uQ)(k,E)} ${i}`} The rule \`score-drop\` would block it.`}))}function c(l,{hasFallen:w,couldAnyFall:g}){const E=[];for(const k of g?
l.unsteady:[]){const j=l.at(k);w(j)&&E.push(j.id)}if(E.length===0)return[];const T=`${(0,f.hS)(E.length,"case passes","cases pass")} fewer trials than chance would explain`,D=(0,_.E5)(E,r);return[{message:`${T}\
: ${D}. The rule \`case-drop\` would block that.`}]}function u({rules:l},w,g){if((0,O.XX)(l,w))return[{message:"No case can be compared with the baseline, so no drop can be seen."}];const E=w.scores.hasPairs&&
!g.couldAnyFall;return!l.failOn.includes("case-drop")||!E?[]:[{message:"`case-drop` cannot block, because no case has enough trials to tell a drop from chance. Record five or more, and ten in a large \
suite, or remove the rule."}]}function v({rules:l},{counts:w,unknownCounts:g}){const{failOn:E,minPassRate:T,metrics:D=[]}=l,k=D.filter(b.jd),j=({metric:rt})=>y.m.some(ht=>ht===rt),N=T===void 0&&k.length>
0&&k.every(j),z=g.size>0&&w.pass<w.total,Y=E.length===0||E.includes("failing");return!N||!z||Y?[]:[{message:`The only floor is the limit on \`${k[0]?.metric}\`, so a wrong answer with no baseline canno\
t block. Add \`min-pass-rate\`, or a \`min\` on a metric of the answers.`,location:k[0]?.at}]}function d({rules:{metrics:l=[]}},{scoreChanges:w}){const g=w.filter(({check:E})=>E!==m.c9);return l.flatMap(
({metric:E,check:T,maxDrop:D,maxRise:k,at:j})=>{const N=g.filter(ut=>T===void 0||ut.check===T),z=N.length>0&&N.every(ut=>ut.isLowerBetter);return E!=="score"||!D||k||!z?[]:[{message:"A lower score is \
better here, so `max-drop` limits a gain. Use `max-rise`.",location:j}]})}function h(l,w,g,E){const{failOn:T}=l.rules,D=w.checks!==void 0;return[...a(g,D),...T.includes("score-drop")?[]:e(w,g,E),...T.
includes("case-drop")?[]:c(w,g),...u(l,w,g),...d(l,g),...v(l,w),...g.readings.flatMap(k=>s(k,D))]}}),71512:(function(C,P,t){t.d(P,{Lo:()=>a,mc:()=>n,uQ:()=>r});var m=t(95538),O=t(49186),M=t(21628),b=t(
56566),y=t(3817),_=t(43056);const f=.03,p=1e6;function o({mean:s,interval:e,isShare:c}){if(!e||e[0]===e[1])return"";const[u,v]=e,d=w=>{const g=(0,_.lP)(c?Math.min(1,Math.abs(w)):w,c);return c&&!g.includes(
".")?`${g}.0`:g};if(u<0&&v>0)return` (95% interval: a fall of ${d(u)} to a rise of ${d(v)})`;const[h,l]=(s??0)<0?[v,u]:[u,v];return` (95% interval ${d(h)} to ${d(l)})`}function r(s,e){const{check:c,now:u,
before:v,isShare:d,isLowerBetter:h}=s,l=e&&c!==O.c9?`The score of ${(0,M.aY)(c,y.EV)}`:"Score",w=(0,m.P)(u,v);if(w===0)return`${l} stayed at ${(0,_.Ru)(u,d)}${o(s)}.`;const g=`${w<0?"fell":"rose"} ${(0,_.
k0)(w,d)}`,E=`from ${(0,_.Ru)(v,d,[u])} to ${(0,_.Ru)(u,d,[v])}`,T=h?", where lower is better":"";return`${l} ${g}, ${E}${o(s)}${T}.`}function i(s){return(0,b.vP)(Number(Math.ceil(s).toPrecision(2)))}
function n({detectable:s,isShare:e}){return!s||e&&s>=1?"any size":`up to ${(0,_.k0)(s,e)}`}function a(s){const{cases:e,detectable:c,isShare:u,before:v,hasMoved:d}=s;if(!d)return"";if(!c)return`With on\
ly ${(0,b.hS)(e,"case")} in common, this run could have missed a drop of any size.`;const h=`This run could have missed a drop of ${n(s)}.`,l=f*(u?1:Math.abs(v)),w=e*(c/l)**2;if(c<=l||!(w<p))return h;
const g=u?(0,_.k0)(l,!0):`${(0,_.lP)(l,!1)} (3%)`;return`${h} About ${i(w)} cases would show one of ${g}.`}}),21302:(function(C,P,t){t.d(P,{ol:()=>b,ro:()=>y,sm:()=>p,uG:()=>f});var m=t(18331),O=t(16152),
M=t(56566);const b={"no-baseline":"the suite has no baseline",untracked:"git does not track the case or its output","no-output":"the baseline has no finished output for the case","grader-error":"the g\
rader failed at the baseline",position:"the case has no `id`, and another may have stood in its position"};function y({unknownCounts:o}){return[...o.values()].reduce((r,i)=>r+i,0)}function _(o,r){const i=y(
o);if(i===0)return;const n=(0,M.hS)(i,"case has no baseline of its own","cases have no baseline of their own"),a=i===1?"it":"they",s=(0,O.Cu)(r)?", unless some trials there are known":"",e=(0,O.ti)(r)?
`so ${a} must pass${s}`:"so a regression there cannot be seen",c=Array.from(o.unknownCounts,([u,v])=>v===i?b[u]:`${b[u]} (${(0,M.vP)(v)})`);return`${n}, ${e}: ${c.sort().join("; ")}.`}function f(o,r){
const i=(0,O.ti)(o.rules);return"whyNone"in o.baseline?`There is no baseline, ${i?"so every case must pass":"so regressions cannot be seen"}: ${o.baseline.whyNone}.`:_(r,o.rules)}function p(o,r){const[
i]=o.split(` ${m.T}`);return r?`${i} This run was stored. Later runs are compared with it, and by default its failures do not block them.`:`${i} This run was stored, but no case passes in it.`}}),48463:(function(C,P,t){
t.d(P,{T:()=>b,k:()=>y});var m=t(21628),O=t(40136),M=t(56566);const b=1e4;function y(_,f){const p=(0,M.au)(_,f,"results.jsonl lists every id (see --report-dir).");return new O.yo(`\`--case\`: there is n\
o case ${(0,m.aY)(_)}`,p)}}),47006:(function(C,P,t){t.d(P,{t8:()=>v,CC:()=>d,bR:()=>h});var m=t(21628),O=t(53291),M=t(3817),b=t(4424),y=t(1766),_=t(11651),f=t(23194);const p=60,o=12,r={"parse-error":"\
not valid JSON","duplicate-key":"a repeated key",truncated:"truncated at the token limit",refused:"refused, or stopped by a filter",incomplete:"never finished","provider-error":"an error from the prov\
ider","expected-set-definition":"`expected` is not a set","invalid-text-chunks":"`chunks` is not a list of text"};function i(l){return(0,y.Gv)(l)?typeof l.name=="string"?(0,m.aY)(l.name,60):"an object":
(0,m.aY)(typeof l=="string"?l:(0,m.VH)(l),60)}function n(l){return l.replace(/^(?:is|has) /,"")}function a(l,w){const{path:g,expected:E,actual:T,member:D,matcher:k}=l,j=g.slice(0,g.lastIndexOf("/"));if(D){
const z=j?` in ${(0,m.kV)(j)}`:"";return`${D} ${i(E??T??null)}${z}`}if(g==="")return n(w);if(E===void 0||T===void 0){const z=T===void 0;return/\/\d+$/.test(g)?`${j?(0,m.kV)(j):"the list"} is too ${z?"\
short":"long"}`:`${z?"missing":"extra"} ${(0,m.kV)(g)}`}return!(!k&&!(0,_.vX)(E)&&!(0,_.vX)(T))||(0,y.QP)(E)===(0,y.QP)(T)?`${(0,m.kV)(g)} differs`:`${(0,m.kV)(g)} is ${(0,y.go)(T)}, not ${(0,y.go)(E)}`}
function s(l){const{expected:w=[],answered:g=[],areMembers:E}=(0,f.KY)(l)?.labels??{},T=[...w,...g].map(N=>(0,b.T)(N));if(E||T.length<2)return;const D=T.every(N=>typeof N=="string"),[k,j]=T.map(N=>(0,m.
aY)(D?N:(0,m.VH)(N),60));return`expected ${k} \u2192 got ${j}`}function e(l,w){const{message:g,differences:E=[],patterns:T}=w,D=E.slice(0,p),k=T??D.map(j=>a(j,g));return k.length>0?[...new Set(k)].slice(
0,o):[(l&&r[l])??n(g)]}const c=2e4;function u(l){const w=l.leadResult,g=w?.details?.explanation();if(!w||!g)return[];const E=s(w),T=E?[E]:e(w.reason,g),D=l.failingChecks();return D.length===0||(0,M.NO)(
D).length>0?T:T.map(k=>`${k} (check ${(0,m.aY)(w.check,M.EV)})`)}function v(l,w){const{size:g,caseAt:E}=w,T=(0,O.CI)(w,u),D=new Map,k=ut=>{if(!D.has(ut)&&D.size>=c)return;const rt=D.get(ut)??{text:ut,
mentions:0};return D.set(ut,rt),rt.mentions++,rt},j=l.map(ut=>T(ut).map(k).filter(rt=>rt!==void 0)),N={text:"other failures",mentions:0},z=[],Y=new Array(l.length>0?g:0);for(const[ut,rt]of l.entries()){
const ht=j[ut],[et=N]=ht.sort((K,F)=>F.mentions-K.mentions);if(!et.pattern){const K=E(rt),F=K.leadResult,I=F!==void 0&&s(F)!==void 0;et.pattern={text:et.text,isLabelPair:I,count:0,example:K},z.push(et.
pattern)}et.pattern.count++,Y[rt]=et.pattern}return z.sort((ut,rt)=>rt.count-ut.count),{patterns:z,patternAt:ut=>Y[ut]}}function d(l,w){const g=[],E=l.slice(0,w);for(let T=0;T<w;T++)for(const D of E)T<
D.length&&g.push(D[T]);return g.slice(0,w)}function h(l,{patternAt:w},g){if(l.length<=g)return[...l];const E=new Map;for(const j of l){const N=E.get(w(j))??[];E.set(w(j),N),N.length<g&&N.push(j)}const T=j=>j?.
count??0,k=[...E].sort(([j],[N])=>T(N)-T(j)).map(([,j])=>j);return d(k,g)}}),87177:(function(C,P,t){t.d(P,{$c:()=>b,D0:()=>y,lT:()=>m,ph:()=>O,sr:()=>M});function m({blocks:_}){return _.length>0}function O({
groups:_}){return _.flatMap(({level:f,cases:p})=>f==="error"?p:[])}function M({blocks:_}){return[...new Set(_.map(({rule:f})=>f))]}function b({figures:_}){const f=_.breaches.metrics.standing().map(({cause:p})=>p);
return new Set(f.flatMap(p=>"reading"in p?[p.reading]:[]))}function y(_){return _.toSorted((f,p)=>Number(m(p))-Number(m(f)))}}),44432:(function(C,P,t){t.d(P,{q:()=>j,S:()=>ht});var m=t(16307),O=t(22085),
M=t(15186),b=t(24985),y=t(16152),_=t(87685),f=t(99969),p=t(21343);const o=1,r=2,i=[],n={name:"regressed",rule:f.y0.regressed};function a({rule:et},K){return K.checks().flatMap(F=>et.blames?.(F,K)?[F.name]:
[])}class s{constructor(K,F,I){this.comparison=K,this.figures=I,this.eventful=[],this.blocking=[];const x=new Set(F.staleCases);this.reruns=new Map(F.reruns);const H={comparison:K,limits:F.rules,staleSources:F.
staleSources,hasOnlyChecksWaived:W=>this.cover(n,W)[0]?.check!==void 0,hasFallen:I.hasFallen,isStale:({id:W})=>x.has(W),isLifted:W=>(0,b.u2)(this.rerunsOf(W))};this.hasWaivers=F.waivers.length>0,this.
hasCheckWaivers=F.waivers.some(({check:W})=>W!==void 0),this.matcher=new p.j(F.waivers),this.isMarked=new Uint8Array(K.size),this.objections=(0,y.IW)(F,K).map(W=>({...W,marks:new Uint8Array(K.size),count:this.
breachesOf(W)?.standing().length??this.countFiles(W,H)})),this.hasBreaches=(0,_.i)(I);const J=this.hasBreaches||this.objections.some(({rule:W})=>W.seesSteadyCases);for(const W of J?this.isMarked.keys():
K.unsteady)this.weigh(K.at(W),H),this.isUneventful(W)||this.eventful.push(W);for(const W of this.objections){const Z=W.count>0&&(W.rule.blocks?.(W.count,H)??!0),S=this.blocking.some(({name:V})=>V===W.
name);Z&&(!S||W.isOfChecks)&&this.blocking.push(W)}this.blocks=this.blocking.map(({name:W,rule:Z,count:S})=>({rule:W,count:S,headline:V=>Z.headline(V,F.rules)}))}breachesOf({name:K,rule:F}){return F.isOfFigures?
this.figures.breaches[K]:void 0}countFiles({name:K,rule:F},I){return(F.objectsToFiles?.(I)??[]).filter(H=>!this.waiverFor(K,H)).length}cover(K,F){const I=this.breachesOf(K)?.culpritsAt(F.index);if(I){
const Z=I.flatMap(({waiver:S})=>S??[]);return Z.length===I.length?Z:i}if(!this.hasWaivers)return i;const{id:x}=F,H=this.matcher.find(K.name,x);if(H)return[H];if(!this.hasCheckWaivers)return i;const J=a(
K,F),W=J.flatMap(Z=>this.matcher.find(K.name,x,Z)??[]);return W.length===J.length?W:i}weigh(K,F){for(const I of this.objections){const x=this.breachesOf(I);if(!(x&&x.culpritsAt(K.index).length>0)&&!I.
rule.objectsTo?.(K,F))continue;const J=this.cover(I,K).length>0;I.marks[K.index]=J?r:o,!J&&!x&&I.count++,this.isMarked[K.index]=1}}rerunsOf(K){return this.reruns.size>0?this.reruns.get(K.id):void 0}waiverFor(K,F){
return this.matcher.find(K,F)}isUneventful(K){return this.comparison.isSteady(K)&&!this.isMarked[K]}treatsAlike(K,F){return this.isUneventful(K)&&this.isUneventful(F)?!0:this.hasBreaches||this.hasCheckWaivers||
this.reruns.size>0?!1:this.objections.every(({marks:I})=>I[K]===I[F]&&I[K]!==r)}blockersOf({index:K}){if(!this.isMarked[K])return i;const F=[];for(const{name:I,marks:x}of this.blocking)x[K]===o&&!F.includes(
I)&&F.push(I);return F}objectionsTo(K){return this.blocking.filter(({marks:I})=>I[K.index]===o).map(I=>{const H=this.breachesOf(I)?.culpritsAt(K.index)?.flatMap(({breach:Z})=>Z.check??[]),W=(K.namesChecks?
H??a(I,K):[]).filter(Z=>!this.matcher.find(I.name,K.id,Z));return{rule:I.name,checks:W}})}culpritsOf({index:K}){if(!this.isMarked[K])return i;const F=Object.values(this.figures.breaches).flatMap(x=>x.
culpritsAt(K)),I=({waiver:x})=>+(x!==void 0);return F.sort((x,H)=>I(x)-I(H)||x.rank-H.rank)}waiversOf(K){if(!this.hasWaivers||!this.isMarked[K.index])return i;const F=this.objections.filter(({marks:I})=>I[K.
index]===r);return[...new Set(F.flatMap(I=>this.cover(I,K)))]}}var e=t(21628),c=t(53291),u=t(66512),v=t(47006),d=t(80839);const h=1e3,l=10,w=["regressed","fell","error","pending","added-failing","new-\
check","failing",...d.Uh];function g(et,K){return et.map(I=>{const[x]=K(I).culprits();return{index:I,rank:x?.rank??Number.MAX_SAFE_INTEGER}}).sort((I,x)=>I.rank-x.rank).map(({index:I})=>I)}function E(et,K){
const{caseAt:F}=et,I=(0,c.CI)(et,$=>({result:$,standings:[(0,d.YP)($)??[],(0,d.OJ)($)].flat()})),x=new Map;let H=0,J=0;for(const $ of K.eventful){const{result:B,standings:X}=I($);B.waivers.length>0&&H++,
B.isWaived&&B.change==="regressed"&&J++;for(const at of X){const ft=x.get((0,d.IQ)(at))??{...at,indexes:[]};x.set((0,d.IQ)(at),ft),ft.indexes.push($)}}const W=[...x.values()].sort(($,B)=>(0,d.IQ)($)-(0,d.
IQ)(B));for(const $ of W)$.level==="error"&&K.hasBreaches&&($.indexes=g($.indexes,F));const Z=W.filter(({topic:$})=>w.includes($)),S=Z[0]?.level??null,V=Z.filter(({level:$})=>$===S).flatMap(({topic:$,
indexes:B})=>$==="fell"?B.filter(X=>F(X).fails):B),U=(0,v.t8)(V,et),Q=W.map(({topic:$,level:B,indexes:X})=>({topic:$,level:B,count:X.length,cases:X.slice(0,h).map(F),sample:($==="fell"?X.slice(0,l):(0,v.
bR)(X,U,l)).map(F)}));return{...U,groups:Q,patternsAmong:S,waived:H,waivedRegressions:J}}var T=t(21302),D=t(51015);function k({facts:et,editsOf:K}){if(!et.redactedEdits)return K;const F=new Map(et.redactedEdits);
return({id:I})=>F.get(I)??O.qG}function j(et){const{facts:K,head:F,baseline:I}=et,x=k(et),{untracked:H,withoutHistory:J}=K,W="whyNone"in K.baseline,Z={...K.gaps,untracked:H,withoutHistory:J,hasNoResults:W};
return new m.U(F,I,{gaps:Z,editsOf:x,listsChecks:!!K.checks})}function N({facts:et,baseline:K}){return!K||"whyNone"in et.baseline?null:{...et.baseline,total:K.total,pass:K.passed}}function z({staleSources:et,
rules:K},F){return et.map(I=>{const x=F.waiverFor("stale",I);return{message:`This source changed and the outputs did not, so they may be stale. ${x?`Waived: ${(0,e.aY)(x.reason)}`:"Record them again, \
or waive `stale` if they come out the same."}`,location:{file:I},blocksAs:!x&&K.failOn.includes("stale")?"stale":void 0}})}function Y({staleCases:et=[],rules:K}){return et.length===0||K.failOn.includes(
"stale")?[]:[{message:`${(0,f.GV)(et.length)}: ${(0,e.E5)(et)}. Run \`gradegate record\`.`}]}function ut({rules:et},{tags:K,counts:F}){const I=et.criticalTags.filter(x=>!K.some(([H])=>H===x));return I.
length===0||F.total===0?[]:[{message:`\`critical-tags\`: no case has ${(0,e.E5)(I)}. Is it misspelt?`}]}function*rt({size:et,caseAt:K}){for(let F=0;F<et;F++)yield K(F)}async function ht(et){const K=(0,D.
m)(et),{facts:F}=K,I=j(K),x=await(0,_.T)(I,F),H=new s(I,F,x),J=(0,c.qz)(I,H),{groups:W,patterns:Z,patternsAmong:S,patternAt:V,waived:U,waivedRegressions:Q}=E(J,H);return{name:F.name,grader:F.grader,graderOf:$=>F.
checks?.find(({name:B})=>B===$)?.grader??"",termsOf:$=>F.terms?.find(([B])=>B===$)?.[1],isImported:F.isImported===!0,acceptableChecks:F.acceptableChecks??[],baseline:N(K),withoutBaseline:(0,T.uG)(F,I),
casesWithoutBaseline:(0,T.ro)(I),rules:F.rules,blocks:H.blocks,counts:I.counts,worsened:I.worsened,uncompared:I.uncompared,checks:I.checks,waived:U,isRedacted:F.redactedEdits!==void 0,waivedRegressions:Q,
hasTask:"task"in F.options,hasConfirm:"confirm"in F.options,recording:F.recording,stats:I.stats,comparison:I,figures:x,hasTrials:I.hasTrials,tags:I.tags,groups:W,patterns:Z,patternsAmong:S,patternOf:({
index:$})=>V($),notes:[...z(F,H),...Y(F),...(0,u.gY)(F,I,x,H.blocks),...F.notes,...ut(F,I)],untracked:new Set(F.untracked),waiving:F.waiving,traces:K.traces??{head:[],baseline:[]},...J,cases:()=>rt(J),
fallOf:$=>(0,M.OP)(I.scorer.scorePairs($))}}}),80839:(function(C,P,t){t.d(P,{HW:()=>f,IQ:()=>n,MM:()=>i,OJ:()=>r,Uh:()=>M,YP:()=>o});var m=t(45764);const O=["stale","regressed","fell","removed","lost-\
check","error","pending","added-failing","new-check","failing","past-limit","worsened","blocked","waived","lifted","expected-changed","input-changed","fewer-trials","fixed","flaky","already-skipped","\
already-error","already-failing"],M=["already-skipped","already-error","already-failing"],b=["error","warning",null,"notice"];function y(a){const{status:s,statusBefore:e,change:c,news:u}=a;if(c==="reg\
ressed"||c==="removed"||c==="fixed")return c;if(s!=="pass")return(s==="error"||s==="pending")&&s!==e?s:u.hasNewError?"error":u.hasNewPending?"pending":u.failsNewCheck?"new-check":c===null?"failing":c===
"added"?"added-failing":(0,m.wy)(a.now,a.before)?"already-skipped":s==="error"?"already-error":"already-failing"}function _(a,{now:s}){return a==="removed"?s!==void 0:a==="expected-changed"||a==="wors\
ened"||a==="stale"}function f(a){return a==="score-drop"||a==="case-drop"||a==="metrics"}function p(a){const s=a.blockedBy.filter(u=>!_(u,a));if(s.length===0||!s.every(f))return;const e=a.culprits().filter(
({waiver:u})=>!u);return s.includes("case-drop")||e.some(({before:u})=>u!==void 0)?"fell":a.fails?void 0:"past-limit"}function o(a){const s=p(a)??y(a),e=M.some(c=>c===s);if(a.blockedBy.some(c=>!_(c,a)))
return!s||s==="fixed"?{topic:"blocked",level:"error"}:{topic:e?"failing":s,level:"error"};if(a.waivers.length>0)return{topic:"waived",level:"warning"};if(a.isLifted)return{topic:"lifted",level:"warnin\
g"};if(!(!s||e&&a.worsened))return s==="fixed"?{topic:s,level:null}:{topic:s,level:e?"notice":"warning"}}function r(a){const s=[],e=(u,v)=>{a.blockedBy.includes(v)?s.push({topic:u,level:"error"}):a.waivers.
some(d=>d.rule===v)||s.push({topic:u,level:"warning"})};if(a.blockedBy.includes("stale")&&s.push({topic:"stale",level:"error"}),a.news.hasLost&&e("lost-check","removed"),(a.worsened&&p(a)!=="fell"||a.
blockedBy.includes("worsened"))&&e("worsened","worsened"),a.expectedChanged){const u=a.blockedBy.includes("expected-changed")?"error":"warning";s.push({topic:"expected-changed",level:u})}return a.inputChanged&&
!a.blockedBy.includes("stale")&&s.push({topic:"input-changed",level:"warning"}),a.now&&a.trials<a.trialsBefore&&s.push({topic:"fewer-trials",level:"warning"}),a.flaky&&s.push({topic:"flaky",level:null}),
s}function i(a){const s=o(a),e=r(a),c=e.find(({level:u})=>u==="error");return s?.level==="error"?s:c??s??e[0]}function n(a){return a?b.indexOf(a.level)*O.length+O.indexOf(a.topic):b.length*O.length}}),
51015:(function(C,P,t){t.d(P,{m:()=>r});var m=t(45764),O=t(15186),M=t(16152),b=t(70886),y=t(21628),_=t(23194);const f=i=>(0,m.YX)(i)||!!i.score;function p(i,n){const{failOn:a,metrics:s=[]}=i,e=a.includes(
"score-drop")||s.some(b.r5);if((0,M.ks)(i)||!e&&!a.includes("case-drop"))return({shownTrial:d})=>n?d.checks().filter(m.YX):[];const c=d=>(0,b.r5)(d)&&d.metric!=="score"&&d.metric!=="pass-rate",u=e?f:m.
YX,v=s.some(c)?O.RN:u;return d=>(0,_.qS)(d).filter(v)}function o(i,n){const a=new Set(i.checkNames);for(const s of i.cases()){for(const{check:e}of n(s))a.delete(e);if(a.size===0)break}return[...a]}function r(i){
const{baseline:n,head:a,facts:s}=i;if(!n||"whyNone"in s.baseline||n.passed>0||a.total===0)return i;const e=n.checkNames.length>1,c=o(n,p(s.rules,e));if(c.length===0&&n.total>0)return i;const u=e?c.filter(
l=>l!==_.Db):[],v=u.length>0?`, where nothing passes ${(0,y.E5)(u)}`:"",d=`no case passes on ${s.baseline.label}${v}`,h=!s.gaps?.hasOtherIds;return{...i,baseline:h?n:void 0,facts:{...s,baseline:{whyNone:d}}}}}),
27495:(function(C,P,t){t.d(P,{I:()=>p});var m=t(11502),O=t(97996),M=t(54283),b=t(41309),y=t(17968),_=t(27412);const f="Cases have no `id` and no `input`, so they are known by position: inserting one m\
akes the rest look changed. Give them ids.";class p{constructor(r,i){this.job=r,this.builder=i,this.recordCount=0,this.firstRecords=new Map,this.recordPositions=new _.V;const n=r.isJoined?"cases":"bot\
h",{fields:a,cellLists:s}=r;this.checkRoles=new M.oZ({fields:a,option:"fields",holds:n,cellLists:s},r.checks),this.roles=this.checkRoles.main,this.repeats=new y.z(e=>i.idAt(e)),this.identity=new m.l(this.
roles,(e,c)=>{const u=i.positionOf(e);return u!==void 0&&this.repeats.has(u,c)})}positionOfRecord(r){const i=this.recordPositions.get(r)-1;return i<0?void 0:i}isToBeGraded(r){const{job:i}=this;return!i.
shard&&!i.isWanted||(0,b.J)(i,this.builder.idAt(r))}claim(r,i,n){this.repeats.claim(r,i,n),this.recordPositions.set(this.recordCount++,r+1)}readRecord(r,i){const{roles:n,builder:a}=this,s=n.typed(r),e=n.
trialOf(s,i),c={file:i,line:s.line},u=a.idCount,v=a.addId(this.identity.idOf(s,e,i));if(this.claim(v,e,c),!this.isToBeGraded(v))return;const d=n.expectationOf(s);a.addCase(v,c,d.tags);const h={expected:a.
caseValues.put(d.expected),input:a.caseValues.put(d.input)},l=v<u;return{position:v,expectation:d,stored:h,record:r,typed:s,file:i,isRepeat:l}}async read(r,i){const{job:n,identity:a}=this;await(0,O.w)(
n.cases,{sought:this.checkRoles.sought,encoding:n.encoding,shortcut:i,beginFile:e=>this.firstRecords.set(e,this.recordCount),progress:n.workspace.progress,unreadable:e=>{n.onUnreadable(e),a.skip(),this.
recordCount++},visit:(e,c)=>{const u=this.readRecord(e,c);return u&&r(u)}});const s=a.positional;return s?[{message:f,location:{file:s}}]:[]}}}),54283:(function(C,P,t){t.d(P,{Ds:()=>f,L6:()=>_,_j:()=>p,
m_:()=>y,oZ:()=>o});var m=t(29061),O=t(84e3),M=t(5096);const b=1e3,y={expected:!1,readings:{expected:"text",answer:"text"}};function _(r){return{...{role:void 0,value:void 0,ended:void 0,fault:void 0},
path:[],hintIfAbsent:r}}function f({outputs:r,isPerTrial:i},n){return r[i?n:0]??_("Its record has fewer outputs for this check than for another.")}function p(r,i){return{outputs:i.outputsOf(r),isPerTrial:i.
hasWildcard}}class o{constructor(i,n){this.rules=i,this.byRules=new Map,this.byCheck=new WeakMap;const a=n.find(({fields:e,expected:c})=>!e&&c===void 0);this.main=this.rolesWith(i.fields,a?(0,M.hN)(a):
y);const s=[this.main,...n.map(e=>this.rolesOf(e))];this.areAllAlike=s.every(e=>e===this.main),this.sought={...this.main.sought,keys:[...new Set(s.flatMap(({sought:e})=>e.keys))],gradedKeys:[...new Set(
s.flatMap(({sought:e})=>e.gradedKeys))]},this.needsEveryRecord=i.fields.checks!==void 0||n.some(({fields:e,grader:c})=>e?.expected!==void 0||c.isUsers)}rolesWith(i,n,a){const s=JSON.stringify([i,n,a]);
this.byRules.size>b&&this.byRules.clear();const e=this.byRules.get(s)??new O.Y({...this.rules,fields:i,needs:n,ofCheck:a});return this.byRules.set(s,e),e}rolesOf(i){const n=this.byCheck.get(i);if(n)return n;
const a=(0,m.m$)(this.rules.fields,i.fields),s=this.rolesWith(a,(0,M.hN)(i),i.fields);return this.byCheck.set(i,s),s}dependsOnGrader(i,{expected:n,fault:a}){return i.shape==="row"||n===void 0||a!==void 0}needsRecord(i,n){
return this.needsEveryRecord||n.fault||n.hintIfAbsent?!0:!this.areAllAlike&&this.dependsOnGrader(i,n)}expectationFor(i,n,a){const e=n&&(i.fields||this.dependsOnGrader(n,a))?this.rolesOf(i):this.main,c=n&&
e!==this.main?e.expectationOf(e.typed(n)):a;return i.expected===void 0?c:{...c,expected:i.expected,hintIfAbsent:void 0}}outputsFor(i,n,a){const s=i.fields||n.shape==="row"?this.rolesOf(i):this.main;return s===
this.main?a:p(s.typed(n),s)}}}),84679:(function(C,P,t){t.d(P,{O:()=>M,UX:()=>y,hy:()=>O,wr:()=>b});var m=t(24464);function O(_,f,{at:p=f.at,renames:o}){const{check:r,status:i,reason:n,score:a,isLowerBetter:s,
role:e}=f;return{check:o?.get(r)??r,status:i,reason:n,score:a,isLowerBetter:s,at:p,details:_.details.putText(f.details?.text,i==="pass"),criteria:_.caseValues.copy(f.criteria),observation:_.caseValues.
copy(f.observation),role:e,output:_.outputValues.copy(f.output)}}function M(_,f,p,o){_.addTrial(f,{expected:_.caseValues.copy(p.expected),input:_.caseValues.copy(p.input),role:p.role,output:_.outputValues.
copy(p.output),ended:_.outputValues.copy(p.ended),usage:p.usage,results:p.checks().map(r=>O(_,r,o))})}function b(_,f,p,o){const r=new m.r(_),i=[];for(const n of f){const a=r.addId(n),s=r.hasTrials(a)?
void 0:p(n);if(!s)continue;r.addCase(a,s.at,s.tags);const e={renames:o?.(n)};for(const c of s.trials())M(r,a,c,e);i[a]=s.passesNeeded}return r.finish((n,a)=>i[a])}function*y(..._){for(const f of _)for(let p=0;p<
f.idCount;p++)yield f.idAt(p)}}),14039:(function(C,P,t){t.d(P,{O:()=>Ws});var m=t(65344),O=t(63282),M=t(5096),b=t(57032),y=t(1766);function _(wt){return{expected:wt,input:void 0,tags:[],fault:void 0,hintIfAbsent:void 0}}
class f{constructor(L,G,q){this.check=L,this.watches=G,this.goesByKeys=q}static for(L,G){const q=G.filter(Pt=>(Pt.check??L.name)===L.name),st=(0,M.cP)(L)&&q.some(({subject:Pt})=>Pt==="labels"),ot=q.flatMap(
({path:Pt})=>Pt??[]);if(!st&&ot.length===0)return;const _t=ot.every(Pt=>Pt.lastIndexOf("/")<=0);return new f(L,G,_t&&!st)}observe({tape:L,node:G},q,st){if(this.last&&L.hasKeys(G,this.last.keys))return this.
last.observation;const ot=L.valueAt(G),_t=(0,b.l)(this.watches,this.check,_(ot),{grade:q,answer:ot}),Pt=st.putObservation(_t);return this.goesByKeys&&(0,y.Gv)(ot)&&(this.last={keys:Object.keys(ot).map(
Dt=>Buffer.from(Dt)),observation:Pt}),Pt}}function p(wt){const{grader:L,at:G,expected:q,fields:st,isNegated:ot,tags:_t,extract:Pt,extractExpected:Dt}=wt;return L.isUsers||L.isLowerBetter||(0,M.MU)(wt)===
"text"||q!==void 0||st||ot||_t?!1:(G??[]).every(xt=>xt.isWellFormed())&&Pt.length===0&&Dt.length===0}const o=()=>{};function r(wt,L){const G={expected:L,answer:L,text:void 0,input:void 0};return wt.checkExpected?.(
L)??wt.grade(G)}function i({check:{grader:wt,at:L},keys:G},q,st){if(!q)return wt.gradeOfEqual?.(L?o:st);const{tape:ot}=q;let{node:_t}=q;for(const Pt of G)if(_t=ot.memberOf(_t,Pt),_t<0)return;return wt.
gradeOfEqual?wt.gradeOfEqual(L?o:st):r(wt,ot.valueAt(_t))}class n{constructor(L,G){this.plan=L,this.builder=G,this.needsExpected=L.some(({check:q,keys:st,observer:ot})=>st.length>0||ot||!q.grader.gradeOfEqual)}static under({
job:L,builder:G}){const{checks:q,readOwnChecks:st,watches:ot}=L;if(q.length===0||st||!q.every(p)||ot.some(({subject:Pt})=>Pt==="tokens"))return;const _t=q.map(Pt=>({check:Pt,keys:(Pt.at??[]).map(Dt=>Buffer.
from(Dt)),observer:f.for(Pt,ot)}));return new n(_t,G)}passOf(L,G){const{role:q,answerText:st}=L.record,ot=this.needsExpected?L.expectation():void 0;if(this.needsExpected&&!ot)return;const _t=[];for(const Pt of this.
plan){const Dt=i(Pt,ot,st);if(Dt?.status!=="pass")return;_t.push(Dt)}return{expected:ot,grades:_t,at:G,role:q}}observationOf(L,{expected:G,grades:q}){const{observer:st}=this.plan[L];return G&&st?.observe(
G,q[L],this.builder)}isAsLast(L,G){const{grades:q,at:st,role:ot}=G;if(L.role!==ot||L.file!==st.file)return!1;for(let _t=0;_t<q.length;_t++)if(q[_t]!==L.grades[_t]||this.observationOf(_t,G)!==L.results[_t]?.
observation)return!1;return!0}addTrial(L,G,q){const{builder:st,last:ot}=this,{grades:_t,at:Pt,role:Dt}=G;if(ot&&this.isAsLast(ot,G)){ot.shared??=st.share(ot.results,Dt),st.addTrialWith(ot.shared,L,Pt.
line,q);return}const jt=this.plan.map(({check:Qt},Gt)=>{const ie=st.resultOf(Qt.name,_t[Gt],Pt);return ie.observation=this.observationOf(Gt,G),ie}),{input:xt,expected:Ht,output:Yt}=q;st.addTrial(L,{input:xt,
expected:Ht,role:Dt,output:Yt,ended:0,results:jt}),this.last={grades:_t,results:jt,role:Dt,file:Pt.file,shared:void 0}}}const a=10,s=32,e=34,c=44,u=125,v=1024;function d({idKey:wt="id"}){return Buffer.
from(`${JSON.stringify(wt)}:`)}function h(wt,L,G){const q=Math.min(wt.length,L+v);for(let st=L;st<q&&wt[st]!==a;st++){let ot=0;for(;ot<G.length&&wt[st+ot]===G[ot];)ot++;if(ot===G.length)return st+ot}return-1}
function l(wt,L,G){let q=h(wt,L,G);if(q<0)return;wt[q]===s&&q++;const st=wt[q]===e;st&&q++;for(let ot=q;ot<wt.length&&wt[ot]!==a;ot++){const _t=wt[ot];if(st?_t===e:_t===c||_t===u)return{bytes:wt,start:q,
end:ot}}}const w=-1,g=String.raw`[^"\\\0-\x1f]*`,E=String.raw`${g}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${g})*`,T=String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`,D=/(?:^|[ ,:[])"/;
function k(wt){return wt.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function j({isString:wt,twin:L}){return wt?L===void 0?E:g:T}function N(wt,L){const G=new Map;let q="",st=0;for(const ot of L.toSorted((_t,Pt)=>_t.
start-Pt.start)){const{twin:_t}=ot;q+=k(wt.slice(st,ot.start)),_t===void 0?q+=`(?:${j(ot)})`:G.has(_t)?q+=`(?:\\${G.get(_t)})`:(G.set(_t,G.size+1),q+=`(${j(ot)})`),st=ot.end}return new RegExp(`^${q}${k(
wt.slice(st))}$`)}class z{constructor(L,G,q){this.pattern=L,this.firstKeyStart=G,this.landmarks=q}static of(L,G,q){const st=[];let ot=0;for(const[_t,{keyStart:Pt,start:Dt,end:jt,slots:xt}]of q.entries()){
const Ht=L.slice(Pt,Dt);if(L.indexOf(Ht,ot)!==Pt||D.test(Ht))return;const Qt=q[_t+1]?.keyStart??L.indexOf(`
`),ie=G.filter(re=>re.start>=Dt&&re.end<=jt).reduce((re,Ee)=>re-Ee.end+Ee.start,jt-Dt);st.push({text:Ht,leastLength:ie,gap:Qt-jt,slots:xt}),ot=Dt}return new z(N(L,G),L.indexOf('"')+1,st)}match(L,G,q){
if(!this.pattern.test(L))return!1;const{landmarks:st}=this;for(let _t=0;_t<q.length;_t++)q[_t]=w;let ot=this.firstKeyStart;for(let _t=0;_t<st.length;_t++){const Pt=st[_t],Dt=ot+Pt.text.length,jt=_t+1<
st.length?st[_t+1]:void 0;ot=jt?L.indexOf(jt.text,Dt+Pt.leastLength):G;for(const xt of Pt.slots)q[xt]=Dt,q[xt+1]=ot-Pt.gap}return!0}}const Y=100,ut=2e3,rt=1/8;class ht{constructor(){this.kept=[],this.
linesToReview=Y,this.wantsAnother=!1}get isEmpty(){return this.kept.length===0}countLine(){--this.linesToReview===0&&this.review()}review(){const L=this.kept.filter(({matches:G})=>G>=ut*rt);L.sort((G,q)=>q.
matches-G.matches),this.kept=L.map(({layout:G})=>({layout:G,matches:0})),this.linesToReview=ut,this.wantsAnother=!0}match(L,G,q){for(const st of this.kept)if(st.layout.match(L,G,q))return st.matches++,
!0;return!1}add(L){this.wantsAnother=!1,L&&this.kept.push({layout:L,matches:0})}}var et=t(77288),K=t(4424);const F=34,I=92,x=44,H=58,J=32,W=123,Z=91,S=2,V=110,U=114,Q=116,$=117,B=48,X=56,at=-1;function ft(wt,L){
for(let G=L;;G++){const q=wt[G];if(q===J)continue;if(q!==I)return G;const st=wt[G+1];if(st!==V&&st!==Q&&st!==U)return G;G++}}function it(wt,L,G){return wt[L+G]===F&&(G===0||wt[L]===I)}function tt(wt,L,G){
if(wt[L]===G)return L+1;const q=ft(wt,L);return wt[q]===G?q+1:at}function lt(wt,L){const G=wt[L+2]===B&&wt[L+3]===B&&wt[L+4]<X;return wt[L-1]!==I&&wt[L+1]===$&&!G}function bt(wt,L,G,q,st,ot){let _t=st;
for(let Pt=L;Pt<G;Pt++){const Dt=wt[Pt];if(Dt===q[_t]&&Dt!==I&&(Dt!==F||ot===0))_t++;else{if(q[_t]!==I||Dt!==F&&Dt!==I)return at;if(ot===0||q[_t+1]===$&&lt(wt,Pt)){if(Dt===F)return at;_t++}else if(q[_t+
1]===Dt)_t+=2;else return at}}return _t}class vt{constructor(L){this.tape=L,this.attempt=0,this.wasQuoted=!1,this.matchedIn=new Int32Array(L.start.length),this.starts=new Int32Array(L.start.length),this.
ends=new Int32Array(L.start.length)}endOf(L,G,q,st){if(this.attempt++,this.wasQuoted=st,!st)return this.value(L,G,q,0);if(G[q]!==F)return at;const ot=this.value(L,G,ft(G,q+1),1);if(ot<0)return at;const _t=ft(
G,ot);return G[_t]===F?_t+1:at}twinHoles(L,G,q){return this.tape.scalarsIn(L).flatMap(st=>{const ot={...this.tape.holeAt(st,G),twin:st},_t=ot.isString?1+Number(this.wasQuoted):0,Pt=this.starts[st]+_t-
q;return[ot,{...ot,start:Pt,end:this.ends[st]-_t-q}]})}value(L,G,q,st){const{bytes:ot,start:_t,end:Pt}=this.tape,Dt=_t[L],jt=ot[Dt];if(jt===W||jt===Z)return G[q]===jt?this.container(L,G,q,st):at;const xt=bt(
ot,Dt,Pt[L],G,q,st);return this.starts[L]=q,this.ends[L]=xt,xt}container(L,G,q,st){const{after:ot,keyStart:_t,keyEnd:Pt}=this.tape,Dt=G[q],jt=ot[L];let xt=q+1;for(let Ht=L+1;Ht<jt;Ht=ot[Ht]){if(Ht>L+1&&
(xt=tt(G,xt,x)),xt<0)return at;xt=ft(G,xt);const Yt=Dt===W?this.memberAt(L,G,xt,st):Ht;if(Yt<0)return at;if(Dt===W){const Qt=Pt[Yt]-_t[Yt];if(xt=tt(G,xt+Qt+2*(1+st),H),xt<0)return at;xt=ft(G,xt)}if(xt=
this.value(Yt,G,xt,st),xt<0)return at}return tt(G,xt,Dt+S)}memberAt(L,G,q,st){const{bytes:ot,after:_t,keyStart:Pt,keyEnd:Dt}=this.tape;if(!it(G,q,st))return at;const jt=q+1+st,xt=_t[L];for(let Ht=L+1;Ht<
xt;Ht=_t[Ht]){const Yt=Dt[Ht];let Qt=Pt[Ht],Gt=jt;for(;Qt<Yt&&ot[Qt]===G[Gt];Qt++)Gt++;if(!(Qt<Yt||!it(G,Gt,st)))return this.matchedIn[Ht]===this.attempt?at:(this.matchedIn[Ht]=this.attempt,Ht)}return at}}
const St=34,kt=92,Wt=44,Vt=58,ee=32,se=9,ne=45,ae=43,ce=46,Zt=48,ue=57,pe=123,ge=125,we=91,Oe=93,Me=101,Fe=117,Pe=32,fe=2**14,He=64,xe=64,qt=-1;function Re(wt){return Uint8Array.from({length:256},(L,G)=>Number(
wt(G)))}const Ge=Re(wt=>'"\\/bfnrt'.includes(String.fromCharCode(wt))),ze=Re(wt=>"0123456789abcdefABCDEF".includes(String.fromCharCode(wt))),Ve=new Map(["true","false","null"].map(wt=>[wt.charCodeAt(0),
Buffer.from(wt)]));function Le(wt){return wt>St?wt!==kt:wt>=ee&&wt!==St}function de(wt,L){if(wt[L]>ee)return L;let G=L;for(;wt[G]===ee||wt[G]===se;)G++;return G}function Te(wt,L){let G=L;for(;wt[G]>=Zt&&
wt[G]<=ue;)G++;return G>L?G:qt}function Ye(wt,L){for(let G=L+1;;){for(;Le(wt[G]);)G++;if(wt[G]!==kt)return wt[G]===St?G+1:qt;const q=wt[G+1]===Fe;if(!q&&Ge[wt[G+1]]!==1)return qt;if(G+=2,!!q){for(const st=G+
4;G<st;G++)if(ze[wt[G]]!==1)return qt}}}function Je(wt,L){if(wt[L]>ue){const q=Ve.get(wt[L]);if(!q)return qt;for(let st=1;st<q.length;st++)if(wt[L+st]!==q[st])return qt;return L+q.length}let G=wt[L]===
ne?L+1:L;if(G=wt[G]===Zt?G+1:Te(wt,G),G>0&&wt[G]===ce&&(G=Te(wt,G+1)),G>0&&(wt[G]|Pe)===Me){const q=wt[G+1]===ae||wt[G+1]===ne;G=Te(wt,q?G+2:G+1)}return G}class $e{constructor(L){this.top=L,this.bytes=
Buffer.alloc(0),this.start=new Int32Array(fe),this.end=new Int32Array(fe),this.after=new Int32Array(fe),this.keyStart=new Int32Array(fe),this.keyEnd=new Int32Array(fe),this.keyHash=new Int32Array(fe),
this.size=0}scan(L,G){this.bytes=L,this.size=0;const q=this.value(L,G,0);return q<0?qt:de(L,q)}value(L,G,q){const st=this.size++;if(this.size>=fe||q>He)return qt;const ot=L[G];let _t;return ot===St?_t=
Ye(L,G):ot===pe?_t=this.members(L,G,st,q):ot===we?_t=this.items(L,G,q):_t=Je(L,G),this.note(st,G,_t)}note(L,G,q){return this.start[L]=G,this.end[L]=q,this.after[L]=this.size,this.size<fe?q:qt}items(L,G,q){
let st=de(L,G+1);if(L[st]===Oe)return st+1;for(;;){if(st=this.value(L,st,q+1),st<0)return qt;if(st=de(L,st),L[st]!==Wt)return L[st]===Oe?st+1:qt;st=de(L,st+1)}}members(L,G,q,st){let ot=de(L,G+1);if(L[ot]===
ge)return ot+1;for(let _t=0;_t<xe&&L[ot]===St;_t++){const Pt=this.size;ot++,this.keyStart[Pt]=ot;let Dt=0;for(let xt=L[ot];Le(xt);xt=L[++ot])Dt=Math.imul(Dt,31)+xt|0;if(L[ot]!==St)return qt;this.keyEnd[Pt]=
ot,this.keyHash[Pt]=Dt;for(let xt=q+1;xt<Pt;xt=this.after[xt])if(this.keyHash[xt]===Dt)return qt;if(ot=de(L,ot+1),L[ot]!==Vt)return qt;ot=de(L,ot+1);const jt=st===0&&this.top?this.top.visitMember(Pt,ot):
0;if(jt===0?ot=this.value(L,ot,st+1):ot=this.note(this.size++,ot,jt),ot<0)return qt;if(ot=de(L,ot),L[ot]!==Wt)return L[ot]===ge?ot+1:qt;ot=de(L,ot+1)}return qt}scalarsIn(L){return Array.from({length:this.
after[L]-L},(q,st)=>L+st).filter(q=>{const st=this.bytes[this.start[q]];return st!==pe&&st!==we})}holeAt(L,G){const q=this.bytes[this.start[L]]===St,st=Number(q);return{start:this.start[L]+st-G,end:this.
end[L]-st-G,isString:q}}text(L){return this.bytes.toString("utf8",this.start[L],this.end[L])}valueAt(L){const G=this.text(L);return this.holdsOnlyStrings(L)?JSON.parse(G):(0,K.T)(G)}holdsOnlyStrings(L){
for(let G=L;G<this.after[L];G++){const q=this.bytes[this.start[G]];if(q!==St&&q!==we)return!1}return!0}memberOf(L,G){if(this.bytes[this.start[L]]!==pe)return qt;const q=this.after[L];for(let st=L+1;st<
q;st=this.after[st])if(this.hasKey(st,G))return st;return qt}hasKeys(L,G){if(this.bytes[this.start[L]]!==pe)return!1;const q=this.after[L];let st=L+1;for(const ot of G){if(st>=q||!this.hasKey(st,ot))return!1;
st=this.after[st]}return st===q}hasKey(L,G){const q=this.keyStart[L];if(this.keyEnd[L]-q!==G.length)return!1;for(let st=0;st<G.length;st++)if(this.bytes[q+st]!==G[st])return!1;return!0}}const he=["id",
"expected","input","tags","answer","output"],Qe=he.indexOf("expected"),Be=he.indexOf("output"),Ae=-1,Se="custom_id",je=10,Xe=[];function Ze(wt){return wt.length===1&&wt[0]!=="*"&&!/[^ -~]/.test(wt.join())}
class Ce{constructor(L){this.tape=new $e(this),this.sameValue=new vt(this.tape),this.nodes=new Int32Array(he.length),this.isProvenEqual=!1,this.isComparing=!1,this.keysByLength=[];for(const[G,[q=""]]of L){
const st=G==="id"&&q===Se?Ae:he.indexOf(G);for(;this.keysByLength.length<=q.length;)this.keysByLength.push([]);this.keysByLength[q.length]?.push({key:Buffer.from(q),slot:st})}}static for(L){if(!(L.filter(
([q,[st]])=>q==="id"&&st!==Se).length!==1||!L.every(([,q])=>Ze(q))))return new Ce([...L,["id",[Se]]])}visitMember(L,G){const{tape:q,nodes:st}=this,ot=q.keyEnd[L]-q.keyStart[L];for(const{key:Dt,slot:jt}of this.
keysByLength[ot]??Xe)if(q.hasKey(L,Dt)){if(jt===Ae)return-1;st[jt]=L}const _t=st[Qe],Pt=st[Be]===L&&_t!==0&&_t!==L;return!this.isComparing||!Pt?0:(this.isProvenEqual=!0,this.sameValue.endOf(_t,q.bytes,
G,!0))}members(L){const{tape:G,nodes:q}=this,st=[];for(let ot=1;ot<G.after[0];ot=G.after[ot])st.push({keyStart:G.keyStart[ot]-L,start:G.start[ot]-L,end:G.end[ot]-L,slots:[...q.keys()].filter(_t=>q[_t]===
ot).map(_t=>2*_t)});return st}scan(L,G,q){this.isComparing=q;const{nodes:st}=this;for(let _t=0;_t<st.length;_t++)st[_t]=0;this.isProvenEqual=!1;const ot=this.tape.scan(L,G);return ot>=0&&L[ot]===je?ot:
-1}}const be=0,Ie=2,Ne=4,ye=6,De=8,dt=10,gt=34,Et=92,Ot=48,Mt=57,At=100,Ct=1e3,$t=[],Rt=[],Bt=/\\[u/]/;function Nt(wt){return wt.startsWith('"')?JSON.parse(wt):(0,K.T)(wt)}class Kt{constructor(){this.
bytes=Buffer.alloc(0),this.lineStart=0,this.offsets=new Int32Array(2*he.length),this.tagLists=new Map,this.answerText=()=>this.has(dt)?JSON.parse(this.text(dt)):void 0}has(L){return this.offsets[L]>=0}offset(L){
return this.lineStart+this.offsets[L]}text(L){return this.bytes.toString("utf8",this.offset(L),this.offset(L+1))}store(L,G){return this.has(L)?G.putBytes(this.bytes,this.offset(L),this.offset(L+1)):0}get role(){
return this.has(dt)?"output":"answer"}id(){if(!this.has(be))return;const{bytes:L}=this,G=L[this.offset(be)]===gt,q=this.offset(be)+(G?1:0),st=this.offset(be+1)-(G?1:0);for(let _t=q;_t<st;_t++){const Pt=L[_t];
if(!(G?Pt!==Et:Pt>=Ot&&Pt<=Mt))return}return st>q&&(G||st-q<=At)?{bytes:L,start:q,end:st}:void 0}get expectedStart(){return this.offset(Ie)}value(L){return this.has(L)?Nt(this.text(L)):void 0}get hasOneOutput(){
return this.has(dt)!==this.has(De)}expectation(){const L=this.value(Ie),G=this.value(Ne);return{expected:L,input:G,tags:this.tags(),fault:void 0,hintIfAbsent:void 0}}output(){const L=this.text(this.has(
dt)?dt:De),G=Nt(L),{role:q}=this;return{output:{role:q,value:G,ended:void 0,path:Rt,fault:void 0,hintIfAbsent:void 0},isAsWritten:typeof G=="string"&&!Bt.test(L)}}tags(){if(!this.has(ye))return $t;const L=this.
text(ye),G=this.tagLists.get(L)??(0,et.bk)((0,K.T)(L));return this.tagLists.size<Ct&&this.tagLists.set(L,G),G}storeCase(L){return{expected:this.store(Ie,L),input:this.store(Ne,L)}}storeOutput(L){return this.
store(this.has(dt)?dt:De,L)}}const zt=he.indexOf("expected"),mt=he.indexOf("answer"),A=he.indexOf("output"),R=10,nt=2**14,ct=400,pt=32,yt=-1;function It({bytes:wt,start:L,end:G}){return wt.toString("l\
atin1",L,G)}class Lt{constructor(L){this.finder=L,this.record=new Kt,this.layouts=new ht,this.tape=new $e,this.sameValue=new vt(this.tape),this.wasScanned=!1,this.unprovenInARow=0}static for(L){const G=Ce.
for(L);return G&&new Lt(G)}textOf(L){const{record:G,otherExpected:q}=this,st=L-G.lineStart+(q?q.end-q.start:0);if(L<0||st>nt)return;const ot=G.bytes.toString("latin1",G.lineStart,L+1);return q?ot+It(q):
ot}begin(L,G){this.record.bytes=L,this.record.lineStart=G,this.wasScanned=!1,this.layouts.countLine()}readByLayout(L,G){const{record:q,layouts:st}=this;if(st.isEmpty)return yt;const ot=L.indexOf(R,G),
_t=this.textOf(ot);return _t!==void 0&&st.match(_t,ot-G,q.offsets)?ot:yt}scan({isComparing:L}={isComparing:!1}){if(++this.unprovenInARow>pt&&this.unprovenInARow%pt!==0)return yt;const{bytes:q,lineStart:st,
offsets:ot}=this.record,{nodes:_t,tape:Pt}=this.finder,Dt=this.finder.scan(q,st,L);this.wasScanned=!0;for(let jt=0;Dt>=0&&jt<_t.length;jt++){const xt=_t[jt];ot[2*jt]=xt===0?w:Pt.start[xt]-st,ot[2*jt+1]=
xt===0?w:Pt.end[xt]-st}return Dt}provesEqual(L,G){const{nodes:q,tape:st}=this.finder,ot=q[A]!==0;if(ot===(q[mt]!==0))return!1;if(this.finder.isProvenEqual)return!0;const _t=q[ot?A:mt];return L.endOf(G,
st.bytes,st.start[_t],ot)===st.end[_t]}layoutOf(L,G=[],q=[]){const{nodes:st,tape:ot}=this.finder,{lineStart:_t}=this.record,Pt=this.textOf(L),Dt=ot.scalarsIn(0);if(Pt===void 0||Dt.length+G.length>ct)return;
const jt=q.flatMap(Yt=>st[Yt]?ot.scalarsIn(st[Yt]):[]),xt=Dt.filter(Yt=>!jt.includes(Yt)),Ht=[...G,...xt.map(Yt=>ot.holeAt(Yt,_t))];return z.of(Pt,Ht,this.finder.members(_t))}readRecord(L,G,q){this.begin(
L,G);const st=this.readByLayout(L,G);if(st>=0)return st;const ot=this.scan();return ot<0||q&&this.finder.nodes[zt]===0?yt:(this.unprovenInARow=0,this.layouts.wantsAnother&&this.layouts.add(this.layoutOf(
ot)),ot)}readPass(L,G){this.begin(L,G);const q=this.readByLayout(L,G);if(q>=0)return q;const st=this.scan({isComparing:!0}),{nodes:ot,sameValue:_t}=this.finder,Pt=ot[zt];if(st<0||Pt===0||!this.provesEqual(
_t,Pt))return yt;this.unprovenInARow=0;const Dt=Pt!==ot[mt]&&Pt!==ot[A];if(this.layouts.wantsAnother&&Dt){const jt=_t.twinHoles(Pt,G,G);this.layouts.add(this.layoutOf(st,jt,[zt,mt,A]))}return st}readOutputByLayout(L,G,q){
if(this.layouts.isEmpty)return yt;const st=l(L,G,q.idKey);this.otherExpected=st&&q.expectedOf(st);const ot=this.otherExpected?this.readByLayout(L,G):yt,_t=ot<0?void 0:this.record.id();return _t&&_t.start===
st?.start&&_t.end===st.end?ot:yt}readOutput(L,G,q){this.begin(L,G);const st=this.readOutputByLayout(L,G,q);if(st>=0)return st;const ot=this.scan(),_t=ot<0?void 0:this.record.id();if(this.otherExpected=
_t&&q.expectedOf(_t),!this.scanOther()||!this.provesEqual(this.sameValue,0))return yt;if(this.unprovenInARow=0,this.layouts.wantsAnother){const Pt=ot+1-G,Dt=this.sameValue.twinHoles(0,-Pt,G);this.layouts.
add(this.layoutOf(ot,Dt,[mt,A]))}return ot}scanOther(){if(!this.otherExpected)return!1;const{bytes:L,start:G,end:q}=this.otherExpected;return this.tape.scan(Buffer.from(L.subarray(G,q)),0)>=0}expectation(){
const{tape:L,finder:G,record:q,wasScanned:st}=this,ot={tape:L,node:0};return this.otherExpected?st||this.scanOther()?ot:void 0:st?{tape:G.tape,node:G.nodes[zt]}:L.scan(q.bytes,q.expectedStart)>=0?ot:void 0}}
const Ut=-1;function Xt({builder:wt,cases:L},G,q){if(!L.identity.hasIdsIn(q.file))return;const st=wt.idCount,ot=wt.addId(G);if(!(ot<st))return L.claim(ot,void 0,q),ot}function te(wt){const{job:L,builder:G,
cases:q}=wt,st=n.under(wt),ot=st&&Lt.for(q.roles.places);if(!ot)return;const{record:_t}=ot;return{takeLine:(Dt,jt,xt,Ht)=>{const Yt=ot.readPass(Dt,jt),Qt=Yt<0?void 0:_t.id();if(!Qt)return Ut;const Gt={
file:xt,line:Ht};if(L.shard&&!(0,O.O)(Dt.toString("utf8",Qt.start,Qt.end),L.shard))return Xt(wt,Qt,Gt)===void 0?Ut:Yt;const ie=st.passOf(ot,Gt),re=ie&&Xt(wt,Qt,Gt);if(!ie||re===void 0)return Ut;G.addCase(
re,Gt,_t.tags());const{input:Ee,expected:ss}=_t.storeCase(G.caseValues),Ks=_t.storeOutput(G.outputValues);return st.addTrial(re,ie,{input:Ee,expected:ss,output:Ks}),Yt}}}function me(wt,L){const{builder:G,
cases:q}=wt,st=Lt.for(q.roles.places);if(!st||q.checkRoles.needsEveryRecord)return;const{record:ot}=st;return{takeLine:(Pt,Dt,jt,xt)=>{const Ht=st.readRecord(Pt,Dt,!0),Yt=Ht<0?void 0:ot.id(),Qt={file:jt,
line:xt},Gt=Yt&&Xt(wt,Yt,Qt);return Gt===void 0?Ut:(q.isToBeGraded(Gt)&&(G.addCase(Gt,Qt,ot.tags()),L.waiting.put(Gt,ot.storeCase(G.caseValues))),Ht)}}}function Jt(wt,L){const{builder:G,cases:q}=wt,st=q.
identity.madeUp?void 0:n.under(wt),ot=st&&Lt.for(L.roles.main.places);if(!ot)return;let _t=0;const Pt={idKey:d(L.roles.sought),expectedOf(jt){const xt=G.positionOf(jt);if(!(xt===void 0||L.repeats.hasAny(
xt))&&!L.waiting.hasRecord(xt))return _t=xt,G.caseValues.get(L.waiting.storedAt(xt).expected)?.span()}};return{takeLine:(jt,xt,Ht,Yt)=>{const Qt=ot.readOutput(jt,xt,Pt),Gt=Qt<0?void 0:st.passOf(ot,{file:Ht,
line:Yt});if(!Gt)return Ut;L.repeats.claim(_t,void 0,Gt.at);const{input:ie,expected:re}=L.waiting.storedAt(_t),Ee=ot.record.storeOutput(G.outputValues);return st.addTrial(_t,Gt,{input:ie,expected:re,output:Ee}),
Qt}}}const oe={};function le({job:wt,cases:L},G){const q=m.m.some(ot=>wt.fields[ot]??wt.outputFields?.[ot]),st=wt.readOwnChecks||wt.isRecorded||L.checkRoles.needsEveryRecord;if(!(q||st||wt.checks.some(
({fields:ot})=>ot)))return Lt.for(G.main.places)}function Ue({builder:wt,grader:L},G,q){return(st,ot,_t)=>{const{output:Pt,isAsWritten:Dt}=G.output(),jt={record:{line:_t,value:oe,repeatedKey:void 0,tooDeep:!1},
file:ot,roles:q,storedOutput:Dt?G.storeOutput(wt.outputValues):void 0};if(L.grade(st,{outputs:[Pt],isPerTrial:!1},jt))throw new Error("a built-in grader did not answer at once")}}function Rs(wt){const{
builder:L,cases:G}=wt,q=le(wt,G.checkRoles);if(!q)return;const{record:st}=q,ot=Ue(wt,st,G.checkRoles);return{takeLine:(Pt,Dt,jt,xt)=>{const Ht=q.readRecord(Pt,Dt,!0),Yt=Ht>=0&&st.hasOneOutput?st.id():
void 0,Qt={file:jt,line:xt},Gt=Yt&&Xt(wt,Yt,Qt);if(Gt===void 0)return Ut;if(!G.isToBeGraded(Gt))return Ht;const ie=st.expectation();L.addCase(Gt,Qt,ie.tags);const re=st.storeCase(L.caseValues);return ot(
{position:Gt,expectation:ie,stored:re,record:void 0},jt,xt),Ht}}}function Ls(wt,L){const{builder:G,cases:q}=wt,st=q.identity.madeUp?void 0:le(wt,L.roles);if(!st)return;const{record:ot}=st,_t=Ue(wt,ot,
L.roles);return{takeLine:(Dt,jt,xt,Ht)=>{const Yt=st.readRecord(Dt,jt,!1),Qt=Yt>=0&&ot.hasOneOutput?ot.id():void 0,Gt=Qt&&G.positionOf(Qt);return Gt===void 0||L.repeats.hasAny(Gt)?Ut:(L.repeats.claim(
Gt,void 0,{file:xt,line:Ht}),q.isToBeGraded(Gt)&&_t(L.waiting.get(Gt),xt,Ht),Yt)}}}var $s=t(27412);const ps=10,Bs=13;class js{constructor({source:L,path:G}){this.buffer=Buffer.alloc(0),this.text=this.
buffer,this.start=0,this.line=1;const q=/\.(?:jsonl|ndjson)$/i.test(G)?L.read(G):void 0;q&&Symbol.iterator in q&&(this.chunks=q[Symbol.iterator]())}close(){this.chunks?.return?.(),this.chunks=void 0}readChunk(){
const L=this.chunks?.next();if(!L||L.done||L.value.includes(Bs))return this.close(),!1;const G=this.text.length-this.start,q=G+L.value.length;return q>this.buffer.length&&(this.buffer=Buffer.allocUnsafeSlow(
2*q)),this.start===0&&this.text.buffer===this.buffer.buffer||this.text.copy(this.buffer,0,this.start),L.value.copy(this.buffer,G),this.text=this.buffer.subarray(0,q),this.start=0,!0}lineEnd(){for(let L=0;;){
const G=this.text.indexOf(ps,this.start+L);if(L=this.text.length-this.start,G>=0||!this.readChunk())return G}}match(L,G,q){if(this.line>L||!this.chunks)return-1;let st=this.lineEnd();for(;st>=0&&this.
line<L;this.line++)this.start=st+1,st=this.lineEnd();const ot=q+st-this.start;return st<0||G[ot]!==ps||this.text.compare(G,q,ot,this.start,st)!==0?-1:(this.start=st+1,this.line++,ot)}}class gs{constructor(L){
this.files=L,this.number=-1,this.numbers=new Map(L.map(({path:G},q)=>[G,q]))}match({file:L,line:G=0},q,st){if(L!==this.path){const ot=this.numbers.get(L)??-1;if(ot<=this.number)return-1;this.close(),this.
cursor=new js(this.files[ot]),this.number=ot,this.path=L}return this.cursor?.match(G,q,st)??-1}close(){this.cursor?.close()}}var _s=t(84679);function Ns(wt,{details:L}){for(let G=0;G<wt.length;G++){const q=wt[G];
if(q.details!==L[G]||q.role)return!1}return!0}class ws{constructor(L,G){this.builder=L,this.byLikeness=new Map,this.hasUsage=G.usageRoles.length>0}copiedLike({likeness:L,shownTrial:G},q){const st=this.
byLikeness.get(L);if(st)return st;const ot=G.checks(),_t=ot.map(jt=>(0,_s.hy)(this.builder,jt,{at:q})),Pt=ot.map(jt=>jt.details),Dt={file:q.file,details:Pt,shared:this.builder.share(_t,G.role)};return this.
byLikeness.set(L,Dt),Dt}copy(L,G,q){const{builder:st}=this,ot=G.shownTrial,Pt=G.likeness!==0&&!this.hasUsage&&!ot.ended?this.copiedLike(G,q):void 0;if(!(Pt?.file===q.file&&Pt.shared.role===ot.role)||!Ns(
ot.checks(),Pt)){(0,_s.O)(st,L,ot,{at:q});return}st.addTrialWith(Pt.shared,L,q.line,{input:st.caseValues.copy(ot.input),expected:st.caseValues.copy(ot.expected),output:st.outputValues.copy(ot.output)})}}
class Os{constructor(L,G,q,st){this.progress=L,this.other=G,this.isUsable=q,this.use=st,this.nextPosition=0,this.recordsSeen=0,this.cursor=new gs(G.job.cases)}catchUp(){const{builder:L,cases:G}=this.progress;
if(G.recordCount===this.recordsSeen)return;this.recordsSeen=G.recordCount;const q=G.positionOfRecord(G.recordCount-1),st=q===void 0?void 0:this.other.run.positionOf(L.idAt(q));st!==void 0&&(this.nextPosition=
st+1)}takeLine(L,G,q,st){this.catchUp();const ot=this.other.run.at(this.nextPosition);if(ot?.trialCount!==1||!this.isUsable(ot))return-1;const _t=this.cursor.match(ot.at,L,G);if(_t<0)return-1;const Pt={
file:q,line:st},{builder:Dt,cases:jt}=this.progress,xt=Dt.idCount;return!jt.identity.hasIdsIn(q)||Dt.addIdOf(this.other.run,ot.position)!==xt?-1:(jt.claim(xt,void 0,Pt),Dt.addCase(xt,Pt,ot.tags),this.
use(xt,ot,Pt),this.nextPosition++,this.recordsSeen++,_t)}close(){this.cursor.close()}}function Es({job:wt},L){const{isJoined:G,encoding:q,importing:st}=L.job;return L.hasOwnIds&&G===wt.isJoined&&!q&&!st}
function Us(wt,L){if(!Es(wt,L))return;const G=new ws(wt.builder,L.run),q=(st,ot,_t)=>G.copy(st,ot,_t);return new Os(wt,L,()=>!0,q)}class is{constructor(L,G,q){this.progress=L,this.join=G,this.other=q,
this.counterparts=new $s.V}static of(L,G,q){const st=!L.cases.checkRoles.needsEveryRecord;return Es(L,q)&&st?new is(L,G,q):void 0}cases(){const{caseValues:L}=this.progress.builder,G=({status:q,shownTrial:st})=>q!==
"error"&&st.expected!==void 0;return new Os(this.progress,this.other,G,(q,st)=>{const{expected:ot,input:_t}=st.shownTrial;this.join.waiting.put(q,{expected:L.copy(ot),input:L.copy(_t)}),this.counterparts.
set(q,st.position+1)})}outputs(){const{builder:L,cases:G}=this.progress;if(G.identity.madeUp)return;const{repeats:q,roles:st}=this.join,ot=new gs(this.other.job.outputs),_t=new ws(L,this.other.run),Pt=d(
st.sought);return{takeLine:(jt,xt,Ht,Yt)=>{const Qt=l(jt,xt,Pt),Gt=Qt&&L.positionOf(Qt);if(Gt===void 0||q.hasAny(Gt))return-1;const ie=this.counterparts.get(Gt)-1,re=ie<0?void 0:this.other.run.at(ie),
Ee=re?ot.match(re.shownResult.at,jt,xt):-1;if(!re||Ee<0)return-1;const ss={file:Ht,line:Yt};return q.claim(Gt,void 0,ss),_t.copy(Gt,re,ss),Ee},close:()=>ot.close()}}}class Ws{constructor(){this.linesTaken=
{plainPasses:0,plainRecords:0,plainCases:0,plainOutputs:0,plainOutputRecords:0,unchangedLines:0,unchangedOutputs:0}}combine(L){const G=Object.entries(L).flatMap(([q,st])=>st?[{name:q,shortcut:st,taken:0}]:
[]);if(G.length!==0)return{takeLine(q,st,ot,_t){for(const Pt of G){const Dt=Pt.shortcut.takeLine(q,st,ot,_t);if(!(Dt<0))return Pt.taken++,Dt}return-1},close:()=>{for(const{name:q,shortcut:st,taken:ot}of G)
this.linesTaken[q]+=ot,st.close?.()}}}hook(L){let G;return(q,st)=>{const{job:ot,join:_t}=st;if(!(ot.tracedId!==void 0||ot.isWanted))return _t?q==="cases"?(G=L&&is.of(st,_t,L),this.combine({unchangedLines:G?.
cases(),plainCases:me(st,_t)})):this.combine({unchangedOutputs:G?.outputs(),plainOutputs:Jt(st,_t),plainOutputRecords:Ls(st,_t)}):this.combine({unchangedLines:L&&Us(st,L),plainPasses:te(st),plainRecords:Rs(
st)})}}}}),17576:(function(C,P,t){t.d(P,{R:()=>Q});var m=t(38877),O=t(27495),M=t(54283),b=t(1763),y=t(31094),_=t(21628);class f{constructor(B,X){this.builder=B,this.job=X,this.applied=new Set,this.hasMetOwnChecks=
!1;const{checks:at}=X;this.idle=new Set(at.filter(({tags:ft,at:it,isNegated:tt})=>ft||it&&tt))}watchLaterTrial({position:B,expectation:X,file:at,record:ft}){if(this.mixedTrials)return;const it=this.builder.
firstExpected(B)?.value();if((0,b.LC)(it??null,X.expected??null))return;const tt=this.builder.caseLocation(B).line,lt=`This trial of ${(0,_.aY)(this.builder.idAt(B),80)} expects something else than th\
e one on line ${tt}. Each is graded by its own. If they are two cases, give them two ids.`;this.mixedTrials={message:lt,location:{file:at,line:ft.line}}}watchCheck(B,{lacksPart:X}){this.idle.has(B)&&(this.
applied.add(B),(!B.isNegated||!X)&&this.idle.delete(B))}watchOwnChecks(){this.hasMetOwnChecks=!0}ownChecksNote(){const{fields:B,isJoined:X}=this.job;return!B.checks||this.hasMetOwnChecks?[]:[{message:`${`\
\`fields\`: no case has checks under ${(0,_.aY)(B.checks.written)}.`} Is it misspelt?${X?" They are read from `cases`, and never from `outputs`.":""}`,isOfEveryCase:!0}]}idleNote(B){const{name:X,tags:at,
at:ft=[]}=B;if(!this.applied.has(B)&&!at)return[];const it=this.applied.has(B)?`no answer has anything at ${(0,_.aY)((0,y.$2)(ft))}`:`no case has ${(0,_.E5)(at??[])}`;return[{message:`The check ${(0,_.
aY)(X)} grades nothing: ${it}. Is it misspelt?`,isOfEveryCase:!0}]}notes(){const B=[...this.idle].flatMap(X=>this.idleNote(X));return B.push(...this.ownChecksNote()),this.mixedTrials?[this.mixedTrials,
...B]:B}}var p=t(40136);const o=40;function r({path:$}){return $.replace(/\d+/g,B=>B.padStart(o,"0"))}function i($,B){const X=[];let at;for(const it of $){const tt=B.has(it.path);!tt&&at!==void 0&&at<
it.path||X.push([]),X.at(-1)?.push({file:it,key:r(it)}),at=tt?void 0:it.path}return X.flatMap(it=>it.sort((tt,lt)=>(0,b.n6)(tt.key,lt.key))).map(({file:it})=>it)}var n=t(97996),a=t(4424),s=t(5862),e=t(
27412);class c{constructor(B,X,at){this.builder=B,this.roles=X,this.expected=new e.V,this.input=new e.V,this.records=new e.V,this.recordTexts=at.createBlobStore(2**24)}put(B,X){this.expected.set(B,X.expected),
this.input.set(B,X.input)}putRecord(B,{line:X,value:at,repeatedKey:ft,tooDeep:it,shape:tt}){const lt=(0,s.As)({line:X,value:at,repeatedKey:ft,tooDeep:it,shape:tt});this.records.set(B,this.recordTexts.
putText(lt))}storedAt(B){return{expected:this.expected.get(B),input:this.input.get(B)}}hasRecord(B){return this.records.get(B)!==0}get(B){const X=this.storedAt(B);if(this.hasRecord(B)){const lt=this.recordTexts.
getText(this.records.get(B)),bt=(0,a.T)(lt),{main:vt}=this.roles;return{position:B,stored:X,record:bt,expectation:vt.expectationOf(vt.typed(bt))}}const{caseValues:at}=this.builder,ft=at.get(X.expected)?.
value(),it=at.get(X.input)?.value();return{position:B,stored:X,record:void 0,expectation:{expected:ft,input:it,tags:[],fault:void 0,hintIfAbsent:void 0}}}}var u=t(56566);const v="The outputs have ids \
and the cases do not, so they are joined by position. If the cases have ids, name them in `fields`.",d="This output has another `input` than the case in its position. If the outputs are out of order, \
give both files ids.";function*h($,B){const X=[...B.firstRecords.values()],at=[...B.firstRecords.keys()],ft=new Map(at.map((it,tt)=>[it,X[tt+1]??B.recordCount]));for(const{path:it}of i($.cases,$.namedPaths)){
const tt=ft.get(it)??0;for(let lt=B.firstRecords.get(it)??0;lt<tt;lt++)yield lt}}class l{constructor(B,X,at){this.job=B,this.cases=X,this.waiting=at,this.notes=[],this.outputCount=0,this.hasMetOtherInput=
!1,this.hasMetNoInput=!1}skip(){this.nextPosition()}nextPosition(){this.outputCount++,this.caseRecords??=h(this.job,this.cases);const B=this.caseRecords.next().value;return B===void 0?void 0:this.cases.
positionOfRecord(B)}compareInputs(B,X,at){const ft=this.job.outputFields??this.job.fields,it=(0,y.fK)(B.value,ft.input?.path??["input"]);if(it===void 0&&(this.hasMetNoInput=!0),it===void 0||this.hasMetOtherInput||
!this.cases.isToBeGraded(X))return;const tt=this.waiting.get(X).expectation.input;tt===void 0&&(this.hasMetNoInput=!0),!(tt===void 0||(0,b.LC)(tt,it))&&(this.hasMetOtherInput=!0,this.notes.push({message:d,
location:{file:at,line:B.line}}))}pairing(){return this.outputCount!==this.cases.recordCount?"miscounted":this.hasMetOtherInput?"contradicted":this.hasMetNoInput?"assumed":"confirmed"}nextCase(B,X,at){
this.outputCount===0&&B.idOf(X,at)!==void 0&&this.notes.push({message:v,location:{file:at}});const ft=this.nextPosition();return ft!==void 0&&this.compareInputs(X,ft,at),ft}countMismatch(){if(this.outputCount===
this.cases.recordCount)return;const B=(0,u.hS)(this.outputCount,"output"),X=(0,u.hS)(this.cases.recordCount,"case");return new p.IO(`there are ${B} for ${X}, and with no ids they are joined by positio\
n`,"Write one output for each case, in the same order, or give both an `id`.",{file:this.job.outputs[0]?.path??""})}}var w=t(17968),g=t(12910);const E=5;class T{constructor(){this.ids=new g.w,this.repeats=
new w.z(B=>this.ids.at(B))}add(B,X,at){this.repeats.claim(this.ids.add(B),X,at),this.first??=at}floatHint(B){const[,X,at]=/^(-?\d+)(\.0)?$/.exec(B)??[],ft=at?X:`${X}.0`;if(!(!X||!ft||this.ids.find(ft)===
void 0))return`Its id is ${(0,_.aY)(B)}, and an output has the id ${(0,_.aY)(ft)}. Ids are text, so those differ. pandas adds \`.0\` to a column with a gap: write it with \`astype('Int64')\`.`}notes(){
const{size:B}=this.ids;if(B===0)return[];const X=Array.from({length:Math.min(B,E)},(it,tt)=>this.ids.at(tt));return[{message:`${(0,u.hS)(B,"output has","outputs have")} no case: ${(0,_.E5)(X,E,B)}.`,location:this.
first}]}}class D{constructor(B,X,at,ft){this.job=B,this.builder=X,this.cases=at,this.grader=ft,this.orphans=new T;const{checks:it,cellLists:tt,isRecorded:lt}=B,bt=vt=>new M.oZ({fields:vt,option:"outpu\
t-fields",holds:"outputs",cellLists:tt,isRecorded:lt},it);this.roles=bt(B.outputFields??B.fields),this.unmappedRoles=bt({}),this.waiting=new c(X,at.checkRoles,B.workspace),this.repeats=new w.z(vt=>X.idAt(
vt)),this.byPosition=new l(B,at,this.waiting)}get isByPosition(){return this.cases.identity.madeUp&&!this.job.isRecorded}hasSameChecks(B,X){const{roles:at}=this.cases,ft=it=>at.checksOf(at.typed(it))??
null;return!B||(0,b.LC)(ft(B),ft(X))}addCase({position:B,expectation:X,stored:at,isRepeat:ft,record:it,file:tt}){if(!ft){this.waiting.put(B,at),this.cases.checkRoles.needsRecord(it,X)&&this.waiting.putRecord(
B,it);return}const lt=this.waiting.get(B);if((0,b.LC)(lt.expectation.expected??null,X.expected??null)&&this.hasSameChecks(lt.record,it))return;const vt=this.builder.caseLocation(B).line;throw new p.IO(
`this trial expects something else than the one on line ${vt}`,"Give a case one expectation.",{file:tt,line:it.line})}caseById(B,X,at,ft){const it=B.idOf(X,ft),tt={file:ft,line:X.line};if(it===void 0){
const bt=B.hint(X,["id"]);throw new p.IO("the output has no id, but the cases have",bt,tt)}const lt=this.builder.positionOf(it);return lt===void 0&&this.orphans.add(it,at,tt),lt}gradeRecord(B,X){const at=B.
shape==="file"?this.unmappedRoles:this.roles,ft=at.main,it=ft.typed(B),tt=ft.trialOf(it,X),lt=this.isByPosition?this.byPosition.nextCase(ft,it,X):this.caseById(ft,it,tt,X);if(lt===void 0||(this.repeats.
claim(lt,tt,{file:X,line:it.line}),!this.cases.isToBeGraded(lt)))return;const bt={record:B,file:X,roles:at};return this.grader.grade(this.waiting.get(lt),(0,M._j)(it,ft),bt)}async gradeUnanswered(){const{
outputs:B}=this.job,X=B.length>1?" or the other output files":"",ft=`No record in ${`${(0,_.aY)(B[0]?.path??"")}${X}`} has this id. Record an output for it.`;for(let it=0;it<this.builder.idCount;it++){
if(this.builder.hasTrials(it)||!this.cases.isToBeGraded(it))continue;const tt=this.orphans.floatHint(this.builder.idAt(it))??ft,lt={outputs:[(0,M.L6)(tt)],isPerTrial:!1};try{await this.grader.grade(this.
waiting.get(it),lt,void 0)}catch(bt){if(!(bt instanceof p.IO))throw bt;this.job.onUnreadable(bt)}}}pairing(){return this.isByPosition?this.byPosition.pairing():"by-id"}async gradeOutputs(B){const{job:X,
byPosition:at,isByPosition:ft}=this,it=ft?i(X.outputs,X.namedPaths):X.outputs;await(0,n.w)(it,{sought:this.roles.sought,encoding:X.isRecorded?void 0:X.encoding,shortcut:B,progress:X.workspace.progress,
unreadable:bt=>{X.onUnreadable(bt),at.skip()},visit:(bt,vt)=>this.gradeRecord(bt,vt)});const lt=ft&&X.outputs.length>0?at.countMismatch():void 0;return lt&&X.onUnreadable(lt),X.skipsUnanswered||await this.
gradeUnanswered(),[...at.notes,...this.orphans.notes()]}}var k=t(24464),j=t(29061),N=t(63439),z=t(5096),Y=t(82555),ut=t(57032),rt=t(6875),ht=t(62590),et=t(15471);function K({differences:$=[]}){const B=$.
find(({member:X})=>X!=="missing");return B?(0,y.vp)(B.path):(0,y.vp)($[0]?.path??"").slice(0,-1)}function F($,B,X){const{grade:at,finished:ft,extracted:it}=X,{explanation:tt}=at,lt=$.lineOf||$.textLineOf;
if(!tt||at.status==="error"||!lt)return $.line;const bt=Vt=>$.lineOf?.(Vt)??$.line;if(B.role==="answer")return bt([...B.path,...K(tt)]);const vt=B.role==="output"?$.textLineOf?.(B.path):void 0;if(vt===
void 0||!ft||!it)return bt(B.path);const St=tt.offset??(0,ht.b4)(it,K(tt)),kt=ft.text.lastIndexOf(it)+St,Wt=ft.text.trimEnd().length;return vt+(0,et.Cl)(ft.text,0,Math.min(kt,Wt))}function I($,B,X=0){
for(let at=X;at<$;at++){const ft=B(at);if(ft)return ft.then(()=>I($,B,at+1))}}function x($,B){if($ instanceof Promise)return $.then(B);B($)}var H=t(23194);const J=60;function W($,B,X,at){const ft=$.firstChecks(
B).filter(St=>St!==H.Db),it=ft.find(St=>!X.includes(St)),tt=it??X.find(St=>!ft.includes(St));if(tt===void 0)return;const lt=`this trial of ${(0,_.aY)($.idAt(B),J)}`,bt=it===void 0?"has":"lacks",vt=(0,et.
j$)($.caseLocation(B));throw new p.IO(`${lt} ${bt} the check ${(0,_.aY)(tt,J)}, unlike the one at ${vt}`,"Give every trial of a case the same tags and the same checks.",at)}function Z({watches:$}){return $.
some(({subject:B})=>B==="tokens")}function S($,B){const{role:X,value:at}=B.find(ft=>ft.role!==void 0)??{};return $?.tokens!==void 0||X!=="response"||at===void 0?$:{...$,tokens:(0,m.gF)(at)}}class V{constructor(B,X,at,ft){
this.job=B,this.builder=X,this.caseRoles=at,this.notes=ft,this.traces=[],this.constants=new Map;const it=B.readOwnChecks!==void 0||B.checks.some(({tags:tt})=>tt);this.mayChecksVary=it&&!B.isJoined,this.
countsTokens=Z(B),this.readsTables=B.cases.some(({path:tt})=>(0,rt.bI)(tt))}grade(B,X,at){const{checks:ft,readOwnChecks:it}=this.job,{main:tt}=this.caseRoles,lt=it&&B.record&&tt.checksOf(tt.typed(B.record));
return lt===void 0||!it?this.gradeWith(ft,B,X,at):(this.notes.watchOwnChecks(),it(lt,this.placeOfCase(B,at)).then(vt=>this.gradeWith([...ft,...vt],B,X,at)))}placeOfCase({position:B},X){return!X||this.
job.isJoined?this.builder.caseLocation(B):{file:X.file,line:X.record.line}}gradeWith(B,X,at,ft){const it=this.builder.tagsOf(X.position),tt=[];let lt=at.outputs.length;for(const kt of B){if(!(0,z.Gl)(
kt,it))continue;const Wt=this.caseRoles.expectationFor(kt,X.record,X.expectation),Vt=ft?ft.roles.outputsFor(kt,ft.record,at):at;tt.push({check:kt,expectation:Wt,found:Vt,criteria:this.criteriaOf(kt,Wt)}),
lt=Math.max(lt,Vt.outputs.length)}if(this.mayChecksVary&&this.builder.hasTrials(X.position)){const kt=tt.map(({check:Wt})=>Wt.name);W(this.builder,X.position,kt,this.placeOfCase(X,ft))}const vt=tt.some(
({check:kt})=>kt.grader.isUsers)?this.describe(X,ft):void 0,St=ft?.roles.main.usagesOf(ft.record,lt);return I(lt,kt=>{const Wt=[],Vt={memo:new N.B,about:vt,mayBeCell:this.readsTables},ee=I(tt.length,ae=>{
const ce=tt[ae],Zt=(0,M.Ds)(ce.found,kt),ue=(0,Y.z)(ce.check,ce.expectation,Zt,Vt);return x(ue,pe=>{const{check:ge,expectation:we}=ce,{job:Oe,builder:Me}=this;Oe.onGraded?.({...pe,id:Me.idAt(X.position),
check:ge,expectation:we,output:Zt,about:vt}),Wt.push(this.resultOf(X.position,ce,Zt,pe,ft))})}),se=(0,M.Ds)(at,kt);let ne=St?.[kt];return this.countsTokens&&(ne=S(ne,[se,...tt.map(ae=>(0,M.Ds)(ae.found,
kt))])),x(ee,()=>this.addTrial(X,se,Wt,ne,ft?.storedOutput))})}describe({position:B,record:X},at){const{builder:ft}=this,it={...X?.value,...at?.record.value};return{id:ft.idAt(B),tags:ft.tagsOf(B),record:it}}criteriaOf(B,{
expected:X}){const{definition:at,fields:ft}=B,it=B.expected!==void 0||ft?.expected!==void 0;if(!it&&at===void 0)return 0;const tt=this.constants.get(B)??this.builder.putCriteria({expected:it?X:void 0,
definition:at});return B.expected!==void 0&&at===void 0&&this.constants.set(B,tt),tt}resultOf(B,{check:X,expectation:at,criteria:ft},it,tt,lt){const{builder:bt,job:vt}=this,St=this.locate(B,it,tt,lt);
if(vt.tracedId!==void 0&&vt.tracedId===bt.idAt(B)){const Wt=bt.trialCountOf(B);this.traces.push({...tt,check:X.name,trial:Wt,expectation:at,output:it,location:St})}this.notes.watchCheck(X,tt);const kt=bt.
resultOf(X.name,tt.grade,St);if(kt.criteria=ft,kt.isLowerBetter=(0,z.ui)(X),vt.watches.length>0){const Wt=(0,ut.l)(vt.watches,X,at,tt);kt.observation=bt.putObservation(Wt)}return X.fields&&(0,j.yT)(X.
fields)&&(kt.role=it.role,kt.output=bt.outputValues.put(it.value)),kt}locate(B,X,at,ft){const it=at.grade.blamesCase&&this.job.isJoined;return!ft||it?this.builder.caseLocation(B):{file:ft.file,line:F(
ft.record,X,at)}}addTrial({position:B,stored:X},at,ft,it,tt){const{builder:lt}=this;ft.length===0&&ft.push(lt.resultOf(H.Db,z.mm,lt.caseLocation(B))),lt.addTrial(B,{input:X.input,expected:X.expected,role:at.
role,output:tt??lt.outputValues.put(at.value),ended:at.role?lt.outputValues.put(at.ended):0,usage:it,results:ft})}}var U=t(29174);async function Q($,B){const{isJoined:X}=$;Z($)&&await(0,m.TD)();const at=new k.
r($.workspace,{isJoined:X}),ft=new O.I($,at),it=new f(at,$),tt=new V($,at,ft.checkRoles,it),lt=X?new D($,at,ft,tt):void 0,bt={job:$,builder:at,cases:ft,grader:tt,join:lt},vt=kt=>{if(lt)return lt.addCase(
kt);kt.isRepeat&&it.watchLaterTrial(kt);const Wt={record:kt.record,file:kt.file,roles:ft.checkRoles};return tt.grade(kt,(0,M._j)(kt.typed,ft.roles),Wt)},St=await ft.read(vt,B?.("cases",bt));return lt&&
St.push(...await lt.gradeOutputs(B?.("outputs",bt))),{job:$,run:at.finish(kt=>(0,U.X)($.trialsRequired,kt)),notes:[...St,...it.notes()],traces:tt.traces,hasOwnIds:!ft.identity.madeUp,hasPositionalIds:ft.
identity.positional!==void 0,pairing:lt?.pairing()}}}),41309:(function(C,P,t){t.d(P,{J:()=>O});var m=t(63282);function O({shard:M,isWanted:b},y){return(!M||(0,m.O)(y,M))&&(b?.(y)??!0)}}),17968:(function(C,P,t){
t.d(P,{z:()=>f});var m=t(21628),O=t(15471),M=t(40136),b=t(27412),y=t(97848);const _="Give each case an id of its own, and each repeated output of one case its own `trial`.";class f{constructor(o,r=_){
this.idAt=o,this.remedy=r,this.places=new y._,this.recordCount=0,this.recordWithoutTrial=new b.V,this.recordsByTrial=new Map,this.isMet=new b.V}hasAny(o){return this.isMet.get(o)===1}recordOf(o,r){return r===
void 0?this.recordWithoutTrial.get(o):this.recordsByTrial.get(r)?.get(o)??0}has(o,r){return this.recordOf(o,r)!==0}repeated(o,r,i){const n=(0,O.j$)(this.places.get(this.recordOf(o,r))),a=r===void 0?"":
` with the trial ${(0,m.aY)(r)}`;return new M.IO(`the id ${(0,m.aY)(this.idAt(o))}${a} is already used at ${n}`,this.remedy,i)}claim(o,r,i){if(this.has(o,r))throw this.repeated(o,r,i);const n=++this.recordCount;
if(this.places.set(n,i),this.isMet.set(o,1),r===void 0){this.recordWithoutTrial.set(o,n);return}const a=this.recordsByTrial.get(r)??new Map;this.recordsByTrial.set(r,a.set(o,n))}}}),24464:(function(C,P,t){
t.d(P,{r:()=>J,d:()=>W});const m=4e3,O=2e3,M=2e3;function b({status:Z,score:S,isLowerBetter:V}){return Z==="pass"&&S===1&&!V}function y({status:Z,score:S,isLowerBetter:V}){return Z==="fail"&&!S&&!V}function _(Z,S){
return Z.check===S?.check&&Z.at.file===S.at.file&&(Z.criteria??0)===(S.criteria??0)&&(Z.observation??0)===(S.observation??0)}class f{constructor(S){this.details=S,this.numbers=new Map,this.lastPasses=
[],this.lastPlace=-1,this.lastNumber=0}describe(S){const{check:V,reason:U,score:Q,at:$,details:B,criteria:X=0,observation:at=0}=S,ft=U?this.details.explanationText(B):"",it=`${V.length} ${$.file.length}\
 ${ft.length}`;return`${U} ${Q} ${X} ${at} ${it} ${V}${$.file}${ft}`}keyOf(S,V){let U=String(V);for(const Q of S)U+=` ${this.describe(Q)}`;return U}numberFor(S,V){return!this.numbers.has(S)&&this.numbers.
size<V&&this.numbers.set(S,this.numbers.size+1),this.numbers.get(S)??0}numberOfFailure(S,V){if(!S.every($=>b($)||y($)))return 0;const Q=this.keyOf(S,V);return Q.length>M?0:this.numberFor(Q,O)}numberOf(S,V,U){
if(U<0)return 0;let Q=U===this.lastPlace&&S.length===this.lastPasses.length;for(let $=0;$<S.length;$++){const B=S[$];if(!b(B))return V?this.numberOfFailure(S,U):0;Q&&=_(B,this.lastPasses[$])}return Q?
this.lastNumber:(this.lastPasses=S,this.lastPlace=U,this.lastNumber=this.numberFor(this.keyOf(S,U),m),this.lastNumber)}}var p=t(34765);class o{constructor(S){this.table=S,this.count=0}resultOf(S,V,U){
const{status:Q,reason:$,score:B}=V;return{check:S,status:Q,reason:$,score:B,at:U,details:this.table.details.put(V)}}setScore(S,V){const{results:U,highestScores:Q}=this.table,{check:$,score:B,isLowerBetter:X}=V;
B!==(0,p.fc)(V)&&(B===null?U.lacksScore.set(S,1):U.score.set(S,B)),X&&(U.isLowerBetter.set(S,1),B!==null&&Q.set($,Math.max(B,Q.get($)??B)))}add(S){const{table:V}=this,U=++this.count;return V.results.check.
set(U,V.checkNames.add(S.check)),V.setOutcome(U,S),V.results.at.set(U,S.at),V.results.details.set(U,S.details),this.setScore(U,S),S.criteria&&V.results.criteria.set(U,S.criteria),S.observation&&V.results.
observation.set(U,S.observation),S.output&&V.results.output.set(U,S.output),V.results.role.set(U,S.role),U}addAll(S){const V=this.count+1;let U=V;for(const Q of S){const $=this.add(Q);$>V&&(0,p.Bx)(Q.
status,this.table.outcomeOf(U).status)&&(U=$)}return U}}var r=t(65344),i=t(27412),n=t(4424),a=t(5862);const s=4096,e=200;class c{constructor(S){this.blobs=S,this.ids=new Map,this.texts=new Map}put(S){
const V=S.length<=e,U=V?this.ids.get(S):void 0;if(U!==void 0)return U;const Q=this.blobs.putText(S);return V&&this.ids.size<s&&(this.ids.set(S,Q),this.texts.set(Q,S)),Q}textOf(S){return this.texts.get(
S)}}const u=1e3,v=2**21,d=64;function h({result:Z,explanation:S}){if(Z instanceof p.kB)return`{"result":${Z.text},"differences":[]}`;const{message:V,detail:U,hint:Q,patterns:$,differences:B=[]}=S??{},
X=(0,a.As)({result:Z,differences:B.slice(0,u),differenceCount:B.length>u?B.length:void 0,message:V,detail:U,hint:Q});return $?`${X}
${JSON.stringify($)}`:X}class l{constructor(S){this.text=S;const V=S.indexOf(`
`);this.json=V<0?S:S.slice(0,V)}explanation(){return this.parsed??=this.parse(),this.parsed}parse(){const S=(0,n.T)(this.json),{message:V,detail:U,hint:Q,differences:$=[],differenceCount:B}=S;if(V===void 0)
return;const X=this.text.slice(this.json.length+1);return{message:V,detail:U,hint:Q,differences:$,differenceCount:B??$.length,patterns:X?JSON.parse(X):void 0}}}class w{constructor(S){this.blobs=S,this.
usualGrades=new Map,this.kept=new Map,this.lengthKept=0,this.passes=new c(S),this.failures=new c(S)}put(S){const V=S.status==="pass",U=V&&!(S.result instanceof p.kB),Q=U?this.usualGrades.get(S):void 0;
if(Q!==void 0)return Q;const $=this.putText(h(S),V);return U&&this.usualGrades.size<d&&this.usualGrades.set(S,$),$}putText(S,V){return S===void 0?0:(V?this.passes:this.failures).put(S)}explanationText(S){
const V=this.failures.textOf(S)??(S===0?"":this.blobs.getText(S));return V.slice(Math.max(0,V.indexOf(',"differences":[')))}get(S){return S===0?void 0:this.kept.get(S)??this.read(S)}read(S){const V=this.
passes.textOf(S)??this.failures.textOf(S),U=new l(V??this.blobs.getText(S));return V===void 0&&(this.lengthKept+=U.text.length),(V!==void 0||this.lengthKept<=v)&&this.kept.set(S,U),U}seal(){this.blobs.
seal()}}var g=t(12910),E=t(97848),T=t(67194);class D{constructor(){this.lists=[[]],this.listNumbers=new Map,this.rows=new i.V,this.extended=new Map}get(S){return(this.extended.size>0?this.extended.get(
S):void 0)?.list??this.lists[this.rows.get(S)]}listNumber(S){return this.extended.size>0&&this.extended.has(S)?void 0:this.rows.get(S)}add(S,V){if(V.length===0)return;if(this.rows.get(S)===0){this.rows.
set(S,this.numberOf(V));return}const U=this.lists[this.rows.get(S)],Q=this.extended.get(S)??{list:[...U],known:new Set(U)};for(const $ of V)Q.known.has($)||(Q.known.add($),Q.list.push($));Q.list.length>
U.length&&this.extended.set(S,Q)}numberOf(S){const V=JSON.stringify(S),U=this.listNumbers.get(V)??this.lists.push([...new Set(S)])-1;return this.listNumbers.set(V,U),U}}class k{constructor(S,V){this.blobs=
S,this.id=V}span(){return this.blobs.getSpan(this.id)}isStoredAs(S){if(S instanceof k&&S.blobs===this.blobs)return S.id===this.id||S.json()===this.json();const U=this.span(),{bytes:Q,start:$,end:B}=S.
span();return U.bytes.compare(Q,$,B,U.start,U.end)===0}json(){return this.blobs.getText(this.id)}value(){return(0,n.T)(this.json())}}class j{constructor(S){this.blobs=S,this.common=new c(S)}putCommon(S){
return S===void 0?0:this.common.put(S)}put(S){return S===void 0?0:this.blobs.putText((0,a.As)(S))}putJson(S){return S===void 0?0:this.blobs.putText(S)}putBytes(S,V,U){return this.blobs.putBytes(S,V,U)}copy(S){
if(!S)return 0;if(S instanceof k&&(this.shared??=S.blobs,S.blobs===this.shared))return-S.id;const{bytes:V,start:U,end:Q}=S.span();return this.blobs.putBytes(V,U,Q)}get(S){if(S!==0)return S>0?new k(this.
blobs,S):new k(this.shared,-S)}seal(){this.blobs.seal()}}const N=[{status:"pass",reason:null},...["fail","pending","error"].flatMap(Z=>p.ez[Z].map(S=>({status:Z,reason:S})))],z=2**20;class Y{constructor(){
this.numbers=new i.V}get(S){const V=this.numbers.get(S);return V===0?void 0:r.k[V-1]}set(S,V){V&&this.numbers.set(S,r.k.indexOf(V)+1)}}class ut{constructor({createBlobStore:S},V){this.ids=new g.w,this.
checkNames=new T.M,this.highestScores=new Map,this.cases={at:new E._,tags:new D,firstTrial:new i.V,lastTrial:new i.V,trialCount:new i.V,passCount:new i.V,passesNeeded:new i.V,shownTrial:new i.V,shownResult:new i.
V,likeness:new i.V},this.trials={next:new i.V,firstResult:new i.V,resultCount:new i.V,worstResult:new i.V,line:new i.V,input:new i.V,expected:new i.V,hasCriteria:new i.V,role:new Y,output:new i.V,ended:new i.
V,tokens:new i.o,cost:new i.o,latency:new i.o},this.results={check:new i.V,outcome:new i.V,at:new E._,details:new i.V,score:new i.o,lacksScore:new i.V,isLowerBetter:new i.V,criteria:new i.V,observation:new i.
V,role:new Y,output:new i.V},this.caseValues=new j(S((V?48:8)*z)),this.outputValues=new j(S(8*z)),this.details=new w(S(8*z))}outcomeOf(S){return N[this.results.outcome.get(S)]}setOutcome(S,{status:V,reason:U}){
if(V==="pass")return;const Q=N.findIndex($=>$.status===V&&$.reason===U);if(Q<0)throw new Error(`there is no outcome ${V}, ${U}`);this.results.outcome.set(S,Q)}statusOfTrial(S){return this.outcomeOf(this.
trials.worstResult.get(S)).status}seal(){this.caseValues.seal(),this.outputValues.seal(),this.details.seal()}}var rt=t(56566);class ht{constructor(S,V){this.table=S,this.results=V}addTooFewTrials(S,V,U){
const{table:Q}=this,$=p.Mz.stop("pending","incomplete",{message:`has ${(0,rt.hS)(V,"trial")}, and ${U} must pass`,hint:"Record more trials, or lower `trials-required`."}),B=Q.checkNames.at(Q.results.check.
get(S));return this.results.add(this.results.resultOf(B,$,Q.results.at.get(S)))}settleLoneTrial(S){const{cases:V,trials:U}=this.table,Q=V.firstTrial.get(S),$=U.worstResult.get(Q),B=this.table.outcomeOf(
$).status==="pass";return V.passCount.set(S,B?1:0),V.passesNeeded.set(S,1),V.shownTrial.set(S,Q),V.shownResult.set(S,$),B}settle(S,V,U){if(V===1&&U===1)return this.settleLoneTrial(S);const{table:Q}=this,
{cases:$,trials:B}=Q;let X=$.firstTrial.get(S),at=0,ft=0;for(let bt=X;bt!==0;bt=B.next.get(bt)){const vt=Q.statusOfTrial(bt);vt==="pass"?(ft++,at||=bt):(0,p.Bx)(vt,Q.statusOfTrial(X))&&(X=bt)}const it=ft>=
U&&Q.statusOfTrial(X)!=="error",tt=it?at:X;let lt=B.worstResult.get(tt);return!it&&ft===V&&(lt=this.addTooFewTrials(lt,V,U)),U>1&&$.likeness.set(S,0),$.passCount.set(S,ft),$.passesNeeded.set(S,Math.min(
U,2**31-1)),$.shownTrial.set(S,tt),$.shownResult.set(S,lt),it}}class et{constructor(S,V,U){this.table=S,this.row=V,this.trial=U}get check(){return this.table.checkNames.at(this.table.results.check.get(
this.row))}get status(){return this.table.outcomeOf(this.row).status}get reason(){return this.table.outcomeOf(this.row).reason}get score(){const{score:S,lacksScore:V}=this.table.results;return V.get(this.
row)?null:S.get(this.row)??(0,p.fc)(this)}get isLowerBetter(){return this.table.results.isLowerBetter.get(this.row)===1}get criteria(){return this.table.caseValues.get(this.table.results.criteria.get(
this.row))}get observation(){return this.table.caseValues.get(this.table.results.observation.get(this.row))}get role(){return this.table.results.role.get(this.row)}get output(){return this.table.outputValues.
get(this.table.results.output.get(this.row))}get at(){const{results:S,trials:V}=this.table;return S.at.get(this.row,V.line.get(this.trial)||void 0)}get details(){return this.table.details.get(this.table.
results.details.get(this.row))}}class K{constructor(S,V){this.table=S,this.row=V}get status(){return this.table.statusOfTrial(this.row)}get usage(){const{tokens:S,cost:V,latency:U}=this.table.trials,{
row:Q}=this;return{tokens:S.get(Q),cost:V.get(Q),latency:U.get(Q)}}checks(){const{firstResult:S,resultCount:V}=this.table.trials,U=S.get(this.row),Q=U+V.get(this.row),$=[];for(let B=U;B<Q;B++)$.push(new et(
this.table,B,this.row));return $}get hasCriteria(){return this.table.trials.hasCriteria.get(this.row)===1}get input(){return this.table.caseValues.get(this.table.trials.input.get(this.row))}get expected(){
return this.table.caseValues.get(this.table.trials.expected.get(this.row))}get role(){return this.table.trials.role.get(this.row)}get output(){return this.table.outputValues.get(this.table.trials.output.
get(this.row))}get ended(){return this.table.outputValues.get(this.table.trials.ended.get(this.row))}}class F{constructor(S,V){this.table=S,this.position=V}get id(){return this.table.ids.at(this.position)}get at(){
return this.table.cases.at.get(this.position)}get tags(){return this.table.cases.tags.get(this.position)}get status(){return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).status}get reason(){
return this.table.outcomeOf(this.table.cases.shownResult.get(this.position)).reason}get trialCount(){return this.table.cases.trialCount.get(this.position)}get passCount(){return this.table.cases.passCount.
get(this.position)}get passesNeeded(){return this.table.cases.passesNeeded.get(this.position)}get likeness(){return this.table.cases.likeness.get(this.position)}trials(){const{table:S}=this,V=[],U=S.cases.
firstTrial.get(this.position);for(let Q=U;Q!==0;Q=S.trials.next.get(Q))V.push(new K(S,Q));return V}get shownTrial(){return new K(this.table,this.table.cases.shownTrial.get(this.position))}get shownResult(){
const{table:S,position:V}=this,{shownResult:U,shownTrial:Q}=S.cases;return new et(S,U.get(V),Q.get(V))}}class I{constructor(S,V,U){this.table=S,this.total=V,this.passed=U}get idCount(){return this.table.
ids.size}get hasPlainIds(){return this.areIdsPlain??=this.table.ids.arePlain(),this.areIdsPlain}get checkNames(){return this.table.checkNames.all}get usageRoles(){return r.m.filter(S=>!this.table.trials[S].
isEmpty)}highestScore(S){return this.table.highestScores.get(S)}idAt(S){return this.table.ids.at(S)}positionOf(S){return this.table.ids.find(S)}at(S){return this.table.cases.trialCount.get(S)>0?new F(
this.table,S):void 0}get(S){const V=this.positionOf(S);return V===void 0?void 0:this.at(V)}*cases(){for(let S=0;S<this.idCount;S++){const V=this.at(S);V&&(yield V)}}}const x=2**26,H=({criteria:Z})=>!!Z;
class J{constructor(S,{isJoined:V=!1}={}){this.trialCount=0,this.table=new ut(S,V),this.caseValues=this.table.caseValues,this.outputValues=this.table.outputValues,this.details=this.table.details,this.
results=new o(this.table),this.likenesses=new f(this.details)}get idCount(){return this.table.ids.size}addId(S){return this.table.ids.add(S)}addIdOf(S,V){return V===this.idCount&&S instanceof I&&this.
table.ids.follow(S.table.ids)?V:this.addId(S.idAt(V))}positionOf(S){return this.table.ids.find(S)}idAt(S){return this.table.ids.at(S)}addCase(S,V,U){const{cases:Q}=this.table;Q.at.has(S)?Q.likeness.set(
S,0):Q.at.set(S,V),Q.tags.add(S,U)}caseLocation(S){return this.table.cases.at.get(S)}tagsOf(S){return this.table.cases.tags.get(S)}trialCountOf(S){return this.table.cases.trialCount.get(S)}hasTrials(S){
return this.trialCountOf(S)>0}putCriteria(S){return this.caseValues.put(S)}putObservation(S){return this.caseValues.putCommon(S&&JSON.stringify(S))}firstExpected(S){const{cases:V,trials:U}=this.table;
return this.caseValues.get(U.expected.get(V.firstTrial.get(S)))}firstChecks(S){const{cases:V,trials:U,results:Q,checkNames:$}=this.table,B=V.firstTrial.get(S),X=U.firstResult.get(B),at=U.resultCount.get(
B);return Array.from({length:at},(ft,it)=>$.at(Q.check.get(X+it)))}resultOf(S,V,U){return this.results.resultOf(S,V,U)}placeOf(S){const{at:V,tags:U}=this.table.cases,Q=U.listNumber(S);return Q===void 0?
-1:V.fileNumber(S)*x+Q}appendTrial(S,V,U){const{cases:Q,trials:$}=this.table,B=++this.trialCount;$.input.set(B,V.input),$.expected.set(B,V.expected),$.output.set(B,V.output);const X=Q.lastTrial.get(S);
return X===0?Q.firstTrial.set(S,B):$.next.set(X,B),Q.likeness.set(S,X===0?U:0),Q.lastTrial.set(S,B),Q.trialCount.set(S,X===0?1:Q.trialCount.get(S)+1),B}addTrial(S,V){const{trials:U}=this.table,{results:Q,
role:$,usage:B}=V,X=this.hasTrials(S)?-1:this.placeOf(S),at=this.appendTrial(S,V,this.likenesses.numberOf(Q,$,X));U.firstResult.set(at,this.results.count+1),U.resultCount.set(at,Q.length),U.worstResult.
set(at,this.results.addAll(Q)),Q.some(H)&&U.hasCriteria.set(at,1),U.role.set(at,$),U.ended.set(at,V.ended),B&&(U.tokens.set(at,B.tokens),U.cost.set(at,B.cost),U.latency.set(at,B.latency))}share(S,V){const U=this.
results.count+1,Q=this.results.addAll(S),$=new Map;return{results:S,first:U,worst:Q,hasCriteria:S.some(H),role:V,likenessByPlace:$}}addTrialWith(S,V,U,Q){const{trials:$}=this.table,B=this.placeOf(V);let X=S.
likenessByPlace.get(B);X===void 0&&(X=this.likenesses.numberOf(S.results,S.role,B),X!==0&&S.likenessByPlace.set(B,X));const at=this.appendTrial(V,Q,X);$.firstResult.set(at,S.first),$.resultCount.set(at,
S.results.length),$.worstResult.set(at,S.worst),S.hasCriteria&&$.hasCriteria.set(at,1),$.role.set(at,S.role),$.line.set(at,U)}finish(S){const V=new ht(this.table,this.results);let U=0,Q=0;for(let $=0;$<
this.idCount;$++){const B=this.table.cases.trialCount.get($);B!==0&&(U++,V.settle($,B,S(B,$))&&Q++)}return this.table.seal(),new I(this.table,U,Q)}}function W(Z){return new J(Z).finish(()=>1)}}),23194:(function(C,P,t){
t.d(P,{$M:()=>b,Db:()=>m,KY:()=>y,ZO:()=>O,qS:()=>M});const m="",O="whole run";function M(_){return _.trials().flatMap(f=>f.checks())}function b({status:_}){return _==="pass"||_==="fail"}function y({observation:_}){
return _&&JSON.parse(_.json())}}),27412:(function(C,P,t){t.d(P,{V:()=>f,o:()=>p});const m=12,O=1<<m,M=O-1;function b(o,r,i){for(let n=0;n<O;n++)if(o[n]!==r+i*n)return!1;return!0}function y(o){o.values&&
(o.first=o.values[0],o.step=o.values[1]-o.first,b(o.values,o.first,o.step)&&(o.values=void 0))}function _(o){const r=new Int32Array(O);if(o.first!==0||o.step!==0)for(let i=0;i<O;i++)r[i]=o.first+o.step*
i;return o.values=r,r}class f{constructor(){this.pages=[]}get(r){const i=r>>>m;if(i>=this.pages.length)return 0;const{values:n,first:a,step:s}=this.pages[i],e=r&M;return n?n[e]:a+s*e}set(r,i){const n=r>>>
m;if(n>=this.pages.length){if(i===0)return;this.growTo(n)}const a=this.pages[n];(a.values??_(a))[r&M]=i}growTo(r){const i=this.pages.at(-1);for(i&&y(i);this.pages.length<=r;)this.pages.push({values:void 0,
first:0,step:0})}}class p{constructor(){this.pages=new Map}get isEmpty(){return this.pages.size===0}get(r){if(this.isEmpty)return;const i=this.pages.get(r>>>m)?.[r&M];return Number.isNaN(i)?void 0:i}set(r,i){
if(i===void 0)return;let n=this.pages.get(r>>>m);n||(n=new Float64Array(O).fill(Number.NaN),this.pages.set(r>>>m,n)),n[r&M]=i}}}),12910:(function(C,P,t){t.d(P,{w:()=>i});var m=t(4573),O=t(27412);const M=255,
b=6,y=16,_=256,f=2**16,p=/[^\w.:/-]/;function o(n,a,s){let e=2166136261;for(let c=a;c<s;c++)e=Math.imul(e^n[c],16777619);return e^e>>>15}function r(n,a,s){return a&~s|n+1}class i{constructor(){this.size=
0,this.text=Buffer.allocUnsafe(2**12),this.starts=new O.V,this.slots=new Int32Array(2**8),this.lastRead=-1}follow(a){if(this.leader!==a){if(this.leader||this.size>y)return!1;for(let s=0;s<this.size;s++)
if(s>=a.size||this.at(s)!==a.at(s))return!1;this.leader=a,this.slots.fill(0)}return this.size++,!0}addBehind(a,s){const e=a.find(s);if(e!==void 0&&e<this.size)return e;if(e===this.size)return this.size++;
const c=this.size;this.leader=void 0,this.size=0;for(let u=0;u<c;u++)this.add(a.at(u));return this.add(s)}write(a,s){const e=typeof a=="string"?a.length:a.end-a.start,c=s+e*b+3;if(c>this.text.length){
const u=Buffer.allocUnsafeSlow(2*c);this.text.copy(u,0,0,s),this.text=u}return typeof a=="string"?this.writeText(a,s):this.writeBytes(a,s)}writeBytes({bytes:a,start:s,end:e},c){const{text:u}=this;for(let v=s;v<
e;v++)u[c+v-s]=a[v];return c+e-s}writeText(a,s){for(let e=0;e<a.length;e++){const c=a.charCodeAt(e);if(c>127)return this.writeBeyondAscii(a,s);this.text[s+e]=c}return s+a.length}writeBeyondAscii(a,s){
return a.isWellFormed()?s+this.text.write(a,s):(this.text[s]=M,s+1+this.text.write(JSON.stringify(a),s+1))}isAt(a,s,e){const{text:c}=this,u=this.starts.get(a);if(this.starts.get(a+1)-u!==e-s)return!1;
for(let v=e-s-1;v>=0;v--)if(c[u+v]!==c[s+v])return!1;return!0}slotOf(a,s,e){const{slots:c}=this,u=c.length-1;for(let v=a&u;;v=v+1&u){const d=c[v];if(d===0||((d^a)&~u)===0&&this.isAt((d&u)-1,s,e))return v}}positionIn(a){
return(this.slots[a]&this.slots.length-1)-1}grow(){const a=this.slots.length<262144?4:2,s=new Int32Array(this.slots.length*a),e=s.length-1;for(let c=0;c<this.size;c++){const u=o(this.text,this.starts.
get(c),this.starts.get(c+1));let v=u&e;for(;s[v]!==0;)v=v+1&e;s[v]=r(c,u,e)}this.slots=s}find(a){if(this.leader){const u=this.leader.find(a);return u!==void 0&&u<this.size?u:void 0}const s=this.starts.
get(this.size),e=this.write(a,s),c=this.positionIn(this.slotOf(o(this.text,s,e),s,e));return c<0?void 0:c}add(a){if(this.leader)return this.addBehind(this.leader,a);const s=this.starts.get(this.size),
e=this.write(a,s),c=o(this.text,s,e),u=this.slotOf(c,s,e);if(this.slots[u]!==0)return this.positionIn(u);const v=this.size++;return this.starts.set(this.size,e),this.slots[u]=r(v,c,this.slots.length-1),
this.size*2>this.slots.length&&this.grow(),v}arePlain(){if(this.leader)return this.leader.arePlain();const a=this.starts.get(this.size);for(let s=0;s<a;s+=f){const e=this.text.toString("latin1",s,Math.
min(a,s+f));if(p.test(e))return!1}return!0}blockWith(a){const s=a-a%_,e=a===this.lastRead+1;if(this.lastRead=a,s===this.block?.first)return this.block;if(a!==s||!e||s+_>this.size)return;const c=this.starts.
get(s),u=this.text.subarray(c,this.starts.get(s+_)),v=u.length<=f&&(0,m.isAscii)(u);return this.block=v?{first:s,start:c,text:u.toString("latin1")}:void 0,this.block}at(a){if(this.leader)return this.leader.
at(a);const s=this.starts.get(a),e=this.starts.get(a+1),c=this.blockWith(a);return c?c.text.slice(s-c.start,e-c.start):this.text[s]!==M?this.text.toString("utf8",s,e):JSON.parse(this.text.toString("ut\
f8",s+1,e))}}}),97848:(function(C,P,t){t.d(P,{_:()=>M});var m=t(27412),O=t(67194);class M{constructor(){this.paths=new O.M,this.files=new m.V,this.lines=new m.V}has(y){return this.files.get(y)!==0}fileNumber(y){
return this.files.get(y)}get(y,_=this.lines.get(y)){return{file:this.paths.at(this.files.get(y)-1),line:_||void 0}}set(y,{file:_,line:f}){this.files.set(y,this.paths.add(_)+1),this.lines.set(y,f??0)}}}),
67194:(function(C,P,t){t.d(P,{M:()=>m});class m{constructor(){this.numbers=new Map,this.strings=[],this.lastNumber=0}add(M){return this.strings[this.lastNumber]===M?this.lastNumber:(this.lastNumber=this.
numbers.get(M)??this.strings.push(M)-1,this.numbers.set(M,this.lastNumber),this.lastNumber)}get all(){return this.strings}at(M){return this.strings[M]}}}),29174:(function(C,P,t){t.d(P,{X:()=>m});function m(O,M){
return O==="all"?M:O==="any"?1:O==="majority"?Math.floor(M/2)+1:O}}),54281:(function(C,P,t){t.d(P,{B:()=>T,$:()=>k});var m=t(47950),O=t(25327),M=t(79167);const b=/^(\d+)-([\da-f]{40}|[\da-f]{64})-(\d+)-[\da-z]+(?:-(\d+)of(\d+))?$/;
function y({commit:j,committedAt:N,savedAt:z,shard:Y}){const ut=Math.floor(Math.random()*4294967296).toString(36),rt=Y?`-${Y.index}of${Y.count}`:"";return`${N}-${j}-${z}-${ut}${rt}`}function _(j){return j.
flatMap(z=>{const[,Y,ut,rt,ht,et]=b.exec(z)??[];if(!ut)return[];const K=ht?{index:Number(ht),count:Number(et)}:void 0;return[{name:z,commit:ut,committedAt:Number(Y),savedAt:Number(rt),shard:K}]}).sort(
(z,Y)=>Y.committedAt-z.committedAt||Y.savedAt-z.savedAt||(z.name<Y.name?-1:1))}function f(j){const N=new Map;for(const z of j){const{index:Y,count:ut}=z.shard??{index:1,count:1},rt=N.get(ut)??new Map;
if(N.set(ut,rt),rt.has(Y)||rt.set(Y,z),!(rt.size<ut))return[...rt].sort(([ht],[et])=>ht-et).map(([,ht])=>ht)}}function p(j,{commit:N,parts:z}){const Y=j.filter(rt=>rt.commit===N),ut=new Map([[z.map(({
name:rt})=>rt).join(),z]]);for(let rt=1;rt<Y.length;rt++){const ht=f(Y.slice(rt));ht&&ut.set(ht.map(({name:et})=>et).join(),ht)}return[...ut.values()].slice(1).map(rt=>({commit:N,parts:rt}))}function o(j){
const N=(0,M.$z)(j,({commit:Y})=>Y),z=new Map;for(const[Y,ut]of N){const rt=f(ut);rt&&z.set(Y,{commit:Y,parts:rt})}return z}function r(j,N,z){const Y=o(j),ut=[...Y.values()].slice(0,N),rt=Y.size>=N?ut.
at(-1)?.parts[0]:void 0,ht=new Set([z,...ut.map(({commit:K})=>K)]),et=({commit:K,committedAt:F})=>Y.has(K)||F<(rt?.committedAt??0);return j.filter(K=>!ht.has(K.commit)&&et(K))}function i(j,N){const z=({
commit:Y,shard:ut})=>`${Y} ${ut?.index} ${ut?.count}`;return j.filter(Y=>z(Y)===z(N)&&Y.savedAt<N.savedAt)}var n=t(40136),a=t(68179),s=t(88318);const e=1,c="manifest",u=2**28;async function*v(j,N){const z=(0,O.
yS)();for await(const Y of j)z.update(Y),yield Y;N(z.digest("hex"))}function*d(j,N){const z=[];for(const rt of["cases","outputs"])for(const{source:ht,path:et}of j[rt]){const K=String(z.length+1),F=v(ht.
read(et),I=>z.push({role:rt,path:et,name:K,sha256:I}));yield{name:K,path:et,bytes:F}}const Y={gradegateStore:e,...N,files:z},ut=`${JSON.stringify(Y,null,2)}
`;yield{name:c,path:c,bytes:[Buffer.from(ut)]}}function h(j){const N="Run that commit's push job again, or delete the entry from the store.";return new n.yo("the stored run is damaged",N,{file:j})}function l(j){
const{role:N,path:z,name:Y,sha256:ut}=j??{};return(N==="cases"||N==="outputs")&&typeof z=="string"&&typeof ut=="string"&&/^\d+$/.test(`${Y}`)}function w(j,N){let z;try{z=JSON.parse(j)}catch{throw h(N)}
if(Number(z?.gradegateStore)>e)throw new n.yo("a newer gradegate stored this run","Upgrade gradegate.",{file:N});const Y=z?.files;if(!Array.isArray(Y)||Y.length===0||!Y.every(l))throw h(N);return z}async function g(j,N){
const z=await(0,s.io)(j(c),N,u),{files:Y}=w(z.toString(),N),ut=new Map(Y.map(({path:K,name:F})=>[K,F])),rt=(0,a.v)([...ut.keys()],K=>j(ut.get(K)));for(const{path:K,sha256:F}of Y)if(await(0,O.ez)(rt.read(
K))!==F)throw h(N);const ht=K=>Y.filter(({role:F})=>F===K).map(({path:F})=>({source:rt,path:F})),et=Y.map(({sha256:K})=>K);return{cases:ht("cases"),outputs:ht("outputs"),digests:et}}const E="v1",T=200;
function D(j,N){const{name:z,jobName:Y,cases:ut,outputs:rt,placeOf:ht,written:et}=j,K=(0,m.wI)(j,N),I="name"in et&&ht(["name"])===void 0?[]:[ut.map(K),rt.map(K)],x="name"in et?z:K(z),H=JSON.stringify(
[x,Y??null,K("."),...I]),J=x.toLowerCase().match(/[a-z\d]+/g)??["suite"];return`${E}/${J.join("-").slice(0,40)}-${(0,O.sc)(H).slice(0,16)}`}class k{constructor(N,z,Y,ut){this.store=N,this.name=z,this.
suite=Y,this.repository=ut}static async of(N,z){const{repository:Y}=z;if(N.store===void 0||!Y)return;const ut=(0,m.wI)(N,z)(N.store),rt=await z.openStore(N.store==="git"?"git":{folder:ut});return new k(
rt,D(N,z),N,Y)}get folder(){return this.suite.store==="git"?void 0:this.suite.store}async entries(){return _(await this.store.list(this.name))}async isEmpty(){return o(await this.entries()).size===0}async runOf(N){
return o(await this.entries()).get(N)}async*runsFrom(N){const z=await this.entries(),Y=o(z);if(Y.size===0)return;let ut=0;for await(const rt of this.repository.firstParents(N)){const ht=Y.get(rt),et=ht?
[ht,...p(z,ht)]:[];for(const K of et)yield{...K,distance:ut};if(Y.delete(rt),Y.size===0||++ut>T)return}}async open({name:N}){return g(await this.store.open(this.name,N),`${this.name}/${N}`)}async matchRun(N,{
cases:z,outputs:Y}){const ut=await this.runOf(N);if(!ut)return"none";const rt=[];for(const{source:ht,path:et}of[...z,...Y])rt.push(await(0,O.ez)(ht.read(et)));for(const ht of ut.parts)if((await this.open(
ht)).digests.join()===rt.join())return"same";return"other"}async save(N,z,Y){const ut=await this.repository.timeOf(z),rt={commit:z,committedAt:ut,savedAt:Date.now(),shard:Y},ht=y(rt);return await this.
store.save(this.name,ht,d(N,{suite:this.suite.name,commit:z})),{...rt,name:ht}}async prune(N,z){const Y=await this.entries(),ut=r(Y,this.suite.storeKeep,N.commit),rt=z?i(Y,N):[];await this.store.remove(
this.name,[...ut,...rt].map(({name:ht})=>ht))}}}),25803:(function(C,P,t){t.d(P,{cu:()=>s,dU:()=>a,y0:()=>p});var m=t(95468),O=t(89161),M=t(99969),b=t(1766),y=t(51204),_=t(58295),f=t(40136);const p="gr\
adegate-waivers.yml",o="Write each waiver as `- {rule: regressed, id: order-7, reason: why it is intended}`.",r=(0,_.GS)({rule:(0,_.yL)(M.iU),id:_.I3,check:_.Qq,metric:(0,_.yL)(y.U),suite:_.Qq,reason:_.
Qq,until:_.p6});function i(e,c,u){if(e[c]!==null&&e[c]!=="")return;const v=`Name a ${u}, or leave \`${c}\` out to cover every ${u}.`;throw new _.FQ("cannot be empty",v,[c])}function n(e,c){if(!(0,b.Gv)(
e))throw new f.yo("a waiver must be a mapping",o,c);i(e,"id","case"),i(e,"check","check"),i(e,"metric","metric");const{rule:u,reason:v,...d}=r.read(e);if(!u)throw new f.yo("the waiver has no `rule`",o,
c);if(!v)throw new f.yo("the waiver has no `reason`",o,c);if((u==="stale"||u==="case-drop")&&d.check!==void 0)throw new _.FQ(`has no meaning for the rule \`${u}\``,"Remove it.",["check"]);if(u!=="metr\
ics"&&d.metric!==void 0)throw new _.FQ("is only for the rule `metrics`","Remove it.",["metric"]);return{rule:u,reason:v,...d,location:c}}async function a(e,c){const{value:u,placeOf:v}=await(0,O.P$)(e,
c);if(u===null)return[];if(!Array.isArray(u))throw new f.yo("the waivers are not a list",o,v([]));return u.map((d,h)=>{try{return n(d,v([String(h)]))}catch(l){throw l instanceof _.FQ?(0,m.i)(l,w=>v([String(
h),...w])):l}})}function s({rule:e,id:c,check:u,metric:v,suite:d,reason:h,until:l}){return JSON.stringify([e,c??"*",u,v,d,h,l])}})},as={};function Tt(C){var P=as[C];if(P!==void 0)return P.exports;var t=as[C]=
{exports:{}},m=!0;try{bs[C].call(t.exports,t,t.exports,Tt),m=!1}finally{m&&delete as[C]}return t.exports}Tt.m=bs,typeof Tt<"u"&&(Tt.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(import.meta.
url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),(()=>{var C=Object.getPrototypeOf?t=>Object.getPrototypeOf(t):t=>t.__proto__,P;Tt.t=function(t,m){if(m&1&&(t=this(t)),m&8||typeof t=="object"&&t&&(m&4&&t.__esModule||
m&16&&typeof t.then=="function"))return t;var O=Object.create(null);Tt.r(O);var M={};P=P||[null,C({}),C([]),C(C)];for(var b=m&2&&t;typeof b=="object"&&!~P.indexOf(b);b=C(b))Object.getOwnPropertyNames(
b).forEach(y=>M[y]=()=>t[y]);return M.default=()=>t,Tt.d(O,M),O}})(),Tt.d=(C,P)=>{for(var t in P)Tt.o(P,t)&&!Tt.o(C,t)&&Object.defineProperty(C,t,{enumerable:!0,get:P[t]})},Tt.f={},Tt.e=C=>Promise.all(
Object.keys(Tt.f).reduce((P,t)=>(Tt.f[t](C,P),P),[])),Tt.u=C=>({0:"chunks/shards.js",4:"chunks/json-schema.js",21:"chunks/github-api.js",44:"chunks/compare.js",58:"chunks/spreadsheets.js",72:"chunks/r\
edact.js",81:"chunks/edit-yaml.js",115:"chunks/accept.js",125:"chunks/junit.js",141:"chunks/history.js",147:"chunks/json-schema.libraries.js",151:"chunks/providers.js",191:"chunks/archives.libraries.j\
s",239:"chunks/github-api.libraries.js",248:"chunks/globs.js",298:"chunks/edit-json.js",312:"chunks/importers.js",322:"chunks/patterns.js",385:"chunks/init.js",401:"chunks/audit.libraries.js",461:"chu\
nks/action+compare+library+reports.shared.js",488:"chunks/distributions.js",489:"chunks/graders.js",528:"chunks/reports.js",550:"chunks/archives.js",600:"chunks/edit-table.js",602:"chunks/yaml.js",623:"\
chunks/gzip.js",692:"chunks/record.js",728:"chunks/edit-table+spreadsheets+tables.shared.js",766:"chunks/accept+audit+graders.shared.js",796:"chunks/tables.js",800:"chunks/junit.libraries.js",815:"chu\
nks/edit-yaml+json-schema+yaml.shared.js",840:"chunks/audit.js",843:"chunks/record+tasks.shared.js",856:"chunks/json-schema+patterns.shared.js",894:"chunks/spreadsheets.libraries.js",899:"chunks/waive\
.js",919:"chunks/tasks.js",920:"chunks/library.js",957:"chunks/action.js",962:"chunks/store.js"})[C],Tt.o=(C,P)=>Object.prototype.hasOwnProperty.call(C,P),Tt.r=C=>{typeof Symbol<"u"&&Symbol.toStringTag&&
Object.defineProperty(C,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(C,"__esModule",{value:!0})},(()=>{var C={792:0},P=t=>{var{ids:m,modules:O,runtime:M}=t,b,y,_=0;for(b in O)Tt.o(O,b)&&
(Tt.m[b]=O[b]);for(M&&M(Tt);_<m.length;_++)y=m[_],Tt.o(C,y)&&C[y]&&C[y][0](),C[m[_]]=0};Tt.f.j=(t,m)=>{var O=Tt.o(C,t)?C[t]:void 0;if(O!==0)if(O)m.push(O[1]);else{var M=import("./"+Tt.u(t)).then(P,b=>{
throw C[t]!==0&&(C[t]=void 0),b}),M=Promise.race([M,new Promise(b=>O=C[t]=[b])]);m.push(O[1]=M)}}})();var qe={};Tt.d(qe,{xw:()=>Bn,dT:()=>jn,_e:()=>Nn,RM:()=>Un});var cs={};Tt.r(cs),Tt.d(cs,{run:()=>_n});
var Fs=Tt(91859),Hs=Tt(49537),ke=Tt(40136),ve=Tt(54105),us=Tt(78986),Gs=Tt(57975),ds=Tt(10806),We=Tt(21628),ns=Tt(56566),zs=Tt(15471),Vs=Tt(11651),ys=Tt(48463),Ys=Tt(87177),vs=Tt(80839),Ms=Tt(56408),Js=Tt(
36269),Qs=Tt(10601),Xs=Tt(25461),ls=Tt(5862),Zs=Tt(28418),qs=Tt(34765),Ps=Tt(6908);const tn=13,en=100;function _e(C){return(0,We.RK)(C,Number.POSITIVE_INFINITY)}function Ke(C){if(C===void 0)return[];const P=(0,ls.
As)(C);return P.length<=en?[_e(P)]:(0,ls.As)(C,2).split(`
`).map(_e)}function rs(C){return C.split(`
`).map(P=>`\u2502${_e(P)}\u2502`)}function sn({role:C,value:P}){return P===void 0?["none"]:typeof P=="string"&&C!=="answer"?rs(P):Ke(P)}function nn({status:C,reason:P,explanation:t}){const{message:m,detail:O}=t??
{},M=P?`${C} (${P}): ${(0,ve.p)(m??"")}`:C;return O?[M,_e(O)]:[M]}function fs(C){return C===void 0?"nothing":_e((0,ls.As)(C))}function rn(C){const{expected:P,actual:t,member:m}=C;return(0,Ps.vC)(C)?"e\
xpected a value, got nothing":m?`${m} ${fs(P===void 0?t:P)}`:`expected ${fs(P)}, got ${fs(t)}`}function on(C){const t=`${C.path?`${_e(C.path)}   `:""}${rn(C)}`,{aside:m}=(0,Ps.Te)(C);return m?`${t} (${m}\
)`:t}function Ts({expectation:C,output:P,finished:t,extracted:m,answer:O}){const{input:M,expected:b}=C,y=[["input",typeof M=="string"?rs(M):Ke(M)],["expected",Ke(b)],[P.role??"output",sn(P)],["ended",
Ke(P.ended)]];return t&&P.role!=="output"&&y.push(["assembled",rs(t.text)]),t?.calls?.length&&y.push(["tool calls",Ke((0,Zs.m)(t.calls))]),m!==void 0&&m!==t?.text&&y.push(["extracted",rs(m)]),P.role!==
"answer"&&O!==m&&y.push(["parsed",Ke(O)]),y}function an(C,P,t){const{grade:m}=C,{hint:O,differences:M=[]}=m.explanation??{},b=new Map(P.flatMap(Ts)),y=([p,o])=>b.get(p)?.join()!==o.join(),_=m.score!==
null&&m.score!==(0,qs.fc)(m);return[...Ts(C).filter(y),["graded",nn(m)],["score",_?[String(m.score)]:[]],["differences",M.map(on)],["next",O?[O]:[]]].flatMap(([p,o])=>o.map((r,i)=>`  ${t("dim",(i===0?
p:"").padEnd(tn))}${r}`))}function As(C,P,t,m){const O=(P.at(-1)?.trial??0)+1;return P.map((M,b)=>{const y=O>1?`, trial ${M.trial+1} of ${O}`:"",_=t?`, check ${_e(M.check)}`:"",f=m("bold",`${C}${y}${_}\
: ${(0,zs.j$)(M.location)}`),p=P.slice(0,b).filter(o=>o.trial===M.trial);return[f,...an(M,p,m)].join(`
`)})}function cn(C){const t=(C.namesChecks&&C.now?C.checks():[]).map(({name:m,now:O,before:M,change:b,isWorse:y})=>{const _=[O?O.reason??O.status:"lost",O&&`score ${(0,ns.QO)(O.score,M?.score)}`,O&&M&&
O.score!==M.score&&`was ${(0,ns.QO)(M.score,O.score)}`,y?"worse":O&&b!=="unchanged"&&b];return[_e(m),_.filter(Boolean).join(", ")]});return(0,Xs.tp)(t)}function un(C){return(0,vs.OJ)(C).find(({topic:P})=>P===
"worsened"||P==="lost-check")}function dn(C,P,t){const{topic:m="fixed",level:O=null}=(0,vs.YP)(P)??un(P)??{},M={suite:C,topic:m,result:P},{message:b}=(0,Ms.YG)(M),y=O||P.change==="fixed"?(0,Qs.kK)(b,m):
"Passing",_=t(O??"pass",`${y}:`),f=`In the suite ${_e(C.name)}, graded by ${_e(C.grader)}.`,{blockedBy:p}=P;return[`${_} ${_e(P.id)} ${(0,ve.p)(b)}`,`${f} ${(0,ve.p)((0,Ms.b6)(M))}`.trim(),p.length>0?
`It blocks, by ${p.join(", ")}.`:"It does not block.",...cn(P)].join(`
`)}function ln(C,P,t){const{baseline:m,traces:O}=C,M=As("Now",O.head,P.namesChecks,t),b=m&&`On ${(0,ve.p)(m.label)}`,y=b?As(b,O.baseline,P.namesChecks,t):[],_=C.isRedacted?[(0,ve.p)(Vs.Jd)]:[];return[
dn(C,P,t),...M,...y,..._]}function fn(C,P){const t=m=>m.id!==P&&m.blockedBy.includes("regressed");return C.hasConfirm&&(0,Ys.ph)(C).some(t)}function hn(C,P,t){const m=(0,us.C)(t),O=[];let M=[];for(const _ of C.
suites)for(const f of _.cases())f.id===P?M=M.concat(ln(_,f,m)):O.length<ys.T&&O.push(f.id);if(M.length===0)throw(0,ys.k)(P,O);const y=C.suites.some(_=>fn(_,P))?". With `--case`, `confirm` runs no othe\
r case again.":"";return(0,us.g)([...M,`The whole run: ${(0,Js.P)(C)}${y}`])}var mn=Tt(26980),hs=Tt(49818);async function pn(C){const{renderReportJson:P}=await Promise.all([Tt.e(461),Tt.e(528)]).then(
Tt.bind(Tt,96182));return P(C).join("")}function gn(C,P){const t=(0,hs.hy)(process.stdout);return P===void 0?(0,mn.b)(C,t):hn(C,P,t)}const _n=C=>{if(C.json?.toLowerCase()==="true"&&C.case){const P="Le\
ave one out. With --report-dir, results.jsonl has each case's row.";throw new ke.yo("`--json` prints report.json, which shows no single `--case`",P)}return(0,hs.ki)(C,async(P,{given:{options:t}})=>({text:t.
json?await pn(P):gn(P,t.case),exitCode:P.verdict==="pass"?0:1}))},wn={grade:{summary:"Grade, compare with the default branch, and give the verdict",examples:[["gradegate","Run the suites of gradegate.\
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
Save this commit's outputs as a baseline",examples:[["gradegate store --store git","Save them in the repository"]],load:()=>Tt.e(962).then(Tt.bind(Tt,98648))}},ts=wn,es=new Map((0,ds.cz)("cli")),Ss=[...Object.
keys(ts).filter(C=>C!=="grade"),"help"],On=["LIST","MAPPING","ROLES","RULES","TAGS"];function En(C,P){if(P===0){const t=`${(0,ns.Cw)(C,Ss)} To grade, give flags alone.`;return new ke.yo(`${(0,We.aY)(C)}\
 is not a command`,t)}return new ke.yo(`${(0,We.aY)(C)} belongs to no flag`,"Each flag takes one value. Name a case with --case ID, and put a glob in quotes, as in --cases 'evals/*.jsonl'. See --help.")}
function bn(C,P,t){if(C.command&&ts[C.command].takesFiles)C.files.push(P);else{if(C.command||!Ss.includes(P))throw En(P,t);P==="help"?C.asksFor="help":C.command=P}}function yn({name:C,rawName:P}){const t=es.
get(C);if(t)return t;const m=Array.from(es.keys(),O=>`--${O}`);throw new ke.yo(`${(0,We.aY)(P)} is not an option`,(0,ns.Cw)(`--${C}`,m))}function vn({name:C,value:P,inlineValue:t},m){if(m.value==="SWI\
TCH")return P??"true";if(P!==void 0&&(t||!P.startsWith("--")))return P;throw new ke.yo(`\`--${C}\` has no value`,`Write --${C} ${m.value}.`)}function Mn({flags:C,warnings:P},t){const{name:m}=t,O=yn(t),
M=vn(t,O),b=C[m];if(b!==void 0&&On.includes(O.value)){C[m]=`${b}
${M}`;return}b!==void 0&&b!==M&&P.push(`\`--${m}\` takes one value, so ${(0,We.aY)(M)} replaces ${(0,We.aY)(b)}.`),C[m]=M}function ms(C){return C==="grade"?"gradegate":`gradegate ${C}`}function Pn({command:C="\
grade",flags:P}){for(const[t,m]of Object.entries(P)){const{commands:O}=es.get(t);if(!m||!O||O.includes(C))continue;const M=O.map(y=>`\`${ms(y)}\``).join(" or "),b=`\`--${t}\` does not belong to \`${ms(
C)}\``;throw new ke.yo(b,`Leave it out, or give it to ${M}.`)}}function Tn(C,P){const t=C.startsWith("--")&&es.get(C.slice(2))?.alone;return t&&(P===void 0||P.startsWith("--"))?`${C}=${t}`:C}function An(C){
const P=C.map((b,y)=>Tn(b,C[y+1])),t=Array.from(es,([b,{value:y}])=>[b,{type:y==="SWITCH"?"boolean":"string"}]),m=Object.fromEntries(t),{tokens:O}=(0,Gs.parseArgs)({args:P,options:m,strict:!1,tokens:!0}),
M={command:void 0,asksFor:void 0,flags:{},files:[],warnings:[]};for(const b of O)if(b.kind==="positional"&&bn(M,b.value,b.index),b.kind==="option"){if(b.name==="help"||b.name==="h")return{...M,asksFor:"\
help"};if(b.name==="version"||b.name==="v")return{...M,asksFor:"version"};Mn(M,b)}return M.asksFor||Pn(M),M}const Sn=100,Cn=32,In="Exit codes: 0 passed, 1 blocked, 2 could not evaluate.";function os(C,P,t=Cn){
const O=(0,ve.p)(P).replace(new RegExp(`(.{1,${Sn-t}})(?: |$)`,"g"),`$1
`).trimEnd().replaceAll(`
`,`
${" ".repeat(t)}`);return`  ${C.padEnd(t-2)}${O}`}function Cs([C,{value:P,help:t,otherwise:m}]){const O=P==="SWITCH"?`--${C}`:`--${C} ${P}`;return os(O,`${t}${m?` (default: ${m})`:""}`)}function Is(C){
const P=Math.max(...C.map(([t])=>t.length))+4;return C.map(([t,m])=>os(t,m,P)).join(`
`)}function Dn(){const C=Object.entries(ts);return`Grades model outputs, compares each case with the default branch, and says what broke.

Usage:
${C.map(([t,{summary:m,takesFiles:O}])=>os(`${ms(t)}${O?" FILE\u2026":""}`,m)).join(`
`)}

Examples:
${Is(C.flatMap(([,{examples:t}])=>t))}

Options (repeat the flag for a LIST; a MAPPING is YAML or JSON):
${(0,ds.cz)("cli").map(Cs).join(`
`)}
${os("--help, --version","Print this text, or the version")}

${In}
`}function kn(C){const{summary:P,examples:t}=ts[C],m=(0,ds.cz)("cli").filter(([,{commands:M}])=>M?.includes(C));return`${[`${(0,ve.p)(P)}.`,`Examples:
${Is(t)}`,m.length>0&&`Options:
${m.map(Cs).join(`
`)}`,"For the options that choose and describe a suite, see `gradegate --help`."].filter(Boolean).join(`

`)}
`}function xn(C){return C?kn(C):Dn()}var Ds=Tt(73024),ks=Tt(76760);function Rn(){const C=ks.dirname(Ds.realpathSync(process.argv[1])),P=Ds.readFileSync(ks.join(C,"..","package.json"),"utf8");return JSON.
parse(P).version}function xs(C,P,t){const m=(0,us.C)((0,hs.hy)(process.stderr))(C,P);process.stderr.write((0,ve.s)(`${m} ${t}
`))}async function Ln(C){const{command:P,asksFor:t,flags:m,files:O,warnings:M}=An(C);if(t)return process.stdout.write(t==="help"?xn(P):`${Rn()}
`),0;for(const f of M)xs("warning","Warning:",f);const{run:b}=await ts[P??"grade"].load(),{text:y,exitCode:_}=await b(m,O);return process.stdout.write(y),_}function $n(C){xs("error","Could not evaluat\
e:",(0,ke.Yl)(C).message)}function Bn(){return(0,Hs.p)(),(0,Fs.f)(()=>Ln(process.argv.slice(2)),$n)}function jn(){return Promise.all([Tt.e(461),Tt.e(528),Tt.e(957)]).then(Tt.bind(Tt,64067))}function Nn(){
return Promise.all([Tt.e(461),Tt.e(528),Tt.e(920)]).then(Tt.bind(Tt,84540))}function Un(){return Promise.all([Tt.e(461),Tt.e(528),Tt.e(920)]).then(Tt.bind(Tt,13161))}var Wn=qe.xw,Kn=qe.dT,Fn=qe._e,Hn=qe.
RM;export{Wn as cli,Kn as loadAction,Fn as loadLibrary,Hn as loadMatcher};
