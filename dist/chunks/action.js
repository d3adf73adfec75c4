export const id=957,ids=[957],modules={64067:(function(tn,B,c){c.r(B),c.d(B,{main:()=>kt});var L=c(76760),W=c(87334),b=c(10806),F=c(95468),H=c(58778),O=c(94987),g=c(73024),T=c(36464);function E(n){return n.
replace(/[%\r\n]/g,encodeURIComponent)}function w(n){return n.replace(/[%\r\n:,]/g,encodeURIComponent)}function $({level:n,title:t,message:e,location:s}){const o=Object.entries({title:t,file:s?.file,line:s?.
line}).filter(([,r])=>r).map(([r,a])=>`${r}=${w(String(a))}`);return`::${n} ${o.join(",")}::${E(e)}`}function M(n){const t=`gradegate-${crypto.randomUUID()}`;return Object.entries(n).map(([e,s])=>`${e}\
<<${t}
${s}
${t}
`).join("")}function R(n){process.stdout.write(`${n}
`)}function v(n){R($(n))}function P(n){const t=process.env.GITHUB_OUTPUT;if(!t)return;const e=M(n);(0,T.g)({what:"the step's outputs",place:t},()=>g.appendFileSync(t,e))}var p=c(56566);const C="INPUT_",
en=2;function G(n,t){if(t.includes(n)||n.includes("-"))return!0;const e=(0,p.pA)(n,t);return e?Math.abs(e.length-n.length)<=en:!1}function U(n){return process.env[C+n.toUpperCase()]?.trim()??""}function On(){
const n=(0,b.cz)("action").map(([e])=>e),t=Object.create(null);for(const[e,s]of Object.entries(process.env)){if(!e.startsWith(C)||!s)continue;const o=e.slice(C.length).toLowerCase();G(o,n)&&(t[o]=s)}return t}
function Tn(){const n=process.env.GITHUB_EVENT_PATH;return!n||!g.existsSync(n)?{}:JSON.parse(g.readFileSync(n,"utf8"))}function wn(){const{GITHUB_EVENT_NAME:n="",GITHUB_REF:t="",GITHUB_SHA:e="",GITHUB_BASE_REF:s=""}=process.
env,o=Tn(),{pull_request:r,merge_group:a}=o;return{event:n,ref:t,sha:e,defaultBranch:o.repository?.default_branch,pullRequest:r&&{number:r.number??0,head:r.head?.sha??"",base:r.base?.sha??"",baseBranch:r.
base?.ref??s},isAboutPullRequest:!!o.issue?.pull_request,previous:a?.base_sha??o.before,queuedFor:a?.base_ref?.replace(/^refs\/heads\//,"")}}function Sn(){return process.env.GITHUB_API_URL||"https://a\
pi.github.com"}function sn(){return process.env.GITHUB_SERVER_URL||"https://github.com"}function on(n){const{GITHUB_REPOSITORY:t}=process.env;if(!(!n||!t))return`${sn()}/${t}/blob/${n}`}var En=c(79772),
Mn=c(43213),h=c(21628),Rn=c(57020),D=c(40136),Pn=c(66512),rn=c(47006),an=c(70396),Y=c(56408),y=c(54105),k=c(10601);const Nn=10,cn=1e3,yn=4e3,In=250,Ln=["error","warning","notice"],Cn={stale:"Stale out\
puts",metrics:"Metric","score-drop":"Score"},Un=/^(?:\.\.)?\//;function x(n,t,e,s){const o=(0,h.Jj)((0,y.s)(e.filter(Boolean).join(`
`)),yn);return{level:n,title:(0,h.Jj)((0,y.s)(t),In),message:o,location:s&&Un.test(s.file)?void 0:s}}function Yn({suite:n,result:t},e){if(e!==n.patternsAmong)return;const s=n.patternOf(t);if(!(!s||s.count<=
2))return`One of ${(0,p.hS)(s.count,"case")}: ${(0,y.p)(s.text)}`}function jn({suite:n,result:t}){const[e]=t.culprits();if(!(!e||e.waiver))return`In the whole suite: ${(0,y.p)((0,Pn.DR)(e.breach,n.checks!==
void 0))}`}function An(n,t,e){const s=(0,Y.YG)(n),o=(0,y.p)((0,Y.em)(n.result,s)),r=[s.differences.length>0?void 0:o,...(0,Y.p1)(s),(0,y.p)((0,Y.b6)(n)),jn(n),Yn(n,t),s.input&&`Input: ${s.input}`,s.hint,
`Reproduce: ${(0,an.CC)(n,e)}`],a=`${(0,k.kK)(s.message,n.topic)}: ${o}`;return x(t,a,r,(0,Y.$t)(n))}function Bn({suites:n},t,e,s){const o=[],r=[];let a=0;for(const l of n)for(const i of l.groups){if(i.
level!==t)continue;const d=i[e].map(m=>({suite:l,topic:i.topic,result:m}));i.topic==="regressed"?o.push(d):r.push(d),a+=i.count}return{count:a,findings:[...(0,rn.CC)(o,s),...(0,rn.CC)(r,s)]}}function bn({
name:n,notes:t},e){return t.filter(({blocksAs:o})=>e===(o?"error":"warning")).map(({message:o,location:r,blocksAs:a})=>{const l=a?Cn[a]:"gradegate";return x(e,`${l}: ${(0,h.RK)(n)}`,[o],r)})}function ln(n,t,e,s){
const o=[],r=[];for(const a of Ln){const l=e(a,o.length),{count:i,findings:d}=Bn(n,a,t,l),m=n.suites.flatMap(A=>bn(A,a)),f=a==="error"?1:Math.floor(l/2),S=m.slice(0,Math.max(l-i,f)),N=d.slice(0,Math.max(
0,l-S.length)).map(A=>An(A,a,n));o.push(...N,...S);const I=i+m.length-N.length-S.length;I>0&&r.push((0,p.hS)(I,`more ${a}`))}return r.length===0?{annotations:o,leftOut:void 0}:{annotations:o,leftOut:`${s}\
 Left out: ${r.join(", ")}.`}}function Hn(n,t){return ln(n,"sample",e=>Nn-(e==="warning"?t:0),"A step shows ten annotations of each level.")}function Wn(n){return ln(n,"cases",(t,e)=>cn-e,`A check run\
 takes ${(0,p.hS)(cn,"annotation")}.`)}function Fn({suites:n}){const t=n.flatMap(e=>[...e.groups.flatMap(({topic:s,cases:o,sample:r})=>[...o,...r].map(a=>(0,Y.$t)({suite:e,topic:s,result:a}))),...e.notes.
flatMap(({location:s})=>s??[])]);return new Set(t.flatMap(({file:e,line:s})=>s?[e]:[]))}var u=c(1264),Dn=c(15471),fn=c(87177),J=c(42248),j=c(36269),un=c(79496),Gn=c(40286),V=c(26522),K=c(81818);const xn=[
"Case","Change","Check","Where","Expected","Got","More runs","Input"],Kn=3;function z(n){return n===void 0?"nothing":(0,h.aY)(n)}function kn({path:n,expected:t,actual:e,aside:s}){return{where:n?(0,h.aY)(
n,80):"",expected:z(t),got:s?`${z(e)} (${s})`:z(e)}}function Jn(n){const t=s=>{const o=n.filter(({member:r})=>r===s).map(({expected:r,actual:a})=>(0,h.aY)(r??a??""));return o.length>0?`${s} ${o.join("\
, ")}`:""},e=n[0]?.path.replace(/\/\d+$/,"");return{where:e?(0,h.aY)(e,80):"",expected:t("missing"),got:[t("extra"),t("repeated")].filter(Boolean).join("; ")}}function Vn({differences:n,differenceCount:t,
detail:e}){const s=n.filter(({member:i})=>i),o=n.filter(({member:i})=>!i).slice(0,Kn),r=o.map(kn);s.length>0&&r.push(Jn(s));const a=r.at(-1);if(!a)return[];const l=t-o.length-s.length;return e&&(a.got+=
a.got?`: ${(0,h.aY)(e)}`:(0,h.aY)(e)),l>0&&(a.got+=` (and ${(0,p.hS)(l,"more difference")})`),r}function zn(n){const t=n.check===void 0?"":(0,h.aY)(n.check,60);return Vn(n).map(({where:e,expected:s,got:o},r)=>[
r===0?t:"",e,s,o])}function Zn({name:n,summary:t,reruns:e}){const s=e?`${(0,p.vP)(e.pass)} of ${(0,p.vP)(e.total)} pass`:"",o=t.input?(0,h.aY)(t.input,60):"";return[t,...t.others??[]].flatMap(zn).map(
(a,l)=>l===0?[n,t.change??"",...a,s,o]:["","",...a,"",""])}function Qn(n){const t=n.flatMap(Zn);return t.length>0?(0,u.CT)(xn,t):""}const Z=10,Xn=15,qn=3;function dn(n,t){const e=(0,h.aY)(n.result.id,
60),s=(0,Y.$t)(n);if(n.result.status===null||n.suite.untracked.has(s.file))return e;const r=t(s);return r?`[${e}](${r})`:e}function _n({name:n,summary:{message:t,detail:e,output:s}}){const o=e?`- ${n}\
 ${t}: ${(0,h.aY)(e)}`:`- ${n} ${t}`;return s?`${o}. Output: ${(0,h.aY)(s)}`:o}function Q(n){const e=n.flatMap(({name:s,summary:o})=>[o,...o.others??[]].map(r=>({name:s,summary:r===o?r:{...r,output:void 0}}))).
filter(({summary:s})=>s.differences.length===0);return(0,u.qN)(Qn(n),e.map(_n).join(`
`))}function nt(n,t){return[...new Set(n.flatMap(({summary:s})=>s.hint??[]))].slice(0,t).map(s=>`> ${s}`)}function hn(n,t,e,s){const{topic:o,level:r,count:a,cases:l}=t,i=l.slice(0,e).map(I=>{const A={
suite:n,topic:o,result:I};return{name:dn(A,s),summary:(0,Y.YG)(A),reruns:I.reruns}}),d=a-i.length,m=d>0&&`\u2026and ${(0,p.vP)(d)} more, listed in \`results.jsonl\`.`;if(o==="fixed")return(0,u.qN)(i.map(
({name:I})=>I).join(", "),m);const f=nt(i,o==="waived"?e:qn);if(r!=="error"||i.length<=Xn)return(0,u.qN)(Q(i),m,...f);const S=Q(i.slice(0,Z)),N=(0,u.qN)(Q(i.slice(Z)),m);return(0,u.qN)(S,(0,u.TM)(`${(0,p.
vP)(a-Z)} more`,N),...f)}var tt=c(3817),X=c(61910);const et=20,st=["Check","Pass","Regressed","Fixed","Mean score"];function ot(n,t){const e=(0,X.P3)(n,Math.min(t,et));if(e.length===0)return"";const s=a=>n.
baseline?(0,p.vP)(a):"",o=e.map(a=>[(0,h.aY)(a.name,tt.EV),(0,X.E4)(a),s(a.regressed),s(a.fixed),(0,X.UQ)(a)]),r=(n.checks?.length??0)-e.length;return(0,u.qN)((0,u.CT)(st,o),(0,u.ZF)(r))}var rt=c(36031);
const at=20,ct=12,q=30,it={blocking:"\u274C ",broken:"\u26A0\uFE0F ",sound:""};function lt(n,t){const e=(0,rt.IN)(n,Math.min(t,at));if(e.length===0)return"";const s=e.some(({limit:m})=>m!==""),o=n.baseline!==
null||e.some(({change:m})=>m!==""),r=[!0,o,!0,o,s],a=(...m)=>m.filter((f,S)=>r[S]),l=e.map(({state:m,name:f,baseline:S,now:N,change:I,limit:A})=>a(it[m]+f,S,N,I,A)),i=a("Metric","Baseline","Now","Chan\
ge","Limit"),d=n.figures.readings.length-e.length;return(0,u.qN)((0,u.tp)(i,l),(0,u.ZF)(d))}function ft(n){const t=n.map(([r])=>r),e=n.flatMap(([,r])=>r.map(([a])=>a)),s=[...new Set([...t,...e])];if(s.
length>ct)return"It has too many labels to show here. See `report.json`.";const o=n.map(([r,a])=>{const l=new Map(a);return[(0,h.aY)(r,q),...s.map(i=>(0,p.vP)(l.get(i)??0))]});return(0,u.tp)(["Expecte\
d \u2193 Got \u2192",...s.map(r=>(0,h.aY)(r,q))],o)}function ut({figures:n,checks:t},e){const s=[...n.confusions].slice(0,e).map(([o,r])=>(0,u.qN)(t&&`In the check ${(0,h.aY)(o,q)}:`,ft(r)));return s.
length>0?(0,u.TM)("Confusion matrix",(0,u.qN)(...s)):""}function dt(n){const{differences:t,detail:e}=(0,Y.YG)(n),s=n.suite.patternOf(n.result);if(s?.isLabelPair)return"";const o=t.find(({path:l})=>s?.
text.startsWith((0,h.kV)(l))),{expected:r,actual:a}=o??t[0]??{};return r&&a?`: expected ${(0,h.aY)(r,60)}, got ${(0,h.aY)(a,60)}`:e?`: ${(0,h.aY)(e,80)}`:""}function ht(n,t){const{leading:e,others:s}=(0,un.
oK)(n),o=e.map(({count:r,text:a,example:l})=>{const i={suite:n,result:l,topic:"failing"},d=`${dn(i,t)}${dt(i)}`;return`- **${(0,p.hS)(r,"case")}:** ${a}, as in case ${d}`});return s>0&&o.push(`- ${(0,p.
hS)(s,"case fails","cases fail")} in other ways`),o.join(`
`)}var gt=c(59790),pt=c(51882),gn=c(29924);const mt=1e3,pn=4e3;function vt(n,t,e,s){const{file:o,since:r}=n.waiving,a=(0,gn.O)(n,t),l=r?`Intended change from ${(0,p.m_)(r)}`:"Known failure",i=[];let d=!0;
for(const S of(0,gt.F)(n,l,a)){const N=(0,pt.f)(S);if(i.length>=e||N.length>=mt){d=!1;break}i.push(N)}const m=d?"these lines":"lines like these",f=(0,u.qN)(`Add ${m} to ${(0,h.aY)(o)}, with your own r\
eason:`,(0,u.OF)(i.join(`
`),"yaml"),`${d?"Or":"To add them all,"} run ${(0,h.aY)(s,pn)}`);return(0,u.TM)("Intended? Waive it",f)}function $t(n,t,e){const s=(0,gn._)(t,[n]).map(({name:o,when:r,line:a})=>o==="waive"?vt(n,t,e,a):
`${r} Run ${(0,h.aY)(a,pn)}`);return(0,u.qN)(...s)}const Ot=50,Tt=10,wt=10;function St(n,t){const e=n.baseline?["Tag","Pass","Regressed","Fixed"]:["Tag","Pass"],s=(0,un.Bp)(n).slice(0,t),o=s.map(([a,{
total:l,pass:i,regressed:d,fixed:m}])=>{const f=`${(0,p.vP)(i)} of ${(0,p.vP)(l)} (${(0,p.KN)(i/l)})`,S=n.baseline?[(0,p.vP)(d),(0,p.vP)(m)]:[];return[(0,h.aY)(a,60),f,...S]}),r=(0,u.ZF)(n.tags.length-
s.length);return(0,u.TM)("Results by tag",(0,u.qN)((0,u.tp)(e,o),r))}function Et({message:n,location:t,blocksAs:e}){const s=e?"\u274C":"\u26A0\uFE0F",o=t?`${(0,h.aY)((0,Dn.j$)(t))}: `:"";return`${s} ${o}${n}`}
function Mt({notes:n},t){const e=n.slice(0,Math.max(t,wt));return(0,u.qN)(...e.map(Et),(0,u.ZF)(n.length-e.length))}function Rt(n){return[`**${(0,K.LG)(n)}**${(0,K.HI)(n)}.`,(0,K.l5)(n),(0,K.Fg)(n),(0,Gn.
l)(n.recording)].filter(Boolean).join(" ")}function Pt(n){const t=(0,V.Dz)(n);return t?`${t} The pass rate's 95% interval is ${(0,V.YP)(n)}.`:""}function Nt(n,t,e,s){const o=t.level==="warning"?"\u26A0\uFE0F ":
"",r=t.level==="notice"?Math.min(e,Tt):e;return(0,u.TM)(`${o}${(0,k.SZ)(t)}`,hn(n,t,r,s))}function yt(n,t,e,s){const o=(0,fn.lT)(n)?"\u274C":"\u2705",r=n.groups.filter(({level:i})=>i==="error"),a=n.groups.
filter(({level:i})=>i!=="error"),l=r.map(i=>{const d=r.length>1&&`#### ${(0,k.SZ)(i)}`;return(0,u.qN)(d,hn(n,i,e,s))});return(0,u.qN)(t.suites.length>1&&`### ${o} ${(0,h.aY)(n.name,100)}`,Rt(n),n.withoutBaseline,
...(0,J.uJ)(n),...(0,J.BM)(n),Pt(n),lt(n,e),ot(n,e),ht(n,s),Mt(n,e),...l,(0,V.oA)(n),(0,J.wW)(n),$t(n,t,e),...a.map(i=>Nt(n,i,e,s)),ut(n,e),n.tags.length>0&&n.groups.length>0&&St(n,e))}function mn(n,{
link:t,mostBytes:e,footnote:s}){const o=`## ${n.verdict==="pass"?"\u2705":"\u274C"} ${(0,j.P)(n)}`,r=n.savings.flatMap(({done:d})=>d??[]).join(" "),a=(0,u.qN)(r,s,`Repeat this run: ${(0,h.aY)((0,an.G5)(
n.arguments),4e3)}`),l=(0,fn.D0)(n.suites);for(let d=Ot;d>0;d=Math.floor(d/2)){const m=l.map(S=>yt(S,n,d,t)),f=`${(0,u.qN)(o,...m,a)}
`;if(Buffer.byteLength(f)<=e)return f}return`${(0,u.qN)(o,"There is too much to list here. See `results.jsonl`.",a)}
`}function vn({message:n}){return`${(0,u.qN)("## \u274C Could not evaluate",(0,u.OF)(n.slice(0,4e3),"text"))}
`}var It=c(26980);const Lt=1e6,Ct=64e3;function _(n){const t=process.env.GITHUB_STEP_SUMMARY;t&&(0,T.g)({what:"the job summary",place:t},()=>g.appendFileSync(t,n))}function Ut(n){const{name:t,config:e,
cases:s,outputs:o}=n,{"working-directory":r=".","merge-reports":a}=n,l=e??((0,Mn.uR)(n)||a?void 0:En.PV),i=t??L.posix.join(r,l??s?.[0]??"shards");return{label:i,key:JSON.stringify([L.posix.join(r,"."),
i,l,t?void 0:o])}}const nn=n=>n;function Yt({suites:n}){const t=new Set;for(const e of n)for(let s=0;s<e.size;s++){if(e.modelOf(s)!==void 0)continue;const{at:o,caseAt:r}=e.caseAt(s);t.add(o.file).add(
r.file)}return t}class jt{constructor(t,e){this.options=t,this.trigger=e,this.warnings=[],this.inHead=nn}async toHeadLines(t,e){const s=this.trigger.pullRequest?.head,o=Fn(t);try{if(s&&e&&o.size>0)return await e.
linesOf(s,new Set([...o,...Yt(t)]))}catch(r){this.warnings.push(`Lines are those of the test merge, since the pull request's head could not be read: ${(0,h.aY)((0,D.bD)(r))}`)}return nn}async locate(t,e){
if(t.shard)return t;this.inHead=await this.toHeadLines(t,e);const{sha:s,pullRequest:o}=this.trigger,a=o!==void 0&&this.inHead===nn&&await e?.head().catch(D.NR)===s,l=on(a?s:o?.head||s);return l?{...t,
links:{blobUrl:l,inCommit:this.inHead}}:t}async post(t,e,s){const{options:o,trigger:r}=this,a=o.comment?r.pullRequest?.number:void 0;if(o.shard||!a&&!o["check-run"])return;const[l="",i=""]=(process.env.
GITHUB_REPOSITORY??"").split("/"),{label:d,key:m}=Ut(o),{publish:f}=await Promise.all([c.e(239),c.e(21)]).then(c.bind(c,17819)),S={owner:l,repo:i,commit:r.pullRequest?.head||r.sha,name:`gradegate: ${(0,h.
RK)(d,100)}`},N=await f({token:o["github-token"],apiUrl:Sn(),comment:a?{owner:l,repo:i,pullRequest:a,key:m,markdown:`${t()}
<sub>gradegate: ${(0,h.aY)(d,100)}, at ${S.commit.slice(0,7)}</sub>
`}:void 0,checkRun:o["check-run"]?{...S,...e,markdown:t(s)}:void 0}).catch(I=>`Nothing could be published: ${(0,h.aY)((0,D.bD)(I))}`);N&&this.warnings.push(N)}sendWarnings(){for(const t of this.warnings)
v(x("warning","gradegate",[t],void 0))}async present(t){for(const{done:f}of t.savings)f&&R((0,y.s)((0,y.p)(f)));if(t.shard){this.warnings.push(...t.savings.flatMap(({fault:f})=>f?[(0,Rn.$)(f).message]:
[])),this.sendWarnings(),R((0,y.s)((0,y.p)((0,j.P)(t)))),_(`${(0,j.P)(t)}.
`);return}const{inHead:e}=this,s=f=>({...f,location:f.location&&e(f.location)}),o=on(this.trigger.pullRequest?.head||this.trigger.sha),r=f=>o&&(0,u.iw)(o,e(f)),a=!!(this.options.comment||this.options["\
check-run"]),{annotations:l,leftOut:i}=Hn(t,this.warnings.length+Number(a));for(const f of l)v(s(f));R(`${(0,It.b)(t,!1)}${i??""}`),_(mn(t,{link:r,mostBytes:Lt,footnote:i}));const d=this.options["chec\
k-run"]?Wn(t):void 0;d?.leftOut&&R(d.leftOut);const m={passed:t.verdict==="pass",title:(0,h.Jj)((0,y.p)((0,j.P)(t)),250),annotations:d?.annotations.map(s)??[]};await this.post(f=>mn(t,{link:r,mostBytes:Ct,
footnote:f}),m,d?.leftOut),this.sendWarnings()}async withdraw(t){await this.post(()=>vn(t),{passed:!1,title:"Could not evaluate",annotations:[]}),this.sendWarnings()}}var At=c(52367),Bt=c(91859),bt=c(
49537),$n=c(16151),Ht=c(72613),Wt=c(3180),Ft=c(9519);function Dt({verdict:n,suites:t},e){const[s,o]=[(0,j.e)(t,"total"),(0,j.e)(t,"pass")],r={verdict:n,total:s,passed:o,"pass-rate":s>0?o/s:0,regressed:(0,j.
e)(t,"regressed"),fixed:(0,j.e)(t,"fixed"),metrics:(0,Ft.b)(t),"report-dir":e};P(r)}function Gt(n,t){const e=U("report-dir");return e?new H.L(L.resolve(n,U("working-directory"),e),U("merge-reports")!==
""):new H.L(t.createFolder(),!1)}async function xt(){const n=process.env.GITHUB_WORKSPACE||process.cwd(),t=new O.W(process.env.RUNNER_TEMP),e=Gt(n,t);e.clear();const s=await(0,F.T)(On(),Object.fromEntries(
(0,b.cz)("action"))),o=s.options["github-token"],r=wn(),a=new jt(s.options,r),l=o?{token:o,serverUrl:sn()}:void 0;try{const i=await(0,At.O)(s.options,{start:n,inJob:!0,ownsProcess:!0,temporaryFolder:t,
credentials:l,modules:new Wt.n($n.Y),commands:new Ht.Q($n.Y)}),d={given:s,workspace:i,trigger:r,now:new Date},m=await(0,W.R)(d).finally(i.close),f=await a.locate(m,i.repository);return e.write(f),await a.
present(f),Dt(f,e.directory),f.verdict==="pass"?0:1}catch(i){throw await a.withdraw((0,D.Yl)(i)),i}}function Kt(n){const t=(0,D.Yl)(n);v(x("error","gradegate could not evaluate",[t.message],t.location));
const e=[()=>P({verdict:"error"}),()=>_(vn(t))];for(const s of e)try{s()}catch{}}function kt(){return(0,bt.p)(),(0,Bt.f)(xt,Kt)}}),59790:(function(tn,B,c){c.d(B,{F:()=>H});var L=c(99969),W=c(79167);function b(O,{
rules:g}){const T=O.objections().filter(({rule:$})=>!L.y0[$].isOfWholeSuite);if(!(O.news.hasWorse&&O.blockedBy.includes("regressed"))||!g.failOn.includes("worsened"))return T;const w=O.checks().flatMap(
({name:$,isWorse:M})=>M?[$]:[]);return[...T,{rule:"worsened",checks:w}]}function F(O,{figures:g,checks:T}){if(!L.y0[O].isOfFigures)return[{}];const E=g.breaches[O].standing().map(({check:w,cause:$})=>({
metric:"reading"in $?$.reading.entry.metric:void 0,check:T&&w}));return(0,W.ey)(E,w=>JSON.stringify(w))}function*H(O,g,T,E){if(O.blocks.length===0)return;const w={suite:O.waiving.suite,reason:g,until:T},
$=E===void 0;for(const{rule:v}of O.blocks)if(!(!$||!L.y0[v].isOfWholeSuite))for(const P of F(v,O))yield{rule:v,...P,...w};const M=new Set(O.checks?.flatMap(({name:v,total:P})=>P===0?[v]:[])),R=new Set;
for(const v of O.cases()){if(v.blockedBy.length===0||!$&&v.id!==E)continue;const P=v.id.replaceAll("*","\\*");for(const{rule:p,checks:C}of b(v,O)){const G=C.length>1&&C.length===v.checks().length&&p!==
"removed"?[]:C;G.length===0&&(yield{rule:p,id:P,...w});for(const U of G)!$||!M.has(U)?yield{rule:p,id:P,check:U,...w}:R.has(U)||(yield{rule:p,check:U,...w}),R.add(U)}}}}),51882:(function(tn,B,c){c.d(B,
{K:()=>O,f:()=>F});var L=c(21628),W=c(25803);function b(g){return/^[a-z][\w./-]*(?: [\w./-]+)*$/i.test(g)&&!/^(?:null|true|false)$/i.test(g)?g:(0,L.RK)(JSON.stringify(g),Number.POSITIVE_INFINITY)}function F({
rule:g,metric:T,id:E,check:w,suite:$,reason:M,until:R}){const v=Object.entries({rule:g,metric:T,id:E,check:w,suite:$,reason:M}).flatMap(([P,p])=>p===void 0?[]:[`${P}: ${b(p)}`]);return R&&v.push(`unti\
l: ${R}`),`- {${v.join(", ")}}`}async function H(g,T){const{parseDocument:E}=await Promise.all([c.e(815),c.e(602)]).then(c.t.bind(c,38815,19)),w=E(g,{schema:"failsafe"}),$=E(T.join(`
`),{schema:"failsafe"}).contents,M=w.contents;return M.flow=!1,M.items=[...M.items,...$.items],w.toString({lineWidth:0,flowCollectionPadding:!1})}async function O(g,T,E,w){const $=g.includes(`\r
`)?`\r
`:`
`,M=/^( *)-/m.exec(g)?.[1]??"",v=(g===""||g.endsWith(`
`)?g:g+$)+T.map(C=>M+C+$).join("");return(await(0,W.dU)(v,w).catch(()=>[])).length===E+T.length?v:E>0?H(g,T):[...g.match(/#.*/g)??[],...T,""].join($)}})};
