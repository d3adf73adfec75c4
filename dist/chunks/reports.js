export const id=528,ids=[528],modules={58778:(function(re,H,c){c.d(H,{L:()=>st,reportFolderFor:()=>Un});var P={};c.r(P),c.d(P,{SCRIPT:()=>Sn,STYLE:()=>Mn});var O=c(73024),T=c(76760),$=c(40136),E=c(94875),
b=c(36269),N=c(87239),C=c(53291),z=c(87177),F=c(70396),m=c(80839);const p=1e5,h=30,x=["example","blocks","fails or was fixed","passes"];function f({blockedBy:e,status:t,change:n}){return e.length>0?"b\
locks":t==="pass"&&n!=="fixed"?"passes":"fails or was fixed"}function k({patterns:e,groups:t}){const n=[...e.slice(0,h).map(({example:r})=>r),...t.flatMap(({sample:r})=>r)];return new Set(n.map(({index:r})=>r))}
function w(e,t){const n=k(e),r=new Map,s=(i,a)=>{const l=`${i} ${a}`,u=r.get(l)??{suite:e,need:i,rank:a,indexes:[]};return r.set(l,u),u},o=(0,C.CI)(e,i=>{const a=i.isUneventful?void 0:(0,m.MM)(i);return s(
f(i),(0,m.IQ)(a))});for(let i=0;i<e.size;i++){const a=o(i),u=a.need!=="passes"&&n.has(i)?s("example",a.rank):a;u.indexes.length<t&&u.indexes.push(i)}return[...r.values()]}function y(e,t){return x.indexOf(
e.need)-x.indexOf(t.need)||e.rank-t.rank}function W(e){let t=p+Math.min(p,(0,b.e)(e,"removed"));const n=e.flatMap(r=>w(r,t)).sort(y);for(const{indexes:r}of n)r.length=Math.min(r.length,t),t-=r.length;
return n.filter(({indexes:r})=>r.length>0)}var v=c(56566);function S({change:e,status:t}){return e==="regressed"||e==="removed"||e==="fixed"?e:t==="pass"?"passing":"failing"}function V(e,t){const n=(0,b.
e)(e,"pass"),r=(0,b.e)(e,"regressed"),s=(0,b.e)(e,"fixed"),o={regressed:r,removed:(0,b.e)(e,"removed"),fixed:s,failing:(0,b.e)(e,"total")-n-r,passing:n-s};for(const{suite:i,indexes:a}of t)for(const l of a)
o[S(i.caseAt(l))]--;return Object.entries(o).filter(([,i])=>i>0).map(([i,a])=>`${(0,v.vP)(a)} ${i}`).join(", ")}function L(e){return e.reduce((t,{indexes:n})=>t+n.length,0)}function j(e,t){const n=(0,b.
e)(e,"total")+(0,b.e)(e,"removed"),r=L(t);return r===n?"":[`This page lists ${(0,v.vP)(r)} of ${(0,v.vP)(n)} cases, and the charts count them all.`,`Left out: ${V(e,t)}.`,"`results.jsonl` has every ca\
se."].join(" ")}function Z(e,t){const n=L(e)-t;if(n===0)return"";const r=n<=L(e.filter(({need:o})=>o==="passes"));return`To keep the page small, it lacks the values of ${(0,v.hS)(n,r?"passing case":"c\
ase")}, which search finds by id alone.`}function ee(e,t,n){return[j(e,t),Z(t,n)].filter(Boolean).join(" ")}var K=c(21628),ce=c(61910),B=c(56408),X=c(81818),te=c(10601),se=c(52910),Q=c(67889);const oe=5;
function ue(e,t){return t&&t.topic!=="waived"?t.topic:e.status===null?"removed":"failing"}function de(e,t){const n=t.isUneventful?void 0:(0,m.MM)(t);return{suite:e,result:t,standing:n,topic:ue(t,n)}}function me({
result:e,standing:t}){return t?(0,te.Wy)(t.topic):e.change==="added"?"New and passing":"Passing"}function at(e){const{result:t,standing:n}=e,r=t.unknown?null:t.before?.status??null;return[me(e),n?.level??
null,t.status,r,(0,B.b6)(e)]}function lt(e,t){const{result:n}=e,r=[];n.blockedBy.length>0&&r.push((0,X.hs)(n.blockedBy)),n.reason&&r.push(`Its status is \`${n.status}\` (\`${n.reason}\`).`),r.push(...(0,B.
Xq)(t));for(const{topic:s}of(0,m.OJ)(n))s===e.topic||s==="flaky"||r.push(`It ${(0,B.YG)({...e,topic:s}).message}.`);for(const s of n.waivers.slice(0,oe)){const{reason:o,until:i}=s,a=i?` until ${i}`:"";
r.push(`${(0,ce.CF)([s])}${a}: ${(0,K.aY)(o,500)}`)}return r}function ct(e,t){const n=de(e,t),r=(0,B.YG)(n),{message:s,detail:o,hint:i,differences:a,differenceCount:l}=r;return{brief:{message:s,detail:o,
hint:i,differences:a,differenceCount:l},remarks:lt(n,r),expectedChanged:t.expectedChanged||void 0,formerTags:t.now?void 0:t.tags}}function ut(e,t){const n=(0,se.D)(t,e),r=t.isUneventful?"{":`${(0,Q.E6)(
ct(e,t)).slice(0,-1)},`;return s=>`${r}"values":${(0,Q.E6)(n(s))}}`}var dt=c(1264),J=c(56908),ft=c(59438),ht=c(97554),pt=c(86890);function Oe({cause:e}){return"reading"in e?e.reading:e.change}function mt({
rules:e,figures:t,comparison:n}){return e.failOn.length>0?Object.values(t.breaches):[(0,ht.J)(n,new Map(t.faults),new pt.I("metrics",[]))]}function gt(e){const t=new Map,n=e.rules.failOn.length>0?"blo\
cking":"broken";for(const r of mt(e).filter(({all:s})=>s.length>0)){for(const s of r.all)t.set(Oe(s),{state:s.waiver?"waived":n,culprits:[]});for(let s=0;s<e.comparison.size;s++)for(const{breach:o}of r.
culpritsAt(s))t.get(Oe(o))?.culprits.push(s)}return t}const vt=[];class xt{constructor(){this.names=new Set,this.byCase=new Map}add(t,n){let r=t;for(let s=2;this.names.has(r);s++)r=`${t} (${s})`;this.
names.add(r);for(const s of n){const o=this.byCase.get(s);o?o.push(r):this.byCase.set(s,[r])}return{name:r,count:n.length}}reader(){if(this.byCase.size!==0)return({index:t})=>this.byCase.get(t)??vt}}var Te=c(
46103),Ie=c(3817),_t=c(8652);function Pe(e){return e?.trials.flatMap(t=>(0,Te.xS)(t)??[])??[]}function bt(e,t,n){let r=0;const s=i=>{const{now:a,before:l}=(0,_t.x)(e,e.at(i),t),u=Pe(a).map(n),d=Pe(l);
return{cells:u,before:d.length===u.length?d.map(n):[]}},o=new Map;for(let i=0;i<e.size;i++){const a=e.modelOf(i);a!==void 0&&!o.has(a)&&o.set(a,s(a));const{cells:l,before:u}=o.get(a??-1)??s(i);for(const d of l)
d.trials++,d.cases.at(-1)!==i&&d.cases.push(i);if(u.length!==0){r++;for(const d of l)d.change++;for(const d of u)d.change--}}return r}const kt=100,wt=8,yt=100,ge="(other labels)";function Ne(e,t){const n=new Map;
for(const[s,o]of e)n.set(s,(n.get(s)??0)+o);return[...n].sort(([,s],[,o])=>o-s).slice(0,t).map(([s])=>s).sort()}function $t(e){const t=e.flatMap(([s,o])=>o.map(([,i])=>[s,i])),n=new Set(e.map(([s])=>s)),
r=e.flatMap(([,s])=>s.filter(([o])=>!n.has(o)));return{expected:Ne(t,kt),strays:Ne(r,wt)}}function Ct(e,t,n){return e!==t?"worse":e===n?"neutral":"better"}function St({hasTrials:e,counts:t},n){const r=e?
"The counts are of trials. In brackets is how many cases they are of, if that is fewer.":"The counts are of cases.";if(n===0)return r;const s=n===t.total?"":`, on the ${(0,v.hS)(n,"case")} that can be\
 compared`;return`${r} A signed number is the change since the baseline${s}.`}function Mt([e,t],n,r){const{labels:s}=n.figures.readings.find(({entry:D})=>D.check===e),{expected:o,strays:i}=$t(t),a=t.length>
o.length,l=a?[...o,ge,...i]:[...o,...i,ge],u=o.length+Number(a),d=new Map(l.map((D,G)=>[D,G])),_=l.lastIndexOf(ge),g=new Map,M=bt(n.comparison,e,({expected:[D],answered:[G]})=>{const le=d.get(s.nameOf(
D))??_,Me=d.get(G===void 0?Te.Dn:s.nameOf(G))??_,ot=`${le} ${Me}`,Jn=Ct(le,Me,_),it=g.get(ot)??{row:le,column:Me,tone:Jn,cases:[],trials:0,change:0};return g.set(ot,it),it}),I=[...g.values()].filter(({
row:D})=>D<u),U=(a||I.some(({column:D})=>D===_)?l:l.slice(0,-1)).map(D=>(0,K.Jj)(D,yt)),Y=n.figures.confusions.size>1?`${e}: `:"",ne=I.map(({cases:D,...G})=>{const le=`${Y}expected ${U[G.row]}, got ${U[G.
column]}`;return{...G,...r.add(le,D)}});return{title:`Confusion matrix${n.checks?` of ${(0,K.aY)(e,Ie.EV)}`:""}`,labels:U,rowCount:u,cells:ne,caption:St(n,M)}}var ie=c(95538),Ee=c(70886),ve=c(52292),Le=c(
51204),Ot=c(65344),A=c(43056),Ae=c(15758),Fe=c(36031),ae=c(54105);const Tt=[1,2,2.5,5];function je(e){const t=Number(e.toExponential().split("e")[1]);return Tt.map(r=>+`${r}e${t}`).find(r=>(0,ie.P)(r,
e)>=0)??+`1e${t+1}`}function It(e,t){const n=Math.min(...e),r=Math.max(...e),s=t?.1:Math.abs(r)/10||1,o=je(Math.max(r-n,s)/4),i=Math.floor(n/o-.25)*o,a=Math.ceil(r/o+.25)*o;return[n>=0?Math.max(0,i):i,
t?Math.min(1,a):a]}function xe(e){const{now:t,before:n,interval:r,allowed:s=[-1/0,1/0],isShare:o}=e,i=[n??[],r??[],s].flat().filter(Number.isFinite);if(i.length===0)return;const a=g=>o?Math.min(1,Math.
max(0,g)):g,l=o&&e.isAmongItsLike,[u,d]=l?[0,1]:It([t,...i].map(a),o);if(!Number.isFinite(d-u))return;const _=g=>Number(Math.min(1,Math.max(0,(g-u)/(d-u))).toFixed(4));return{ends:[(0,A.Ru)(u,o),(0,A.
Ru)(d,o)],now:_(t),before:n===void 0?void 0:_(n),interval:r&&[_(r[0]),_(r[1])],allowed:[_(s[0]),_(s[1])]}}function _e(e,t){return e===0?"neutral":e<0===t?"better":"worse"}var be=c(49186),Be=c(12140);function fe(e){
return e===0?"":e>0?"+":"-"}function Re(e){const{interval:t,before:n,cases:r,isShare:s}=e;if(!t||t[0]===t[1])return;const o=s?Math.max(-1,t[0]):t[0],i=s?Math.min(1,t[1]):t[1],a=`${fe(o)}${(0,A.lP)(o,s)}\
 to ${fe(i)}${(0,A.k0)(i,s)}`;return{ends:[n+o,n+i],sentence:`95% interval of the change: ${a} (paired t-test, ${(0,v.hS)(r,"case")}).`}}function De({entry:e},{figures:t}){return t.scoreChanges.filter(
({check:r})=>r!==be.c9).filter(({check:r})=>e.check===void 0||e.check===r)}function Pt(e,t){const{entry:n,cases:r,shared:s,baseline:o}=e,[i,a]=De(e,t);return!i||a||n.tag!==void 0?void 0:i.cases===r&&s.
baseline===o?Re({...i,isShare:!1}):void 0}function Nt(e,t){const{entry:n,value:r,outOf:s,gap:o}=e;if(r===null||o)return;if(n.metric==="score")return Pt(e,t);const i=t.hasTrials&&n.metric!=="pass-rate";
if(!s||i)return;const a=(0,Be.Y)(Math.round(r*s),s),l=a.map(v.KN).join(" to ");return{ends:a,sentence:`95% interval: ${l} (Wilson, ${(0,v.hS)(s,"case")}).`}}function ke(e,t){const{entry:n,shared:r,gap:s,
baselineGap:o}=e;if(r.value===null||r.baseline===null||s||o)return"neutral";const i=(0,ie.P)(r.value,r.baseline);if(n.metric!=="score")return _e(i,Ot.m.some(l=>l===n.metric));const a=new Set(De(e,t).map(
({isLowerBetter:l})=>l));return a.size===1?_e(i,a.has(!0)):"neutral"}function Et({entry:e,shared:{baseline:t}}){const{maxDrop:n,maxRise:r}=e;return t===null?[-1/0,1/0]:[n?t-(0,ve.dT)(n,t):-1/0,r?t+(0,ve.
dT)(r,t):1/0]}function Lt(e,t){const{entry:n,value:r,baseline:s,shared:o}=e,{min:i=-1/0,max:a=1/0}=n,{isShare:l}=Le.C[n.metric],u=t.figures.faults.get(e),d=e.isOneOfEach&&!u,_=o.value===r&&o.baseline===
s,g=(0,Ee.jd)(n)?u==="maxDrop"||u==="maxRise":(0,Ee.r5)(n),M=Et(e);if(g&&!_&&o.value!==null&&o.baseline!==null){const{value:U,baseline:Y}=o,ne=`${(0,A.Ru)(Y,l,[U])} \u2192 ${(0,A.Ru)(U,l,[Y])}`;return{
gauge:xe({now:U,before:Y,interval:void 0,allowed:M,isShare:l,isAmongItsLike:d}),notes:[`Drawn for the ${(0,v.hS)(o.cases,"case")} in common: ${ne}.`]}}if(r===null)return{gauge:void 0,notes:[]};const I=Nt(
e,t);return{gauge:xe({now:r,before:s??void 0,interval:I?.ends,allowed:_?[Math.max(i,M[0]),Math.min(a,M[1])]:[i,a],isShare:l,isAmongItsLike:d}),notes:I?[I.sentence]:[]}}function At(e,{figures:t}){const n=t.
faults.get(e);if(n&&!(0,ve.S4)(n))return[`It cannot be held to its limit: ${(0,Ae.TD)(e,n)}`];const{value:r,gap:s}=e;if(r!==null&&!s)return[];const o=(0,Ae.TD)(e,s?"no-figure":"no-value");return[`${r===
null?"No value":"Incomplete"}: ${o}`]}function Ft(e,t,n,r){const{name:s,baseline:o,now:i,change:a,limit:l}=(0,Fe.dh)(e,n,new Set),{gauge:u,notes:d}=Lt(e,n),_=t?.culprits??[],g=`See the ${(0,v.hS)(_.length,
"case")} behind it`;return{name:s,state:t?.state??"sound",before:o,now:i,change:a,trend:ke(e,n),limit:l,gauge:u,notes:[...At(e,n),...d],links:_.length>0?[{title:g,...r.add(`behind ${(0,ae.p)(s)}`,_)}]:
[]}}var jt=c(62481);const Bt=1e3,Rt=6,Dt=["blocking","broken","waived","sound"];function ze(e,t,n){const r=e.map(s=>({item:s,rank:Dt.indexOf(t(s)?.state??"sound"),concern:e.length>Rt?n(s):0}));return r.
sort((s,o)=>s.rank-o.rank||o.concern-s.concern),r.slice(0,Bt).map(({item:s})=>s)}function We(e,t,n){return Math.abs(e-t)/(n?1:Math.max(Math.abs(e),Math.abs(t)))}function zt(e,t){const{entry:n,value:r,
gap:s,shared:o}=e;return r===null||s?1:ke(e,t)!=="worse"?0:We(o.value??0,o.baseline??0,Le.C[n.metric].isShare)}function Wt({change:e}){return e?.check===be.c9?Number.MAX_VALUE:e&&(0,jt.rP)(e)?We(e.now,
e.before,e.isShare):0}var Ut=c(23194),we=c(42248);const Ue=[-4,-3,-2,-1,1,2,3,4],Ht=[-4,-3,-2,-1,0,1,2,3,4],He=Ue.length/2;function Jt(e,t){const n=Math.abs(e)/t,r=Math.round(n),s=(0,ie.P)(n,r)===0?r:
Math.ceil(n);return Math.sign(e)*Math.min(He,Math.max(1,s))}function Vt(e,t,n){const{moves:r,cases:s,isShare:o,isLowerBetter:i}=e,a=i?-1:1,l=[...r.values()].reduce((M,I)=>Math.max(M,Math.abs(I)),0),u=je(
l/He),d=new Map(Ue.map(M=>[M,[]]));for(const[M,I]of r)d.get(Jt(I*a,u))?.push(M);const _=Array.from(d,([M,I])=>{const q=(Math.abs(M)-1)*u,U=q===0?"":`over ${(0,A.lP)(q,o)} and `,ne=`${M*a<0?"fell":"ros\
e"} by ${U}up to ${(0,A.k0)(M*u,o)}`;return{title:ne,...n.add(`${t} ${ne}`,I)}}),g=Ht.map(M=>M===0?"0":`${M*a<0?"-":"+"}${(0,A.lP)(M*u,o)}`);return{bars:_,ticks:g,unit:o?"points":"",unchanged:s-r.size}}
function Kt(e){const t=(e.checks??[]).filter(({name:i})=>i!==Ut.Db),n=e.figures.scoreChanges.filter(({cases:i})=>i>0);if(t.length<2)return n.filter(({hasMoved:l})=>l).filter(({isBinary:l})=>!l||(0,we.
wp)(e)).map(l=>({name:"Mean score",counts:void 0,change:l}));const r=new Map(n.map(i=>[i.check,i])),s=t.map(i=>({name:`Score of ${(0,K.aY)(i.name,Ie.EV)}`,counts:i,change:r.get(i.name)})),o=r.get(be.c9);
return o?[{name:"Score of all checks",counts:void 0,change:o},...s]:s}function Yt(e,t,n){return(e.isLowerBetter?["rose","fell"]:["fell","rose"]).flatMap(s=>{const o=[...e.moves].filter(([,l])=>l<0==(s===
"fell"));if(o.length===0)return[];const i=o.map(([l])=>l);return[{title:`${(0,v.hS)(o.length,"case")} ${s}`,...n.add(`${t} ${s}`,i)}]})}function Gt(e){if(!e)return[];const{total:t,regressed:n,fixed:r}=e;
if(t===0)return["No case has this check any more."];const s=n+r>0?`: ${(0,v.vP)(n)} regressed, ${(0,v.vP)(r)} fixed`:"";return[`${(0,ce.E4)(e)} pass${s}.`]}function Zt(e){return!e||e.score===null?"unk\
nown":(0,A.Ru)(e.score,e.score===e.pass/e.total)}function Xt({name:e,counts:t,change:n},r,s,o){const i=Gt(t),a={name:e,state:r?.state??"sound",limit:"",notes:i};if(!n){const Y=Zt(t);return{...a,before:"",
now:Y,change:"",trend:"neutral",gauge:void 0,links:[]}}const{now:l,before:u,hasMoved:d,isShare:_,isBinary:g,isLowerBetter:M}=n,I=(0,ie.P)(l,u),q=Re(n);n.cases!==(t??s.counts).total&&i.push(`The score \
is that of the ${(0,v.hS)(n.cases,"case")} in common.`),M&&i.push("Lower is better."),d&&n.cases>1&&i.push([q?.sentence??[],(0,we.no)(n,s)].flat().join(" "));const U=(0,ae.p)(e);return{...a,before:(0,A.
Ru)(u,_,[l]),now:(0,A.Ru)(l,_,[u]),change:I===0?"none":`${fe(I)}${(0,A.k0)(I,_)}`,trend:_e(I,M),gauge:d?xe({now:l,before:u,interval:q?.ends,isShare:_}):void 0,links:Yt(n,U,o),histogram:d&&!g?Vt(n,U,o):
void 0}}var Qt=c(5673);const qt=95;function en({shared:{value:e,baseline:t}}){if(e===null||t===null)return"";const n=(0,ie.P)(e,t);return n===0?"none":t===0?"from 0":fe(n)+(0,A.Ru)(Math.abs(n/t),!0)}function tn(e,t){
const{metric:n,percentile:r}=e.entry,{baseline:s,now:o}=(0,Fe.dh)(e,t,new Set);return{name:`${r===void 0?"Mean":`p${r}`} ${n}`,before:s,now:o,change:en(e),trend:ke(e,t)}}function nn({entry:e,gap:t,baselineGap:n,
shared:r,value:s,baseline:o}){const i=[],a=(l,u)=>`${(0,v.hS)(l,`output${u} has`,`outputs${u} have`)} no \`${e.metric}\`.`;return t&&i.push(a(t.trials,"")),n&&i.push(a(n.trials," at the baseline")),r.
baseline!==null&&(r.value!==s||r.baseline!==o)&&i.push(`The change is that of the ${(0,v.hS)(r.cases,"case")} in common.`),i}function rn(e){const{comparison:t}=e,n=t.head.usageRoles.flatMap(o=>[{metric:o},
{metric:o,percentile:qt}]),{readings:r}=(0,Qt.xP)(t,n);return{rows:r.map(o=>tn(o,e)),notes:[...new Set(r.flatMap(nn))]}}const sn=10,Je=new WeakMap;function on(e){const{readings:t,confusions:n}=e.figures,
r=new xt,s=gt(e),o=ze(t,g=>s.get(g),g=>zt(g,e)).map(g=>Ft(g,s.get(g),e,r)),i=Kt(e),a=ze(i,({change:g})=>g&&s.get(g),Wt).map(g=>Xt(g,g.change&&s.get(g.change),e,r)),l=[...n].slice(0,sn).map(g=>Mt(g,e,r)),
u=t.length+i.length+n.size,d=({state:g})=>g==="blocking";return{shown:{blocking:[...a,...o].filter(d),metrics:o.filter(g=>!d(g)),scores:a.filter(g=>!d(g)),leftOut:u-o.length-a.length-l.length,confusions:l,
usage:rn(e)},lists:r}}function Ve(e){const t=Je.get(e)??on(e);return Je.set(e,t),t}function an({blockedBy:e,isWaived:t}){return e.length>0?["yes"]:t?["no","waived"]:["no"]}function ln(e){return e.fails?
e.checks().flatMap(t=>(0,ft.DI)(t)?[t.name]:[]):[]}function cn({name:e}){const t=[e];return()=>t}function un(e){const t=e.patterns.slice(0,h),n=new Map(t.map((r,s)=>[r,[String(s+1)]]));return r=>{const s=e.
patternOf(r);return(s&&n.get(s))??[]}}const dn=[{key:"blocking",label:"Blocking",hasMenu:!0,readerFor:()=>an},{key:"change",label:"Change",hasMenu:!0,readerFor:()=>e=>e.change?[e.change]:[]},{key:"sta\
tus",label:"Status",hasMenu:!0,readerFor:()=>e=>e.status?[e.status]:[]},{key:"check",label:"Failing check",hasMenu:!0,readerFor:({checks:e})=>e&&ln},{key:"tag",label:"Tag",hasMenu:!0,readerFor:()=>e=>e.
now?e.tags:[]},{key:"suite",label:"Suite",hasMenu:!0,readerFor:cn},{key:"pattern",label:"Pattern",hasMenu:!1,readerFor:un},{key:"figure",label:"Figure",hasMenu:!1,readerFor:e=>Ve(e).lists.reader()}],ye=[],
fn=/^\w[\w.:/-]{0,99}$/,hn=6;function pn({links:e},t,n,r){const s=de(t,n),o=(0,B.qZ)(s),i=o?.at??n.caseAt,a=o&&(0,C.CV)(o,n.now),l=t.fallOf(n),u=e&&n.status!==null&&!t.untracked.has(i.file);return{outline:at(
s),fall:l&&Number(l.toPrecision(hn)),facetValues:r.map(d=>d?.(n)??ye),files:[i.file],linkedFiles:u?[e.inCommit(i).file]:ye,model:{index:n.index,id:n.id,place:i},placeIn:d=>(a?.(d)??d).at}}class mn{constructor(t){
this.report=t,this.ids=[],this.quotedFlags={},this.suites=new J.o,this.ranks=new J.o,this.indexes=new J.o,this.falls=new J.o,this.outlines=new J.L,this.files=new J.L,this.lines=new J.o,this.linkedFiles=
new J.L,this.linkedLines=new J.o,this.facets=dn.map(n=>({facet:n,column:new J.L}))}add({suite:t,rank:n,indexes:r}){const{report:s}=this,o=this.facets.map(({facet:u})=>u.readerFor(t)),i=(0,C.CI)(t,u=>pn(
s,t,u,o));this.suites.add(s.suites.indexOf(t),r.length),this.ranks.add(n,r.length);let a,l=0;for(const u of r){const d=i(u);a&&d!==a&&this.addTraits(a,l),l=d===a?l+1:1,a=d;const{model:_}=d,g=u===_.index?
void 0:t.comparison.headCaseAt(u);g?this.addRow(u,g.id,d.placeIn(g),d):this.addRow(u,_.id,_.place,d)}a&&this.addTraits(a,l)}addTraits(t,n){this.outlines.add(t.outline,n),this.falls.add(t.fall,n),this.
files.add(t.files,n),this.linkedFiles.add(t.linkedFiles,n);for(const[r,{column:s}]of this.facets.entries())s.add(t.facetValues[r],n)}addRow(t,n,r,{linkedFiles:s}){const o=this.ids.length,{line:i=0}=r,
a=s===ye?void 0:this.report.links?.inCommit(r);this.indexes.add(t-o),this.lines.add(i-o),this.linkedLines.add(a?(a.line??0)-i:0),fn.test(n)||(this.quotedFlags[o]=(0,F.Lk)(n).map(F.r7).join(" ")),this.
ids.push(n)}packedFacets(){return this.facets.map(({facet:{key:t,label:n,hasMenu:r},column:s})=>({key:t,label:n,hasMenu:r,values:s.packed}))}packed(){const t=this.report.links?.blobUrl??"",{lists:n,rows:r}=this.
linkedFiles.packed,s=n.map(o=>o.map(i=>(0,dt.iw)(t,{file:i})));return{ids:this.ids,quotedFlags:this.quotedFlags,suites:this.suites.packed,ranks:this.ranks.packed,indexes:this.indexes.packed,falls:this.
falls.packed,outlines:this.outlines.packed,files:this.files.packed,lines:this.lines.packed,urls:{lists:s,rows:r},linkedLines:this.linkedLines.packed}}}var gn=c(15471),Ke=c(79496),Ye=c(26522);const $e=50,
vn=100,xn={error:"How the blocking cases fail",warning:"How the newly failing cases fail",notice:"How the already failing cases fail"};function Ge(e,{pass:t,total:n}){if(n===0)return[];const r=(0,Be.Y)(
t,n),s=t/n,o=`${(0,v.KN)(s)} (${r.map(v.KN).join(" to ")})`;return[{label:e,rate:s,interval:r,figures:o}]}function _n(e){const{notes:t,withoutBaseline:n}=e,r=(0,we.uJ)(e).map(s=>({message:s,blocking:!0}));
n&&r.push({message:n,blocking:!1});for(const{message:s,location:o,blocksAs:i}of t.slice(0,$e)){const a=o?`${(0,K.aY)((0,gn.j$)(o))}: `:"";r.push({message:`${a}${s}`,blocking:i!==void 0})}if(t.length>$e){
const s=(0,v.hS)(t.length-$e,"more warning");r.push({message:`${s}: see \`report.json\`.`,blocking:!1})}return r}function bn(e){return e.length===0?"":`Left out: ${(0,v.hS)(e.length,"smaller pattern")}\
, with ${(0,v.hS)((0,Ke.XV)(e),"case")} in all.`}function kn(e){return(0,Ke.Bp)(e).slice(0,vn).map(([t,n])=>({name:t,...n,percent:(0,v.KN)(n.pass/n.total)}))}function wn(e,t){const{baseline:n,counts:r,
patterns:s}=e,o=[`${(0,X.HI)(e)}.`,(0,X.l5)(e),(0,X.Fg)(e)],i=kn(e);return{name:e.name,grader:e.grader,isBlocked:(0,z.lT)(e),hasBaseline:n!==null,counts:r,waivedRegressions:e.waivedRegressions,uncompared:e.
uncompared,tally:[(0,X.LG)(e),o.filter(Boolean).join(" ")],notes:_n(e),rates:[...n?Ge(`On ${n.label}`,n):[],...Ge("Now",r)],statistics:[(0,Ye.Dz)(e),(0,Ye.oA)(e)].filter(Boolean),figures:Ve(e).shown,tags:i,
tagsLeftOut:e.tags.length-i.length,patternsTitle:xn[e.patternsAmong??"notice"],patterns:s.slice(0,t).map(({text:a,count:l})=>({text:a,count:l})),patternsLeftOut:bn(s.slice(t))}}var yn=c(33052);function*$n(e){
const t=new yn.x;for(const{suite:n,need:r,indexes:s}of e){const o=(0,C.CI)(n,i=>ut(n,i));for(const i of s){if(!t.isLeft(r==="passes"))return t.count;yield t.take(o(i)(n.comparison.sidesAt(i)))}}return t.
count}function*Cn(e){const t={...e,suites:(0,z.D0)(e.suites)},{suites:n}=t,r=W(n);yield'<script type="application/jsonl" id="stories">';const s=yield*$n(r),o=new mn(t);for(const a of r)o.add(a);const i={
isBlocked:t.verdict==="blocked",headline:(0,b.P)(e),suites:n.map(a=>wn(a,h)),leftOut:ee(n,r,s),command:(0,F.G5)(t.arguments),suiteCommands:n.map(({name:a})=>(0,F.G5)([...t.arguments,...n.length>1?(0,N.
J)("suite",a):[]])),facets:o.packedFacets(),rows:o.packed()};yield`<\/script>
${(0,Q.DC)(i)}`}const Sn='"use strict";(()=>{var T,dn,kr,re,Vt,Ke,fn,We,pn,Et,Mt,mn,Me=Symbol.for("pv"),ze={},Ye=[],Cr=/^m(i|n|o|s|text|space)$/,hn=Array.isArray,gn=Ye.slice,le=Object.assign;function \
ce(e){e&&e.parentNode&&e.remove()}function Ue(e,t,n,o,s){var i={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Me,__v:s||++dn,__i:-1,__u:0};return!s&&T.vnode&&T.vnode(\
i),i}function _(e){return e.children}function Ge(e,t){this.props=e,this.context=t,this.__g=0}function de(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.t\
ype!="function"||e.props.__P)return null}return e.__&&de(e.__,e.__i+1)}function Ot(e){(8&e.__g||(e.__g|=8,re.push(e),Ke++))&&Vt==T.debounceRendering||((Vt=T.debounceRendering)||queueMicrotask)(_n)}fun\
ction _n(){try{for(var e,t,n,o,s,i,a,u=1;re.length;)if(T.__k&&T.__k(),re.length>u&&re.sort(fn),e=re.shift(),u=re.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,i=[],a=[],(n=le({constructor:Me},t)).__v\
=t.__v+1,T.vnode&&T.vnode(n),Ft(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,i,o||de(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,kn(i,n,a),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P\
;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Ke=re.length)&&(Vt||queueMicrotask)(_n)}}function bn(e,t,n,o,s,i,a,u,c,d,l){var p,m,f,g,b,h,x,k=o.__k||Ye;for(hn(t)||(t=[t]),c=vr\
(n,t,k,c,h=t.length),p=0;p<h;p++)(f=n.__k[p])!=null&&(m=~f.__i&&k[f.__i]||ze,f.__i=p,x=Ft(e,f,m,s,i,a,u,c,d,l),g=f.__e,(m.ref!=f.ref||8&m.__u)&&(m.ref&&Lt(m.ref,null,f,m),f.ref&&l.push(f.ref,f.__c||g,\
f)),b=b||g,!(4&f.__u)||f.__v&&c&&c==m.__e&&typeof f.type=="function"?typeof f.type=="function"&&x!==void 0?c=x:g&&(c=g.nextSibling):c=xn(f,c,e,!m.__v),m.__&&(m.__=m.__e=null),f.__u&=-21);return n.__e=\
b,c}function vr(e,t,n,o,s){var i,a,u,c,d,l,p,m,f,g=n.length,b=g,h=0,x=0,k=e.__k=Array(s);for(i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===\
String?a=k[i]=Ue(null,a):hn(a)?a=k[i]=Ue(_,{children:a}):a.constructor===Me&&a.__b?a=k[i]=Ue(a.type,a.props,a.key,a.ref,a.__v):k[i]=a,c=i+h,a.__=e,a.__b=e.__b+1,u=null,~(d=a.__i=Pr(a,n,c,b))&&(b--,(u=\
n[d])&&(u.__u|=2)),u&&u.__v?(a.__u|=16,d==c-1?h--:d==c+1?h++:d!=c&&(d>c?h--:h++,x=1)):(~d||(s>g?h--:s<g&&h++),typeof a.type!="function"&&(a.__u|=4))):k[i]=null;if(x){for(l=[],p=[],i=0;i<s;i++)if((a=k[\
i])&&16&a.__u){for(h=0,m=l.length;h<m;)l[f=h+m>>1]<a.__i?h=f+1:m=f;l[h]=a.__i,p[i]=h+1}for(h=l.length;i--;)p[i]&&(p[i]==h?h--:k[i].__u|=4)}if(b)for(i=0;i<g;i++)!(u=n[i])||2&u.__u||(u.__e==o&&(o=de(u))\
,Jt(u,u));return o}function xn(e,t,n,o){var s,i,a,u,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(a=s[i])&&(a.__=e,t=xn(a,t,n,!1));return t}for(t&&!t.paren\
tNode&&(t=de(e))&&!t.parentNode&&(t=null),u=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(u!=c&&(!o&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&\
&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Pr(e,t,n,o){var s,i=e.key,a=e.type,u=t[n],c=u&&!(2&u.__u);if(u===null&&i==null||c&&i==u.key&&a==u.type)return n;if(o>(c?1:0)){for(s=n-1;s>=\
0;s--)if((u=t[s])&&!(2&u.__u)&&i==u.key&&a==u.type)return s;for(s=n+1;s<t.length;s++)if((u=t[s])&&!(2&u.__u)&&i==u.key&&a==u.type)return s}return-1}function ln(e,t,n){n==null&&(n=""),t[0]=="-"?e.setPr\
operty(t,n):e[t]=n}function He(e,t,n,o,s){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ln(e.style,t);if(n)fo\
r(t in n)o&&n[t]===o[t]||ln(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(a=Mt[t]||(Mt[t]=Nr(t)),(e.__a||(e.__a={}))[t]\
=Et,i=t!=(t=t.replace(pn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"\
h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[\
t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Nr(e){return function(t){var n=this.__e;if(n){if(n=n\
[e],t[We]==null)t[We]=Et++;else if(t[We]<this.__a[e])return;return n(T.event?T.event(t):t)}}}function Ft(e,t,n,o,s,i,a,u,c,d){var l,p,m,f,g,b,h,x,k,C,v,B,te,ne,q,V,E,J,F=t.type;if(t.constructor!==Me)r\
eturn null;128&n.__u&&(c=32&n.__u,l=n.__c.__z)&&(t.__u|=c,p=i=[],l.nodeType==8?u=qe(l,i):i.push(l),u=i[0]||u),(l=T.__b)&&l(t);e:if(typeof F=="function"){m=a.length;try{if(x=t.props,k=(l=F.prototype)&&\
l.render,C=(l=F.contextType)&&o[l.__c],v=l?C?C.props.value:l.__:o,(f=n.__c)?(t.__c=f,2&f.__g&&(f.__g|=1)):(k?t.__c=f=new F(x,v):(t.__c=f=new Ge(x,v),f.constructor=F,f.render=wr),C&&C.sub(f),f.state||(\
f.state={}),f.__n=o,f.__g|=8,f.__h=[],f.__k=[]),k&&(f.__s||(f.__s=f.state),F.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=le({},f.__s)),le(f.__s,F.getDerivedStateFromProps(x,f.__s)))),g=f.props,b\
=f.state,f.__v=t,n.__c){if(x!==g&&k&&!F.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(x,v),t.__v==n.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldC\
omponentUpdate(x,f.__s,v)===!1){t.__v!=n.__v&&(f.props=x,f.state=f.__s,f.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function($){$&&($.__=t)}),Ye.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&a.push(\
f),u=de(n);break e}f.componentWillUpdate&&f.componentWillUpdate(x,f.__s,v),k&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(g,b,h)})}else k&&!F.getDerivedStateFromProps&&f.component\
WillMount&&f.componentWillMount(),k&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=v,f.props=x,f.__P=e,f.__g&=-5,B=T.__r,te=k?1:25;do f.__g&=-9,B&&B(t),l=f.render(f.props,f.state=f.__\
s,f.context);while(8&f.__g&&--te);k&&(Ye.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(o=le({},o,f.getChildContext())),k&&n.__c&&f.getSnapshotBeforeUpdate&&(h=f.getSnapshotBefore\
Update(g,b)),ne=l&&l.type===_&&l.key==null?l.props.children:l,x.__P&&(l=u,s=(e=x.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.some(function($){$&&Jt($,$)}),n.__k=null),u=n.__k&&de(n,0)),\
u=bn(e,ne,t,n,o,s,i,a,u,c,d),x.__P&&(t.__e=null,u=l),t.__u&=-161,p&&p.some(ce),f.__h.length&&a.push(f),1&f.__g&&(f.__g&=-4)}catch($){if(a.length=m,t.__v=null,c||i)if($&&$.then){if(t.__u|=128|c,i){for(\
~(E=i.indexOf(u||void 0))||(E=i.length);(J=i[E-1])&&J.nodeType==8;)E--;for(;E<i.length;E++)if(J=i[E])if(i[E]=null,q){if(J==V)break}else{if(J.nodeType!=8)break;J.data.startsWith("$s")&&(V=qe(q=J))}}if(\
!q){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;q=u}(l=qe(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,u=l):t.__e=u,u=u&&u.nextSibling}else i&&i.some(ce);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t\
.__k.some(function(Ve){Ve&&(Ve.__=t)}),$&&$.then||yn(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),T.__e($,t,n)}}else u=t.__e=Tr(n.__e,t,n,o,s,i,a,c,d,e);return(l=T.diffed)&&l(t),u}function qe(e,t){if(e&&\
e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function yn(e){e&&(e\
.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(yn))}function kn(e,t,n){for(var o=0;o<n.length;)Lt(n[o++],n[o++],n[o++]);T.__c&&T.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})\
}catch(i){T.__e(i,s.__v)}})}function Tr(e,t,n,o,s,i,a,u,c,d){var l,p,m,f,g,b,h,x,k=n.props||ze,C=t.props,v=t.type;if(v=="svg"?s="http://www.w3.org/2000/svg":v=="math"?s="http://www.w3.org/1998/Math/Ma\
thML":s||(s="http://www.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((g=i[l])&&(v?g.localName==v:g.nodeType==3)){e=g,i[l]=null;break}}if(!e){if(x=d.ownerDocument||document,!v)return x.createTextNo\
de(C);e=x.createElementNS(s,v,C.is?C:d),u&&(T.__m&&T.__m(t,i),u=!1),i=null}if(v){if(d=v=="template"&&e.content||e,i=v=="textarea"&&C.defaultValue!=null?null:i&&gn.call(d.childNodes),!u&&i)for(k={},l=0\
;l<e.attributes.length;l++)k[(g=e.attributes[l]).name]=g.value;for(l in k)g=k[l],l=="dangerouslySetInnerHTML"?m=g:l=="children"||l in C||l=="value"&&"defaultValue"in C||l=="checked"&&"defaultChecked"i\
n C||He(e,l,null,g,s);for(l in C)g=C[l],l=="children"?f=g:l=="dangerouslySetInnerHTML"?p=g:l=="value"?b=g:l=="checked"?h=g:u&&typeof g!="function"||k[l]===g||He(e,l,g,k[l],s);p?(u||m&&(p.__html==m.__h\
tml||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(m&&(e.textContent=""),(v=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Cr.test(v))&&(s="http://www.w3.org/1999/xhtml"),bn(d,\
f,t,n,o,s,i,a,i?i[0]:n.__k&&de(n,0),u,c),i&&i.some(ce)),u&&v!="textarea"||(l="value",v=="progress"&&b==null?e.removeAttribute(l):b==null||b===e[l]&&(v!="progress"||b)||He(e,l,b,k[l],s),l="checked",h!=\
null&&h!=e[l]&&He(e,l,h,k[l],s))}else k===C||u&&e.data==C||(e.data=C);return e}function Lt(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="func\
tion"?t():e(null)):e.current=t}catch(s){T.__e(s,n)}}function Jt(e,t,n){var o,s,i,a;if(T.unmount&&T.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||Lt(o,null,t,e),o=e.__c){if(o.componentWillUnmount\
)try{o.componentWillUnmount()}catch(u){T.__e(u,t)}o.__P=o.__n=null}if(o=e.__k)for(a=0;a<o.length;a++)o[a]&&Jt(o[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=qe(o,i=[])\
)&&(o==e.__e&&i.some(ce),ce(s),ce(o)),ce(e.__e)),e.__e=e.__c=e.__=null}function wr(e,t,n){return this.constructor(e,n)}function Cn(e,t){var n,o,s,i;T.__&&T.__(e,t),t.nodeType==9&&(t=t.documentElement)\
,o=(n=e&&32&e.__u)?null:t.__k,t.__k=Ue(_,{children:[e]}),s=[],i=[],Ft(t,t.__k,o||ze,ze,t.namespaceURI,o?null:t.firstChild?gn.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,i),kn(s,t.__k,i),t.__k.pro\
ps.children=null}function Ze(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(i){this.p\
rops.value!=i.value&&o.forEach(function(a){a.__g|=4,Ot(a)})},this.sub=function(i){o.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){o.delete(i),a&&a.call(i)}}),n.children}return \
t.__c="__cC"+mn++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}T={__e:function(e,t,n,o){for(var s,i,a;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if\
((a=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),a=1),a&&8&s.__g)return void(s.__g|=2)}catch(u){e=u}}thr\
ow Ke=0,e}},dn=0,kr=function(e){return e!=null&&e.constructor===Me},Ge.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=le({},this.state)),typeof e=="function"&&(e=e(le({}\
,n),this.props)),e&&(le(n,e),this.__v&&(t&&this.__k.push(t),Ot(this)))},Ge.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ot(this))},Ge.prototype.render=_,re=[],Ke=0,fn=f\
unction(e,t){return e.__v.__b-t.__v.__b},We=Symbol(),pn=/(PointerCapture)$|Capture$/i,Et=0,Mt={},mn=0;var Mn,R,vn,It=Object.is,Xe=0,On=[],Qe=[],A=T,Pn=A.__r,Nn=A.diffed,Tn=A.__c,wn=A.unmount;function \
et(e){var t=Mn++;A.__h&&A.__h(R,t,Xe||e),Xe=0;var n=R.__H||(R.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function se(e){return Xe=1,Sr(Ln,e)}function Sr(e,t,n){var o,s=et(2);return s.t=e,s.__c||\
(s.__=[n?n(t):Ln(void 0,t),function(i){var a=(s.__N||s.__)[0],u=s.t(a,i);It(a,u)||(s.__N=[u,s.__[1]],s.__c.setState({}))}],s.__c=R,R.__f||(R.__f=!0,R.shouldComponentUpdate=(o=R.shouldComponentUpdate,f\
unction(i,a,u){var c=this.__H;if(!c)return!0;var d=!1,l=this.props!=i;if(c.__.some(function(m){m.__N&&(d=!0,It(m.__[0],m.__N[0])||(l=!0))}),o){var p=o.call(this,i,a,u);return d?p||l:p}return!d||l}))),\
s.__}function j(e,t){var n=et(4);!A.__s&&Fn(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,R.__h.push(n))}function I(e){return Xe=5,L(function(){return{current:e}},[])}function L(e,t){var n=et(7);return Fn(n.__H,t)\
&&(n.__=e(),n.__H=t),n.__}function tt(e){var t=R.context[e.__c],n=et(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(R)),t.props.value):e.__}function En(e){for(var t,n=[],o=function(){try{Oe(t)}catch(s)\
{e?A.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Qe.shift();)o();Qe=n}function Vr(){var e;do for(En(1);e=On.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Oe),t.__h.some($\
t),t.__h=[]}catch(n){t.__h=[],A.__e(n,e.__v)}}while(Qe.length)}A.__k=En,A.__r=function(e){Pn&&Pn(e);var t=e.__c,n=t.__H;n&&(R==t?t.__h=[]:(n.__h.some(Oe),n.__h.some($t)),n.__h=[],n.__.some(function(o)\
{o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),R=t,Mn=0},A.diffed=function(e){Nn&&Nn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Vn(On.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),R=null},A.__c=fu\
nction(e,t){t.some(function(n){try{n.__h.some(Oe),n.__h=n.__h.filter(function(o){return!o.__||$t(o)})}catch(o){n.__h=[function(){throw o}]}}),Tn&&Tn(e,t)},A.unmount=function(e){wn&&wn(e);var t,n,o=e._\
_c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Vn(Qe.push(s))}else Oe(s)}catch(i){t=i}}),o.__H=void 0,t&&A.__\
e(t,o.__v))};var Sn=typeof requestAnimationFrame=="function";function Mr(e){var t=function(){clearTimeout(n),Sn&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=Sn&&requestAnimationFrame(t\
)}function Vn(e){e!=1&&vn==A.requestAnimationFrame||((vn=A.requestAnimationFrame)||Mr)(Vr)}function Oe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function $t(e){e.__c=e.__()}function Fn(e\
,t){return!e||e.length!=t.length||t.some(function(n,o){return!It(n,e[o])})}function Ln(e,t){return typeof t=="function"?t(e):t}var At=Ze(void 0);function M(){let e=tt(At);if(!e)throw new Error("usePag\
e needs a PageContext above it.");return e}var Or=String.raw`\\u{1f3f4}\\u{e0067}\\u{e0062}(?:\\u{e0065}\\u{e006e}\\u{e0067}|\\u{e0073}\\u{e0063}\\u{e0074}|\\u{e0077}\\u{e006c}\\u{e0073})\\u{e007f}`,Er=String.raw`\
(?![\\n\\t])[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069\\ufff9-\\ufffb\\u{e0000}-\\u{e007f}]`,Fr=String.raw`(?<=\\p{Variation_Selector})\\p{Variation_Selector}`,Jn=String.raw`(?![\\n ])[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Co}\\p{\
Z}\\p{Default_Ignorable_Code_Point}\\u2800]`,In=new RegExp(`${Or}|(${Er}|${Fr})`,"gu"),$n=new RegExp(`(${Jn}|\\\\n)`,"gu"),Lr=new RegExp(`${Jn}|\\\\s`,"gu"),Jr=/[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufef\
c\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]/u;function nt(e){return Jr.test(e)}function fe(e){return e.replace(Lr,"")}var Ir=Symbol.for("pv"),$r=0;function r(e,t,n,o,s,i){t||(t={});var a,u,c=t;if("ref"in\
 c&&typeof e!="function")for(u in c={},t)u=="ref"?a=t[u]:c[u]=t[u];var d={type:e,props:c,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ir,__v:--$r,__i:-1,__u:0};return(s||i)&&(d.__s\
ource=s,d.__self=i),T.vnode&&T.vnode(d),d}var Ar={"\\n":"\\\\n","\\r":"\\\\r","	":"\\\\t"};function An(e){let n=(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,"0");return r(_,{children:[r("span",\
{class:"unseen",children:Ar[e]??`U+${n}`}),e===`\n`&&`\n`]})}function Dr(e,t){let n=[],o=0;for(let{1:s,index:i}of e.matchAll(t))s!==void 0&&(n.push(e.slice(o,i),An(s)),o=i+s.length);return n.push(e.slic\
e(o)),r(_,{children:n.filter(s=>s!=="")})}function H({text:e,reveals:t}){return Dr(e,t?$n:In)}function Ee({text:e,children:t}){return nt(e)?r("bdi",{children:t}):t}function O({text:e,reveals:t}){let n\
=e.split(`\n`).map((o,s)=>r(_,{children:[s>0&&An(`\n`),r(H,{text:o,reveals:t})]}));return r(Ee,{text:e,children:n})}var Rr=new Intl.NumberFormat("en-US");function y(e){return Rr.format(e)}function Dn(e,\
{facets:t}){let n=new URLSearchParams(e.slice(1)),o=u=>n.get(u)??void 0,s=["q",...t.map(({key:u})=>u)],i=Object.fromEntries(s.map(u=>[u,o(u)])),a=o("case");return a!==void 0&&(i.suite=o("in")),{choice\
s:i,sort:o("sort")==="fall"?"fall":void 0,page:Number.parseInt(o("page")??"",10)||void 0,linked:a===void 0?void 0:{id:a,suite:o("suite")}}}function ot({choices:e,sort:t,page:n=1,linked:o}){let{q:s,sui\
te:i,...a}=e;return`#${Object.entries({...o?{case:o.id,suite:o.suite,in:i}:{suite:i},...a,q:s||void 0,sort:t,page:n>1?String(n):void 0}).flatMap(([d,l])=>l===void 0?[]:`${d}=${encodeURIComponent(l.toW\
ellFormed())}`).join("&")}`}function rt(e,{cases:t,suites:n}){let o=n.length>1?n[t.suites.at(e)]?.name:void 0;return{id:t.ids[e],suite:o}}function Rn({id:e,suite:t},{cases:n,suites:o}){let s=a=>t===vo\
id 0||o.length===0||o[n.suites.at(a)]?.name===t,i=a=>n.order.find(u=>n.ids[u]?.toWellFormed()===a&&s(u));return i(e.toWellFormed())??i(e.replaceAll(" ","+"))}var jn=Ze(void 0);function Bn({children:e}\
){let t=M(),n=()=>({view:Dn(location.hash,t),cause:"address"}),[o,s]=se(n);j(()=>{let d=()=>s(n());return addEventListener("popstate",d),()=>removeEventListener("popstate",d)},[t]);function i(d,l,p){s\
({view:d,cause:l,openRows:p});let m=ot(d);m!==(location.hash||"#")&&(l==="typing"&&o.cause==="typing"?history.replaceState(null,"",m):history.pushState(null,"",m))}let{choices:a,sort:u}=o.view,c={...o\
,go:i,refine:(d,l="menu")=>i({choices:{...a,...d},sort:u},l),show:d=>i({choices:d,sort:u},"chart")};return r(jn.Provider,{value:c,children:e})}function W(){let e=tt(jn);if(!e)throw new Error("useFilte\
rs needs a FilterProvider above it.");return e}var jr=/\\\\u([\\da-f]{4})/gi,Hn=new WeakMap;function Wn(e,t){if(typeof e!="object"||e===null)return t;for(let[n,o]of Object.entries(e))n==="text"&&typeof o\
=="string"?t.push(o):Wn(o,t);return t}function Br(e){let t=e.replace(jr,(n,o)=>String.fromCharCode(Number.parseInt(o,16)));return t===e?e:`${e}\n${t}`}function Dt(e){let t=Hn.get(e)??e.ids.map((n,o)=>{\
let s=Wn(e.storyAt(o)?.values,[n]);return Br(s.join(`\n`)).toLowerCase()});return Hn.set(e,t),t}function Un(e,t){let n=t.toLowerCase().match(/\\S+/g);if(!n)return e.order;let o=Dt(e);return e.order.filt\
er(s=>n.every(i=>o[s]?.includes(i)))}function Gn(e,{ids:t},n){if(n==="")return e;let o=n.trim(),s=o.toLowerCase(),i=c=>t[c]===n||t[c]===o,a=c=>i(c)||t[c]?.toLowerCase()===s,u=e.filter(a).sort((c,d)=>N\
umber(i(d))-Number(i(c)));return u.concat(e.filter(c=>!u.includes(c)))}function qn(e,t,n){let o=e;for(let{key:s,values:i}of t){let a=n[s];if(a===void 0)continue;let u=i.lists.map(c=>c.includes(a));o=o\
.filter(c=>u[i.numbers.at(c)])}return o}function Kn(e,{choices:t,sort:n}){let{facets:o,falls:s}=e,i=t.q??"",a=Un(e,i),u=qn(a,o,t),c=n?u.toSorted((d,l)=>s.at(l)-s.at(d)):u;return{rows:Gn(c,e,i),apartFr\
om(d){return t[d.key]===void 0?u:qn(a,o,{...t,[d.key]:void 0})}}}function zn({values:e},t){let n=new Uint32Array(e.lists.length);for(let s of t){let i=e.numbers.at(s);n[i]=n[i]+1}let o=new Map;for(let\
[s,i]of n.entries())if(i!==0)for(let a of new Set(e.lists[s]))o.set(a,(o.get(a)??0)+i);return o}var Yn=500,Hr=200,Zn=-1,Wr=["tag","check"];function Ur(e,t){let n=[...e];n.length>Yn&&n.sort(([,s],[,i])\
=>i-s);let o=n.slice(0,Yn).map(([s])=>s);return t===void 0||o.includes(t)?o:[...o,t]}function Xn({facet:e,matches:t}){let{view:n,refine:o}=W(),s=L(()=>zn(e,t.apartFrom(e)),[e,t]),i=n.choices[e.key],a=\
Ur(s,i);return Wr.includes(e.key)&&a.sort(),r("label",{class:i===void 0?void 0:"chosen",children:[r("span",{children:e.label}),r("select",{value:i===void 0?Zn:a.indexOf(i),onChange:u=>o({[e.key]:a[Num\
ber(u.currentTarget.value)]}),children:[r("option",{value:Zn,children:"any"}),a.map((u,c)=>r("option",{value:c,children:[r(O,{text:u.slice(0,Hr)})," (",y(s.get(u)??0),")"]})),s.size>a.length&&r("optio\
n",{disabled:!0,children:["and ",y(s.size-a.length)," rarer ones"]})]})]})}function Gr(){let{view:e,go:t}=W(),n=o=>t({choices:e.choices,sort:o==="fall"?o:void 0},"menu");return r("label",{class:"sort"\
,children:[r("span",{children:"Sort by"}),r("select",{value:e.sort??"",onChange:o=>n(o.currentTarget.value),children:[r("option",{value:"",children:"importance"}),r("option",{value:"fall",children:"la\
rgest fall"})]})]})}function Qn({searchBox:e,matches:t}){let{suites:n,cases:o}=M(),{view:s,refine:i}=W();function a({key:u,hasMenu:c,values:d}){return c?s.choices[u]!==void 0?!0:u==="suite"?n.length>1\
:d.lists.some(l=>l.length>0):!1}return r("search",{class:"filters",children:[r("label",{class:"search",children:[r("span",{children:"Search"}),r("input",{ref:e,type:"search",placeholder:"Id, input or \
value",value:s.choices.q??"",onFocus:()=>setTimeout(()=>Dt(o)),onInput:u=>i({q:u.currentTarget.value||void 0},"typing")})]}),o.facets.filter(a).map(u=>r(Xn,{facet:u,matches:t},u.key)),n.some(({hasBase\
line:u})=>u)&&r(Gr,{})]})}var qr=/("(?:[^"\\\\]|\\\\.)*(?:"|$))/;function Kr(e){return nt(e)?e.startsWith("/")?e.split(/(\\/)/):/^[[{"]|: ["[{]|^[\\w ]+ ["[]/.test(e)?e.split(qr):[e]:[e]}function pe({text:e\
,reveals:t}){return r(_,{children:Kr(e).map(n=>r(O,{text:n,reveals:t}))})}function N(e){return r("code",{children:r(pe,{...e})})}function st({line:e}){let t=e.split(/(?<= )/);return r("code",{class:"c\
ommand",children:t.map(n=>r("span",{children:[r(O,{text:n.trimEnd()}),n.slice(n.trimEnd().length)]}))})}var zr=/(?<!`)(`+)(?!`)(.*?[^`])\\1(?!`)/;function Yr(e,t){if(t%3===0)return r(H,{text:e});if(t%3\
===1)return;let n=e.replace(/^ (.*) $/,"$1");return r(N,{text:n})}function w({text:e}){return r(_,{children:e.split(zr).map(Yr)})}function Rt(e){return Object.values(e).some(t=>t!==void 0)}function eo\
({count:e}){let{cases:t,suites:n}=M(),{choices:o}=W().view,s=t.ids.length,a=(n.length===1?n[0]:n.find(({name:c})=>c===o.suite))?.patterns[Number(o.pattern)-1],u=t.facets.flatMap(({key:c,label:d,hasMen\
u:l})=>{let p=o[c];return l||p===void 0?[]:c==="pattern"&&a?[r(w,{text:a.text})]:[r(_,{children:[d," ",r(N,{text:p})]})]});return r("span",{role:"status",children:[Rt(o)&&`${y(e)} of `,y(s)," ",s===1?\
"case":"cases",u.map((c,d)=>[d===0?": ":", ",c])]})}function to({page:e,pageCount:t,onTurn:n}){if(t<=1)return null;function o(s){let i=Number.parseInt(s.value.replaceAll(",",""),10)||e,a=Math.min(Math\
.max(i,1),t);s.value=String(a),a!==e&&n(a)}return r("nav",{class:"pager","aria-label":"Pages of cases",children:[r("button",{type:"button",class:"plain",disabled:e===1,onClick:()=>n(e-1),children:"Pre\
vious"}),r("label",{children:["Page"," ",r("input",{inputMode:"numeric",defaultValue:String(e),onChange:({currentTarget:s})=>o(s)},e)," ","of ",y(t)]}),r("button",{type:"button",class:"plain",disabled\
:e===t,onClick:()=>n(e+1),children:"Next"})]})}function jt(e,t){let n=e?.querySelector("summary")??e;n instanceof HTMLElement&&(n.focus({preventScroll:!0}),e?.scrollIntoView({block:t}))}function no(e)\
{let t=[...e.currentTarget.querySelectorAll(".case > summary")],n=t.indexOf(e.target);if(n<0||e.altKey||e.ctrlKey||e.metaKey)return;let o={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:t.length-1},s=t[o[e.key]\
??-1];s&&(e.preventDefault(),s.focus())}var Zr=/"(?:[^"\\\\]|\\\\.)*"|[[\\]{}]|[^\\s"[\\]{},:]+/g,Xr=/^(-?)(\\d+)(?:\\.(\\d+))?(?:e(.+))?$/i;function Qr(e){try{return JSON.parse(e),!0}catch{return!1}}function m\
e(e){if(!Qr(e))return;let t={token:"[",children:[]},n=[],o;for(let[s]of e.matchAll(Zr)){let i=n.at(-1)??t;if(s==="]"||s==="}")n.pop();else if(i.token==="{"&&o===void 0)o=s;else{let a=o?JSON.parse(o):S\
tring(i.children.length),u=s==="["||s==="{"?[]:void 0;if(i.children.push({token:s,name:a,key:o,children:u}),o=void 0,u&&n.push({token:s,children:u}),n.length>=64)return}}return t.children[0]}function \
P(e,t){let n=e?.children??[],o=s=>s.name.normalize("NFC")===t;return e?.token==="["?n[Number(t)]:n.find(s=>s.name===t)??n.find(o)}function S(e){return e?.token.startsWith(\'"\')?JSON.parse(e.token):void\
 0}function es(e){let t=S(e);if(t!==void 0)return JSON.stringify(t);let n=Xr.exec(e.token);if(!n)return e.token;let[,o,s,i="",a="0"]=n,u=`${s}${i}`.replace(/^0+/,"");if(u==="")return"0";let c=BigInt(a\
)+BigInt(u.length-i.length);return`${o}.${u.replace(/0+$/,"")}e${c}`}function U(e){let t=S(e);return e.children?e.token==="["?`[${e.children.map(U).join(", ")}]`:`{${e.children.map(o=>`${JSON.stringif\
y(o.name)}: ${U(o)}`).join(", ")}}`:t===void 0?e.token:JSON.stringify(t)}function Z(e){return e.children?e.token==="["?`[${e.children.map(Z).join()}]`:`{${e.children.map(n=>`${JSON.stringify(n.name)}:\
${Z(n)}`).sort().join()}}`:es(e)}function ke(e){return e.split("/").slice(1).map(n=>n.replaceAll("~1","/").replaceAll("~0","~"))}function oo(e){return(me(e??"")?.children??[]).map(n=>({path:ke(S(P(n,"\
path"))??""),expected:P(n,"expected"),actual:P(n,"actual"),member:S(P(n,"member"))}))}function Ce(e,t,n=[]){return e&&t&&Z(e)===Z(t)?[]:!e?.children||!t?.children||e.token!==t.token?[{path:n,expected:\
e,actual:t,member:void 0}]:[...new Set([...e.children,...t.children].map(({name:s})=>s))].flatMap(s=>Ce(P(e,s),P(t,s),[...n,s]))}var ts=String.raw`(?<![\\p{L}\\p{N}_])`,ns=String.raw`(?![\\p{L}\\p{N}_])`,\
os=/(?:(?<![\\p{L}\\p{N}])[-\u2212][$\u20AC\xA3]?|(?<![A-Za-z^\\d]))(?:\\d+(?:[.,]\\d+)*|\\.\\d+)(?:e[-+]?\\d+|\\/\\d+)?/gu;function it(e,t,n){if(t==="")return[];let o=t.replace(/[\\\\^$.*+?()[\\]{}|/]/g,"\\\\$&"),s=n.isWholeWor\
ds?`${ts}${o}${ns}`:o;return[...e.matchAll(new RegExp(s,n.ignoresCase?"giu":"gu"))].map(({0:a,index:u})=>({start:u,end:u+a.length}))}function ro(e,t,n){let{match:o="exact"}=n;if(o==="regex"||o==="f1")\
return[];let s={isWholeWords:o==="word",ignoresCase:n.ignoresCase??n.isSquad},i=it(e,t,s);return o==="starts-with"?i.slice(0,1):o==="ends-with"||o==="exact"?i.slice(-1):i}function so(e,t){let n=e.last\
IndexOf(t);return n<=0||t.length>200?n:it(e,t,{isWholeWords:!0}).at(-1)?.start??n}function rs(e){let t=e.replace("\\u2212","-").replace(/[$\u20AC\xA3]/,"");return[t.replaceAll(",",""),t.replaceAll(".","").repl\
ace(",",".")].map(n=>{let[o,s="1"]=n.split("/");return Number(o)/Number(s)})}function io(e,t,n){let o=[...e.matchAll(os)],s=([a])=>rs(a).includes(Number(t)),i=(n?o:o.slice(-1)).findLast(s);return i&&{\
start:i.index,end:i.index+i[0].length}}var ss=0,ao=0;function at(e){if(++ss%10==0&&Date.now()-ao>=50){ao=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.cl\
ose(),e()},n.postMessage(void 0)}var Fe=class e{diff(t,n,o={}){let s;typeof o=="function"?(s=o,o={}):"callback"in o&&(s=o.callback);let i=this.castInput(t,o),a=this.castInput(n,o),u=this.removeEmpty(t\
his.tokenize(i,o)),c=this.removeEmpty(this.tokenize(a,o));return this.diffWithOptionsObj(u,c,o,s)}diffWithOptionsObj(t,n,o,s){var i;let a=V=>{let E=[];for(let F=V;F;){let $=F.previousComponent;delete \
F.previousComponent,E.push(F),F=$}E.reverse(),f&&(E=this.expandDiscarded(E,f,o));let J=this.buildValues(E,n,t);if(J=this.postProcess(J,o),s){at(function(){s(J)});return}else return J},u=1,c=t.length+n\
.length;o.maxEditLength!=null&&(c=Math.min(c,o.maxEditLength));let d=(i=o.timeout)!==null&&i!==void 0?i:1/0,l=Date.now()+d,p=t.map(V=>this.normalizeToken(V,o)),m=n.map(V=>this.normalizeToken(V,o)),f=t\
his.buildDiscardPlan(t,n,p,m,o),g=f?f.discard.oldSkNorm:p,b=f?f.discard.newSkNorm:m,h=b.length,x=g.length;if(f&&(c-=f.discard.discardedOld+f.discard.discardedNew),c<0){s&&at(function(){s(void 0)});ret\
urn}let k={oldPos:-1,lastComponent:void 0},C=this.extractCommon(k,b,g,0,o);if(k.oldPos+1>=x&&C+1>=h)return a(k.lastComponent);let v=h+1,B=new Array(x+h+3);B[v]=k;let te=-1/0,ne=1/0;k.oldPos+1>=x&&(ne=\
-1),C+1>=h&&(te=1);let q=()=>{for(let V=Math.max(te,-u);V<=Math.min(ne,u);V+=2){let E,J=B[v+V-1],F=B[v+V+1];J&&(B[v+V-1]=void 0);let $=F&&F.oldPos-V<h,Ve=J&&J.oldPos+1<x;if(!$&&!Ve){B[v+V]=void 0;cont\
inue}if(!Ve||$&&J.oldPos<F.oldPos?E=this.addToPath(F,!0,!1,0,o):E=this.addToPath(J,!1,!0,1,o),C=this.extractCommon(E,b,g,V,o),E.oldPos+1>=x&&C+1>=h)return a(E.lastComponent)||!0;B[v+V]=E,E.oldPos+1>=x\
&&(ne=Math.min(ne,V-1)),C+1>=h&&(te=Math.max(te,V+1))}u++};if(s)(function V(){at(function(){if(u>c||Date.now()>l)return s(void 0);q()||V()})})();else for(;u<=c&&Date.now()<=l;){let V=q();if(V)return V\
}}addToPath(t,n,o,s,i){let a=t.lastComponent;return a&&!i.oneChangePerToken&&a.added===n&&a.removed===o?{oldPos:t.oldPos+s,lastComponent:{count:a.count+1,added:n,removed:o,previousComponent:a.previous\
Component}}:{oldPos:t.oldPos+s,lastComponent:{count:1,added:n,removed:o,previousComponent:a}}}extractCommon(t,n,o,s,i){let a=n.length,u=o.length,c=t.oldPos,d=c-s,l=0;for(;d+1<a&&c+1<u&&this.equals(o[c\
+1],n[d+1],i);)d++,c++,l++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(t.lastComponent={count:l,previousComp\
onent:t.lastComponent,added:!1,removed:!1}),t.oldPos=c,d}equals(t,n,o){return o.comparator?o.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDi\
scardPlan(t,n,o,s,i){if(i.comparator||this.equals!==e.prototype.equals)return;let a=Math.min(o.length,s.length),u=0;for(;u<a&&o[u]===s[u];)u++;let c=new Set;for(let f=u;f<o.length;f++)c.add(o[f]);let \
d=new Set;for(let f=u;f<s.length;f++)d.add(s[f]);function l(f,g){let b=[],h=[];for(let x=u;x<f.length;x++)!Number.isNaN(f[x])&&g.has(f[x])&&(b.push(f[x]),h.push(x));return{skNorm:b,skToOrig:h}}let p=l\
(o,d),m=l(s,c);return{prefixLen:u,discard:{oldSkNorm:p.skNorm,newSkNorm:m.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:m.skToOrig,discardedOld:o.length-u-p.skNorm.length,discardedNew:s.length-u-m.skNorm.\
length}}}expandDiscarded(t,n,o){let{prefixLen:s,discard:i}=n,a=s+i.discardedOld+i.oldSkNorm.length,u=s+i.discardedNew+i.newSkNorm.length,c=[];function d(g,b,h){if(o.oneChangePerToken)for(let x=0;x<g;x\
++)c.push({added:b,removed:h,count:1});else g&&c.push({added:b,removed:h,count:g})}d(s,!1,!1);let l=0,p=0,m=s,f=s;for(let g of t)if(g.added)p+=g.count;else if(g.removed)l+=g.count;else{let b=0;for(let\
 h=0;h<g.count;h++){let x=i.oldSkToOrig[l++],k=i.newSkToOrig[p++];(x!==m||k!==f)&&(d(b,!1,!1),b=0,d(x-m,!1,!0),d(k-f,!0,!1)),b++,m=x+1,f=k+1}d(b,!1,!1)}return d(a-m,!1,!0),d(u-f,!0,!1),c}removeEmpty(t\
){let n=[];for(let o=0;o<t.length;o++)t[o]&&n.push(t[o]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){r\
eturn!1}buildValues(t,n,o){let s=t.length,i=0,a=0,u=0;for(;i<s;i++){let c=t[i];if(c.removed)c.value=this.join(o.slice(u,u+c.count)),u+=c.count;else{if(!c.added&&this.useLongestToken){let d=n.slice(a,a\
+c.count);d=d.map(function(l,p){let m=o[u+p];return m.length>l.length?m:l}),c.value=this.join(d)}else c.value=this.join(n.slice(a,a+c.count));a+=c.count,c.added||(u+=c.count)}}return t}};var Bt=class \
extends Fe{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},uo=new Bt;function Ht(e,t,n){return uo.diff(e,t,n)}var is=new Intl.Segmenter("en",{granularity:"word"});function as(e\
,t){let n=t?.composes?e.normalize("NFC"):e;if(t?.hasPlainPunctuation&&(n=n.replace(/[\u2018-\u201B\u2032\u2039\u203A\u02BC]/g,"\'").replace(/[\u201C-\u201F\u2033\xAB\xBB]/g,\'"\').replace(/[\u2010-\u2015\u2212]/g,"-")),t?.ignoresCase&&(n=n.toLowerCase().replaceAll("\\xD\
F","ss").replaceAll("\\u03C2","\\u03C3")),!t?.isSquad)return n;let o=n.toLowerCase().replace(/[!-/:-@[-`{-~]/g,"");return/^(?:a|an|the)$/.test(o)?"":o}function Le(e,t){let o=t?.isSquad||t?.match==="f1"?\
[...e.matchAll(/\\S+/g)].map(({0:a,index:u})=>({segment:a,index:u})):[...is.segment(e)],s=t?.trims?e.length-e.trimStart().length:0,i=t?.trims?e.trimEnd().length:e.length;return o.map(({segment:a,index:\
u})=>({start:u,end:u+a.length,key:as(a,t)})).filter(({key:a,start:u})=>a!==""&&u>=s&&u<i)}var us=1500;function co(e,t){return/^[\\udc00-\\udfff]/.test(e.charAt(t))}function fo(e,t){let n=Math.min(e.leng\
th,t.length),o=0;for(;o<n&&e[o]===t[o];)o++;let s=0;for(;s<n-o&&e.at(-1-s)===t.at(-1-s);)s++;return o>0&&co(e,o)&&o--,s>0&&co(e,e.length-s)&&s--,{start:o,end:e.length-s}}function he(e,t){return e.map(\
n=>({...n,start:n.start+t,end:n.end+t}))}function lo(e,t,n){let o=e[t]?.start??e.at(-1)?.end??0;return{start:o,end:n>t?e[n-1].end:o}}function cs(e,t,n){let o=e.slice(t.start,t.end);if(fe(o)!==fe(n))re\
turn o.endsWith(" ")&&n.endsWith(" ")?{start:t.start,end:t.end-1}:t;let{start:s,end:i}=fo(o,n);return{start:t.start+s,end:t.start+i,reveals:!0}}function Je(e,t,n){let o=Le(e,n),s=Le(t,n),i=p=>p.map(({\
key:m})=>m),a=Ht(i(o),i(s),{maxEditLength:us});if(!a)return[fo(e,t)];let u=[],c={own:0,other:0},d=c;function l(){if(c===d)return;let{start:p,end:m}=lo(s,d.other,c.other);u.push(cs(e,lo(o,d.own,c.own),\
t.slice(p,m)))}for(let{added:p,removed:m,count:f,value:g}of a){let b=c!==d&&f===1&&g[0]===" ",h=!p&&!m&&!b;h&&l(),c={own:c.own+(p?0:f),other:c.other+(m?0:f)},h&&(d=c)}return l(),u}function po(e,t,n){l\
et o=new Map;for(let{key:i}of Le(t,n))o.set(i,(o.get(i)??0)+1);let s=[];for(let{key:i,start:a,end:u}of Le(e,n)){let c=o.get(i)??0,d=s.at(-1);c>0?o.set(i,c-1):d&&e.slice(d.end,a)===" "?d.end=u:s.push({\
start:a,end:u})}return s}function ge(e){return["contains","word","regex"].includes(e?.match??"")}function mo(e,t,n){if(n==="starts-with"){let s=/^\\S*/.exec(e.slice(t.length))?.[0]??"";return[e.slice(0\
,t.length+s.length),0]}if(n!=="ends-with")return[e,0];let o=Math.max(0,e.length-t.length);for(;o>0&&/\\S/.test(e.charAt(o-1));)o--;return[e.slice(o),o]}function ut(e,t,n,o){let s=[{start:0,end:e.length\
}];if(ge(o))return n==="expected"?s:t!==void 0&&o.match!=="regex"?it(e,t,{ignoresCase:!0}).slice(0,1):[];if(t===void 0||t===e)return s;if(o?.match==="f1")return po(e,t,o);if(n==="expected")return Je(e\
,mo(t,e,o?.match)[0],o);let[i,a]=mo(e,t,o?.match);return he(Je(i,t,o),a)}function Wt(e,t,n){return t.flatMap(s=>ro(e,s,n)).map(s=>({...s,isFound:!n.isNegated}))}var ls=40;function ie(e=[]){let n=e.fil\
ter(({expected:s,actual:i})=>!s||!i).map(({path:s,member:i,expected:a,actual:u})=>i?U(a??u):s.join("/")),o=new Set(n.map(fe)).size<new Set(n).size;return{differing:new Map,lacking:new Map,reveals:o}}f\
unction ve(e){let t=S(e);return t===void 0?void 0:JSON.stringify(t).slice(1,-1)}function ct(e,t,n,o){let s=ve(e),i=ve(t);if(s===void 0||i===void 0)return{};let a=ut(s,i,n,o);return s.length>ls||o?.mat\
ch!==void 0||a.some(({reveals:c})=>c)?{spans:a}:{}}function _e(e){return ke(e?.at??"").length}function lt({path:e},t){return t?.grader==="number"&&e.length===_e(t)}function D(e,t){return t.reduce(P,e)\
}function Pe(e){return S(P(e,"name"))??S(e)}function z(e,t,n){return e?Z(e)===Z(t)?!0:n?.grader==="tool-calls"&&t.children?.length===1&&Pe(t)!==void 0&&Pe(e)===Pe(t):!1}function Ie(e){let t=P(e,"$opti\
onal"),n=t?[t]:P(e,"$any")?.children;return n?n.flatMap(Ie):[e]}function ho(e,t){let[n,...o]=t;return n===void 0?[e,...Ie(e)]:Ie(e).flatMap(s=>{let i=P(s,n);return(s.token==="["?s.children??[]:i?[i]:[\
]).flatMap(u=>ho(u,o))})}var dt=class{constructor(t,n,o){this.differences=t;this.actual=n;this.terms=o}find(t,n,o){let{path:s,expected:i}=n;if(!i)return;if(this.terms?.pairsMembers)return this.descend\
(t,n,o);let a=D(t,s.slice(o));return z(a,i,this.terms)?a:void 0}fits(t,{path:n,expected:o},s){return!o||ho(t,n.slice(s)).some(i=>z(i,o,this.terms))}counterpart(t,n,o){let s=n.path.slice(0,o+1),i=P(t,s\
.at(-1));if(n.member==="missing"&&s.length===n.path.length&&i&&this.fits(i,n,o+1))return i;let u=({path:h})=>h.length>s.length&&s.every((x,k)=>h[k]===x),c=[n,...this.differences.filter(u)],d=D(this.ac\
tual,s),l=this.terms?.grader==="tool-calls"&&s.length<n.path.length?S(P(d,"name")):void 0,p=h=>l!==void 0&&(S(P(h,"name"))??l)!==l,m=(t.children??[]).filter(h=>!p(h)&&c.every(x=>this.fits(h,x,o+1)));i\
f(m.length<2)return m[0];let f=D(this.actual,s.slice(0,-1))?.children?.map(Z)??[],g=h=>[Number(f.includes(Z(h))),Ce(h,d).length,+(h!==i)],b=m.map(h=>({item:h,distance:g(h)}));return b.sort((h,x)=>h.di\
stance.map((k,C)=>k-(x.distance[C]??0)).find(Boolean)??0),b[0]?.item}descend(t,n,o){let s=n.path[o];if(s===void 0)return[t,...Ie(t)].find(c=>z(c,n.expected,this.terms));let i=Ie(t).find(u=>this.fits(u\
,n,o)),a=i?.token==="["?this.counterpart(i,n,o):P(i,s);return a&&this.descend(a,n,o+1)}};var ds=60;function ft(e,t,n){e.lacking.set(t,[...e.lacking.get(t)??[],n])}function fs(e,t,n,o){let s=t.children\
??[],i=o?.grader==="tool-calls"?Pe(n):void 0;if(i!==void 0){let l=s.some(p=>Pe(p)===i);ft(e,t,[l?"lacks a further call to":"lacks a call to",i]);return}let a=l=>o?.k!==void 0&&l.token===S(n),u=s.findI\
ndex(l=>z(l,n)||a(l)),c=o?.k;if(c!==void 0&&u>=c){e.differing.set(s[u],{word:`rank ${u+1}, below the top ${c}`});return}let d=s.some(l=>z(l,n));ft(e,t,[d?"lacks another":"lacks",U(n)])}function ps(e,t\
,n,o){let{path:s,expected:i,member:a}=n,u=D(t,s.slice(0,-1));if(a){u&&i&&fs(e,u,i,o);return}let c=s.findIndex((m,f)=>!D(t,s.slice(0,f+1))),d=c<0?void 0:D(t,s.slice(0,c));if(!d?.children)return;let l=s\
[c],p=d.token==="[";ft(e,d,p?["lacks an item at",`/${l}`]:["lacks",JSON.stringify(l)])}function ms({path:e,expected:t,member:n},o){if(o?.grader==="ranking"&&t&&e.length>_e(o))return"a better id is ran\
ked lower";if(o?.grader!=="json-schema")return n;let[s]=t?.children??[];if(!s)return"not allowed";let i=`${s.name}: ${U(s)}`;return i.length>ds?s.name:i}function pt(e,t,n){let o=ie(t);for(let s of t){\
let{path:i,expected:a,actual:u}=s,c=D(e,i);if(!u)ps(o,e,s,n);else if(c&&(lt(s,n)||z(c,u,n))){ge(n)&&a!==void 0&&!c.children&&ft(o,c,Ut(a,n));let l=[o.differing.get(c)?.word,ms(s,n)].filter(Boolean),p=\
n?.grader==="ranking"?{}:ct(c,a,"actual",n);o.differing.set(c,{...p,word:l.join(", ")})}}return o}function Ut(e,t){let n=!e.children;if(t.match==="regex")return[n?"has no match for":"matches none of",\
U(e)];let o=t.match==="word"?"lacks the whole words":"lacks";return[n?o:"has none of",U(e)]}function hs({member:e,path:t},n){return n?.grader!=="ranking"||t.length===_e(n)?e:e?n.k===void 0?e:`not in t\
he top ${n.k}`:"should rank higher"}function mt(e,t,n,o){let s=ie(t),i=new dt(t,n,o),a=o?.expectsPart?_e(o):0;for(let u of t){let{path:c,expected:d}=u;if(!d)continue;let l=D(e,c.slice(a,_e(o))),p=i.fi\
nd(e,u,a);if(lt(u,o)&&(p=l),(o?.grader==="ranking"||o?.grader==="text"&&!p)&&(p=(l?.token==="{"?P(l,S(d)??d.token):void 0)??l?.children?.find(g=>z(g,d))),!p)continue;let m=o?.grader==="ranking"?void 0\
:u.actual;s.differing.set(p,{...ct(p,m,"expected",o),word:hs(u,o)})}return s}var gs=200;function G({text:e,isJson:t,excerpts:n}){let o=n?void 0:me(e);if(!(!o||!(t||o.children)))return{tree:o,before:""\
,after:""}}function _s(e,t){let n=0;for(let{0:o,index:s}of e.slice(t).matchAll(/"(?:[^"\\\\]|\\\\.)*"|[[\\]{}]/g))if((o==="["||o==="{")&&n++,(o==="]"||o==="}")&&n--,n===0)return t+s+1}function Gt({text:e,e\
xcerpts:t}){let n=[],o=0,s=t?0:gs;for(let{index:i}of e.matchAll(/[[{]/g)){if(i<o)continue;if(s--<=0)break;let a=_s(e,i)??i,u=me(e.slice(i,a));u&&(n.push({tree:u,before:e.slice(0,i),after:e.slice(a)}),\
o=a)}return n}function Ne(e,t=[],n=[]){return{kind:"text",value:e,spans:t,lacks:n}}function be(e){let t=G(e);return t?{kind:"json",value:e,...t,marks:ie()}:Ne(e)}function bs(e,t,n,o){let{text:s,excerp\
ts:i,cutFrom:a=s.length}=e,u=t[n],c=S(u);if(!u)return[];if(c===void 0&&o?.grader==="number"){let f=i?.at(-1),g=f?s.slice(f.start-f.end):s,b=io(g,u.token,n==="expected"||o.extracts===!0);return b?he([b\
],a-g.length):[]}let d=c??u.token,l=i||u.children?-1:so(s,d);if(l<0)return[];let p=n==="actual"?t.expected:t.actual,m=c===void 0?void 0:S(p);return he(ut(d,m,n,o),l)}function $e(e,{differences:t,terms\
:n},o){let s=t.find(({path:c})=>c.length===0),i=s?bs(e,s,o,n):[],u=o==="actual"&&!n?.at&&ge(n)?t.flatMap(({expected:c})=>c?[Ut(c,n)]:[]):[];return Ne(e,e.spans?.length?e.spans:i,u)}function xs(e,t,n){\
let{path:o,actual:s,member:i}=t,a=D(e,o),u=D(e,o.slice(0,-1));if(s)return n?.grader==="number"?a!==void 0:z(a,s,n);if(i)return u!==void 0;let c=/^\\d+$/.test(o.at(-1)??"")?"[":"{";return!a&&(n?.at?e.to\
ken:u?.token)===c}function ys(e,{differences:t,terms:n}){if(t.length!==0)return Gt(e).findLast(({tree:o})=>t.every(s=>xs(o,s,n)))}function go(e,{differences:t,terms:n},o){if(e.spans)return!0;if(e.isJs\
on||n?.at)return!1;let s=t.find(({path:i})=>i.length===0)?.[o];return n?.grader==="text"||n?.grader==="number"||s!==void 0&&!s.children}function _o(e,t){let{differences:n,terms:o}=t;if(go(e,t,"actual"\
))return $e(e,t,"actual");let s=G(e)??ys(e,t);return s?{kind:"json",value:e,...s,marks:pt(s.tree,n,o)}:$e(e,t,"actual")}function qt(e,t,n){let{differences:o,terms:s}=t;if(s?.expectsPart&&!e.isJson){le\
t c=o.map(d=>({...d,path:[]}));return $e(e,{differences:c,terms:s},"expected")}if(go(e,t,"expected"))return $e(e,t,"expected");let i=o.length>0?Gt(e).at(-1):void 0,a=G(e)??i;if(!a)return $e(e,t,"expec\
ted");let u=n?.kind==="json"?n.tree:void 0;return{kind:"json",value:e,...a,marks:mt(a.tree,o,u,s)}}function Kt(e){return e.kind==="text"?e.spans.length>0||e.lacks.length>0:e.marks.differing.size>0||e.\
marks.lacking.size>0}var ks=.3;function Ae(e,t,n){if(e.cutFrom||t.cutFrom)return be(e);let o=G(e),s=G(t)?.tree;if(o&&s){let d=n==="expected"?mt(o.tree,Ce(o.tree,s),s):pt(o.tree,Ce(s,o.tree));return{ki\
nd:"json",value:e,...o,marks:d}}let i=Je(e.text,t.text),a=i.reduce((d,{start:l,end:p})=>d-(p-l),e.text.length),u=Math.min(e.text.length,t.text.length);return e.isJson===t.isJson&&a>=ks*u?Ne(e,i):be(e)\
}function Cs(e,t){if(!e||e.excerpts||t.grader!=="text")return[];if(!e.isJson)return[e.text];let n=t.expectsPart?[]:ke(t.at??""),o=D(G(e)?.tree,n);return(o?.children??(o?[o]:[])).map(i=>S(i)??i.token)}\
function bo(e,t,n){let o=Cs(t,n);if(e.kind==="text")return e.value.excerpts||n.at?e:{...e,spans:[...e.spans,...Wt(e.value.text,o,n)]};let s=n.at?D(e.tree,ke(n.at)):void 0;if(!s)return e;let i=Wt(ve(s)\
??"",o,n),a=new Map(e.marks.differing);return i.length>0?a.set(s,{spans:i}):n.isNegated&&a.set(s,{word:"must not match"}),{...e,marks:{...e.marks,differing:a}}}function xe({texts:e},t){return t===void\
 0?void 0:e[t]}function xo(e,t,n){let o=t?.fault===void 0?void 0:e.faults?.[t.fault],s={differences:oo(o?.differences),terms:n},i=xe(e,t?.expected),a=xe(e,t?.output),u=a&&_o(a,s),c=n?.isNegated&&t?.st\
atus==="fail",d=t?.status==="pass"||s.differences.some(({member:p})=>p),l=ge(n)&&!n.isNegated&&!n.extracts&&d;return!u||!n||!(c||l)?{expected:i,output:u,verdict:s}:{expected:i,output:bo(u,i,n),verdict\
:s}}function yo(e,t,n,o){let s=xo(e,t.head,n),i=xo(e,t.base,n),a=s.expected??i.expected,c=o&&t.head?.expected!==t.base?.expected&&s.expected?i.expected:void 0;function d(b){return s.verdict.difference\
s.length>0||b.spans?qt(b,s.verdict,s.output):c?Ae(b,c,"actual"):t.head!==void 0&&t.head.status!=="pass"?be(b):qt(b,i.verdict,i.output)}let l={expected:a&&d(a),expectedBefore:c&&a&&Ae(c,a,"expected"),b\
aseOutput:i.output,headOutput:s.output,isChangeMarked:!1},p=({verdict:b,output:h})=>b.differences.length>0||h!==void 0&&Kt(h),m=t.head?.status==="pass"&&t.base?.status==="pass";if(!s.output||!i.output\
||m||[s,i].some(p))return l;let f=Ae(i.output.value,s.output.value,"expected"),g=Ae(s.output.value,i.output.value,"actual");return{...l,baseOutput:f,headOutput:g,isChangeMarked:[f,g].some(Kt)}}var zt=\
{pass:"\\u2713",fail:"\\u2715",pending:"\\u2026",error:"!"},vs=new Intl.NumberFormat("en-US",{maximumFractionDigits:3,maximumSignificantDigits:3,roundingPriority:"morePrecision"});function Te(e){return v\
s.format(e).replace("-","\\u2212")}function ht({status:e}){return r("span",{class:`outcome ${e}`,children:[zt[e]," ",e]})}function gt({tokens:e,cost:t,latency:n}){return Object.entries({tokens:e,cost:t\
,latency:n}).flatMap(([s,i])=>i===void 0?[]:`${s} ${Te(i)}`)}function ko({outcome:e}){return e?r("td",{children:[r(ht,{status:e.status})," ",r("span",{class:"score",children:Te(e.score)})]}):r("td",{c\
lass:"aside",children:"none"})}function Ps({name:e="",isChosen:t,choose:n}){return r("th",{scope:"row",children:r("button",{type:"button","aria-pressed":t,onClick:n,children:r(O,{text:e})})})}function\
 Ns({count:e}){return e?r("p",{class:"aside",children:[y(e)," more are not on this page."]}):null}function Ts({check:e}){let{now:t,before:n,change:o,isLowerBetter:s,isWorse:i}=e,a=t&&n?t.score-n.score\
:0,u=Math.abs(a)>1e-9,l=o==="fixed"||o!=="regressed"&&u&&a<0==!!s?"better":u||i||o==="regressed"||o==="removed"?"worse":"neutral",p=o==="unchanged"&&(u||i);return r("td",{class:`outcome ${l}`,children\
:[p?l:o," ",u&&`${a>0?"+":""}${Te(a)}`]})}function Co({values:e,chosen:t,choose:n}){let{checks:o,checksLeftOut:s}=e;if(o[0]?.name===void 0)return null;let i=o.some(({change:a})=>a);return r(_,{childre\
n:[r("table",{class:"checks",children:[r("thead",{children:r("tr",{children:[r("th",{scope:"col",children:"Check"}),i&&r("th",{scope:"col",children:"Baseline"}),r("th",{scope:"col",children:i?"New":"R\
esult"}),i&&r("th",{scope:"col",children:"Change"})]})}),r("tbody",{children:o.map((a,u)=>r("tr",{children:[r(Ps,{name:a.name,isChosen:u===t,choose:()=>n(u)}),i&&r(ko,{outcome:a.before}),r(ko,{outcome\
:a.now}),i&&r(Ts,{check:a})]}))})]}),r(Ns,{count:s})]})}function vo(e,t,n){let o=e?.trials.findIndex(({results:s})=>s[t]?.status===n?.status);return Math.max(0,o??0)}function Yt({checks:e,head:t,base:\
n},o){let{now:s,before:i}=e[o]??{};return{check:o,head:vo(t,o,s),base:vo(n,o,i)}}function we(e,t,n){return e[n]?.trials[t[n]]?.results[t.check]??void 0}var Po=12,No=200;function ws({start:e,end:t,isFo\
und:n}){return n?"found":e===t?"gap":void 0}function Zt({text:e,spans:t}){let n=[],o=0;for(let s of t.toSorted((i,a)=>i.start-a.start)){if(s.start<o)continue;let i=e.slice(s.start,s.end);n.push(r(H,{t\
ext:e.slice(o,s.start)}),r("mark",{class:ws(s),children:r(H,{text:i,reveals:s.reveals??fe(i)===""})})),o=s.end}return r(_,{children:[...n,r(H,{text:e.slice(o)})]})}function _t({value:e,spans:t}){let{t\
ext:n,excerpts:o=[{start:0,end:n.length}]}=e,s=[],i=0,a=0;for(let{start:u,end:c}of o){let d=t.filter(p=>p.start<=c&&p.end>=u).map(p=>({...p,start:Math.max(p.start,u),end:Math.min(p.end,c)})),l=n.slice\
(i,i+c-u);u>a&&s.push(r("span",{class:"omission",children:[y(u-a)," characters left out"]})),s.push(r(Zt,{text:l,spans:he(d,-u)})),i+=l.length,a=c}return r(_,{children:s})}function Ss(e){return e.leng\
th>No?`${e.slice(0,No).toWellFormed()}\\u2026`:e}function De({lacks:e,separator:t,reveals:n}){let o=e.length-Po;return r(_,{children:[e.slice(0,Po).map(([s,i])=>r(_,{children:[t,r("mark",{class:"lackin\
g",children:[s," ",r(pe,{text:Ss(i),reveals:n})]})]})),o>0&&[t,r("span",{class:"word",children:["and ",y(o)," more"]})]]})}var Vs=36;function To(e){return`${e.key?`"${e.name}": `:""}${e.children?"":U(\
e)}, `.length}function Ms(e){let t=e.children??[];return t.reduce((o,s)=>o+To(s),To(e))<=Vs&&t.every(o=>!o.children)}function wo({node:e,marks:t}){let n=t.differing.get(e)?.word,o=e.children?[]:t.lack\
ing.get(e)??[];return r(_,{children:[n&&r("span",{class:"word",children:r(pe,{text:n})}),r(De,{lacks:o,separator:" "})]})}function Os({node:e,marks:t,newLine:n=`\n`}){let o=e.children??[],s=t.lacking.g\
et(e)??[],i=o.some(c=>t.differing.get(c)?.word||t.lacking.has(c)),a=Ms(e)&&s.length===0&&!i,u=`${n}  `;return r(_,{children:[e.token,o.map((c,d)=>r(_,{children:[a?d>0&&" ":u,c.key&&[r(O,{text:JSON.str\
ingify(c.name),reveals:t.reveals&&t.differing.has(c)}),": "],r(So,{node:c,marks:t,newLine:u}),d<o.length-1&&",",r(wo,{node:c,marks:t})]})),r(De,{lacks:s,separator:u,reveals:t.reveals}),!a&&n,e.token==\
="["?"]":"}"]})}function Es({node:e,mark:t,reveals:n}){let o=ve(e);if(o===void 0)return r(_,{children:e.token});let s=t?.spans?r(Zt,{text:o,spans:t.spans}):r(H,{text:o,reveals:t&&n});return r(Ee,{text\
:o,children:[\'"\',s,\'"\']})}function So(e){let{node:t,marks:n}=e,o=n.differing.get(t),s=t.children?r(Os,{...e}):r(Es,{node:t,mark:o,reveals:n.reveals});return o&&!o.spans?r("mark",{class:t.children&&"co\
ntainer",children:s}):s}function bt(e){return r(_,{children:[r(So,{...e}),r(wo,{...e})]})}function ae(e){j(()=>{let t=e.current;if(!t)return;let n=new ResizeObserver(()=>Vo(t));return Vo(t),n.observe(\
t),()=>n.disconnect()})}function Vo(e){e.scrollHeight>e.clientHeight?e.tabIndex=0:e.removeAttribute("tabindex")}var Fs=100;function Xt({node:e}){let t=S(e);if(t!==void 0)return r("div",{class:"prose",\
children:r(H,{text:t})});let n=U(e);return r("div",{class:"data",children:n.length<=Fs?r(pe,{text:n}):r(bt,{node:e,marks:ie()})})}function Ls({part:{label:e,name:t,body:n}}){return r("div",{class:e?"p\
art labelled":"part",children:[e&&r("span",{class:"aside",children:[e," ",t!==void 0&&r(N,{text:t})]}),n&&r(Xt,{node:n})]})}function xt({turns:e}){let t=I(null);return ae(t),j(()=>{let n=t.current?.la\
stElementChild;t.current&&n&&(t.current.scrollTop=n.offsetTop)},[e]),r("ol",{ref:t,class:"chat",children:e.map(({role:n,parts:o})=>r("li",{class:n==="user"?"asks":void 0,children:[r("b",{class:"role",\
children:r(O,{text:n})}),r("div",{children:o.map(s=>r(Ls,{part:s}))})]}))})}var Mo=["messages","contents","input","conversation","history","prompt"],Oo=["system","systemInstruction","system_instructio\
n","instructions"],Js=new Map([["human","user"],["ai","assistant"],["system","system"],["tool","tool"],["reasoning","assistant"],["function_call","assistant"],["function_call_output","tool"]]),Is=/^(?\
:(?:server_|mcp_)?tool_use|function_call|tool[-_]call|function)$/,$s=/(?:tool[-_]result|function_call_output)$/,As=/image|audio|video|file|document|inline_?data/i;function K(e,...t){return t.map(n=>P(\
e,n)).find(n=>n&&n.token!=="null")}function yt(e){let t=me(S(e)??"");return t?.children?t:e}function Eo(e){let t=P(e,"function"),n=t?.children?t:e;return{label:"calls",name:S(K(n,"name","toolName","fu\
nction")),body:yt(K(n,"arguments","args","input"))}}function Fo(e){let t=K(e,"content","output","response","result"),[n,o]=t?.token==="["?t.children??[]:[],s=(o?void 0:P(n,"text"))??t;return{label:P(e\
,"is_error")?.token==="true"?"error":"result",name:S(K(e,"name","toolName")),body:yt(s)}}function Qt(e){let t=S(P(e,"type"))??"",n=Is.test(t)?e:K(e,"functionCall","function_call","toolUse");if(n)retur\
n Eo(n);let o=$s.test(t)?e:K(e,"functionResponse","function_response","toolResult");if(o)return Fo(o);let s=K(e,"text","thinking","refusal"),i=/thinking|reasoning/.test(t)||P(e,"thought")?.token==="tr\
ue";if(s)return i?{label:"thinks",body:s}:{body:s};let a=As.exec(t||(e.children?.[0]?.name??""))?.[0];return a?{label:`attaches ${/inline/i.test(a)?"data":a}`}:{body:e}}function Lo(e){if(!e)return[];l\
et t=P(e,"parts")??e;return t.token==="["?(t.children??[]).map(Qt):[Qt(t)]}function Ds(e){let t=S(P(e,"type"))??"",n=P(e,"parts")?.token==="["?"user":void 0,o=S(P(e,"role"))??Js.get(t)??n;if(o===void \
0)return;if(t.startsWith("function_call"))return{role:o,parts:[Qt(e)]};let s=K(e,"content","parts","summary"),i=(o==="tool"||o==="function")&&s?.token!=="[",a=[...K(e,"tool_calls")?.children??[],K(e,"\
function_call")??[]].flat(),u=[...i?[Fo(e)]:Lo(s),...a.map(Eo)];return u.length>0||P(e,"content")||t==="reasoning"?{role:o,parts:u}:void 0}function kt(e){let o=[e,...Mo.map(i=>yt(P(e,i)))].find(i=>i?.\
token==="[")?.children?.map(Ds)??[];if(o.length===0||!o.every(i=>i!==void 0))return;let s=K(e,...Oo);return s?[{role:"system",parts:Lo(s)},...o]:o}function Jo(e){if(e.token!=="{")return;let t=Mo.find(\
s=>yt(P(e,s))?.token==="["),n=K(e,...Oo),o=e.children?.filter(s=>s.name!==t&&s!==n);return o?.length?{...e,children:o}:void 0}function Y(e){let{summary:t,children:n,startsOpen:o=!1,onOpen:s}=e,i=I(nul\
l),[a,u]=se(0);function c(d){d.currentTarget.open&&u(l=>l+1)}return j(()=>{a>0&&i.current&&s?.(i.current)},[a,s]),r("details",{ref:i,class:e.class,open:o,onToggle:c,children:[r("summary",{children:t})\
,(o||a>0)&&n]})}function en(e,t){return e.length<=t+1?{shown:e,folded:[]}:{shown:e.slice(0,t),folded:e.slice(t)}}function Re({items:e,mostShown:t,noun:n}){let{shown:o,folded:s}=en(e,t);return r(_,{chi\
ldren:[o,s.length>0&&r(Y,{summary:`${y(s.length)} more ${n}`,children:s})]})}function X(e,t){return`${y(e)} ${t}${e===1?"":"s"}`}function tn(e){return`${e>0?"+":""}${y(e)}`}function Io({text:e}){retur\
n r(Ee,{text:e,children:r(H,{text:e})})}function Rs({marked:e}){return e.kind==="text"?r(_t,{value:e.value,spans:e.spans}):r(_,{children:[r(Io,{text:e.before}),r(bt,{node:e.tree,marks:e.marks}),r(Io,{\
text:e.after})]})}function je({value:e}){return e.cutFrom===void 0?null:r("p",{class:"aside",children:["Cut short: ",y(e.text.length)," of ",y(e.cutFrom)," characters are shown."]})}function js(e){let\
 n=(e.querySelector("mark:not(.found)")??e.querySelector("mark"))?.offsetTop??0;e.scrollTop=n>e.clientHeight*.8?n-e.clientHeight/2:0}function Se({marked:e}){let{value:t}=e,n=I(null);j(()=>{n.current&&\
js(n.current)},[e]),ae(n);let o=e.kind==="text"&&!t.isJson;return r(_,{children:[r("pre",{ref:n,class:o?"prose":void 0,children:r(Rs,{marked:e})}),e.kind==="text"&&e.lacks.length>0&&r("p",{class:"lack\
s",children:r(De,{lacks:e.lacks,separator:" "})}),t.text===""&&r("p",{class:"aside",children:"The text is empty."}),r(je,{value:t})]})}function Bs({stream:e}){let{chunks:t,count:n,isCut:o}=e,s=I(null)\
;return ae(s),r(Y,{summary:`Raw chunks (${y(n)})`,startsOpen:!0,children:[r("ol",{ref:s,class:"chunks",children:t.map(i=>r("li",{children:r(O,{text:i})}))}),o&&r("p",{class:"aside",children:["Cut shor\
t: the chunks end in number ",y(t.length),"."]})]})}function Hs({ended:e,isStream:t}){return e!==void 0?r("p",{class:"aside",children:r(N,{text:`ended: ${e}`})}):t?r("p",{class:"aside",children:[r("co\
de",{children:"ended"})," is not recorded."]}):null}function Ct({title:e,value:t}){let n=L(()=>t.isJson?be(t):Ne(t),[t]);return r(Y,{summary:e,children:r(Se,{marked:n})})}function Ws({value:e}){let t=\
L(()=>kt(G(e)?.tree),[e]);return t?r(Y,{summary:`Conversation (${X(t.length,"turn")})`,startsOpen:!0,children:[r(xt,{turns:t}),r(je,{value:e})]}):null}function $o({marked:e,source:t,ended:n}){if(!e)re\
turn r("p",{class:"aside",children:"The run holds no output for this case."});let{value:o}=e,s=e.kind==="json"&&!o.isJson;return r(_,{children:[r(Se,{marked:e}),o.stream&&r(Bs,{stream:o.stream}),r(Hs,\
{ended:n,isStream:o.stream!==void 0}),r(Ws,{value:t??o}),s&&r(Ct,{title:"Raw text",value:o}),t&&r(Ct,{title:"Raw response",value:t})]})}function nn({value:e}){let t=L(()=>G(e)?.tree,[e]),n=L(()=>kt(t)\
,[t]),o=I(null);ae(o);let s=t&&n?Jo(t):t;return r(_,{children:[n&&r(xt,{turns:n}),(s||!t)&&r("div",{ref:o,class:s?"input":"input prose",children:s?r(Xt,{node:s}):r(_t,{value:e,spans:[]})}),r(je,{value\
:e}),n&&r(Ct,{title:"Raw input",value:e})]})}function Ao({title:e,side:t,check:n,chosen:o,choose:s}){let{trials:i,leftOut:a}=t,u=i.filter(({results:c})=>c[n]?.status==="pass").length;return r("fieldse\
t",{class:"trials","aria-label":`${e}: trials`,children:[i.map((c,d)=>{let{number:l=1,results:p}=c,m=p[n]?.status,f=[`Trial ${l}: ${m??"not checked"}`,...gt(c)].join(", ");return r("button",{type:"but\
ton",class:m??"neutral","aria-label":f,title:f,"aria-pressed":d===o,onClick:()=>s(d),children:[m&&zt[m],l]})}),r("span",{class:"aside",children:a?`${y(a)} more are not on this page`:`${u} of ${i.lengt\
h} pass`})]})}var Us=new Map([["contains","as a part of the text"],["word","as whole words"],["starts-with","at the start"],["ends-with","at the end"],["regex","a pattern"],["f1","by shared words"]]);\
function Gs({marked:e,terms:t}){return e.expected?r("section",{class:"pane expected",children:[r("div",{children:r("h4",{children:[t?.isNegated?"Must not match":"Expected"," ",r("span",{class:"aside",\
children:[Us.get(t?.match??"")," ",t?.at&&["at ",r(N,{text:t.at})]]})]})}),r("div",{children:[r(Se,{marked:e.expected}),e.expectedBefore&&r(_,{children:[r("h4",{children:"Expected before"}),r(Se,{mark\
ed:e.expectedBefore})]})]})]}):null}function Do(e){let{name:t,title:n,marked:o,values:s,choice:i,choose:a,children:u}=e,c=s[t],d=c?.trials[i[t]];if(!c||!d)return null;let l=we(s,i,t),p=[s.head,s.base]\
.some(b=>b?.trials[0]?.number),f=[...l?.score===void 0?[]:[`score ${Te(l.score)}`],...gt(d)],g=l?.fault===void 0?void 0:s.faults?.[l.fault];return r("section",{class:`pane ${t}`,children:[r("div",{chi\
ldren:[r("h4",{children:[r(O,{text:n}),d.number&&`, trial ${d.number}`," ",l&&r(ht,{status:l.status})]}),p&&r(Ao,{title:n,side:c,check:i.check,chosen:i[t],choose:b=>a({...i,[t]:b})}),f.length>0&&r("p"\
,{class:"aside usage",children:f.join(" \\xB7 ")})]}),r("div",{children:[l?r($o,{marked:o,source:xe(s,l.source),ended:d.ended}):r("p",{class:"aside",children:"It does not have this check."}),g?.isCut&&\
r("p",{class:"aside",children:"Only the first differences are marked."}),u]})]})}function Ro({pageCase:e,...t}){let{values:n,choice:o}=t,{statusBefore:s,change:i,expectedChanged:a}=e,u=n.checks[o.chec\
k],c=s!==null||u?.before!==void 0,d=L(()=>{let l=we(n,o,"head"),p=c?we(n,o,"base"):void 0;return yo(n,{head:l,base:p},u?.terms,a)},[n,o,u,c,a]);return r("div",{children:[r("div",{class:"panes",childre\
n:[r(Gs,{marked:d,terms:u?.terms}),c&&r(Do,{...t,name:"base",title:"Baseline",marked:d.baseOutput}),r(Do,{...t,name:"head",title:i===null?"Output":"New",marked:d.headOutput})]}),d.isChangeMarked&&r("p\
",{class:"aside",children:"The marks show what changed since the baseline."})]})}var qs=3;function on(e){return e===void 0?"nothing":r(N,{text:e})}function jo({difference:e,k:t}){let{expected:n,actual\
:o,member:s,aside:i}=e;return s?r(_,{children:[s==="missing"&&t?`not in the top ${t}:`:s," ",on(n??o)]}):r(_,{children:["expected ",on(n),", got ",on(o),i&&r(w,{text:` (${i})`})]})}function Ks({summar\
y:e,k:t}){let{differences:n,differenceCount:o}=e;if(n.length===0)return null;let s=o-n.length;return r("ul",{class:"differences",children:[n.map(i=>r("li",{children:[i.path&&!i.member&&r(N,{text:i.pat\
h})," ",r(jo,{difference:i,k:t})]})),s>0&&r("li",{children:["and ",y(s)," more"]})]})}function Bo({failure:e}){let{differences:t,differenceCount:n}=e,[o]=t;if(!o)return null;let s=o.member?t.slice(0,q\
s):[o];return r("span",{class:"gist",children:[s.map((i,a)=>r(_,{children:[a>0&&", ",r(jo,{difference:i})]})),n>s.length&&", \\u2026"]})}function rn({summary:e,k:t}){return r(_,{children:[r(Ks,{summary\
:e,k:t}),e.detail&&r("p",{children:r(N,{text:e.detail})})]})}function oe({name:e,children:t}){return r(_,{children:[r("dt",{children:e}),r("dd",{children:t})]})}function zs({values:e}){let t=xe(e,e.in\
put),n=xe(e,e.inputBefore);return t?r("dl",{children:[r(oe,{name:"Input",children:r(nn,{value:t})}),n&&r(oe,{name:"Input before",children:r(nn,{value:n})})]}):null}function Ys({pageCase:{place:e,tags:\
t}}){return r(_,{children:[r(oe,{name:"Where",children:r(N,{text:e})}),t.length>0&&r(oe,{name:"Tags",children:t.map(n=>[r(N,{text:n})," "])})]})}function Ho({pageCase:e,hint:t}){let{remarks:n,reproduc\
e:o}=e,s=e.values?.reruns;return r("dl",{children:[t&&r(oe,{name:"Next",children:r(w,{text:t})}),n.length>0&&r(oe,{name:"Status",children:n.map(i=>[r(w,{text:i})," "])}),s&&r(oe,{name:"Reruns",childre\
n:[r("code",{children:"confirm"})," ran it ",y(s.total)," more"," ",s.total===1?"time":"times",", and ",y(s.pass)," passed."]}),r(Ys,{pageCase:e}),r(oe,{name:"Reproduce",children:r(st,{line:o})})]})}f\
unction Zs({pageCase:e,values:t}){let n=L(()=>Yt(t,t.lead??0),[t]),[o,s]=se(n),i=we(t,o,"head"),a=i?.fault===void 0?void 0:t.faults?.[i.fault]?.summary,u=o.check===n.check&&o.head===n.head,c=u?e.brief\
:a,d=r("div",{class:"fault","aria-live":"polite",children:[!u&&a&&r("p",{children:["It ",r(w,{text:a.message}),"."]}),c&&r(rn,{summary:c,k:t.checks[o.check]?.terms?.k})]}),l=t.head?.trials[0]?.number!\
==void 0;return r(_,{children:[r(Co,{values:t,chosen:o.check,choose:p=>s(Yt(t,p))}),!l&&d,r(zs,{values:t}),r(Ro,{pageCase:e,values:t,choice:o,choose:s}),l&&d,r(Ho,{pageCase:e,hint:c?.hint})]})}functio\
n Wo({pageCase:e}){let{brief:t,values:n}=e;return n?r("div",{class:"evidence",children:r(Zs,{pageCase:e,values:n})}):r("div",{class:"evidence",children:[r(rn,{summary:t}),t.input!==void 0&&r("dl",{chi\
ldren:r(oe,{name:"Input",children:r(N,{text:t.input})})}),r("p",{class:"aside",children:"The page has no room for its values. The command below shows them."}),r(Ho,{pageCase:e,hint:t.hint})]})}var Uo=\
300;function Xs({pageCase:e}){let{suites:t}=M(),{id:n}=e,o=n.length>Uo?`${n.slice(0,Uo)}\\u2026`:n,s=/^[\\d.-]+$/.test(n);return r("span",{children:[t.length>1&&r("span",{class:"suite-name",children:[r(\
O,{text:t[e.suite]?.name??""})," \\u203A "]}),s&&"Case ",r("b",{class:"id",children:r(O,{text:o})})," ",r(w,{text:e.brief.message})]})}function Qs({fall:e}){if(e===0)return null;let t=Number(Math.abs(e\
).toPrecision(4));return r("span",{class:e>0?"fall worse":"fall better",children:["scores ",t," ",e>0?"worse":"better"]})}function ei({row:e,url:t}){let n=M();return r("p",{class:"case-links",children\
:[r("a",{href:ot({choices:{},linked:rt(e,n)}),children:"Link to this case"}),t&&r("a",{href:t,target:"_blank",rel:"noreferrer",children:"View on GitHub"})]})}function Go({row:e,isOpen:t,showsFall:n,on\
Toggle:o}){let{cases:s,caseView:i}=M(),{Line:a,Details:u}=i??{Line:Xs,Details:Wo},c=L(()=>s.at(e),[s,e]),d=L(()=>r(u,{pageCase:c}),[c]),l=c.level??"good";function p(m){m.preventDefault(),o(e)}return r\
("details",{class:`case ${l}`,open:t,children:[r("summary",{onClick:p,children:[r("span",{class:`badge ${l}`,children:[c.label,c.blocking&&" \\xB7 blocks"]})," ",r(a,{pageCase:c})," ",n&&r(Qs,{...c}),"\
 ",r(Bo,{failure:c.brief})]}),t&&d,t&&r(ei,{...c})]})}function qo({name:{id:e,suite:t}}){let{suites:n,cases:o}=M(),s=n.reduce((i,{counts:a})=>i+a.total+a.removed,0);return r("p",{class:"unknown warnin\
g",role:"alert",tabIndex:-1,children:["This page has no case ",r(N,{text:e}),t!==void 0&&[" in the suite ",r(N,{text:t})],"."," ",o.ids.length<s?"It may be among those that were left out.":"The link m\
ay be to the report of another run."]})}var vt=25;function Ko({rows:e}){let t=M(),{view:n,cause:o,openRows:s,go:i}=W(),a=I(null),u=L(()=>n.linked&&Rn(n.linked,t),[n.linked,t]),c=u===void 0?-1:e.indexO\
f(u),d=Math.ceil(e.length/vt),l=c>=0?Math.floor(c/vt)+1:n.page??1,p=Math.max(1,Math.min(l,d)),m=(p-1)*vt,f=e.slice(m,m+vt),g=n.linked?[u]:[e[0]],b=s??g.filter(C=>C!==void 0),h=I(void 0);o!=="card"&&(h\
.current=c<0?u:void 0),j(()=>{o==="pager"&&jt(a.current?.querySelector(".case"),"start"),o==="address"&&n.linked&&jt(a.current?.querySelector(".case[open], .unknown"),"nearest")},[n,o]);function x(C){\
let v=!b.includes(C),B=b.filter(q=>q!==C),te=C===u?void 0:n.linked,ne=v?rt(C,t):te;i({...n,page:p,linked:ne},"card",v?[...B,C]:B)}let k=C=>r(Go,{row:C,isOpen:b.includes(C),showsFall:n.sort==="fall",on\
Toggle:x});return r("div",{ref:a,children:[n.linked&&u===void 0&&r(qo,{name:n.linked}),h.current!==void 0&&r("div",{class:"extra",children:[r("p",{class:"aside",children:"The address names this case, \
which the filters would hide."}),k(h.current)]}),e.length===0&&r("p",{class:"empty",children:"No case matches."}),r("ol",{class:"cards","aria-label":"Cases",onKeyDown:no,children:f.map((C,v)=>r("li",{\
"aria-posinset":m+v+1,"aria-setsize":e.length,children:k(C)},C))}),r(to,{page:p,pageCount:d,onTurn:C=>i({...n,page:C,linked:void 0},"pager")})]})}function zo(){let{cases:e,leftOut:t}=M(),{view:n,cause\
:o,go:s}=W(),i=L(()=>Kn(e,n),[e,n.choices,n.sort]),a=I(null),u=I(null);j(()=>{if(o!=="chart"||!u.current)return;let{top:d,bottom:l}=u.current.getBoundingClientRect();u.current.scrollIntoView({block:"n\
earest"}),(d<0||l>innerHeight)&&u.current.focus({preventScroll:!0})},[n,o]);function c(){s({choices:{},sort:n.sort},"menu"),a.current?.focus()}return r("section",{"aria-labelledby":"cases-title",child\
ren:[r("h2",{id:"cases-title",children:"Cases"}),r(Qn,{searchBox:a,matches:i}),r("p",{ref:u,class:"count",tabIndex:-1,children:[r(eo,{count:i.rows.length})," ",r("button",{type:"button",class:"link",h\
idden:!Rt(n.choices),onClick:c,children:"Clear filters"})]}),t&&r("p",{class:"aside left-out",children:r(w,{text:t})}),r(Ko,{rows:i.rows})]})}function ti(e,t){return Object.keys({...e,...t}).every(o=>\
e[o]===t[o])}function Q(e){let{suites:t}=M(),{view:n,show:o}=W(),i={suite:t.length>1?t[e.suiteIndex??-1]?.name:void 0,...e.choices},a=ti(i,n.choices);return r("button",{type:"button",class:e.class,dis\
abled:e.disabled,"aria-label":e.label,"aria-pressed":a,onClick:()=>o(a?{}:i),children:e.children})}function ue({link:e,...t}){return r(Q,{...t,choices:{figure:e.name},disabled:e.count===0})}var Pt=e=>\
`${e*100}%`;function sn(e,t){return{left:Pt(e),right:Pt(1-t)}}function Yo({gauge:e}){let{ends:t,now:n,before:o,interval:s,allowed:i}=e,[a,u]=i;return r("div",{class:"gauge","aria-hidden":"true",childr\
en:[r("span",{children:t[0]}),r("div",{class:"track",children:[a>0&&r("span",{class:"barred below",style:sn(0,a)}),u<1&&r("span",{class:"barred above",style:sn(u,1)}),s&&r("span",{class:"range",style:\
sn(...s)}),o!==void 0&&r("span",{class:"dot was",style:{left:Pt(o)}}),r("span",{class:"dot",style:{left:Pt(n)}})]}),r("span",{children:t[1]})]})}var ni=[{shape:"dot was",meaning:"baseline",isIn:({befo\
re:e})=>e!==void 0},{shape:"dot",meaning:"now",isIn:()=>!0},{shape:"range",meaning:"95% interval",isIn:({interval:e})=>e!==void 0},{shape:"barred",meaning:"past limit",isIn:({allowed:[e,t]})=>t-e<1}];\
function Nt({figures:e}){let t=ni.filter(({isIn:n})=>e.some(({gauge:o})=>o&&n(o)));return r("span",{class:"gauge-key","aria-hidden":"true",children:t.map(({shape:n,meaning:o})=>r("span",{children:[r("\
span",{class:n}),o]}))})}var oi=44;function Zo(e){let{bars:t,ticks:n,unit:o,unchanged:s}=e.histogram,i=Math.max(...t.map(({count:a})=>a));return r("figure",{class:"histogram",children:[r("div",{class:\
"columns",children:t.map((a,u)=>{if(a.count===0)return r("span",{});let c=u<t.length/2?"worse":"better",d=`${Math.max(2,a.count/i*oi)}px`;return r(ue,{label:`${X(a.count,"case")} ${a.title}`,class:`co\
lumn ${c}`,link:a,suiteIndex:e.suiteIndex,children:[r("b",{children:y(a.count)}),r("span",{title:a.title,class:"fill",style:{height:d}})]})})}),r("div",{class:"ticks","aria-hidden":"true",children:n.m\
ap((a,u)=>r("span",{class:"tick",children:u%2===0&&a}))}),r("figcaption",{class:"ends aside",children:[r("span",{"aria-hidden":"true",children:"\\u2190 worse"}),r("span",{children:["Cases by change",o&\
&` in ${o}`,s>0&&r("span",{class:"unmoved",children:[X(s,"case")," did not move"]})]}),r("span",{"aria-hidden":"true",children:"better \\u2192"})]})]})}var ri={blocking:r("span",{class:"badge error",ch\
ildren:"Blocks"}),broken:r("span",{class:"badge warning",children:"Past its limit"}),waived:r("span",{class:"badge warning",children:"Waived"}),sound:null};function si({change:e,trend:t}){return e==="\
"?null:e==="none"?r("span",{class:"aside",children:"no change"}):r("span",{class:`moved ${t}`,children:[e,t!=="neutral"&&`, ${t}`]})}function ii({figure:e,suiteIndex:t}){let{name:n,state:o,before:s,no\
w:i,limit:a,gauge:u,notes:c,links:d,histogram:l}=e;return r("div",{class:`figure ${o}`,children:[r("div",{children:[r("p",{class:"name",children:[ri[o]," ",r(w,{text:n})]}),r("p",{class:"ends",childre\
n:[r("span",{class:"values",children:[s&&`${s} \\u2192 `,r("b",{children:i})]})," ",r(si,{...e})]}),u&&r(Yo,{gauge:u})]}),r("div",{children:[a&&r("p",{class:"aside",children:["Limit: ",a,"."]}),c.map(p\
=>r("p",{class:"aside",children:r(w,{text:p})})),d.map(p=>r(ue,{class:"link",link:p,suiteIndex:t,children:p.title}))]}),l&&r(Zo,{histogram:l,suiteIndex:t})]})}function Tt({figures:e,suiteIndex:t,mostS\
hown:n,noun:o}){let s=e.map(i=>r(ii,{figure:i,suiteIndex:t}));return r(Re,{items:s,mostShown:n,noun:`${o}s`})}function Xo({suite:e,suiteIndex:t}){let{suites:n}=M(),{blocking:o}=e.figures;if(o.length==\
=0)return null;let s=n.length>1||o.some(({histogram:i})=>i);return r("section",{class:"blocking-figures",children:[r("div",{class:"ends",children:[r("h2",{children:[o.length>1?"The figures that block"\
:"The figure that blocks"," ",n.length>1&&r(N,{text:e.name})]}),r(Nt,{figures:o})]}),r(Tt,{figures:o,suiteIndex:t,mostShown:s?1:2,noun:"blocking figure"})]})}function Be({share:e,tone:t}){let n=e>0?`m\
ax(2px, ${e*100}%)`:"0";return r("span",{class:"bar",children:r("span",{class:t,style:{width:n}})})}var ai=4,ui=2;function an({suite:e,suiteIndex:t}){let{suites:n}=M(),[o]=e.patterns;if(!o)return null\
;let s=e.patterns.map(({text:d,count:l},p)=>r(Q,{class:"row pattern",suiteIndex:t,choices:{pattern:String(p+1)},children:[r("b",{children:y(l)}),r(Be,{share:l/o.count,tone:"worse"}),r("span",{children\
:r(w,{text:d})})]})),a=n.filter(({patterns:d})=>d.length>0).length>1?ui:ai,{shown:u,folded:c}=en(s,a);return r("section",{class:"patterns",children:[r("h2",{children:[e.patternsTitle,n.length>1&&r(_,{\
children:[" in ",r(N,{text:e.name})]})," ",r("span",{class:"aside",children:"Select a row to see its cases."})]}),u,(c.length>0||e.patternsLeftOut)&&r(Y,{summary:"Smaller patterns",children:[c,e.patte\
rnsLeftOut&&r("p",{class:"aside",children:e.patternsLeftOut})]})]})}var ci=4,li=3;function un({cell:e}){let{trials:t,count:n,change:o}=e;return r(_,{children:[r("b",{children:y(t)}),n!==t&&r("small",{\
children:[" (",y(n),")"]}),o!==0&&r("small",{class:"since",children:[" ",tn(o)]})]})}function Qo({name:e,trials:t,count:n,change:o}){let s=n===t?"":`${X(t,"trial")} in `,i=o===0?"":`, ${tn(o)} since t\
he baseline`;return`${e}: ${s}${X(n,"case")}${i}`}function er({text:e}){return r("bdi",{title:e,children:r(O,{text:e})})}function wt({confusion:e,suiteIndex:t}){let{labels:n,rowCount:o,cells:s}=e;func\
tion i(a){let u=s.filter(l=>l.row===a),c=u.reduce((l,{trials:p})=>l+p,0),d=new Map(u.map(l=>[l.column,l]));return n.map((l,p)=>{let m=d.get(p),f=a===p?"diagonal":void 0;if(!m)return r("td",{class:f});\
let g=Math.ceil(Math.sqrt(m.trials/c)*ci),b=`${m.tone} shade-${g}`;return r("td",{class:f,title:Qo(m),children:r(ue,{class:`cell ${b}`,link:m,suiteIndex:t,children:[r(un,{cell:m}),r("span",{class:"spo\
ken",children:[", ",Qo(m)]})]})})})}return r("table",{class:n.length>li?"matrix many-labels":"matrix",children:[r("thead",{children:r("tr",{children:[r("td",{class:"corner",children:["Got \\u2192",r("b\
r",{}),"Expected \\u2193"]}),n.map(a=>r("th",{scope:"col",children:r(er,{text:a})}))]})}),r("tbody",{children:n.slice(0,o).map((a,u)=>r("tr",{children:[r("th",{scope:"row",children:r(er,{text:a})}),i(u\
)]}))})]})}function tr(e){let{title:t,caption:n,rowCount:o,labels:s}=e.confusion,i=I(null),[a,u]=se(!1);function c(){u(!0),i.current?.showModal()}function d({target:l}){l.closest("button")&&i.current?\
.close()}return r(_,{children:[r("button",{type:"button",class:"plain",onClick:c,children:["Show the whole matrix, ",o," by ",s.length]}),r("dialog",{ref:i,class:"whole","aria-label":"Confusion matrix\
",onClickCapture:d,children:[r("div",{class:"top",children:[r("div",{children:[r("h2",{children:r(w,{text:t})}),r("p",{class:"aside",children:[n," Select a cell to see its cases."]})]}),r("button",{ty\
pe:"button",class:"plain",children:"Close"})]}),r("div",{class:"scrolls",children:a&&r(wt,{...e})})]})]})}var di=5,fi=6;function pi({confusion:{cells:e,labels:t},suiteIndex:n}){let o=e.filter(({row:i,\
column:a,trials:u})=>i!==a&&u>0);if(o.length===0)return r("p",{class:"aside",children:"No label was taken for another."});let s=o.some(({change:i})=>i>0);return o.sort((i,a)=>s&&a.change-i.change||a.t\
rials-i.trials),r(_,{children:[r("p",{class:"aside",children:[s?"The mix-ups that grew most":"The commonest mix-ups",", as expected \\u2192 got:"]}),o.slice(0,fi).map(i=>r(ue,{class:"row mix-up",link:i\
,suiteIndex:n,children:[r("span",{children:[r(N,{text:t[i.row]??""})," \\u2192 ",r(N,{text:t[i.column]??""})]})," ",r("span",{children:r(un,{cell:i})})]}))]})}function nr(e){let{title:t,labels:n,captio\
n:o}=e.confusion,s=n.length<=di;return r("div",{class:"confusion",children:[r("h3",{children:r(w,{text:t})}),s?r("div",{class:"scrolls",children:r(wt,{...e})}):r(pi,{...e}),r("p",{class:"aside",childr\
en:o}),!s&&r(tr,{...e})]})}var mi="For each output, in the unit that was recorded. 95% of outputs are at or below p95.";function or({usage:{rows:e,notes:t}}){let n=e.some(({before:o})=>o!=="");return \
r("div",{class:"usage-figures",children:[r("h3",{children:"Usage"}),r("table",{children:[r("thead",{children:r("tr",{children:[r("th",{children:"Figure"}),n&&r("th",{children:"Baseline"}),r("th",{chil\
dren:"Now"}),n&&r("th",{children:"Change"})]})}),r("tbody",{children:e.map(({name:o,before:s,now:i,change:a,trend:u})=>r("tr",{children:[r("th",{scope:"row",children:o}),n&&r("td",{children:s||"unknow\
n"}),r("td",{children:r("b",{children:i})}),n&&r("td",{class:`moved ${u}`,children:a})]}))})]}),r("p",{class:"aside",children:r(w,{text:[mi,...t].join(" ")})})]})}var hi=5;function gi(){return r(Y,{su\
mmary:"How to read an interval",children:[r("p",{class:"aside",children:"Other cases of the same kind would give a somewhat different figure. A 95% interval is the range that the true figure plausibly\
 lies in. The fewer the cases, the wider it is."}),r("p",{class:"aside",children:"A Wilson interval is of a share as it is now. A paired interval compares each case with itself at the baseline: if it \
includes no change at all, chance could explain the change. A limit holds whatever the interval says."})]})}function rr(e){let{noun:t,figures:n}=e;return n.length===0?null:r("div",{class:`${t}s`,child\
ren:[r("h3",{children:t==="metric"?"Metrics":"Scores"}),r(Nt,{figures:n}),r(Tt,{...e,mostShown:hi})]})}function sr({suite:e,suiteIndex:t}){let{blocking:n,metrics:o,scores:s,leftOut:i,confusions:a,usag\
e:u}=e.figures,c=[...n,...o,...s].some(({gauge:d})=>d?.interval);return r(_,{children:[r(rr,{noun:"metric",figures:o,suiteIndex:t}),r(rr,{noun:"score",figures:s,suiteIndex:t}),i>0&&r("p",{class:"aside\
",children:["Left out: ",X(i,"more figure"),", listed in ",r("code",{children:"report.json"}),"."]}),c&&r(gi,{}),a.map(d=>r(nr,{confusion:d,suiteIndex:t})),u.rows.length>0&&r(or,{usage:u})]})}var ir=[\
{change:"regressed",title:"passed \\u2192 failed",tone:"worse"},{change:"fixed",title:"failed \\u2192 passed",tone:"better"},{change:"added",title:"added",tone:"neutral"},{change:"removed",title:"remove\
d",tone:"neutral"}],_i={change:"regressed",blocking:"waived"};function ar({suite:e,suiteIndex:t}){let{counts:n,waivedRegressions:o,uncompared:s}=e,i=Math.max(1,...ir.map(({change:c})=>n[c])),a=ir.filt\
er(({change:c,tone:d})=>n[c]>0||d!=="neutral"),u=n.total-n.regressed-n.fixed-n.added-s;return r("div",{children:[r("h3",{children:"Since the baseline"}),a.map(({change:c,title:d,tone:l})=>r(_,{childre\
n:[r(Q,{class:"row move",suiteIndex:t,choices:{change:c},disabled:n[c]===0,children:[r("span",{children:d}),r(Be,{share:n[c]/i,tone:l}),r("b",{children:y(n[c])})]}),c==="regressed"&&o>0&&r(Q,{class:"r\
ow move",suiteIndex:t,choices:_i,children:[r("span",{class:"aside",children:"of those, waived"}),r(Be,{share:o/i,tone:"warning"}),r("b",{children:y(o)})]})]})),r("p",{class:"aside",children:[y(u)," un\
changed",s>0&&`, ${y(s)} with no result to compare with`]})]})}function ur({rates:e}){let t=e.flatMap(({interval:i})=>i),n=Math.floor(Math.min(...t)*10)/10,o=Math.ceil(Math.max(...t)*10)/10,s=i=>(i-n)\
/(o-n)*100;return r("div",{children:[r("h3",{children:"Pass rate, with its 95% interval"}),e.map(({label:i,rate:a,interval:[u,c],figures:d})=>r("div",{class:"rate",children:[r("div",{class:"ends",chil\
dren:[r("span",{children:r(w,{text:i})}),r("b",{children:d})]}),r("div",{class:"track",children:[r("span",{class:"range",style:{inset:`0 ${100-s(c)}% 0 ${s(u)}%`}}),r("span",{class:"dot",style:{left:`\
${s(a)}%`}})]})]})),r("div",{class:"ends aside","aria-hidden":"true",children:[r("span",{children:[Math.round(n*100),"%"]}),r("span",{children:[Math.round(o*100),"%"]})]})]})}var cn=10;function cr({su\
ite:e,suiteIndex:t,tags:n}){function o(s,i,a){if(a===0)return r("td",{children:"0"});let u=`${y(a)} ${i} in ${s}`;return r("td",{children:r(Q,{class:"link",suiteIndex:t,choices:{tag:s,change:i},label:\
u,children:y(a)})})}return r("table",{class:"tags",children:[r("thead",{children:r("tr",{children:[r("th",{children:"Tag"}),r("th",{children:"Pass"}),e.hasBaseline&&r("th",{children:"Regressed"}),e.ha\
sBaseline&&r("th",{children:"Fixed"})]})}),r("tbody",{children:n.map(({name:s,total:i,pass:a,percent:u,regressed:c,fixed:d})=>r("tr",{children:[r("th",{scope:"row",children:r(Q,{class:"link",suiteInde\
x:t,choices:{tag:s},children:r(O,{text:s})})}),r("td",{children:[u,r("div",{class:"aside",children:`${y(a)} of ${y(i)}`})]}),e.hasBaseline&&o(s,"regressed",c),e.hasBaseline&&o(s,"fixed",d)]}))})]})}fu\
nction lr(e){let{tags:t,tagsLeftOut:n}=e.suite;return r(_,{children:[r("h3",{children:"Results by tag"}),r(cr,{...e,tags:t.slice(0,cn)}),t.length>cn&&r(Y,{summary:"More tags",children:[r(cr,{...e,tags\
:t.slice(cn)}),n>0&&r("p",{class:"aside",children:["Left out: ",y(n)," more, listed in ",r("code",{children:"report.json"}),"."]})]})]})}function dr(e){let{suite:t,suiteIndex:n,children:o}=e;return r(\
"section",{class:"figures",children:[r("h2",{children:[r(N,{text:t.name})," ",r("span",{class:"aside",children:r(O,{text:t.grader})})]}),t.rates.length>0&&r(ur,{rates:t.rates}),t.hasBaseline&&r(ar,{su\
ite:t,suiteIndex:n}),t.statistics.map(s=>r("p",{children:r(w,{text:s})})),r(sr,{suite:t,suiteIndex:n}),t.tags.length>0&&r(lr,{suite:t,suiteIndex:n}),o]})}var fr=3;function pr({isBlocked:e}){return e?r\
("span",{class:"sign fail",children:"\\u2715 "}):r("span",{class:"sign pass",children:"\\u2713 "})}function bi({suite:e}){let{suites:t}=M(),[n,o]=e.tally,s=e.notes.map(({message:i,blocking:a})=>r("p",{c\
lass:"note",children:[r("span",{class:a?"badge error":"badge warning",children:a?"Blocks":"Note"})," ",r(w,{text:i})]}));return r("div",{class:"suite",children:[r("p",{children:[t.length>1&&r(_,{child\
ren:[r(pr,{isBlocked:e.isBlocked}),r(N,{text:e.name})," "]}),r("b",{children:n}),r(w,{text:o})]}),r(Re,{items:s,mostShown:fr,noun:"notes"})]})}function mr(){let{isBlocked:e,headline:t,suites:n}=M(),o=\
n.filter(s=>s.isBlocked).length;return r("header",{class:e?"blocked":"passed",children:[r("h1",{children:[r(pr,{isBlocked:e}),r(w,{text:t})]}),r(Re,{items:n.map(s=>r(bi,{suite:s})),mostShown:Math.max(\
o,fr),noun:"suites that pass"})]})}function xi(){let e=document.getElementById("figures");e?.focus({preventScroll:!0}),e?.scrollIntoView()}function hr({page:e}){let t=n=>e.isBlocked&&!n.isBlocked;retu\
rn r(At.Provider,{value:e,children:r(Bn,{children:[r(mr,{}),r("main",{children:[r("button",{type:"button",class:"jump link",onClick:xi,children:"Skip to the charts"}),e.suites.map((n,o)=>r(Xo,{suite:n\
,suiteIndex:o})),e.suites.map((n,o)=>!t(n)&&r(an,{suite:n,suiteIndex:o})),r(zo,{})]}),r("aside",{id:"figures","aria-label":"Charts",tabIndex:-1,children:e.suites.map((n,o)=>r(dr,{suite:n,suiteIndex:o,\
children:t(n)&&r(an,{suite:n,suiteIndex:o})}))}),r("footer",{children:["Repeat this run: ",r(st,{line:e.command})]})]})})}var ee=class{constructor(t,n){this.values=new Float64Array(n);let o=0;for(let \
s=0;s<t.length;s+=2){let i=o+t[s+1];this.values.fill(t[s],o,i),o=i}}at(t){return this.values[t]}},ye=class{constructor({lists:t,rows:n},o){this.lists=t,this.numbers=new ee(n,o)}at(t){return this.lists\
[this.numbers.at(t)]}};var St=class{constructor(t,n){this.data=t;this.stories=n;let{rows:o,facets:s}=t,i=o.ids.length;this.ids=o.ids,this.facets=s.map(a=>({...a,values:new ye(a.values,i)})),this.suite\
s=new ee(o.suites,i),this.falls=new ee(o.falls,i),this.outlines=new ye(o.outlines,i),this.files=new ye(o.files,i),this.lines=new ee(o.lines,i),this.urls=new ye(o.urls,i),this.linkedLines=new ee(o.link\
edLines,i),this.order=this.inListOrder(new ee(o.ranks,i),new ee(o.indexes,i))}inListOrder(t,n){return[...this.ids.keys()].sort((o,s)=>t.at(o)-t.at(s)||this.suites.at(o)-this.suites.at(s)||n.at(o)+o-(n\
.at(s)+s))}storyAt(t){let n=this.stories[t];return n===void 0?void 0:JSON.parse(n)}valuesAt(t,n){return this.facets.find(o=>o.key===n)?.values.at(t)??[]}plainSummary(t){let[,,n]=this.outlines.at(t),[o\
]=this.valuesAt(t,"pattern"),s=this.data.suites[this.suites.at(t)]?.patterns[Number(o)-1],i=n==="pass"?"passes":"does not pass";return n===null&&(i="is gone"),s&&(i+=`: ${s.text}`),{message:i,differen\
ces:[],differenceCount:0}}placeAt(t){let[n]=this.files.at(t),o=this.lines.at(t)+t,[s]=this.urls.at(t),i=o+this.linkedLines.at(t);return{place:o?`${n}:${o}`:n,url:s&&i?`${s}#L${i}`:s}}at(t){let n=this.\
ids[t],o=this.suites.at(t),[s,i,a,u,c]=this.outlines.at(t),d=this.storyAt(t),l=this.data.rows.quotedFlags[t]??`--case ${n}`;return{row:t,suite:o,id:n,label:s,level:i,status:a,statusBefore:u,change:thi\
s.valuesAt(t,"change")[0]??null,blocking:this.valuesAt(t,"blocking").includes("yes"),expectedChanged:d?.expectedChanged??!1,fall:this.falls.at(t),tags:d?.formerTags??this.valuesAt(t,"tag"),...this.pla\
ceAt(t),brief:d?.brief??this.plainSummary(t),remarks:[c,...d?.remarks??[]].filter(Boolean),reproduce:`${this.data.suiteCommands[o]} ${l}`.trimEnd(),values:d?.values}}};function gr(e){return document.g\
etElementById(e)?.textContent??""}function _r(){return JSON.parse(gr("data"))}function br(){return gr("stories").split(`\n`).filter(Boolean)}function xr(e){Cn(e,document.body),document.getElementById("\
fallback")?.remove()}var yr=_r();xr(r(hr,{page:{...yr,cases:new St(yr,br())}}));})();',Mn=':root{color-scheme:light dark;--page: #fff;--panel: #f5f6f8;--ink: #1b2028;--dim: #555e6b;--line: #d3d8df;--e\
dge: #7d8693;--accent: #0b5cc4;--bad: #b3202c;--bad-wash: #ffe3e2;--good: #136c34;--good-wash: #d9f5e0;--warn: #7a5000;--warn-wash: #fff0c2;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Libe\
ration Mono", monospace}@media(prefers-color-scheme:dark){:root{--page: #11151b;--panel: #1b212a;--ink: #e6eaf0;--dim: #a3adba;--line: #363f4b;--edge: #778291;--accent: #7db7ff;--bad: #ff9a96;--bad-wa\
sh: #4a1d21;--good: #77dd96;--good-wash: #143a22;--warn: #f0c562;--warn-wash: #40320e}}.error,.fail,.blocked,.worse,.pane{--tone: var(--bad);--wash: var(--bad-wash)}.warning,.pending{--tone: var(--war\
n);--wash: var(--warn-wash)}.good,.pass,.passed,.better,.pane.expected{--tone: var(--good);--wash: var(--good-wash)}.notice,.neutral{--tone: var(--dim);--wash: var(--panel)}.pane.base{--tone: var(--wa\
rn);--wash: var(--warn-wash)}*{box-sizing:border-box}body{display:grid;grid-template-columns:minmax(0,1fr);gap:16px 28px;align-items:start;max-width:1640px;margin:0 auto;padding:16px;background:var(--\
page);color:var(--ink);font:14px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}h1{margin:0 0 4px;font-size:22px;line-height:1.25}h2{margin:0 0 6px;font-size:15px}h3{margin:14px 0 6px;font-size:13px\
}p{margin:4px 0}code,pre,.id,.chunks{font:12.5px / 1.5 var(--mono);unicode-bidi:isolate}code{padding:1px 4px;border-radius:4px;background:color-mix(in srgb,var(--ink) 8%,transparent);white-space:pre-w\
rap}h1 code,h2 code{font-size:.9em}header{padding:12px 16px;border-left:6px solid var(--tone);border-radius:6px;background:var(--panel)}footer,.aside,.gist,.suite-name,dt{color:var(--dim)}.aside{font-\
size:12.5px;font-weight:400}.sign,.outcome{color:var(--tone)}.command{display:inline-block;max-width:100%;user-select:all}.command>span{display:inline-block}.patterns,.figures{margin-bottom:16px}.figu\
res{padding:12px 14px;border:1px solid var(--line);border-radius:6px}.figures .patterns{margin:14px 0 0}.jump{display:block;width:fit-content;margin-bottom:10px;color:var(--accent)}@media(min-width:11\
80px){body{grid-template-columns:minmax(0,1fr) 320px;padding:20px 24px}header,footer{grid-column:1 / -1}.jump:not(:focus){position:absolute;opacity:0;pointer-events:none}}:focus-visible{outline:2px so\
lid var(--accent);outline-offset:1px}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;text-align:left}summary,button:enabled{cursor:pointer}details:not(.case)>s\
ummary{width:fit-content;padding:3px 0;color:var(--dim);font-size:12.5px}input,select,.plain{height:32px;padding:0 8px;border:1px solid var(--edge);border-radius:6px;background:var(--page)}input::plac\
eholder{color:var(--dim)}a,.link{color:var(--accent);text-decoration:underline}.row{display:grid;gap:10px;align-items:center;width:100%;padding:3px 6px;border-radius:4px}.row:enabled:hover,.case>summa\
ry:hover{background:var(--panel)}.row b{text-align:right;white-space:nowrap}[aria-pressed=true]{background:var(--panel);box-shadow:0 0 0 2px var(--accent)}.filters{display:flex;flex-wrap:wrap;gap:6px \
8px}.filters label{display:grid;flex:1 1 96px;grid-template-columns:minmax(0,1fr)}.filters .search{flex:3 1 220px}.filters .sort{flex-basis:116px}.filters .chosen select{border-color:var(--accent);box\
-shadow:0 0 0 1px var(--accent)}.filters span{color:var(--dim);font-size:12px}.count{margin:8px 0 4px;scroll-margin-bottom:40vh}.count:focus,#figures:focus{outline:none}.pager{display:flex;gap:12px;al\
ign-items:center;justify-content:center}.pager input{width:8ch;text-align:center}.plain:disabled{border-color:var(--line);color:var(--dim)}ol.cards{padding:0;list-style:none}.case,.case>summary,.unkno\
wn{scroll-margin-block:48px}.case>summary:focus-visible{outline-offset:-2px}.fall{float:right;margin:2px 0 0 8px;color:var(--tone);font-size:12.5px;font-weight:600;white-space:nowrap}.case-links{displ\
ay:flex;flex-wrap:wrap;gap:0 16px;margin:0;padding:2px 12px;border-top:1px solid var(--line);font-size:12.5px}.case-links a{padding:4px 0}.unknown{margin:8px 0;padding:8px 12px;border-left:4px solid v\
ar(--tone);border-radius:6px;background:var(--wash)}.extra{padding-bottom:6px;border-bottom:1px solid var(--line)}.empty{padding:24px;color:var(--dim);text-align:center}@media(max-width:720px){.filter\
s .search{flex-basis:100%}}.pattern{grid-template-columns:minmax(4ch,auto) min(120px,14%) minmax(0,1fr)}.move{grid-template-columns:15ch minmax(0,1fr) minmax(5ch,auto);padding-inline:0;white-space:now\
rap}.bar{display:flex;height:10px}.bar>span{border-radius:2px;background:var(--tone);forced-color-adjust:none}.ends{display:flex;flex-wrap:wrap;justify-content:space-between;column-gap:8px;font-size:1\
2.5px}.rate{--tone: var(--dim)}.rate+.rate{--tone: var(--accent)}.track{position:relative;height:14px;margin:2px 0 6px;border-inline:1px solid var(--edge);background:var(--panel);forced-color-adjust:n\
one}.range,.dot{position:absolute}.range{border-inline:2px solid var(--tone);background:linear-gradient(var(--tone),var(--tone)) center / 100% 2px no-repeat}.dot{top:2px;width:10px;height:10px;margin-\
left:-5px;border-radius:50%;background:var(--tone)}:is(.tags,.usage-figures table){width:100%;border-collapse:collapse;font-size:12.5px}:is(.tags,.usage-figures table) :is(th,td){padding:3px 0 3px 8px\
;border-bottom:1px solid var(--line);font-weight:400;text-align:right;vertical-align:top}:is(.tags,.usage-figures table) :is(td,thead th){white-space:nowrap}:is(.tags,.usage-figures table) thead{color\
:var(--dim)}:is(.tags,.usage-figures table) th:first-child{padding-left:0;text-align:left}.figure{padding:6px 0;border-bottom:1px solid var(--line)}.figure p{margin:2px 0}.figure .link{min-height:24px\
;margin-right:14px;font-size:12.5px}.figure .ends{align-items:baseline}.values{font-size:14px}.moved{color:var(--tone)}.blocking-figures{margin-bottom:16px}.blocking-figures>.ends{margin-bottom:2px;al\
ign-items:baseline}.figure.blocking{display:flex;flex-wrap:wrap;gap:0 28px;align-items:center;margin-bottom:6px;padding:6px 12px;border:1px solid var(--line);border-left:4px solid var(--bad);border-ra\
dius:6px}.figure.blocking>*{flex:1 1 240px;min-width:0}.gauge,.gauge-key{--tone: var(--accent);color:var(--dim);font-size:11px}.gauge{display:grid;grid-template-columns:minmax(4ch,auto) minmax(0,1fr) \
minmax(5ch,auto);gap:8px;align-items:center;white-space:nowrap}.gauge>:last-child{text-align:right}.gauge .track{margin:2px 0}.gauge .range{inset-block:2px}.dot.was{top:0;width:14px;height:14px;margin\
-left:-7px;border:2px solid var(--dim);background:none}.barred{position:absolute;inset-block:0;background:repeating-linear-gradient(135deg,color-mix(in srgb,var(--bad) 45%,transparent) 0 1px,var(--bad\
-wash) 1px 5px)}.barred.below{border-right:2px solid var(--bad)}.barred.above{border-left:2px solid var(--bad)}.gauge-key{display:flex;flex-wrap:wrap;gap:0 8px}.gauge-key>span{display:flex;gap:3px;ali\
gn-items:center}.gauge-key>span>[class]{position:static;width:10px;height:10px;margin:0;forced-color-adjust:none}.gauge-key>span>.range{width:14px}.histogram{max-width:420px;margin:4px 0 0}.columns{di\
splay:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;margin:0 12px;border-bottom:1px solid var(--edge);background:linear-gradient(var(--edge),var(--edge)) center / 1px 100% no-repeat}.colu\
mn{display:flex;min-height:24px;flex-direction:column;justify-content:end;align-items:center;padding:0 2px;font-size:11px;white-space:nowrap}.column:hover{background:var(--panel)}.column .fill{width:1\
00%;border-radius:2px 2px 0 0;background:var(--tone);forced-color-adjust:none}.ticks{display:flex;justify-content:space-between;margin:0 12px;color:var(--dim);font-size:11px}.tick{display:flex;justify\
-content:center;width:0;white-space:nowrap}.histogram figcaption{flex-wrap:nowrap;font-size:11px;text-align:center;white-space:nowrap}.unmoved{display:block}.scrolls{overflow:auto}.matrix{border-spaci\
ng:0;font-size:12px}.confusion>.scrolls .matrix{width:100%;max-width:480px}.matrix :where(th,.corner){position:sticky;padding:2px 6px 2px 0;background:var(--page);font-weight:400;text-align:right}.mat\
rix thead :is(th,.corner){top:0;z-index:2;vertical-align:bottom}.matrix thead th{padding:4px 2px;text-align:center}.matrix :is(tbody th,.corner){left:0;z-index:1}.matrix thead .corner{z-index:3;color:\
var(--dim);font-size:11px;white-space:nowrap}.matrix bdi{display:inline-block;max-inline-size:68px;overflow:hidden;text-overflow:ellipsis;vertical-align:bottom;white-space:nowrap}.many-labels thead bd\
i{max-inline-size:110px;rotate:180deg;writing-mode:vertical-rl}.matrix tbody td{height:28px;min-width:28px;padding:0;border:solid var(--line);border-width:0 1px 1px 0}.matrix tbody :where(tr:first-chi\
ld) td{border-top-width:1px}.matrix tbody td:first-of-type{border-left-width:1px}.matrix tr:is(:hover,:focus-within) th[scope=row]{color:var(--accent);text-decoration:underline}.cell{position:relative\
;display:block;width:100%;height:100%;padding:2px 3px;background:color-mix(in srgb,var(--tone) var(--shade, 0%),var(--page));line-height:1.2;text-align:center;white-space:nowrap;scroll-margin:160px 0 \
0 200px}.diagonal .cell,.diagonal:empty{box-shadow:inset 0 0 0 1px var(--ink)}.cell:disabled b{font-weight:400}.cell .since{display:block;font-size:10.5px}.cell:is(:focus-visible,:enabled:hover,[aria-\
pressed=true]){outline:2px solid var(--accent);outline-offset:-2px;box-shadow:none}.shade-1{--shade: 8%}.shade-2{--shade: 17%}.shade-3{--shade: 27%}.shade-4{--shade: 38%}.mix-up{grid-template-columns:\
minmax(0,1fr) auto;padding-inline:0}.mix-up>:last-child{text-align:right;white-space:nowrap}.whole{max-width:calc(100vw - 20px);max-height:calc(100dvh - 20px);padding:12px 14px;border:1px solid var(--\
edge);border-radius:6px;background:var(--page);color:inherit}.whole[open]{display:flex;flex-direction:column;gap:6px}.whole::backdrop{background:#0000007f}.whole .top{display:flex;gap:16px;justify-con\
tent:space-between}.whole .top button{flex:none}.whole .matrix bdi{max-inline-size:min(180px,26vmin)}.cell .spoken{position:absolute;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(5\
0%)}.cards{margin:8px 0}.case{margin-bottom:6px;border:1px solid var(--line);border-left:4px solid var(--tone);border-radius:6px}.case>summary{padding:6px 10px}.gist{display:block;margin:3px 0 0 16px;\
font-size:12.5px}.case[open] .gist{display:none}.id{font-weight:700}.badge{padding:1px 7px;border-radius:9px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap}\
.evidence{padding:0 12px 4px}.differences{margin:0;padding:0;list-style:none;line-height:1.7}dl{display:grid;grid-template-columns:76px minmax(0,1fr);gap:3px 8px;margin:8px 0}dd{margin:0}.input{max-he\
ight:10em;overflow:auto;white-space:pre-wrap;unicode-bidi:isolate}.panes{display:grid;grid-auto-columns:minmax(0,1fr);grid-auto-flow:column;gap:10px;margin-top:8px}h4{margin:4px 0;font-size:12.5px}pre\
,.chunks{position:relative;max-height:28em;margin:0;padding:8px;overflow:auto;border-radius:6px;background:var(--panel);white-space:pre-wrap}mark{padding:0 2px;border-radius:2px;background:var(--wash)\
;color:var(--tone);font-weight:700;box-shadow:0 2px var(--tone)}.gap{border-left:3px solid var(--tone)}.lacking,.word{color:var(--tone);font:italic 600 12px system-ui,sans-serif}.word{margin-left:8px;\
white-space:nowrap}.unseen{margin:0 1px;padding:0 2px;border:1px dashed var(--edge);border-radius:3px;font-size:10px;white-space:nowrap}.chunks{display:flex;flex-wrap:wrap;gap:3px;list-style:none}.chu\
nks li{padding:0 2px;border:1px solid var(--edge);border-radius:3px;background:var(--page);white-space:break-spaces}.chunks li:empty:before{content:"empty";color:var(--dim);font-style:italic}@media(ma\
x-width:720px){body{padding:10px}h1{font-size:19px}input,select{font-size:16px}.panes{grid-auto-flow:row}dl{display:block}dd{margin-bottom:4px}}.prose{unicode-bidi:plaintext;text-align:start;white-spa\
ce:pre-wrap}.data{font:12.5px / 1.5 var(--mono);white-space:pre-wrap}.unseen,.word,.lacking{direction:ltr;unicode-bidi:isolate}.pane .word{white-space:normal}mark.found{--tone: var(--good);background:\
none;box-shadow:none;text-decoration:underline dotted 2px;text-underline-offset:3px}mark.container{box-shadow:none}.omission{display:block;margin:6px 0;border-block:1px dashed var(--edge);color:var(--\
dim);font:italic 12px/2 system-ui,sans-serif;text-align:center}.checks{width:min(100%,640px);margin:4px 0 8px;border-collapse:collapse;font-size:12.5px;font-variant-numeric:tabular-nums}.checks :is(th\
,td){padding:2px 8px;border-bottom:1px solid var(--line);font-weight:400;text-align:left;overflow-wrap:normal}.checks .score{margin-left:6px}.checks thead{color:var(--dim)}.checks tbody tr{position:re\
lative}.checks tbody tr:is(:hover,:has([aria-pressed=true])){background:var(--panel)}.checks th:has([aria-pressed=true]){box-shadow:inset 3px 0 var(--accent)}.checks button{min-height:24px;background:\
none;box-shadow:none;color:var(--accent);font-family:var(--mono);overflow-wrap:anywhere}.checks button[aria-pressed=true]{color:var(--ink);font-weight:700}.checks button:after{position:absolute;inset:\
0;content:""}.checks td>.outcome{white-space:nowrap}.trials{display:flex;flex-wrap:wrap;gap:5px;align-items:center;min-width:0;margin:0 0 6px;padding:0;border:0}.trials button{min-width:32px;height:24\
px;padding:0 4px;border-radius:4px;background:var(--wash);color:var(--tone);font-size:12px;font-weight:600;text-align:center}.trials button:focus-visible{outline-offset:3px}.chat{position:relative;max\
-height:17em;margin:0;padding:0;overflow:auto;border:1px solid var(--line);border-radius:6px;font-size:13px;list-style:none}.chat>li{display:grid;grid-template-columns:68px minmax(0,1fr);gap:0 8px;pad\
ding:5px 8px}.chat>li+li{border-top:1px solid var(--line)}.chat .asks{background:var(--panel)}.pane .chat>li{display:block}.chat .prose,.input.prose{width:fit-content;max-width:100%}.role{color:var(--\
dim);font-size:12px}.part+.part{margin-top:4px}.part.labelled{padding-left:8px;border-left:2px solid var(--line)}.chat+.input{margin-top:4px}@media(min-width:721px){.pane{display:grid;grid-row:span 2;\
grid-template-rows:subgrid;grid-template-columns:minmax(0,1fr)}.evidence .panes{grid-template-rows:auto 1fr;row-gap:0}}@media(max-width:720px){.chat>li{display:block}.checks :is(th,td){padding-inline:\
6px 2px}}';function On(e){return(0,Q.Dn)({headline:(0,b.P)(e),otherwise:"read `results.jsonl`",bundle:P,elements:Cn(e)})}var Ze=c(78839),Tn=c(6908);const In={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&qu\
ot;"},Pn=/^[ !#-%'-;=?-~]*$/,he='time="0"';function R(e){return Pn.test(e)?e:(0,K.RK)(e,Number.POSITIVE_INFINITY).replace(/[\ufffe\uffff]/g,K.FI).replace(/[&<>"]/g,t=>In[t])}function pe({status:e,blockedBy:t}){
return e==="error"||e==="pending"?"error":e==="fail"||t.length>0?"failure":e===null?"skipped":void 0}function Xe(e,t){const n=((0,m.YP)(t)??(0,m.MM)(t))?.topic??"failing";return{suite:e,result:t,topic:n}}
function Qe(e,t){const{result:n}=e,r=pe(n),s=R((0,ae.p)(t.message));if(r==="skipped")return()=>`><skipped message="${s}"/></testcase>
`;const{blockedBy:o}=n,a=[...(0,B.p1)(t),(0,ae.p)((0,B.b6)(e)),o.length>0?`Blocks by ${o.join(", ")}.`:"Does not block."].filter(Boolean).map(R).join(`
`),l=n.reason??o[0],u=`><${r} type="${l}" message="${s}">${a}`,d=`${t.hint?`
${R(t.hint)}`:""}</${r}></testcase>
`;return _=>_?`${u}
Input: ${R(_)}${d}`:u+d}function qe({output:e,others:t=[]}){return e!==void 0||t.some(qe)}function et(e,t,n){return`    <testcase name="${e}${t}${n?`" line="${n}`:""}"`}function Nn(e){const t=`" class\
name="${R(e.name)}" ${he} file="`,{hasPlainIds:n}=e.comparison.head;return{lineOf(r){const{id:s,at:o}=r,i=et(R(s),t+R(o.file),o.line);if(!pe(r))return`${i}/>
`;const a=Xe(e,r),l=(0,B.YG)(a);return i+Qe(a,l)(l.input)},linesLike(r){const s=(0,Ze.C)(t+R(r.at.file)),o=(0,C.CV)(r.leadResult,r.now),i=d=>et(n?d.id:R(d.id),s,o(d).at.line);if(!pe(r))return d=>`${i(
d)}/>
`;const a=Xe(e,r),l=(0,B.YG)(a);if(l!==r.failure()||qe(l))return;const u=Qe(a,l);return d=>{const{input:_}=d.shownTrial;return i(d)+u(_&&(0,Tn.vp)(_.value()))}}}}const En=["expected-changed","blocked",
"lost-check","worsened","fell","past-limit"];function Ln(e){const{total:t,fail:n,error:r,pending:s,removed:o}=e.counts,i=e.notes.filter(({blocksAs:u})=>u).length,a={tests:t+o+i,failure:n+i,error:r+s,skipped:0},
l=e.groups.some(({topic:u,level:d})=>d==="error"&&En.includes(u));if(o===0&&!l)return a;for(const u of e.cases()){if(u.status!==null&&u.status!=="pass")continue;const d=pe(u);d&&a[d]++}return a}function tt({
tests:e,failure:t,error:n}){return`tests="${e}" failures="${t}" errors="${n}"`}function*An(e){for(const[t,{blocksAs:n,message:r,location:s}]of e.notes.entries()){if(!n)continue;const o=R(s?.file??""),
a=`name="${`${n}: ${n==="stale"?o:t+1}`}" classname="${R(e.name)}"`,l=`<failure type="${n}" message="${R((0,ae.p)(r))}"/>`;yield`    <testcase ${a} ${he} file="${o}">${l}</testcase>
`}}function*Fn({suites:e}){const t=e.map(s=>({suite:s,totals:Ln(s)})),n=s=>t.reduce((o,{totals:i})=>o+i[s],0),r={tests:n("tests"),failure:n("failure"),error:n("error")};yield`<?xml version="1.0" encod\
ing="UTF-8"?>
`,yield`<testsuites name="gradegate" ${tt(r)} ${he}>
`;for(const{suite:s,totals:o}of t){const i=`${tt(o)} skipped="${o.skipped}"`;yield`  <testsuite name="${R(s.name)}" ${i} ${he}>
`,yield*(0,Ze.m)(s,Nn(s)),yield*An(s),yield`  </testsuite>
`}yield`</testsuites>
`}var jn=c(96182),Bn=c(19792);const Ce={name:"report.html",signature:Q.jr,render:On},nt=[{name:"results.jsonl",signature:/^\{"suite":"/,render:Bn.f},{name:E.a,signature:/^\{"gradegateShard":/,render:({
shard:e})=>e?.lines()},{name:"junit.xml",signature:/^<\?xml .*\n<testsuites name="gradegate"/,render:Fn},Ce,{name:"report.json",signature:/^\{\s+"version": \d+,\s+"verdict"/,render:jn.renderReportJson}];
var Se=c(66639),Rn=c(36464),Dn=c(12793);const zn=256;function Wn(e){const t=O.openSync(e,"r"),n=Buffer.alloc(zn),r=O.readSync(t,n,0,n.length,0);return O.closeSync(t),n.toString("utf8",0,r)}function rt(e,t){
const n=`${e}.partial`;try{(0,Dn.Y)(n,t)}catch(r){throw O.rmSync(n,{force:!0}),r}O.renameSync(n,e)}class st{constructor(t,n){this.directory=t,this.isMerging=n}explainingSystemErrors(t){(0,Rn.g)({what:"\
the reports",place:this.directory,otherwise:"choose another `report-dir`"},t)}create(){if((0,Se._N)(this.directory)?.isFile())throw new $.yo("`report-dir` is a file","Name a folder.",{file:this.directory});
O.mkdirSync(this.directory,{recursive:!0})}remove({name:t,signature:n}){const r=T.join(this.directory,t),s=(0,Se._N)(r)?.size;if(s&&!n.test(Wn(r)))throw new $.yo("this file is not a gradegate report, \
and would be overwritten","Choose another `report-dir`, or move the file.",{file:r});s!==void 0&&O.unlinkSync(r)}clear(){if(this.isMerging&&(0,Se._N)(T.join(this.directory,E.a)))throw new $.yo("this f\
older holds a shard, which the merged reports would replace","Choose another `report-dir`.",{file:this.directory});this.explainingSystemErrors(()=>{for(const t of nt.toReversed())this.remove(t)})}write(t){
this.explainingSystemErrors(()=>{this.create();try{for(const{name:n,render:r}of nt){const s=r(t);s&&rt(T.join(this.directory,n),s)}}catch(n){throw this.clear(),n}})}clearPage(){this.explainingSystemErrors(
()=>this.remove(Ce))}writePage(t){this.explainingSystemErrors(()=>{this.create(),rt(T.join(this.directory,Ce.name),t)})}}function Un(e,t){const n=s=>String(e[s]??"").trim(),r=T.resolve(t,n("working-di\
rectory"),n("report-dir"));return new st(r,n("merge-reports")!=="")}}),12793:(function(re,H,c){c.d(H,{Y:()=>T});var P=c(73024);const O=2**16;function T($,E,b){const N=P.openSync($,"w",b);try{let C="";
for(const z of E)C+=z,!(C.length<O)&&(P.writeFileSync(N,C),C="");P.writeFileSync(N,C)}finally{P.closeSync(N)}}}),78839:(function(re,H,c){c.d(H,{C:()=>T,m:()=>O});const P=2**15;function*O($,E){const{comparison:b,
size:N}=$,C=new Map,z=h=>{const x=C.get(h);if(x||C.has(h))return x;const f=E.linesLike($.caseAt(h));return C.set(h,f),f},F=h=>{const x=$.modelOf(h),f=x===void 0?void 0:z(x);return f?f(b.headCaseAt(h)):
E.lineOf($.caseAt(h))};let m=0;const p=()=>{let h="";for(;m<N&&h.length<P;)h+=F(m++);return h};for(;m<N;)yield p()}function T($){return Buffer.from($).toString()}}),19792:(function(re,H,c){c.d(H,{f:()=>x});
var P=c(37778),O=c(5862),T=c(53291),$=c(78839);const E='"result":null,"differences":[]';function b(f,k){return`,"${f}":${JSON.stringify(k)}`}function N(f){const{blockedBy:k,waivers:w,trials:y,reruns:W}=f;
let v="";if(f.expectedChanged&&(v+=b("expectedChanged",!0)),f.inputChanged&&(v+=b("inputChanged",!0)),f.worsened&&(v+=b("worsened",!0)),k.length>0&&(v+=b("blockedBy",k)),w.length>0){const S=w.map(({rule:V,
check:L,reason:j})=>({rule:V,check:L,reason:j}));v+=b("waived",S)}return y>1&&(v+=b("trials",{total:y,pass:f.passes})),W&&(v+=b("confirm",W)),(y>1||W)&&(v+=b("flaky",f.flaky||f.isLifted)),v}function C({
trial:f,result:k}){const{role:w,output:y}=k.role?k:f;if(!w||f.status==="pass")return"";const{ended:W}=f,v=y?`,"${w}":${(0,O.xn)(y.json())}`:"";return W?`${v},"ended":${(0,O.xn)(W.json())}`:v}function z(f,k){
const w=f.checks().map(({name:W,now:v,change:S})=>{const{status:V=null,reason:L=null,score:j=null}=v??{};return{name:W,status:V,reason:L,score:j,change:S}}),y=f.fails&&k?.result.check;return b("checks",
w)+(y?b("check",y):"")}function F(f){return f.failingChecks().find(({now:w})=>w?.reason===f.reason)?.now??(f.now&&(0,P.Rp)(f.now))}function m(f,k){const w=b("status",f.status)+b("reason",f.reason)+b("\
score",f.score)+b("change",f.change)+b("blocking",f.blockedBy.length>0),y=f.namesChecks?z(f,k):"";return`${w}${N(f)}${y},`}function p(f){return f?f.json.slice(1,-1):E}function h(f){const k=`{"suite":${JSON.
stringify(f.name)},"id":`,w=(0,$.C)(`${k}"`),{hasPlainIds:y}=f.comparison.head,W=S=>y?S:JSON.stringify(S).slice(1,-1),v=S=>`${b("file",S)},"line":`;return{lineOf(S){const{id:V,at:L}=S,j=F(S),Z=k+JSON.
stringify(V)+v(L.file)+(L.line??null),ee=p(j?.result.details);return`${Z}${m(S,j)}${ee}${j?C(j):""}}
`},linesLike(S){const V=(0,$.C)(`"${v(S.at.file)}`),L=F(S),j=(0,$.C)(m(S,L)),Z=L.result.details,ee=(0,$.C)(j+p(Z)),K=(0,T.CV)(S.leadResult,S.now),ce=(0,T.CV)(L.result,S.now),{fails:B}=S,X=(0,$.C)(`${ee}\
}
`);return te=>{const se=ce(te),{line:Q=null}=(B?K(te):se).at,{details:oe}=se,ue=w+W(te.id)+V+Q;if(oe===Z&&!B)return ue+X;const de=oe===Z?ee:j+p(oe),me=B?C({trial:te.shownTrial,result:se}):"";return`${ue}${de}${me}\
}
`}}}}function*x({suites:f}){for(const k of f)yield*(0,$.m)(k,h(k))}}),1264:(function(re,H,c){c.d(H,{CT:()=>b,OF:()=>T,TM:()=>N,ZF:()=>z,iw:()=>m,qN:()=>C,tp:()=>E});var P=c(21628),O=c(56566);function T(p,h){
const x="`".repeat(Math.max(3,(0,P.Az)(p)+1));return`${x}${h}
${p}
${x}`}function $(p){return`| ${p.map(x=>x.replaceAll("|","\\|")).join(" | ")} |`}function E(p,h){const x=p.map(()=>"---");return[p,x,...h].map($).join(`
`)}function b(p,h){const x=p.map((k,w)=>h.some(y=>y[w])),f=k=>k.filter((w,y)=>x[y]);return E(f(p),h.map(f))}function N(p,h){return`<details><summary>${p}</summary>

${h}

</details>`}function C(...p){return p.filter(Boolean).join(`

`)}function z(p){return p>0?`\u2026and ${(0,O.vP)(p)} more, listed in \`report.json\`.`:""}function F(p){return`%${p.charCodeAt(0).toString(16).toUpperCase()}`}function m(p,{file:h,line:x}){const f=Buffer.
from(h).toString(),k=encodeURI(f).replace(/[()#?]/g,F),w=/\.(?:csv|tsv|md)$/i.test(h)?"?plain=1":"",y=x?`#L${x}`:"";return`${p}/${k}${w}${y}`}}),94875:(function(re,H,c){c.d(H,{C:()=>T,a:()=>O,shardLines:()=>F});
var P=c(25327);const O="shard.jsonl",T=2;function $(m){const{check:p,status:h,reason:x,score:f,at:k,role:w}=m;return{check:p,status:h,reason:x,score:f,at:k,details:m.details?.text,isLowerBetter:m.isLowerBetter||
void 0,criteria:m.criteria?.json(),observation:m.observation?.json(),role:w,output:m.output?.json()}}function E(m){return{input:m.input?.json(),expected:m.expected?.json(),role:m.role,output:m.output?.
json(),ended:m.ended?.json(),usage:m.usage,results:m.checks().map($)}}function b(m){const{id:p,at:h,tags:x,passesNeeded:f}=m;return{id:p,at:h,tags:x,passesNeeded:f,trials:m.trials().map(E)}}function*N(m,p){
yield m;for(let h=0;h<p.idCount;h++){const x=p.at(h);yield x?b(x):p.idAt(h)}}function*C(m){for(const[p,{head:h,baseline:x}]of m.entries())yield*N({suite:p,run:"head"},h),x&&x!==h&&(yield*N({suite:p,run:"\
baseline"},x))}function z({facts:m,head:p,baseline:h}){return h?{facts:m,baseline:h===p?"head":"stored"}:{facts:m,baseline:"none"}}function*F(m,p){const h={gradegateShard:T,...m,suites:p.map(z)},x=(0,P.
yS)(),f=w=>{const y=JSON.stringify(w);return x.update(y),`${y}
`};yield f(h);let k=0;for(const w of C(p))k++,yield f(w);yield`${JSON.stringify({lines:k,sha256:x.digest("hex")})}
`}})};
