//! Just enough of the system's MPFR, which rounds every function correctly and knows its special values.

use std::ffi::{CString, c_int, c_long, c_void};
use std::mem::{MaybeUninit, transmute_copy};
use std::sync::LazyLock;

const PRECISION: c_long = 96;
const NEAREST: c_int = 0;

/// `mpfr_t`.
#[repr(C)]
pub struct Big {
    precision: c_long,
    sign: c_int,
    exponent: c_long,
    limbs: *mut c_void,
}

/// `mpfr_NAME`, as the function pointer type `F`.
///
/// # Safety
/// `F` must be the function's type.
unsafe fn function<F>(name: &str) -> F {
    let symbol = CString::new(format!("mpfr_{name}")).unwrap();
    // SAFETY: both names end in NUL, and the caller vouches for the type.
    unsafe {
        let library = libc::dlopen(c"libmpfr.so.6".as_ptr(), libc::RTLD_LAZY);
        assert!(!library.is_null(), "install libmpfr6");
        let address = libc::dlsym(library, symbol.as_ptr());
        assert!(!address.is_null(), "{symbol:?} needs MPFR 4.2");
        transmute_copy(&address)
    }
}

struct Basics {
    init2: unsafe extern "C" fn(*mut Big, c_long),
    clear: unsafe extern "C" fn(*mut Big),
    set_d: unsafe extern "C" fn(*mut Big, f64, c_int) -> c_int,
    get_d: unsafe extern "C" fn(*const Big, c_int) -> f64,
    regular_p: unsafe extern "C" fn(*const Big) -> c_int,
    sub: unsafe extern "C" fn(*mut Big, *const Big, *const Big, c_int) -> c_int,
    mul_2si: unsafe extern "C" fn(*mut Big, *const Big, c_long, c_int) -> c_int,
}

// SAFETY: the fields have the types that mpfr.h gives.
static BASICS: LazyLock<Basics> = LazyLock::new(|| unsafe {
    Basics {
        init2: function("init2"),
        clear: function("clear"),
        set_d: function("set_d"),
        get_d: function("get_d"),
        regular_p: function("regular_p"),
        sub: function("sub"),
        mul_2si: function("mul_2si"),
    }
});

impl Big {
    pub fn new(value: f64) -> Self {
        let mut big = MaybeUninit::uninit();
        // SAFETY: `init2` fills the struct, which holds no pointer to itself.
        unsafe {
            (BASICS.init2)(big.as_mut_ptr(), PRECISION);
            (BASICS.set_d)(big.as_mut_ptr(), value, NEAREST);
            big.assume_init()
        }
    }

    pub fn rounded(&self) -> f64 {
        // SAFETY: the number is initialised.
        unsafe { (BASICS.get_d)(self, NEAREST) }
    }

    /// The `e` for which the magnitude is in [2^(e-1), 2^e), unless it is zero, infinite or NaN.
    pub fn exponent(&self) -> Option<i64> {
        // SAFETY: the number is initialised.
        (unsafe { (BASICS.regular_p)(self) } != 0).then_some(self.exponent)
    }

    pub fn scaled(mut self, power_of_two: i64) -> Self {
        let this = &raw mut self;
        // SAFETY: the number is initialised, and MPFR lets a result be an operand.
        unsafe { (BASICS.mul_2si)(this, this, power_of_two, NEAREST) };
        self
    }

    pub fn minus(mut self, other: &Self) -> Self {
        let this = &raw mut self;
        // SAFETY: as in `scaled`.
        unsafe { (BASICS.sub)(this, this, other, NEAREST) };
        self
    }
}

impl Drop for Big {
    fn drop(&mut self) {
        // SAFETY: the number is initialised, and is not used again.
        unsafe { (BASICS.clear)(self) }
    }
}

/// A function's value and its second result, from its arguments.
pub type Function = Box<dyn Fn(&[f64]) -> (Big, Option<f64>)>;

/// What a function takes between its result and the rounding mode.
#[derive(Clone, Copy)]
pub enum Form {
    Unary,
    Binary,
    Ternary,
    /// A number and a `long`.
    WithInteger,
    /// A pointer to an `int` for a sign, and a number.
    WithSign,
    /// A pointer to a `long` for a quotient's low bits, and two numbers.
    WithQuotient,
}

/// # Safety
/// `mpfr_NAME` must have this form.
pub unsafe fn lookup(name: &str, form: Form) -> Function {
    use {Form::*, c_int as Int};
    type Out = *mut Big;
    type In = *const Big;
    // SAFETY: any function's address fits.
    let address: *const c_void = unsafe { function(name) };
    Box::new(move |arguments| {
        let mut result = Big::new(0.0);
        let x: Vec<_> = arguments
            .iter()
            .map(|&argument| Big::new(argument))
            .collect();
        let (mut sign, mut quotient): (Int, c_long) = (0, 0);
        macro_rules! call {
            ($($argument:expr => $type:ty),*) => {
                // SAFETY: the caller vouched for the form, and all the numbers are initialised.
                unsafe {
                    let function: unsafe extern "C" fn(Out, $($type),*, Int) -> Int = transmute_copy(&address);
                    function(&mut result, $($argument),*, NEAREST)
                }
            };
        }
        match form {
            Unary => call!(&x[0] => In),
            Binary => call!(&x[0] => In, &x[1] => In),
            Ternary => call!(&x[0] => In, &x[1] => In, &x[2] => In),
            WithInteger => call!(&x[0] => In, arguments[1] as c_long => c_long),
            WithSign => call!(&mut sign => *mut Int, &x[0] => In),
            WithQuotient => call!(&mut quotient => *mut c_long, &x[0] => In, &x[1] => In),
        };
        let second = match form {
            WithSign => Some(sign.into()),
            WithQuotient => Some((quotient % 128) as f64),
            _ => None,
        };
        (result, second)
    })
}
