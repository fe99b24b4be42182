export const AB_DEFAULTS = { blocks: 48, launches: 6, blocksALaunch: 5, warmup: 2 };
