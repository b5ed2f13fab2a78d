// Moves records of four 32-bit fields between memory and vectors, a lane to each. Compiled once for each SIMD target.
#if defined(ROSTRUM_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ROSTRUM_RECORDS_INL_H
#undef ROSTRUM_RECORDS_INL_H
#else
#define ROSTRUM_RECORDS_INL_H
#endif

#include "raster/Lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rostrum::HWY_NAMESPACE {

/// Lane i of the four vectors becomes the four fields of records[i].
template <class Record, class A, class B, class C, class D>
HWY_INLINE void StoreRecords(A a, B b, C c, D d, Record* records) {
    static_assert(sizeof(Record) == 4 * sizeof(std::uint32_t));
    hn::StoreInterleaved4(hn::BitCast(pixels, a), hn::BitCast(pixels, b), hn::BitCast(pixels, c),
                          hn::BitCast(pixels, d), pixels, reinterpret_cast<std::uint32_t*>(records));
}

/// A lane each of four fields, as they come from records of four 32-bit fields.
struct Fields {
    Ints First, Second, Third, Fourth;
};

/// Lane i gets the record at source.Get(i). Each 128 bits loads four records and transposes them.
template <class Source>
HWY_INLINE Fields LoadFields(const Source& source) {
    struct EveryFourth {
        const Source& Records;
        int Offset;

        [[nodiscard]] HWY_INLINE const std::uint32_t* Get(int i) const {
            return reinterpret_cast<const std::uint32_t*>(Records.Get(4 * i + Offset));
        }
    };
    const Pixels a = LoadPieces<4>(EveryFourth{source, 0});
    const Pixels b = LoadPieces<4>(EveryFourth{source, 1});
    const Pixels c = LoadPieces<4>(EveryFourth{source, 2});
    const Pixels d = LoadPieces<4>(EveryFourth{source, 3});
    const Pixels lowAc = hn::InterleaveLower(pixels, a, c);
    const Pixels highAc = hn::InterleaveUpper(pixels, a, c);
    const Pixels lowBd = hn::InterleaveLower(pixels, b, d);
    const Pixels highBd = hn::InterleaveUpper(pixels, b, d);
    return {hn::BitCast(ints, hn::InterleaveLower(pixels, lowAc, lowBd)),
            hn::BitCast(ints, hn::InterleaveUpper(pixels, lowAc, lowBd)),
            hn::BitCast(ints, hn::InterleaveLower(pixels, highAc, highBd)),
            hn::BitCast(ints, hn::InterleaveUpper(pixels, highAc, highBd))};
}

}  // namespace rostrum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
