//! Why a job has no answer.

use std::{fmt, io};

use super::text::escaped;
use crate::host::ReadError;

/// Why a job has no answer. It prints on one line, with control characters escaped.
#[derive(Debug)]
#[non_exhaustive]
pub enum JobError {
    /// An argument is wrong, or some of the work cannot be done. This says why.
    Refused(String),
    /// A file of GPU code is missing or damaged. The job has gone through the other files.
    Read(ReadError),
    /// The job's view or [sink](super::Sink) has failed.
    Sink(io::Error),
    /// The job was [cancelled](super::Input::cancel).
    Cancelled,
}

pub(crate) type Result<T, E = JobError> = std::result::Result<T, E>;

impl JobError {
    pub(crate) fn new(cause: impl fmt::Display) -> JobError {
        JobError::Refused(escaped(&cause.to_string()))
    }
}

/// Returns a [`JobError::Refused`], whose text is given as for `format!`.
macro_rules! refuse {
    ($($text:tt)*) => {
        return Err($crate::job::error::JobError::new(format_args!($($text)*)))
    };
}
pub(super) use refuse;

impl From<ReadError> for JobError {
    fn from(error: ReadError) -> JobError {
        JobError::Read(error)
    }
}

impl From<io::Error> for JobError {
    fn from(error: io::Error) -> JobError {
        JobError::Sink(error)
    }
}

impl fmt::Display for JobError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            JobError::Refused(cause) => f.write_str(cause),
            JobError::Read(error) => error.fmt(f),
            JobError::Sink(error) => error.fmt(f),
            JobError::Cancelled => f.write_str("it was cancelled"),
        }
    }
}

impl std::error::Error for JobError {}
