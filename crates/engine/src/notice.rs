//! What the library has to say beside its results. It never prints.

use std::fmt::{self, Display};
use std::sync::Arc;

/// A remark for the user, as a whole sentence or clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// How the work is going. A quiet front end may drop it.
    Note(String),
    /// Something was assumed, overruled or passed over. The user should see it.
    Warning(String),
}

/// Where notices go. By default, nowhere.
#[derive(Clone, Default)]
pub(crate) struct Notices(Option<Arc<dyn Fn(Notice) + Send + Sync>>);

impl Notices {
    pub fn to(listener: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    #[cfg(feature = "threads")]
    pub fn note(&self, text: impl Display) {
        self.0.iter().for_each(|listener| listener(Notice::Note(text.to_string())));
    }

    pub fn warn(&self, text: impl Display) {
        self.0.iter().for_each(|listener| listener(Notice::Warning(text.to_string())));
    }
}

impl fmt::Debug for Notices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Notices").finish_non_exhaustive()
    }
}
