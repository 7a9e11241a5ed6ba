//! What the library has to say beside its results. It never prints.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::sync::{Arc, Mutex, PoisonError};

/// A remark for the user, as a whole sentence or clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// How the work is going. A quiet front end may drop it.
    Note(String),
    /// Something was assumed, overruled or passed over. The user should see it.
    Warning(String),
}

/// After so many different warnings, more would only bury the results.
const TOPICS: usize = 100;

/// Where notices go. By default, nowhere.
#[derive(Clone, Default)]
pub(crate) struct Notices {
    listener: Option<Arc<dyn Fn(Notice) + Send + Sync>>,
    /// What has been warned of once, through any clone.
    topics: Arc<Mutex<HashSet<String>>>,
}

impl Notices {
    pub fn to(listener: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), topics: Arc::default() }
    }

    #[cfg(feature = "threads")]
    pub fn note(&self, text: impl Display) {
        self.listener.iter().for_each(|listener| listener(Notice::Note(text.to_string())));
    }

    pub fn warn(&self, text: impl Display) {
        self.listener.iter().for_each(|listener| listener(Notice::Warning(text.to_string())));
    }

    /// Warns, unless that has been done on this topic.
    pub fn warn_once(&self, topic: &str, text: impl Display) {
        let mut topics = self.topics.lock().unwrap_or_else(PoisonError::into_inner);
        if topics.len() > TOPICS || topics.contains(topic) {
            return;
        }
        topics.insert(topic.to_owned());
        match topics.len() {
            ..=TOPICS => self.warn(text),
            _ => self.warn("there are more warnings, which are not shown"),
        }
    }
}

impl fmt::Debug for Notices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Notices").finish_non_exhaustive()
    }
}
