/** A fault in what the user gave. Commands print its message without a stack. */
export class UserError extends Error {}
