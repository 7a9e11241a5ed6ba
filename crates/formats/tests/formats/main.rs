//! The crate's tests, through its public interface. `data/README.md` names the vectors' sources.

mod numberings;
