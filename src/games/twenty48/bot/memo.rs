//! A small cache for the search, in which a newcomer evicts whatever had its slot.

const SLOT_BITS: u32 = 11;
const SLOTS: usize = 1 << SLOT_BITS;
/// 2^64 over the golden ratio, which spreads similar keys far apart.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

type Slot<const WORDS: usize, Value> = Option<([u64; WORDS], Value)>;

pub struct Memo<const WORDS: usize, Value> {
    slots: Box<[Slot<WORDS, Value>; SLOTS]>,
}

impl<const WORDS: usize, Value: Copy> Memo<WORDS, Value> {
    pub fn new() -> Self {
        let slots = Box::new([None; SLOTS]);
        Self { slots }
    }

    pub fn get(&self, key: [u64; WORDS]) -> Option<Value> {
        let (known, value) = self.slots[Self::slot(key)].as_ref()?;
        (*known == key).then_some(*value)
    }

    pub fn insert(&mut self, key: [u64; WORDS], value: Value) -> Value {
        self.slots[Self::slot(key)] = Some((key, value));
        value
    }

    fn slot(key: [u64; WORDS]) -> usize {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(SPREAD);
        (key.into_iter().fold(0, mix) >> (u64::BITS - SLOT_BITS)) as usize
    }
}
