const STATUS_AND_MESSAGE = {
  10003: [404, 'Unknown Channel'],
  10008: [404, 'Unknown Message'],
  10013: [404, 'Unknown User'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  30046: [400, 'Maximum number of edits to messages older than 1 hour reached'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  50001: [403, 'Missing Access'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation"],
};

/** An error as Discord sends it. One of its codes implies a status; any `extra` joins the body. */
export class ApiError extends Error {
  constructor({ code = 0, status = STATUS_AND_MESSAGE[code]?.[0] ?? 500, ...extra }) {
    super(STATUS_AND_MESSAGE[code]?.[1] ?? `Status ${status}`);
    this.status = status;
    this.body = { code, message: this.message, ...extra };
  }
}

export function fail(code) {
  throw new ApiError({ code });
}

/** Refuses a call whose body has faults, and records them. */
export function refuse({ discord, method, path }, faults) {
  if (!faults.length) return;
  discord.faults.push(...faults.map((fault) => `${method} ${path} was refused: ${fault}`));
  fail(50035);
}
