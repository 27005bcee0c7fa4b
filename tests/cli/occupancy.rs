//! `occupancy`.
