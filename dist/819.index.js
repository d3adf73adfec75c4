export const id = 819;
export const ids = [819];
export const modules = {

/***/ 7819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./build/model/foreign-text.js
var foreign_text = __webpack_require__(1628);
// EXTERNAL MODULE: ./build/model/user-error.js
var user_error = __webpack_require__(136);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 21 modules
var github = __webpack_require__(1758);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(9735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(6856);
;// CONCATENATED MODULE: ./build/io/github/client.js
// An Octokit whose every wait is bounded.




/** GitHub itself gives up on a request after ten seconds. */
const REQUEST_SECONDS = 12;
const TOTAL_SECONDS = 90;
const LONGEST_THROTTLE_SECONDS = 60;
const MOST_RETRIES = 2;
/** For a request that must not be sent twice: after a 5xx, it may have taken effect. Throttled ones are still retried. */
const ONCE = { request: { retries: 0 } };
function statusOf(error) {
    return error.status ?? 0;
}
function isThrottled(error) {
    const headers = error.response?.headers ?? {};
    return statusOf(error) === 429 || (statusOf(error) === 403 && ('retry-after' in headers || headers['x-ratelimit-remaining'] === '0'));
}
/** Gives back a fault after which the request may have taken effect, and throws any other. */
function mayHaveLanded(error) {
    if (statusOf(error) < 500)
        throw error;
    return error;
}
/** Repeats a step for as long as it returns a fault, with the retry plugin's pauses. */
async function untilSure(step) {
    for (let retries = 0, fault = await step(); fault; fault = await step()) {
        if (retries++ === MOST_RETRIES)
            throw fault;
        await (0,promises_.setTimeout)(retries ** 2 * 1000);
    }
}
class Timeout extends Error {
}
function connect(token) {
    const stop = new AbortController();
    const stopAfter = (seconds, why) => setTimeout(() => stop.abort(new Timeout(why)), seconds * 1000);
    const deadline = Date.now() + TOTAL_SECONDS * 1000;
    stopAfter(TOTAL_SECONDS, `it took more than ${TOTAL_SECONDS} seconds`).unref();
    // It is the first plugin, and so the innermost: the time that a request spends queued does not count against it.
    const bounded = (octokit) => {
        octokit.hook.wrap('request', async (send, options) => {
            const timer = stopAfter(REQUEST_SECONDS, `GitHub did not answer in ${REQUEST_SECONDS} seconds`);
            try {
                options.request.signal = stop.signal;
                return await send(options);
            }
            catch (error) {
                // The throttling plugin honours `retry-after` only when it finds these words.
                const { response } = error;
                if (isThrottled(error) && 'retry-after' in (response?.headers ?? {}))
                    error.message += ' (secondary rate limit)';
                throw error;
            }
            finally {
                clearTimeout(timer);
            }
        });
    };
    const waitsOut = (seconds, _request, _client, retries) => retries < MOST_RETRIES && seconds <= LONGEST_THROTTLE_SECONDS && Date.now() + seconds * 1000 < deadline;
    const quiet = () => { };
    const options = {
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        retry: { retries: MOST_RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
        throttle: { onRateLimit: waitsOut, onSecondaryRateLimit: waitsOut },
    };
    return {
        client: (0,github/* getOctokit */.Q)(token, options, bounded, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A),
        inTime: (work) => new Promise((resolve, reject) => {
            stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
            work.then(resolve, reject);
        }),
    };
}

;// CONCATENATED MODULE: ./build/io/github/check-run.js

const PER_REQUEST = 50;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' };
async function publishCheckRun(client, { owner, repo, commit, name, passed, title, markdown, annotations }) {
    const output = { title, summary: markdown };
    // Made complete and bare: repeating it is harmless, and a later fault cannot leave it running for ever.
    const { data: run } = await client.rest.checks.create({
        owner,
        repo,
        name,
        head_sha: commit,
        status: 'completed',
        conclusion: passed ? 'success' : 'failure',
        output,
    });
    const which = { owner, repo, check_run_id: run.id };
    const placed = annotations.flatMap(({ level, title: heading, message, location }) => {
        const line = location?.line ?? 1;
        return location
            ? [{ path: location.file, start_line: line, end_line: line, annotation_level: LEVELS[level], title: heading, message }]
            : [];
    });
    let inDoubt;
    for (let sent = 0; sent < placed.length; sent += PER_REQUEST) {
        const batch = placed.slice(sent, sent + PER_REQUEST);
        // Updates append, so a batch goes again only if the count shows that it did not land.
        await untilSure(async () => {
            const fault = await client.rest.checks
                .update({ ...which, output: { ...output, annotations: batch }, ...ONCE })
                .then(() => undefined, mayHaveLanded);
            if (!fault)
                return undefined;
            if (inDoubt)
                throw fault;
            const count = await client.rest.checks
                .get(which)
                .then(({ data }) => data.output.annotations_count)
                .catch(() => undefined);
            if (count === undefined)
                inDoubt = fault;
            return count === sent ? fault : undefined;
        });
    }
    if (inDoubt)
        throw inDoubt;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./build/io/github/comment.js
// Keeps one comment up to date for each gate.


/** A person's token has a login. The job's token, or an app's, has none and comments as a bot. */
async function ownLogin(client) {
    return client.rest.users.getAuthenticated(ONCE).then(({ data }) => data.login, () => undefined);
}
/** Ours begins with the marker and was written by this token. A person's comment that quotes it is neither. */
async function findOwn(client, { owner, repo, pullRequest }, marker) {
    let login;
    for await (const { data } of client.paginate.iterator(client.rest.issues.listComments, {
        owner,
        repo,
        issue_number: pullRequest,
        per_page: 100,
    })) {
        for (const { id, body, user } of data) {
            if (!user || !body?.startsWith(marker))
                continue;
            if (user.type === 'Bot')
                return id;
            login ??= ownLogin(client);
            if (user.login === (await login))
                return id;
        }
    }
    return undefined;
}
async function publishComment(client, request) {
    const { owner, repo, pullRequest, key, markdown } = request;
    const marker = `<!-- gradegate ${(0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 16)} -->`;
    const body = `${marker}\n${markdown}`;
    // Each turn looks first, so a comment that was made in spite of a 5xx is not made again.
    await untilSure(async () => {
        const id = await findOwn(client, request, marker);
        const created = () => client.rest.issues.createComment({ owner, repo, issue_number: pullRequest, body, ...ONCE });
        if (id === undefined)
            return created().then(() => undefined, mayHaveLanded);
        await client.rest.issues.updateComment({ owner, repo, comment_id: id, body });
        return undefined;
    });
}

;// CONCATENATED MODULE: ./build/io/github/publish.js
// The comment and the check run. Whatever goes wrong here is one warning, and never a change of verdict.





function causeOf(error) {
    if (error instanceof Timeout)
        return error.message;
    const status = error.response ? `${statusOf(error)} ` : '';
    return (0,foreign_text/* code */.aY)(`${status}${(0,user_error/* messageOf */.bD)(error).replace(/ - https?:\S+$/, '')}`, 160);
}
function warningOf(faults) {
    const told = faults.map(({ what, error }) => `The ${what} could not be published: ${causeOf(error)}.`);
    const permissions = faults.map(({ permission }) => `\`${permission}\``).join(' and ');
    const isRefused = faults.some(({ error }) => [401, 403, 404].includes(statusOf(error)) && !isThrottled(error));
    const remedy = isRefused
        ? `Give the job ${permissions}. On a pull request from a fork or Dependabot the token is read-only whatever the job asks.`
        : `Run the job again later; it also needs ${permissions}.`;
    return `${told.join(' ')} ${remedy} The verdict stands, and the job summary has the details.`;
}
/** Returns a warning if something was not published. */
async function publish({ token, comment, checkRun }) {
    if (!token)
        return '`github-token` is empty, so nothing was published. A comment needs `pull-requests: write`, and a check run `checks: write`.';
    const { client, inTime } = connect(token);
    const attempt = (what, permission, work) => inTime(work ?? Promise.resolve()).then(() => [], (error) => [{ what, permission, error }]);
    const faults = await Promise.all([
        attempt('comment', 'pull-requests: write', comment && publishComment(client, comment)),
        attempt('check run, or a part of it,', 'checks: write', checkRun && publishCheckRun(client, checkRun)),
    ]);
    return faults.flat().length > 0 ? warningOf(faults.flat()).replaceAll(token, '***') : undefined;
}


/***/ })

};
