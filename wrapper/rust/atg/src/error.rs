use std::fmt;

use crate::call::copy_text;
use crate::{Category, Status, sys};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failed call. It is a copy, which holds nothing of the library's.
/// Two are equal if their statuses and messages are.
#[derive(Clone, Debug, Eq)]
pub struct Error(Box<(Status, String, Category)>);

impl Error {
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self(Box::new((status, message.into(), Category::NONE)))
    }

    pub fn status(&self) -> Status {
        self.0.0
    }

    /// What was wrong with the arguments, more finely than the status.
    pub fn category(&self) -> Category {
        self.0.2
    }

    /// The function that failed, and why.
    pub fn message(&self) -> &str {
        &self.0.1
    }

    /// Names the user's call in place of the C function that it led to.
    pub(crate) fn within(self, call: &str) -> Self {
        let cause = match self.message().split_once(": ") {
            Some((function, cause)) if function.starts_with("atg_") => cause,
            _ => self.message(),
        };
        Self(Box::new((self.status(), format!("{call}: {cause}"), self.category())))
    }

    /// The same, but the C function's name stays, for programs that look for it.
    pub(crate) fn under(self, call: &str) -> Self {
        Self(Box::new((self.status(), format!("{call}: {}", self.message()), self.category())))
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        self.status() == other.status() && self.message() == other.message()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}

#[inline]
pub(crate) fn check(error: sys::atg_error) -> Result<()> {
    if error.is_null() { Ok(()) } else { Err(take(error)) }
}

#[cold]
fn take(error: sys::atg_error) -> Error {
    // SAFETY: the message is never null, and is copied before its handle is released.
    unsafe {
        let status = Status(sys::atg_error_code(error));
        let message = copy_text(sys::atg_error_message(error));
        let category = Category(sys::atg_error_category(error));
        sys::atg_release(error.cast());
        Error(Box::new((status, message, category)))
    }
}
