/// FNV-1a, blind to letter case. It is the same on every compiler, unlike the standard hasher.
pub const fn hash_ignoring_case(mut text: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = text {
        hash = (hash ^ byte.to_ascii_lowercase() as u64).wrapping_mul(0x0100_0000_01b3);
        text = rest;
    }
    hash
}
