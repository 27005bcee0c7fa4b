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

#[cfg(test)]
mod tests {
    use super::{item, or};

    #[test]
    fn each_stand_in_answers_as_the_standard_one_does() {
        for index in [0, 1, 2, usize::MAX] {
            let found = [4, 5].get(index).copied();
            assert_eq!(item(&[4, 5], index), found);
            assert_eq!(or(found, 9), found.unwrap_or(9));
            let result = found.ok_or("none");
            assert_eq!(ok!(result), found);
            assert_eq!(doubled(result), result.map(|value| value * 2));
        }
    }

    const fn doubled(result: Result<u8, &str>) -> Result<u8, &str> {
        Ok(attempt!(result) * 2)
    }
}
