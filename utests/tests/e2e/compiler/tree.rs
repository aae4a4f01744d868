//! A generated program as a tree of text, and how one that fails is made small.

use std::fmt;

/// Text with holes. Whatever fills a hole, the whole stays free of undefined behaviour, so any
/// statement may go and any expression may give way to another of its type.
#[derive(Clone)]
pub struct Node {
    /// The type of an expression; `None` for a statement.
    ty: Option<String>,
    /// `$0` to `$9` stand for the children, and `$*` for all of them.
    text: String,
    children: Vec<Node>,
}

impl Node {
    pub fn statement(text: impl Into<String>, children: impl Into<Vec<Self>>) -> Self {
        Self {
            ty: None,
            text: text.into(),
            children: children.into(),
        }
    }

    pub fn expression(
        ty: impl ToString,
        text: impl Into<String>,
        children: impl Into<Vec<Self>>,
    ) -> Self {
        Self {
            ty: Some(ty.to_string()),
            text: text.into(),
            children: children.into(),
        }
    }

    /// Simpler nodes that could stand here, the simplest first.
    fn replacements(&self) -> Vec<Self> {
        let least = match &self.ty {
            Some(ty) => Self::expression(ty, format!("({ty})(1)"), []),
            None => Self::statement("", []),
        };
        if self.text == least.text {
            return Vec::new();
        }
        if self.text == "$*" {
            let halves = self.children.chunks(self.children.len().div_ceil(2).max(4));
            let smaller = halves.filter(|half| half.len() < self.children.len());
            return [least]
                .into_iter()
                .chain(smaller.map(|half| Self::statement("$*", half)))
                .collect();
        }
        [least]
            .into_iter()
            .chain(
                self.children
                    .iter()
                    .filter(|child| child.ty == self.ty)
                    .cloned(),
            )
            .collect()
    }

    fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter()
            .fold(self, |node, &index| &mut node.children[index])
    }

    /// Simplifies the tree, from the root down, for as long as it still `fails`.
    pub fn reduce(&mut self, fails: impl Fn(&Self) -> bool) {
        let mut pending: Vec<_> = (0..self.children.len()).map(|index| vec![index]).collect();
        while let Some(path) = pending.pop() {
            let original = self.at(&path).clone();
            let simplified = original.replacements().into_iter().any(|replacement| {
                *self.at(&path) = replacement;
                fails(self)
            });
            if simplified {
                pending.push(path);
            } else {
                pending.extend(
                    (0..original.children.len()).map(|index| [&path[..], &[index]].concat()),
                );
                *self.at(&path) = original;
            }
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut pieces = self.text.split('$');
        f.write_str(pieces.next().unwrap_or_default())?;
        for piece in pieces {
            let (hole, rest) = piece.split_at(1);
            match hole.parse::<usize>() {
                Ok(index) => self.children[index].fmt(f)?,
                Err(_) => self.children.iter().try_for_each(|child| child.fmt(f))?,
            }
            f.write_str(rest)?;
        }
        Ok(())
    }
}
