/** Its flags and its result file change from release to release, so one is pinned. */
export const GUIDELLM_VERSION = "0.7.3";

export const INSTALL = `Install it with "pip install guidellm==${GUIDELLM_VERSION}", or name it with --guidellm-executable`;
