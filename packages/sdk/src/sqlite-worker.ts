// The store starts its thread from "#sqlite-worker", which in the bundle means this package's own copy.
import "@throttle/store/sqlite-worker";
