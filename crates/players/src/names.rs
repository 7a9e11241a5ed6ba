//! Reading a player or a grade by its name.

/// Text that is none of the names on offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a {noun}: choose from {choices}")]
pub struct ParseNameError {
    text: String,
    noun: &'static str,
    choices: String,
}

/// The choice that is called `text`, in either case.
pub(crate) fn parse<T: Copy>(
    text: &str,
    noun: &'static str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseNameError> {
    let choices = choices.iter().copied();
    choices.clone().find(|&choice| name(choice).eq_ignore_ascii_case(text)).ok_or_else(|| {
        let choices = choices.map(name).collect::<Vec<_>>().join(", ");
        ParseNameError { text: text.to_owned(), noun, choices }
    })
}
