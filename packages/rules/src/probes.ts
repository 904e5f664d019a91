/** What `check` sends in order to see how a server refuses. The rules know these requests by them. */
export const UNKNOWN_METHOD = 'mcp-inspector/no-such-method';
/** Only ever the value of a header. The name is reserved, so no server can have a reason to trust it. */
export const FOREIGN_ORIGIN = 'https://foreign-origin.invalid';
