pub mod clean;

pub fn four() -> i32 {
    clean::double("two") // expect-error
}
