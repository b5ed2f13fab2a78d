// Fails the n-th allocation, for every n. What comes afterwards must be right.
#include <rostrum/geometry/SpatialIndex.h>
#include <rostrum/scene/Collider.h>
#include <rostrum/scene/MeshRenderer.h>

#include <cstdlib>
#include <utility>

#include "Stage.h"
#include "geometry/StrokeHitTest.h"
#include "render/RandomFrame.h"
#include "support/Random.h"

namespace {

/// How many allocations of this thread succeed before one fails. Negative means all.
thread_local long allocationsLeft = -1;

void* Allocate(std::size_t size, std::size_t alignment) {
    const bool fails = allocationsLeft == 0;
    if (allocationsLeft >= 0) --allocationsLeft;
    if (fails) throw std::bad_alloc();
    if (void* memory = std::aligned_alloc(alignment, (size / alignment + 1) * alignment)) return memory;
    throw std::bad_alloc();
}

}  // namespace

// These replace the library's own for the whole test program. Inlined, they would look mismatched to the compiler.
[[gnu::noinline]] void* operator new(std::size_t size) { return Allocate(size, alignof(std::max_align_t)); }
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size + 1); }
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return Allocate(size, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }

namespace rostrum::test {
namespace {

/// Runs `action` with allocation number `n` failing. False if it made too few for that.
bool FailAllocation(long n, const std::function<void()>& action) {
    allocationsLeft = n;
    try {
        action();
    } catch (const std::bad_alloc&) {
        return true;
    }
    return std::exchange(allocationsLeft, -1) < 0;
}

TEST(OutOfMemory, ACanvasAndARendererDrawTheNextFrameRight) {
    const auto draw = [](Canvas& canvas, const RandomArt& art, Renderer& renderer) {
        RandomFrame(canvas, art, 3, Numbers::Ordinary).Draw(40);
        MeshBatch batch;
        batch.Add(Mesh::Cube(), Matrix4x4::Translation({0, 0, 1}), {.Tint = {9, 99, 9, 99}, .Wireframe = true});
        batch.Draw(canvas, {});
        return renderer.Render(canvas);
    };
    const Image expected = [&] {
        Canvas canvas(Viewport{60, 40});
        Renderer renderer({.Threads = 1});
        return draw(canvas, RandomArt(), renderer);
    }();
    const RandomArt art;
    long n = 0;
    for (bool failed = true; failed; ++n) {
        Canvas canvas(Viewport{60, 40});
        Renderer renderer({.Threads = 1});
        failed = FailAllocation(n, [&] { draw(canvas, art, renderer); });
        ASSERT_EQ(draw(canvas, art, renderer), expected) << n;
    }
}

TEST(OutOfMemory, AnIndexKeepsItsOtherBoxes) {
    Random random(5);
    std::vector<Rect> boxes(500);
    for (std::size_t i = 0; i < boxes.size(); ++i)
        boxes[i] = Rect::FromCentre(random.Inside(Rect{}.Grown(100)), {i % 3 == 0 ? 900 : 1, 1});
    long n = 0;
    for (bool failed = true; failed; ++n) {
        SpatialIndex index;
        std::uint32_t next = 0;
        const auto addRest = [&] {
            for (; next < boxes.size(); ++next) index.Set(next, boxes[next]);
        };
        failed = FailAllocation(n, addRest);
        addRest();
        ASSERT_FALSE(FailAllocation(0, [&] {
            for (std::uint32_t id = 100; id < boxes.size(); ++id) index.Remove(id);
        }));
        std::vector<SpatialIndex::Entry> found;
        index.Find(Rect{}.Grown(1000), found);
        std::ranges::sort(found, {}, &SpatialIndex::Entry::Id);
        ASSERT_TRUE(std::ranges::equal(found, std::span(boxes).first(100), {}, &SpatialIndex::Entry::Bounds)) << n;
    }
    EXPECT_GT(n, 30);
}

TEST(OutOfMemory, APathAndItsStrokerStayWhole) {
    const Path original = Path().AddRect({{0, 0}, {1, 1}});
    const Stroke stroke{.Width = 2, .Dashes = {500, 1}};
    long n = 0;
    for (bool failed = true; failed; ++n) {
        Path path = original;
        StrokeHitTest test;
        failed = FailAllocation(n, [&] {
            path.AddCircle({20, 0}, 5).AddPath(path, Matrix3x3::Translation({0, 30})).AddPolyline({{0, 9}, {5, 9}});
            for (int i = 0; i < 9; ++i) path.MoveTo({i, 12}).CubicTo({i, 13}, {i + 1, 14}, {i, 15});
            std::ignore = test.Covers(path, stroke, {25, 0}, {});
        });
        path.MoveTo({100, 0}).QuadraticTo({110, 0}, {120, 0});
        ASSERT_TRUE(path.Contains({0.5, 0.5})) << n;
        ASSERT_TRUE(test.Covers(path, stroke, {110, 0.9}, {})) << n;
        ASSERT_FALSE(test.Covers(Path().AddCircle({}, 60), stroke, {43, 0}, {})) << n;
        ASSERT_FALSE(test.Covers(path, stroke, {60, 0}, {})) << n;
    }
    EXPECT_GT(n, 20);
}

/// A scene that is built one call at a time, so that it can go on from the call that failed.
class Workshop {
public:
    void Build() {
        while (m_step < 3 * Count) {
            const int i = m_step / 3;
            if (m_step % 3 == 0) m_objects[i] = i < 4 ? World.Create() : m_objects[i % 4].CreateChild({i - 70, i % 9});
            if (m_step % 3 == 1) m_objects[i].Add<Shape>(Rect{}.Grown(1), colors::Red);
            if (m_step % 3 == 2) AddExtra(i);
            ++m_step;
        }
    }

    void PlayFrame(Canvas& canvas) {
        FixedStep clock(1, 5);
        clock.AddFrame({}, 1.5);
        World.Update(clock);
        canvas.Clear(colors::Black);
        World.Draw(canvas);
        std::ignore = m_objects[0].Find<Camera>()->Pick({100, 60});
        Contacts = m_objects[2].Find<Collider>()->FindContacts().size();
    }

    Scene World;
    std::size_t Contacts = 0;

private:
    static constexpr int Count = 140;

    void AddExtra(int i) {
        const auto move = [](GameObject self, const Input&, double) { self.SetPosition({0, 20}); };
        if (i == 0)
            m_objects[0].Add<Camera>();
        else if (i == 1)
            m_objects[1].OnUpdate(move);
        else if (i == 2)
            m_objects[2].Add<Collider>(50);
        else if (i == 3)
            m_objects[3].Add<MeshRenderer>();
        else if (i < 30)
            m_objects[3].Add<Collider>(1, Vector2D{3 * i, 0});
    }

    std::array<GameObject, Count> m_objects;
    int m_step = 0;
};

TEST(OutOfMemory, TheNextFrameOfASceneIsRight) {
    Renderer renderer({.Threads = 1});
    Canvas canvas(Stage::Screen);
    const auto finish = [&](Workshop& workshop) {
        workshop.Build();
        workshop.PlayFrame(canvas);
        workshop.PlayFrame(canvas);
        return std::tuple(renderer.Render(canvas), workshop.Contacts, workshop.World.GetObjectCount());
    };
    Workshop untroubled;
    const auto expected = finish(untroubled);
    ASSERT_EQ(untroubled.Contacts, 13);
    long n = 0;
    for (bool failed = true; failed; ++n) {
        auto workshop = std::make_unique<Workshop>();
        failed = FailAllocation(n, [&] {
            workshop->Build();
            workshop->PlayFrame(canvas);
        });
        ASSERT_EQ(finish(*workshop), expected) << n;
        ASSERT_FALSE(FailAllocation(0, [&] { workshop.reset(); })) << "destroying needs no memory";
    }
    EXPECT_GT(n, 200);
}

}  // namespace
}  // namespace rostrum::test
