// The load generator starts its threads from "#load-worker", which in the bundle means this package's own copy.
import "@throttle/loadgen/load-worker";
