//! What `const fn` lacks in the oldest Rust that the crate supports.

/// `?` for an `Option` in a `const fn`.
#[cfg(feature = "isa")]
macro_rules! some {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// `Result::ok` in a `const fn`.
macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => Some(value),
            Err(_) => None,
        }
    };
}

/// `?` for a `Result` in a `const fn`.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// `slice.get(index).copied()` in a `const fn`.
#[inline]
pub(crate) const fn item<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    if index < slice.len() { Some(slice[index]) } else { None }
}

/// `option.unwrap_or(default)` in a `const fn`.
#[inline]
pub(crate) const fn or<T: Copy>(option: Option<T>, default: T) -> T {
    match option {
        Some(value) => value,
        None => default,
    }
}
