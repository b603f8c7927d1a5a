/**
 * A loader for the tables of calls. Their summaries are for the API reference, which the server writes.
 * @param {string} source
 * @returns {string}
 */
export default function dropSummaries(source) {
  return source.replace(/\bsummary:\s*(['"])(?:\\.|(?!\1).)*\1,?/g, '');
}
