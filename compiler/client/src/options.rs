//! Build options. They are split into words here and never reach a shell.

use crate::{Failure, FailureKind, Goal, limits};

/// A version of OpenCL C.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    /// OpenCL C 1.0.
    Cl10,
    /// OpenCL C 1.1.
    Cl11,
    /// OpenCL C 1.2, which the specification makes the default.
    #[default]
    Cl12,
    /// OpenCL C 2.0.
    Cl20,
    /// OpenCL C 3.0.
    Cl30,
}

impl Language {
    /// The spelling after `-cl-std=`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cl10 => "CL1.0",
            Self::Cl11 => "CL1.1",
            Self::Cl12 => "CL1.2",
            Self::Cl20 => "CL2.0",
            Self::Cl30 => "CL3.0",
        }
    }

    fn parse(name: &str) -> Option<Self> {
        let all = [Self::Cl10, Self::Cl11, Self::Cl12, Self::Cl20, Self::Cl30];
        all.into_iter()
            .find(|language| language.name().eq_ignore_ascii_case(name))
    }
}

/// What an option string asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `-cl-std`.
    pub language: Language,
    /// `-D` and `-U` in order, each as one word.
    pub macros: Vec<String>,
    /// `-I`, in order.
    pub include_folders: Vec<String>,
    /// Options that mean to clang what they mean to OpenCL.
    pub clang_flags: Vec<String>,
    /// `-w`.
    pub no_warnings: bool,
    /// `-cl-fast-relaxed-math`.
    pub relaxed_math: bool,
    /// `-cl-denorms-are-zero`.
    pub denorms_are_zero: bool,
    /// `-cl-fp32-correctly-rounded-divide-sqrt`.
    pub correctly_rounded: bool,
    /// `-cruller-check`: memory accesses stay as the source has them, for the simulator to check.
    pub check: bool,
    /// `-create-library`.
    pub create_library: bool,
}

/// Options that clang takes as they are.
const FOR_CLANG: &[&str] = &[
    "-cl-single-precision-constant",
    "-cl-uniform-work-group-size",
];
/// The same, but allowed when linking too.
const MATH: &[&str] = &[
    "-cl-mad-enable",
    "-cl-no-signed-zeros",
    "-cl-unsafe-math-optimizations",
    "-cl-finite-math-only",
];
/// Permissions that Cruller does not use, and requests for what it always does. `-cl-opt-disable`
/// is here because the hardware needs calls inlined and variables in registers whatever is asked.
const WITHOUT_EFFECT: &[&str] = &[
    "-cl-kernel-arg-info",
    "-cl-opt-disable",
    "-cl-strict-aliasing",
    "-g",
    "-cl-intel-greater-than-2GB-buffer-required",
    "-cl-intel-greater-than-4GB-buffer-required",
    "-cl-intel-has-buffer-offset-arg",
    "-cl-intel-no-prera-scheduling",
    "-cl-intel-gtpin-rera",
    "-cl-intel-debug-info",
    "-cl-intel-128-GRF-per-thread",
    "-spir-std=1.2",
];

fn invalid(message: impl std::fmt::Display) -> Failure {
    Failure::new(FailureKind::InvalidOptions, message)
}

impl Options {
    /// Parses the options of the step that `goal` stands for.
    pub fn parse(text: &str, goal: Goal) -> Result<Self, Failure> {
        if text.len() > limits::OPTION_BYTES {
            return Err(invalid(format!(
                "the options are longer than the limit of {} bytes",
                limits::OPTION_BYTES
            )));
        }
        let mut options = Self::default();
        let mut words = split(text)?.into_iter();
        let mut link_options_enabled = false;
        while let Some(word) = words.next() {
            let known = match word.as_str() {
                _ if options.take_common(&word) => true,
                "-create-library" if goal == Goal::Link => {
                    options.create_library = true;
                    true
                }
                "-enable-link-options" if goal == Goal::Link => {
                    link_options_enabled = true;
                    true
                }
                _ => goal != Goal::Link && options.take_compiling(&word, &mut words)?,
            };
            if !known {
                let step = if goal == Goal::Link { "link" } else { "build" };
                return Err(invalid(format!("unknown {step} option '{word}'")));
            }
        }
        if link_options_enabled && !options.create_library {
            return Err(invalid("'-enable-link-options' needs '-create-library'"));
        }
        Ok(options)
    }

    /// Takes an option that both compiling and linking allow.
    fn take_common(&mut self, word: &str) -> bool {
        match word {
            "-cl-denorms-are-zero" => self.denorms_are_zero = true,
            "-cl-fast-relaxed-math" => {
                self.relaxed_math = true;
                self.clang_flags.push(word.into());
            }
            // The specification's section on linking spells it so.
            "-cl-no-signed-zeroes" => self.clang_flags.push("-cl-no-signed-zeros".into()),
            "-cl-no-subgroup-ifp" => {}
            "-cruller-check" => self.check = true,
            _ if MATH.contains(&word) => self.clang_flags.push(word.into()),
            _ => return false,
        }
        true
    }

    /// Takes an option that only compiling allows, with its argument.
    fn take_compiling(
        &mut self,
        word: &str,
        rest: &mut impl Iterator<Item = String>,
    ) -> Result<bool, Failure> {
        let mut argument = |attached: &str| {
            let argument = if attached.is_empty() {
                rest.next()
            } else {
                Some(attached.to_owned())
            };
            argument
                .filter(|text| !text.is_empty())
                .ok_or_else(|| invalid(format!("'{word}' needs an argument")))
        };
        match word.split_at_checked(2).unwrap_or((word, "")) {
            (flag @ ("-D" | "-U"), attached) => {
                let definition = argument(attached)?;
                if !definition
                    .starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
                {
                    return Err(invalid(format!(
                        "'{flag} {definition}' does not name a macro"
                    )));
                }
                self.macros.push(format!("{flag}{definition}"));
            }
            ("-I", attached) => self.include_folders.push(argument(attached)?),
            ("-x", attached) => return Ok(matches!(argument(attached)?.as_str(), "spir" | "cl")),
            ("-w", "") => self.no_warnings = true,
            ("-W", name)
                if !name.is_empty()
                    && name
                        .chars()
                        .all(|c| c.is_ascii_alphanumeric() || "-=#".contains(c)) =>
            {
                self.clang_flags.push(word.into());
            }
            ("-O", "0" | "1" | "2" | "3") => {}
            _ if word == "-cl-fp32-correctly-rounded-divide-sqrt" => {
                self.correctly_rounded = true;
                self.clang_flags.push(word.into());
            }
            _ if FOR_CLANG.contains(&word) => self.clang_flags.push(word.into()),
            _ if WITHOUT_EFFECT.contains(&word) => {}
            _ => match word.strip_prefix("-cl-std=") {
                Some(name) => {
                    self.language = Language::parse(name)
                        .ok_or_else(|| invalid(format!("'{word}' names no version of OpenCL C")))?;
                }
                None => return Ok(false),
            },
        }
        Ok(true)
    }
}

/// Splits at white space outside quotes, and removes the quotes.
///
/// A shell's rules would not do: `#` starts no comment here, and a backslash stays unless it
/// protects a quote, a space or another backslash, since both appear in the bodies of macros.
fn split(text: &str) -> Result<Vec<String>, Failure> {
    if text.contains('\0') {
        return Err(invalid("the options contain a null character"));
    }
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut chars = text.trim_start_matches('\u{feff}').chars().peekable();
    while let Some(c) = chars.next() {
        match (c, quote) {
            ('\\', None | Some('"')) => {
                let protected = chars.next_if(|next| "\"'\\ ".contains(*next));
                word.get_or_insert_default().push(protected.unwrap_or('\\'));
            }
            ('"' | '\'', None) => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            _ if quote == Some(c) => quote = None,
            (_, None) if c.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    if let Some(quote) = quote {
        return Err(invalid(format!(
            "the options have a {quote} that is never closed"
        )));
    }
    words.extend(word);
    Ok(words)
}
