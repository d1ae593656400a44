export const LANES: i32 = 1024;
