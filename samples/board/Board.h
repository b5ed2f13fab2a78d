// The whiteboard: it decides whom the mouse and the keys are for, and draws the parts in order.
#pragma once

#include "Editor.h"
#include "Minimap.h"
#include "Toolbar.h"
#include "Topics.h"

namespace board {

class Board {
public:
    explicit Board(Window& window);

    void Update(const Input& input, double deltaSeconds);
    void Draw(Canvas& canvas, const Input& input);
    [[nodiscard]] bool IsMoving() const { return m_controller.IsMoving() || m_travel.IsTravelling(); }
    /// In the order in which they were selected.
    [[nodiscard]] std::span<Note* const> GetSelection() const { return m_selection; }

private:
    /// What the left button is doing, from its press to its release.
    enum class Gesture { None, Pan, MoveNotes, SelectBox, SelectText, SteerByMap, PressTool };

    [[nodiscard]] Vector2D ToWorld(Vector2D pixel) const {
        return m_camera.ScreenToWorld(pixel, m_window.GetViewport());
    }
    [[nodiscard]] Note* FindNoteAt(Vector2D pixel) const;
    [[nodiscard]] bool IsOnMinimap(Vector2D pixel) const;
    [[nodiscard]] PointerShape GetPointerShape(Vector2D pixel) const;

    [[nodiscard]] Gesture Press(const Input& input);
    void Drag(const Input& input);
    void Release(const Input& input);
    void Type(const Keystroke& stroke);
    void Run(Command command);

    void Select(Note& note);
    void SelectInBox(const Rect& pixels);
    void ClearSelection();
    void AddNote(Vector2D position);
    void Edit(Note& note);
    /// Moves the camera, if it must, so that text at a world point can be read.
    void Reveal(Vector2D point);
    void FlyTo(const Camera2D& goal);

    Window& m_window;
    Fonts m_fonts;
    Scene m_scene;
    std::vector<Topic> m_topics;
    std::vector<Note*> m_selection;
    std::optional<Editor> m_editor;

    Camera2D m_camera;
    CameraController m_controller;
    CameraTravel m_travel;
    Gesture m_gesture = Gesture::None;
    Vector2D m_grip;  ///< The world point by which notes are being dragged.

    Toolbar m_toolbar;
    Minimap m_minimap;
    bool m_minimapIsStale = true;
};

}  // namespace board
