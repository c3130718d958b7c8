// What stands between a person and their next move: a bot in their seat, somebody away, a device to pass on.

export const standing = () => null;
