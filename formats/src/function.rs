//! The hash functions that formats use.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::Digest;

pub(crate) const FNV_START: u32 = 0x811c_9dc5;
pub(crate) const FNV_PRIME: u32 = 0x0100_0193;

/// A hash function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Function {
    /// xxHash, 32 bits.
    Xxh32,
    /// XXH3, 64 bits.
    Xxh3,
    /// FNV-1a, 32 bits.
    Fnv1a,
    /// CRC-32 (IEEE).
    Crc32,
    /// MD5.
    Md5,
    /// SHA-256.
    Sha256,
}

impl Function {
    /// How many bits of the result a recipe can draw on.
    pub(crate) fn bits(self) -> u32 {
        match self {
            Self::Xxh32 | Self::Fnv1a | Self::Crc32 => 32,
            Self::Xxh3 | Self::Md5 | Self::Sha256 => 64,
        }
    }

    /// The last place in the digest from which eight bytes can be read.
    pub(crate) fn last_digest_byte(self) -> usize {
        match self {
            Self::Md5 => 8,
            Self::Sha256 => 24,
            _ => 0,
        }
    }

    pub(crate) fn takes_seed(self) -> bool {
        matches!(self, Self::Xxh32 | Self::Xxh3)
    }

    #[inline]
    pub(crate) fn hash(self, input: &[u8], seed: u32, digest_byte: usize) -> u64 {
        match self {
            Self::Xxh32 => xxhash_rust::xxh32::xxh32(input, seed).into(),
            Self::Xxh3 => xxhash_rust::xxh3::xxh3_64_with_seed(input, seed.into()),
            Self::Fnv1a => fnv1a(FNV_START, input.iter().copied()).into(),
            Self::Crc32 => crc32fast::hash(input).into(),
            Self::Md5 => of_digest::<md5::Md5>(input, digest_byte),
            Self::Sha256 => of_digest::<sha2::Sha256>(input, digest_byte),
        }
    }
}

/// Never inlined: a digest needs a large stack frame, which `Function::hash` would then set up for the cheap hashes too.
#[inline(never)]
fn of_digest<D: Digest>(input: &[u8], first: usize) -> u64 {
    u64::from_be_bytes(
        *D::digest(input)[first..]
            .first_chunk()
            .expect("a recipe's `digest_byte` is checked"),
    )
}

/// FNV-1a with one round for each unit, however wide. Library versions take bytes only.
#[inline]
pub(crate) fn fnv1a(start: u32, units: impl Iterator<Item = impl Into<u32>>) -> u32 {
    units.fold(start, |state, unit| {
        (state ^ unit.into()).wrapping_mul(FNV_PRIME)
    })
}
