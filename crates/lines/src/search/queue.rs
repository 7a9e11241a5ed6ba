//! The order in which pending nodes are expanded.

use winnable_state::CardSet;

use super::tree::{NONE, Node, NodeId, Tree};

/// One column for each number of cards that are still dealt.
pub const COLUMNS: usize = 53;

/// For each column, the cards that a known line still has dealt there.
pub type Guide = [CardSet; COLUMNS];

/// Larger ranks count as this one. It caps the buckets, and blurs only the worst nodes' order.
const MAX_RANK: usize = 2047;

/// The most that a queue ever holds outside the nodes.
pub const MAX_BYTES: usize = COLUMNS * (MAX_RANK + 1) * size_of::<NodeId>();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// By column, and in each by guess, plus `pull` for each card that is dealt here and not in
    /// the guide's position of that column. It finds good lines.
    Sweep { pull: u16 },
    /// By bound, all in column 0. It raises the bound: this is A*.
    Proof,
}

/// Buckets of nodes, newest first, linked through the nodes themselves.
#[derive(Debug)]
pub struct Queue {
    order: Order,
    guide: Guide,
    columns: [Column; COLUMNS],
}

#[derive(Debug, Default)]
struct Column {
    heads: Vec<NodeId>,
    /// The buckets before this one are empty.
    first: usize,
}

impl Queue {
    pub fn new(order: Order, guide: Guide) -> Self {
        Self { order, guide, columns: std::array::from_fn(|_| Column::default()) }
    }

    #[inline]
    pub fn push(&mut self, id: NodeId, node: &mut Node) {
        let (column, rank) = match self.order {
            Order::Sweep { pull } => {
                let column = node.stem.dealt().len();
                let strays = (node.stem.dealt() - self.guide[column]).len() as u16;
                (column, node.guess.saturating_add(pull * strays))
            }
            Order::Proof => (0, node.bound),
        };
        let (column, rank) = (&mut self.columns[column], MAX_RANK.min(rank.into()));
        if rank >= column.heads.len() {
            column.heads.resize((rank + 1).next_power_of_two(), NONE);
        }
        node.next = std::mem::replace(&mut column.heads[rank], id);
        column.first = column.first.min(rank);
    }

    #[inline]
    pub fn pop(&mut self, column: usize, tree: &Tree) -> Option<NodeId> {
        let column = &mut self.columns[column];
        while *column.heads.get(column.first)? == NONE {
            column.first += 1;
        }
        let head = &mut column.heads[column.first];
        Some(std::mem::replace(head, tree[*head].next))
    }
}
