#include "Board.h"

namespace board {
namespace {

/// Further away than this, a note is too small to type in, and a drag that starts on it pans unless it is selected.
constexpr double ReadingZoom = 0.4;

}  // namespace

Board::Board(Window& window) : m_window(window), m_topics(AddTopics(m_scene, m_fonts)) {
    m_camera.SetZoomLimits(0.002, 40);
}

void Board::Update(const Input& input, double deltaSeconds) {
    const bool wasTyping = m_editor.has_value();
    for (const Keystroke& stroke : input.GetKeystrokes()) Type(stroke);
    if (m_editor) m_editor->Compose(input.GetComposition());
    if (m_editor && !input.GetKeystrokes().empty()) Reveal(m_editor->GetCaretBox().GetCentre());

    if (input.WasPressed(MouseButton::Left)) m_gesture = Press(input);
    const InputClaims claims{.Keyboard = wasTyping || m_editor,
                             .Mouse = m_gesture != Gesture::None && m_gesture != Gesture::Pan};
    if (input.GetWheel() != 0 || input.GetDrag() != Vector2D{} || !input.GetPinch().IsStill()) m_travel.Stop();
    m_controller.Update(m_camera, input, m_window.GetViewport(), deltaSeconds, claims);
    m_travel.Update(m_camera, deltaSeconds);
    Drag(input);
    if (!input.IsHeld(MouseButton::Left)) Release(input);
    if (m_editor) m_editor->GetNote().Highlighted = m_editor->GetHighlight();
    m_window.SetPointerShape(GetPointerShape(input.GetPointer()));
}

Note* Board::FindNoteAt(Vector2D pixel) const {
    const GameObject object = m_scene.Pick(ToWorld(pixel), m_camera, LayerBit(NoteLayer));
    return object ? object.Find<Note>() : nullptr;
}

bool Board::IsOnMinimap(Vector2D pixel) const {
    return Minimap::GetViewport(m_window.GetViewport()).GetBounds().Contains(pixel);
}

PointerShape Board::GetPointerShape(Vector2D pixel) const {
    if (m_gesture == Gesture::SelectBox) return PointerShape::Crosshair;
    if (Toolbar::FindAt(pixel) || IsOnMinimap(pixel)) return PointerShape::Hand;
    if (m_editor && FindNoteAt(pixel) == &m_editor->GetNote()) return PointerShape::Text;
    return m_gesture == Gesture::MoveNotes ? PointerShape::Move : PointerShape::Arrow;
}

Board::Gesture Board::Press(const Input& input) {
    const Vector2D pixel = input.GetPressPoint();
    if (IsOnMinimap(pixel)) return Gesture::SteerByMap;
    if (Toolbar::GetBounds().Contains(pixel)) return Gesture::PressTool;

    Note* const note = FindNoteAt(pixel);
    const bool shift = input.GetModifiers().Shift;
    if (m_editor && note != &m_editor->GetNote()) m_editor.reset();
    if (!m_editor && note != nullptr && input.GetClickCount() == 2 && !shift) Edit(*note);
    if (m_editor) {
        m_editor->Press(ToWorld(pixel), input.GetClickCount(), shift);
        return Gesture::SelectText;
    }
    if (shift) return Gesture::SelectBox;
    if (note == nullptr || (!note->Selected && m_camera.GetZoomRatio() < ReadingZoom)) return Gesture::Pan;

    if (!note->Selected) ClearSelection();
    Select(*note);
    note->GetOwner().BringToFront();
    m_grip = ToWorld(pixel);
    return Gesture::MoveNotes;
}

void Board::Drag(const Input& input) {
    const Vector2D pixel = input.GetPointer();
    if (m_gesture == Gesture::SteerByMap) {
        m_travel.Stop();
        m_camera.SetPosition(m_minimap.ScreenToWorld(pixel, m_window.GetViewport()));
    }
    if (!input.IsDragging() && input.GetDrag() == Vector2D{}) return;
    if (m_gesture == Gesture::SelectText && m_editor) m_editor->DragTo(ToWorld(pixel));
    if (m_gesture == Gesture::MoveNotes) {
        for (Note* note : m_selection) note->MoveBy(ToWorld(pixel) - m_grip);
        m_grip = ToWorld(pixel);
        m_minimapIsStale = true;
    }
}

void Board::Release(const Input& input) {
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::None) return;
    const Vector2D pixel = input.GetPointer();
    if (!input.WasClicked()) {
        if (gesture == Gesture::SelectBox) SelectInBox(Rect::FromCorners(input.GetPressPoint(), pixel));
        return;
    }

    Note* const note = FindNoteAt(pixel);
    if (gesture == Gesture::PressTool) {
        if (const auto command = Toolbar::FindAt(pixel)) Run(*command);
    } else if (gesture == Gesture::SelectBox && note != nullptr) {
        if (std::erase(m_selection, note) > 0)
            note->Selected = false;
        else
            Select(*note);
    } else if (gesture == Gesture::Pan || gesture == Gesture::MoveNotes) {
        ClearSelection();
        if (note != nullptr)
            Select(*note);
        else if (input.WasDoubleClicked())
            AddNote(ToWorld(pixel));
    }
}

void Board::Type(const Keystroke& stroke) {
    if (m_editor) {
        if (stroke.Is(Key::Escape) && !m_editor->IsComposing())
            m_editor.reset();
        else
            m_editor->Type(stroke);
    } else if (stroke.Is(Key::Escape)) {
        ClearSelection();
    } else if (stroke.Is(Key::Enter) && !m_selection.empty()) {
        Edit(*m_selection.back());
    } else if (const auto command = Toolbar::FindFor(stroke)) {
        Run(*command);
    }
}

void Board::Run(Command command) {
    m_editor.reset();
    Camera2D goal;
    switch (command) {
        case Command::NewNote:
            // Beside the selected note, or else in the middle of the view.
            AddNote(m_selection.empty() ? m_camera.GetPosition()
                                        : m_selection.back()->GetPosition() + Vector2D{230, -100});
            break;
        case Command::Link:
            for (std::size_t i = 1; i < m_selection.size(); ++i) m_selection[i - 1]->LinkTo(*m_selection[i]);
            break;
        case Command::Delete:
            for (Note* note : std::exchange(m_selection, {})) note->Destroy();
            m_minimapIsStale = true;
            break;
        case Command::ShowAll:
            goal = m_camera;
            goal.Fit(GetBoardBounds(m_scene), m_window.GetViewport());
            FlyTo(goal);
            break;
        case Command::GoHome: FlyTo(goal); break;
    }
}

void Board::Select(Note& note) {
    if (!std::exchange(note.Selected, true)) m_selection.push_back(&note);
}

// The box is upright on the screen, so under a turned camera the world's box round it holds more than it does.
void Board::SelectInBox(const Rect& pixels) {
    Rect area = Rect::Empty();
    for (const Vector2D corner : pixels.GetCorners()) area = area.Including(ToWorld(corner));
    for (const GameObject object : m_scene.FindIn(area, LayerBit(NoteLayer)))
        if (pixels.Contains(m_camera.WorldToScreen(object.GetPosition(), m_window.GetViewport())))
            Select(*object.Find<Note>());
}

void Board::ClearSelection() {
    for (Note* note : m_selection) note->Selected = false;
    m_selection.clear();
}

void Board::AddNote(Vector2D position) {
    // It steps aside from a note that it would hide altogether.
    const auto wouldHide = [&](GameObject other) { return Distance(other.GetPosition(), position) < 30; };
    while (std::ranges::any_of(m_scene.FindIn({position, position}, LayerBit(NoteLayer)), wouldHide))
        position += Vector2D{30, -30};

    Note* const parent = m_selection.empty() ? nullptr : m_selection.back();
    Note& note = m_scene.Create(position, NoteLayer).Add<Note>(m_fonts, "", parent != nullptr ? parent->GetHue() : 48);
    if (parent != nullptr) note.LinkTo(*parent);
    m_minimapIsStale = true;
    Edit(note);
}

void Board::Edit(Note& note) {
    ClearSelection();
    Select(note);
    note.GetOwner().BringToFront();
    m_editor.emplace(note, m_window);
    Reveal(note.GetPosition());
}

void Board::Reveal(Vector2D point) {
    if (m_travel.IsTravelling()) return;
    const Viewport screen = m_window.GetViewport();
    if (m_camera.GetZoomRatio() < ReadingZoom)
        FlyTo(Camera2D(point, m_camera.GetRotation()));
    else if (!screen.GetBounds().Grown(-20).Contains(m_camera.WorldToScreen(point, screen)))
        m_travel.MoveTo(point, 0.3);
}

void Board::FlyTo(const Camera2D& goal) {
    m_controller.Stop();
    m_travel.FlyTo(goal, m_window.GetViewport(), 0.9);
}

void Board::Draw(Canvas& canvas, const Input& input) {
    if (m_gesture == Gesture::None && std::exchange(m_minimapIsStale, false)) m_minimap.Redraw(m_scene, canvas);

    canvas.SetCamera(m_camera);
    constexpr Color Lines = Ink.Faded(0.08);
    DrawGrid(canvas, {.Lines = Lines,
                      .XAxis = colors::Transparent,
                      .YAxis = colors::Transparent,
                      .Unit = 50,
                      .Base = 4,
                      .MinSpacing = 24});
    m_scene.Draw(canvas);
    if (m_editor) m_editor->DrawCaret(canvas);

    canvas.SetScreenSpace();
    DrawTopicNames(canvas, m_topics, m_camera);
    if (m_gesture == Gesture::SelectBox && input.IsDragging()) {
        const Rect box = Rect::FromCorners(input.GetPressPoint(), input.GetPointer());
        canvas.FillRoundedRect(box, 4, Accent.Faded(0.1));
        canvas.StrokeRoundedRect(box, 4, {.Width = 1.5}, Accent);
    }
    m_minimap.Draw(canvas, m_camera);
    const char* status = "";
    if (m_editor) status = m_editor->IsFull() ? "That is too much for one note" : "Esc when you have finished";
    m_toolbar.Draw(canvas, m_fonts.Regular, input.GetPointer(), m_camera, status);
}

}  // namespace board
