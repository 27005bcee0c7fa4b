//! Expressions that are no numbers when they are read, and their values once they are.
//!
//! A symbol that is named before it is defined is a node, which its definition overwrites. A later
//! `.set` of it leaves that node alone, so each use keeps the definition that it was written under.
//! Chains of symbols can be as long as the file, so nothing here recurses.

use alloc::vec::Vec;

use super::limits::MAX_STEPS;
use super::operator::Operator;
use crate::Subtarget;
use crate::assemble::{Label, ValueKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct NodeId(u32);

/// The number of a symbol, in the order of first mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SymbolId(pub(super) u32);

/// An expression as it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Number(i64),
    Node(NodeId),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Node {
    Undefined(SymbolId),
    Point(Point),
    Same(Term),
    Apply(Operator, Term, Term),
    /// `term@rel32@lo` and the like.
    Relocate(ValueKind, Term),
}

/// A label, the number of its section, and its offset there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) label: Label,
    pub(super) section: usize,
    pub(super) offset: u64,
}

/// `plus - minus + addend`, where each node is a point or is undefined.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sum {
    pub(super) plus: Option<NodeId>,
    pub(super) minus: Option<NodeId>,
    pub(super) addend: i64,
    pub(super) kind: ValueKind,
}

impl Sum {
    const fn of(addend: i64) -> Sum {
        Sum { plus: None, minus: None, addend, kind: ValueKind::Plain }
    }

    /// Its value, if no address has a part in it.
    pub(super) fn number(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none()).then_some(self.addend)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Unknown {
    Undefined(SymbolId),
    /// It takes an address as a number.
    Address,
    DivisionByZero,
    Circular,
    TooManySteps,
}

/// Whether the distance between two labels may be taken as a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Distances {
    Open,
    Measured,
}

/// The nodes that have been reached. It is emptied at no cost, and neighbours in a chain stay
/// neighbours in memory, which makes a long chain several times faster than in a hash map.
#[derive(Default)]
struct Reached {
    /// One that has no value yet is being worked out.
    all: Vec<(NodeId, Option<Result<Sum, Unknown>>)>,
    /// For each node, where in `all` it was last put. That may have been emptied since.
    places: Vec<u32>,
}

impl Reached {
    fn place(&self, id: NodeId) -> Option<usize> {
        let place = *self.places.get(id.0 as usize)? as usize;
        (self.all.get(place)?.0 == id).then_some(place)
    }
}

pub(super) struct Graph {
    subtarget: Subtarget,
    nodes: Vec<Node>,
    reached: Reached,
    /// Whether all is defined that will be, so that values can be kept.
    is_complete: bool,
    steps: u64,
    /// The distances that were taken as numbers.
    pub(super) measured: Vec<(Label, Label, i64)>,
}

impl Graph {
    pub(super) fn new(subtarget: &Subtarget) -> Graph {
        let (nodes, reached, measured) = Default::default();
        Graph { subtarget: *subtarget, nodes, reached, is_complete: false, steps: 0, measured }
    }

    pub(super) fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub(super) fn get(&self, id: NodeId) -> Node {
        self.nodes[id.0 as usize]
    }

    pub(super) fn set(&mut self, id: NodeId, node: Node) {
        self.nodes[id.0 as usize] = node;
    }

    /// Says that nothing more will be defined.
    pub(super) fn complete(&mut self) {
        self.reached.all.clear();
        self.is_complete = true;
    }

    /// Gives each point the offset that `offset_of` has for its label.
    pub(super) fn move_points(&mut self, offset_of: impl Fn(Label) -> Option<u64>) {
        self.reached.all.clear();
        for node in &mut self.nodes {
            if let Node::Point(point) = node {
                point.offset = offset_of(point.label).unwrap_or(point.offset);
            }
        }
    }

    /// `a operator b`, which is a number if they are.
    #[inline(always)]
    pub(super) fn apply(&mut self, operator: Operator, a: Term, b: Term) -> Term {
        if let (Term::Number(a), Term::Number(b)) = (a, b)
            && let Some(number) = operator.apply(a, b, &self.subtarget)
        {
            return Term::Number(number);
        }
        Term::Node(self.add(Node::Apply(operator, a, b)))
    }

    /// The value of `term` by what is defined so far.
    pub(super) fn sum(&mut self, term: Term, distances: Distances) -> Result<Sum, Unknown> {
        if let Some(value) = self.leaf(term) {
            return Ok(value);
        }
        if !self.is_complete {
            self.reached.all.clear();
        }
        self.reached.places.resize(self.nodes.len(), 0);
        let mut path = Vec::new();
        if let Term::Node(root) = term {
            path.extend(self.enter(root));
        }
        while let Some(&place) = path.last() {
            let id = self.reached.all[place].0;
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return Err(Unknown::TooManySteps);
            }
            let operands = match self.get(id) {
                Node::Apply(_, a, b) => [a, b],
                Node::Same(term) | Node::Relocate(_, term) => [term, term],
                Node::Undefined(_) | Node::Point(_) => [Term::Node(id); 2],
            };
            let next = operands.into_iter().find_map(|operand| match operand {
                Term::Node(inner) if self.leaf(operand).is_none() => self.enter(inner),
                _ => None,
            });
            if let Some(next) = next {
                path.push(next);
                continue;
            }
            let value = self.work_out(self.get(id), operands, distances);
            self.reached.all[place].1 = Some(value);
            path.pop();
        }
        self.known(term)
    }

    /// The value of `term` as a number.
    #[inline]
    pub(super) fn number(&mut self, term: Term, distances: Distances) -> Result<i64, Unknown> {
        if let Term::Number(number) = term {
            return Ok(number);
        }
        let sum = self.sum(term, distances)?;
        self.measure(sum, distances)
    }

    /// The place that `id` takes among the reached nodes, if it had none.
    fn enter(&mut self, id: NodeId) -> Option<usize> {
        self.reached.place(id).is_none().then(|| {
            let Reached { all, places } = &mut self.reached;
            places[id.0 as usize] = all.len() as u32;
            all.push((id, None));
            all.len() - 1
        })
    }

    fn leaf(&self, term: Term) -> Option<Sum> {
        match term {
            Term::Number(number) => Some(Sum::of(number)),
            Term::Node(id) => matches!(self.get(id), Node::Undefined(_) | Node::Point(_))
                .then_some(Sum { plus: Some(id), ..Sum::of(0) }),
        }
    }

    fn known(&self, term: Term) -> Result<Sum, Unknown> {
        let place = if let Term::Node(id) = term { self.reached.place(id) } else { None };
        let reached = place.and_then(|it| self.reached.all[it].1);
        self.leaf(term).map(Ok).or(reached).unwrap_or(Err(Unknown::Circular))
    }

    fn work_out(&mut self, node: Node, operands: [Term; 2], at: Distances) -> Result<Sum, Unknown> {
        let (a, b) = (self.known(operands[0])?, self.known(operands[1])?);
        let is_distance = a.kind == ValueKind::Plain && a.plus.is_some() && a.minus.is_some();
        match (node, b.number()) {
            (Node::Relocate(kind, _), None) if a.kind == ValueKind::Plain && a.minus.is_none() => {
                Ok(Sum { kind, ..a })
            }
            // A number has halves too, but no distance from here.
            (Node::Relocate(ValueKind::Abs32Lo, _), Some(it)) => Ok(Sum::of(it & 0xffff_ffff)),
            (Node::Relocate(ValueKind::Abs32Hi, _), Some(it)) => Ok(Sum::of(it >> 32)),
            (Node::Relocate(ValueKind::Abs64, _), Some(_)) => Ok(a),
            (Node::Relocate(..), _) => Err(Unknown::Address),
            (Node::Apply(Operator::Add, ..), _) => self.total(a, b, at),
            (Node::Apply(Operator::Subtract, ..), _) => {
                let b = if b.kind == ValueKind::Plain { b } else { Sum::of(self.measure(b, at)?) };
                let negated =
                    Sum { plus: b.minus, minus: b.plus, addend: b.addend.wrapping_neg(), ..b };
                self.total(a, negated, at)
            }
            // The halves of a far branch stay distances, which follow the code if it is edited.
            (Node::Apply(Operator::And, ..), Some(0xffff_ffff)) if is_distance => {
                Ok(Sum { kind: ValueKind::Low, ..a })
            }
            (Node::Apply(Operator::ShiftRight, ..), Some(32)) if is_distance => {
                Ok(Sum { kind: ValueKind::High, ..a })
            }
            (Node::Apply(operator, ..), _) => {
                let (a, b) = (self.measure(a, at)?, self.measure(b, at)?);
                operator.apply(a, b, &self.subtarget).map(Sum::of).ok_or(Unknown::DivisionByZero)
            }
            (Node::Same(_) | Node::Undefined(_) | Node::Point(_), _) => Ok(a),
        }
    }

    fn total(&mut self, mut a: Sum, mut b: Sum, at: Distances) -> Result<Sum, Unknown> {
        let is_half = |it: Sum| matches!(it.kind, ValueKind::Low | ValueKind::High);
        let clash = |a: Sum, b: Sum| a.plus.and(b.plus).or(a.minus.and(b.minus)).is_some();
        for _ in 0..2 {
            if is_half(a) || clash(a, b) && a.plus.and(a.minus).is_some() {
                match self.measure(a, at) {
                    Ok(number) => a = Sum::of(number),
                    Err(unknown) if is_half(a) => return Err(unknown),
                    Err(_) => {}
                }
            }
            (a, b) = (b, a);
        }
        let (plus, minus) = (a.plus.or(b.plus), a.minus.or(b.minus));
        let kind = if a.kind == ValueKind::Plain { b.kind } else { a.kind };
        if clash(a, b) || kind != ValueKind::Plain && minus.is_some() {
            return Err(self.why_not(&[a, b]));
        }
        Ok(Sum { plus, minus, addend: a.addend.wrapping_add(b.addend), kind })
    }

    /// `sum` as a number, which it is if it has no address but two in one section.
    pub(super) fn measure(&mut self, sum: Sum, distances: Distances) -> Result<i64, Unknown> {
        match [sum.plus, sum.minus].map(|node| node.map(|id| self.get(id))) {
            [None, None] => Ok(sum.addend),
            [Some(Node::Point(to)), Some(Node::Point(from))]
                if to.section == from.section && distances == Distances::Measured =>
            {
                let distance = to.offset.wrapping_sub(from.offset) as i64;
                self.measured.push((from.label, to.label, distance));
                let whole = distance.wrapping_add(sum.addend);
                Ok(match sum.kind {
                    ValueKind::Low => whole & 0xffff_ffff,
                    ValueKind::High => (whole as u64 >> 32) as i64,
                    _ => whole,
                })
            }
            _ => Err(self.why_not(&[sum])),
        }
    }

    fn why_not(&self, sums: &[Sum]) -> Unknown {
        let mut nodes = sums.iter().flat_map(|sum| [sum.plus, sum.minus]).flatten();
        let undefined = nodes.find_map(|id| match self.get(id) {
            Node::Undefined(symbol) => Some(Unknown::Undefined(symbol)),
            _ => None,
        });
        undefined.unwrap_or(Unknown::Address)
    }
}
