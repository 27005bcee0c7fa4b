//! OpenCL built-in functions.
