#include <rostrum/geometry/SpatialIndex.h>

#include "support/Random.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

std::vector<std::uint32_t> FindIds(const SpatialIndex& index, const Rect& area) {
    std::vector<SpatialIndex::Entry> found;
    index.Find(area, found);
    std::vector<std::uint32_t> ids(found.size());
    std::ranges::transform(found, ids.begin(), &SpatialIndex::Entry::Id);
    std::ranges::sort(ids);
    return ids;
}

}  // namespace

TEST(SpatialIndex, FindsWhatASearchOfEveryBoxFindsAtAnyScale) {
    Random random(13);
    for (const Rect& world : {Rect{}.Grown(1e4), Rect{}.Grown(1e-6), Rect::FromCentre({7e11, -3e9}, {50, 50})}) {
        const auto anyBox = [&](Vector2D centre) {
            const auto anySide = [&] { return world.GetSize().X * std::pow(10, random.Between(-5, 0.5)); };
            return Rect::FromCentre(centre, {anySide(), anySide()});
        };
        SpatialIndex index;
        std::vector<Rect> boxes(3000, Rect::Empty());
        for (int step = 0; step < 30'000; ++step) {
            const int id = random.Below(3000), action = step > 20'000 ? 0 : random.Below(10);
            const bool nudge = action < 5 && !boxes[id].IsEmpty();
            boxes[id] = anyBox(nudge ? random.Inside(boxes[id].Grown(world.GetSize().X / 50)) : random.Inside(world));
            if (action == 0) boxes[id] = Rect::Empty();
            const SpatialIndex::Entry entry{boxes[id], static_cast<std::uint32_t>(id)};
            index.Set({&entry, 1});
            if (step % 150 != 0) continue;

            const Rect area = step % 600 == 0 ? world : anyBox(random.Inside(world)).Grown(world.GetSize().X / 20);
            std::vector<std::uint32_t> expected;
            for (std::uint32_t i = 0; i < boxes.size(); ++i)
                if (!boxes[i].Intersection(area).IsEmpty()) expected.push_back(i);
            ASSERT_EQ(FindIds(index, area), expected) << step;
        }
    }
}

TEST(SpatialIndex, FindsTheSameWhenGivenManyBoxesAtOnce) {
    Random random(14);
    std::vector<SpatialIndex::Entry> entries;
    SpatialIndex together, oneByOne;
    for (std::uint32_t i = 0; i < 5000; ++i) {
        const Vector2D centre = random.Inside(Rect{}.Grown(i)), size = random.Inside({{}, {i % 50 == 0 ? 900 : 9, 9}});
        entries.push_back({Rect::FromCentre(centre, size), i % 700 == 699 ? i - 1 : i});
        oneByOne.Set(entries.back().Id, entries.back().Bounds);
    }
    together.Set(entries);
    for (int i = 0; i < 50; ++i) {
        const Rect area = Rect::FromCentre(random.Inside(Rect{}.Grown(2000)), {800, 800});
        EXPECT_EQ(FindIds(together, area), FindIds(oneByOne, area));
    }
}

TEST(SpatialIndex, HoldsCoincidentPointsAndBoundlessBoxes) {
    SpatialIndex index;
    EXPECT_TRUE(FindIds(index, {}).empty());
    for (std::uint32_t id = 3; id < 1003; ++id) index.Set(id, {{5, 5}, {5, 5}});
    index.Set(0, {{-MM::Infinity, 100}, {MM::Infinity, 101}});
    index.Set(1, Rect{{1e300, 100}, {1e300, 100}});
    index.Set(2, {{std::nan(""), 0}, {1, 1}});
    index.Remove(3);
    index.Remove(5000);
    EXPECT_EQ(FindIds(index, {{5, 5}, {6, 6}}).size(), 999);
    EXPECT_EQ(FindIds(index, {{0, 99}, {MM::Infinity, 100}}), (std::vector<std::uint32_t>{0, 1}));
    EXPECT_EQ(FindIds(index, Rect{}.Grown(MM::Infinity)).size(), 1001);
}

}  // namespace rostrum::test
