// The recorder's state: the frame, the saved states, clips and groups.
#include "canvas/Recorder.h"

#include "core/Fail.h"

namespace rostrum {

const DrawList& Recorder::GetFinishedList(const Canvas& canvas) {
    if (!canvas.m_recorder->m_groups.empty())
        Fail("the canvas has a group that was never ended; call EndGroup before rendering");
    return canvas.m_recorder->List;
}

void Recorder::Resize(const Viewport& screen, int pixelWidth, int pixelHeight) {
    CheckImageSize(screen.Width, screen.Height);
    CheckImageSize(pixelWidth, pixelHeight);
    m_screen = {screen.Width, screen.Height};
    m_pixelFromScreen = Matrix3x3::Scale(
        {static_cast<double>(pixelWidth) / screen.Width, static_cast<double>(pixelHeight) / screen.Height});
    List.Width = pixelWidth;
    List.Height = pixelHeight;
    Clear(colors::Transparent);
}

void Recorder::Clear(Color background) {
    List.Background = background.ToPixel();
    List.DeepestGroup = List.DeepestClip = 0;
    List.Commands.Clear();
    List.Points.Clear();
    List.Shadings.Clear();
    List.Stamps.Clear();
    List.StampStyles.Clear();
    List.Outlines.clear();
    List.Textures.clear();
    List.Paths.Clear();
    List.Triangles.Clear();
    m_stampsEnd = NoStamps;
    m_saved.clear();
    m_groups.clear();

    // What lies outside the frame is never shown, so nothing needs clipping to it.
    constexpr int Beyond = 2 * static_cast<int>(FixedReach);
    const ClipState frame{.Outer = {0, 0, List.Width, List.Height}, .Inner = {-Beyond, -Beyond, Beyond, Beyond}};
    State = {.Clips = frame, .ClipsOutsideViewport = frame, .Camera = State.Camera, .View = m_screen};
    ResetTransform();
}

// The whole way of a vertex:  pixel = pixelFromScreen * screenFromView * viewFromWorld * (the transforms) * point.
void Recorder::ResetTransform() {
    State.PixelFromLocal = State.ScreenSpace
                               ? m_pixelFromScreen
                               : m_pixelFromScreen * State.View.GetScreenFromView() * State.Camera.GetViewMatrix();
    State.Downward = State.ScreenSpace ? 1 : -1;
    const std::optional<Matrix3x3> localFromPixel = State.PixelFromLocal.Inverse();
    const Rect frame = Rect{{0, 0}, {List.Width, List.Height}}.Grown(2);
    State.LocalReach = localFromPixel ? frame.Transformed(*localFromPixel) : Rect{}.Grown(MM::Infinity);
}

std::uint64_t Recorder::Save(SavedBy by) {
    m_saved.push_back({State, by, m_nextSerial});
    State.ClipsOutsideViewport = State.Clips;
    return m_nextSerial++;
}

void Recorder::Pop() {
    if (m_saved.empty() || m_saved.back().By != SavedBy::Push)
        Fail("Canvas::Pop has no Push to undo; pair each Pop with a Push in the same frame and group");
    State = m_saved.back().State;
    m_saved.pop_back();
}

void Recorder::Unwind(std::uint64_t serial) noexcept {
    // It is gone already if the frame was cleared, or a group round it was ended.
    if (!std::ranges::binary_search(m_saved, serial, {}, &SavedState::Serial)) return;
    while (!m_saved.empty() && m_saved.back().Serial >= serial) {
        if (m_saved.back().By == SavedBy::Group) {
            EndGroup();
        } else {
            State = m_saved.back().State;
            m_saved.pop_back();
        }
    }
}

void Recorder::AddClip(Command shape, PixelBox inner) {
    ClipState& clips = State.Clips;
    if (inner.Contains(clips.Outer)) return;
    if (clips.Depth == MaxNesting) Fail("{} clips are already in force; put each between a Push and a Pop", MaxNesting);
    shape.Role = CommandRole::Clip;
    clips = {shape.Bounds.Unpack(), clips.Inner.Intersection(inner),
             static_cast<std::uint32_t>(List.Commands.GetSize()), clips.Depth + 1};
    List.Commands.Add(shape);
    List.DeepestClip = std::max(List.DeepestClip, clips.Depth);
}

std::uint64_t Recorder::StartGroup(CommandRole role, double opacity) {
    if (m_groups.size() == MaxNesting) Fail("{} groups are already open; end each with EndGroup", MaxNesting);
    m_groups.reserve(MaxNesting);
    List.Commands.Reserve(List.Commands.GetSize() + 1);
    const std::uint64_t serial = Save(SavedBy::Group);
    m_groups.push_back({List.Commands.GetSize(), m_saved.size(), opacity});
    List.Commands.Add({.Role = role});
    List.DeepestGroup = std::max(List.DeepestGroup, static_cast<int>(m_groups.size()));
    // The clips apply once, to the finished layer. Inside, they only cull.
    const ClipState outside = State.Clips;
    State.Clips = {.Outer = outside.Outer, .Inner = outside.Innermost == NoIndex ? outside.Inner : outside.Outer};
    State.ClipsOutsideViewport = State.Clips;
    State.Blend = BlendMode::Over;
    return serial;
}

void Recorder::EndGroup() {
    if (m_groups.empty()) Fail("Canvas::EndGroup has no group to end; call BeginGroup first, in the same frame");
    const OpenGroup group = m_groups.back();
    m_groups.pop_back();
    m_saved.erase(m_saved.begin() + static_cast<std::ptrdiff_t>(group.SavedStates), m_saved.end());
    State = m_saved.back().State;
    m_saved.pop_back();

    // Copying a group also copies its clear parts, so then it reaches as far as the clips allow.
    // A tiling is only its shapes.
    const bool isTiling = List.Commands[group.FirstCommand].Role == CommandRole::StartTiling;
    const BlendMode blend = isTiling && State.Blend == BlendMode::Copy ? BlendMode::Over : State.Blend;
    PixelBox drawn = blend == BlendMode::Copy ? State.Clips.Outer : PixelBox{List.Width, List.Height, 0, 0};
    for (const Command& command : List.Commands.GetAll().subspan(group.FirstCommand + 1)) {
        if (command.Shape == ShapeKind::Stamps)
            for (const RecordedStamp stamp : List.GetStamps(command)) drawn = drawn.Including(List.GetBounds(stamp));
        else if (command.Role != CommandRole::Clip)
            drawn = drawn.Including(command.Bounds.Unpack());
    }

    Command& end = NewCommand();
    end.Role = CommandRole::EndGroup;
    end.Blend = blend;
    end.Color = colors::White.Faded(group.Opacity).ToPixel();
    if (MM::IsFinite(group.Opacity) && SetBounds(end, drawn)) {
        List.Commands[group.FirstCommand].Bounds = end.Bounds;
        List.Commands.Keep(1);
    } else {
        List.Commands.Shorten(group.FirstCommand);
        m_stampsEnd = NoStamps;
    }
}

}  // namespace rostrum
