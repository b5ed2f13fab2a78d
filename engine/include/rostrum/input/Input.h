#pragma once

#include <rostrum/camera/Camera2D.h>
#include <rostrum/input/Button.h>
#include <rostrum/input/Keystroke.h>
#include <rostrum/input/Touch.h>

#include <array>
#include <bitset>
#include <span>
#include <string>
#include <vector>

namespace rostrum {

/// What the user's hands are doing. A plain value: a Window fills one in, and so can a test.
///
/// It holds *state*, which lasts (what is held, where the pointer is, a composition), and *edges*, which happened
/// during one frame (presses, releases, clicks, motion, the wheel, text, dropped files). A number that is not finite is
/// ignored.
class Input {
public:
    /// A press becomes a drag, and no longer a click, once the pointer has been this far from it on the screen.
    static constexpr double DragThreshold = 4;
    /// The same for a finger, which rolls as it taps.
    static constexpr double FingerDragThreshold = 10;
    static constexpr std::size_t MaxFingers = 10;
    /// The share of a stick's reach that counts as rest, since sticks do not return exactly to their centre.
    static constexpr double StickDeadZone = 0.2;
    /// The same for a trigger's travel.
    static constexpr double TriggerDeadZone = 0.08;
    /// How many game controllers are told apart. A call that names any other number does nothing.
    static constexpr int MostPads = 8;

    // Keys and buttons.

    [[nodiscard]] bool IsHeld(Button button) const { return m_held[button.GetIndex()]; }
    /// True for one frame, even if it was let go again within that frame. A key's auto-repeat does not count.
    [[nodiscard]] bool WasPressed(Button button) const { return GetPressCount(button) > 0; }
    [[nodiscard]] bool WasReleased(Button button) const { return m_released[button.GetIndex()]; }
    /// More than 1 when a frame was slow or frames were merged.
    [[nodiscard]] int GetPressCount(Button button) const { return m_presses[button.GetIndex()]; }
    /// -1, 0 or 1. A tap too short to last until the frame's end counts as held for that frame.
    [[nodiscard]] double GetAxis(Button negative, Button positive) const;
    /// Where WASD, the arrows, the left stick and the direction pad point: +X right, +Y up, never longer than 1.
    [[nodiscard]] Vector2D GetDirection() const;
    [[nodiscard]] KeyModifiers GetModifiers() const;
    /// True when nothing is held and the sticks and triggers rest.
    [[nodiscard]] bool IsAtRest() const;
    /// False while the keyboard belongs to another window, which is when a game should pause.
    [[nodiscard]] bool HasFocus() const { return m_focused; }

    // The mouse. Positions are on the screen: from the top left, +Y down.

    [[nodiscard]] Vector2D GetPointer() const { return m_pointer; }
    /// Worked out on each call, so it is right even when the camera moves under a resting mouse.
    [[nodiscard]] Vector2D GetWorldPointer(const Camera2D& camera, const Viewport& viewport) const {
        return camera.ScreenToWorld(m_pointer, viewport);
    }
    /// How far it moved in this frame. While it is captured this is in the mouse's own counts, and has no bounds.
    [[nodiscard]] Vector2D GetPointerMotion() const { return m_motion; }
    [[nodiscard]] bool IsPointerCaptured() const { return m_captured; }
    /// Notches turned away from the user in this frame. Trackpads give fractions.
    [[nodiscard]] double GetWheel() const { return m_wheel.Y; }
    /// Notches to the right.
    [[nodiscard]] double GetSideWheel() const { return m_wheel.X; }

    /// True in the frame when a press that never became a drag is let go.
    [[nodiscard]] bool WasClicked(MouseButton button = MouseButton::Left) const { return GetGrip(button).Clicked; }
    /// True in the frame of the second of two quick clicks in one place. WasClicked is true for each of them.
    [[nodiscard]] bool WasDoubleClicked(MouseButton button = MouseButton::Left) const {
        return GetGrip(button).DoubleClicked;
    }
    /// Which of a run of quick presses the button's last one was: 2 selects a word, and 3 a line. 0 before the first.
    [[nodiscard]] int GetClickCount(MouseButton button = MouseButton::Left) const { return GetGrip(button).ClickCount; }
    [[nodiscard]] bool IsDragging(MouseButton button = MouseButton::Left) const { return GetGrip(button).Dragging; }
    /// How far it was dragged in this frame. Over a whole drag these add up to the way from the press to the release.
    [[nodiscard]] Vector2D GetDrag(MouseButton button = MouseButton::Left) const { return GetGrip(button).Drag; }
    /// Where the button last went down.
    [[nodiscard]] Vector2D GetPressPoint(MouseButton button = MouseButton::Left) const { return GetGrip(button).Start; }

    // Touch. A lone finger is also the pointer and the left button. A second one lets that button go, with no click,
    // and makes a pinch, which lasts until every finger has lifted.

    /// Those that are down, in the order in which they landed.
    [[nodiscard]] std::span<const Finger> GetFingers() const { return {m_touch.Fingers.data(), m_touch.Count}; }
    [[nodiscard]] bool IsPinching() const { return m_touch.IsPinch; }
    /// What two fingers or a trackpad did in this frame, after any drag.
    [[nodiscard]] const Pinch& GetPinch() const { return m_pinch; }

    // Game controllers. All that are plugged in act as one, until OnlyPad parts them.

    /// A controller takes the lowest free number when it is plugged in, and keeps it until it is pulled out.
    [[nodiscard]] bool IsPadConnected(int pad) const { return IsPad(pad) && m_pads[pad].Connected; }
    /// +X right, +Y up. Its length rises from 0 at the edge of the dead zone to 1.
    [[nodiscard]] Vector2D GetStick(PadSide side) const;
    /// Rises from 0 at the edge of the dead zone to 1.
    [[nodiscard]] double GetTrigger(PadSide side) const;

    // Text and files, in UTF-8.

    /// This frame's keys and text in the order in which they came, with repeats: what a text field acts on.
    /// A window gives text only after SetTextInput(true).
    [[nodiscard]] const std::vector<Keystroke>& GetKeystrokes() const { return m_keystrokes; }
    [[nodiscard]] const TextComposition& GetComposition() const { return m_composition; }
    /// All the text of this frame's keystrokes, joined.
    [[nodiscard]] const std::string& GetText() const { return m_text; }
    /// The paths of the files that were dropped on the window in this frame.
    [[nodiscard]] const std::vector<std::string>& GetDroppedFiles() const { return m_droppedFiles; }

    // Copies with a part left out, to hand to code that should not act on that part.

    /// Without the keys of shortcuts, so that Ctrl+S is not taken for S, and without keystrokes, text or files. A key
    /// is part of a shortcut while Ctrl, the left Alt or Super is held, and until its release if it went down then.
    [[nodiscard]] Input WithoutShortcuts() const;
    [[nodiscard]] Input WithoutKeyboard() const;
    /// Without the mouse's buttons, motion and wheel, and without touch. The pointer stays where it is.
    [[nodiscard]] Input WithoutMouse() const;
    [[nodiscard]] Input WithoutPads() const;
    /// One game controller and nothing else, for one player of several.
    [[nodiscard]] Input OnlyPad(int pad) const;

    // Making input.

    /// Does nothing if it is already held. A PadButton is controller 0's.
    void Press(Button button);
    /// Presses a key's place and the character that it bears, or 0, as one keystroke. If it is held, it repeats.
    void PressKey(Key key, char label);
    /// A press that is number `clickCount` in a run of quick ones.
    void PressMouse(MouseButton button, int clickCount);
    /// Adds a keystroke for a key that is held, as a keyboard's auto-repeat does.
    void Repeat(Button button);
    /// Does nothing if it is not held.
    void Release(Button button);
    /// The first call only places the pointer, so that a view does not jump when the mouse first appears.
    void MovePointerTo(Vector2D screenPoint);
    /// While the pointer is captured, it stays where it is and only the motion counts.
    void MovePointerBy(Vector2D motion);
    void SetPointerCaptured(bool captured);
    void TurnWheel(double notches, double sideNotches = 0);
    /// Does nothing if that finger is down. `seconds` is the time on any clock, and tells a double tap from two taps.
    void PressFinger(std::int64_t id, Vector2D screenPoint, std::optional<double> seconds = {});
    /// These three do nothing for a finger that is not down.
    void MoveFinger(std::int64_t id, Vector2D screenPoint);
    void ReleaseFinger(std::int64_t id);
    /// Lifts a finger that the system has taken over. It makes no click.
    void CancelFinger(std::int64_t id);
    /// A trackpad's pinch, about the pointer.
    void Magnify(double factor);
    /// Measures the pointer and its motion in the pixels of `viewport`, from its top left, and no longer the screen's.
    void MapPointerInto(const Viewport& viewport);
    void SetFocus(bool focused) { m_focused = focused; }
    /// Pulling a controller out lets go of all that it held. Using one connects it.
    void SetPadConnected(int pad, bool connected);
    void PressPad(PadButton button, int pad);
    void ReleasePad(PadButton button, int pad);
    /// Each axis from -1 to 1, before the dead zone.
    void SetStick(PadSide side, Vector2D position, int pad = 0);
    void SetTrigger(PadSide side, double amount, int pad = 0);
    /// Adds finished text, which ends any composition.
    void Type(std::string_view text) { TypeBefore(m_keystrokes.size(), text); }
    /// The same for text that was reported late: it goes before the keystroke with this index.
    void TypeBefore(std::size_t index, std::string_view text);
    /// Replaces the composition. The offsets are in bytes, and are moved back onto the start of a character.
    void Compose(std::string_view text, std::size_t caret = std::string_view::npos, std::size_t selectionEnd = 0);
    void DropFile(std::string_view path) { m_droppedFiles.emplace_back(path); }

    // From frame to frame. For a fixed time step, Merge every frame's input into one value, and ClearEdges on that
    // after every step: however many frames lie between two steps, or steps in one frame, each edge is seen once.

    /// Forgets the edges and keeps the state.
    void ClearEdges();
    /// Takes the state of `later`, and adds its edges to those already here.
    void Merge(const Input& later);

    friend bool operator==(const Input&, const Input&) = default;

private:
    /// One mouse button, from its press to its release.
    struct Grip {
        Vector2D Start;
        Vector2D Slack;  ///< The motion since the press, until it becomes a drag.
        bool Dragging = false;
        Vector2D Drag;
        bool Clicked = false;
        bool DoubleClicked = false;
        int ClickCount = 0;

        friend bool operator==(const Grip&, const Grip&) = default;
    };

    struct Touch {
        std::array<Finger, MaxFingers> Fingers{};
        std::size_t Count = 0;
        bool IsPinch = false;
        std::optional<double> TapSeconds;  ///< When the last touch began, if it was a tap or may yet be one.

        friend bool operator==(const Touch&, const Touch&) = default;
    };

    [[nodiscard]] Finger* FindFinger(std::int64_t id);
    void ReleaseWithoutClick();
    /// One game controller. The buttons of all of them together are also among those of the whole.
    struct Pad {
        bool Connected = false;
        std::bitset<Button::PadCount> Held;
        std::bitset<Button::PadCount> Released;
        std::array<std::uint8_t, Button::PadCount> Presses{};
        std::array<Vector2D, 2> Sticks{};
        std::array<double, 2> Triggers{};

        friend bool operator==(const Pad&, const Pad&) = default;
    };

    [[nodiscard]] static constexpr bool IsPad(int pad) { return pad >= 0 && pad < MostPads; }
    [[nodiscard]] static std::uint8_t AddPresses(int a, int b);
    [[nodiscard]] const Grip& GetGrip(MouseButton button) const { return m_grips[static_cast<std::size_t>(button)]; }
    [[nodiscard]] bool IsShortcutModifierHeld() const;
    /// Puts a button down, with no keystroke.
    void Hold(Button button);
    void AddKeystroke(std::optional<Key> place, char label, bool isRepeat);
    /// Merge, for all but the keystrokes, text and files.
    void MergeControls(const Input& later);
    void AddMotion(Vector2D motion);
    /// Leaves no trace of a button's being held, pressed or released.
    void Forget(std::size_t index);

    std::bitset<Button::Count> m_held;
    std::bitset<Button::Count> m_released;
    std::bitset<Button::Count> m_inShortcut;  ///< It last went down under a modifier.
    std::array<std::uint8_t, Button::Count> m_presses{};
    std::array<Grip, Button::MouseCount> m_grips{};
    Vector2D m_pointer;
    Vector2D m_motion;
    Vector2D m_wheel;
    Touch m_touch;
    Pinch m_pinch;
    bool m_pointerPlaced = false;
    bool m_captured = false;
    bool m_focused = true;
    std::array<Pad, MostPads> m_pads{};
    std::vector<Keystroke> m_keystrokes;
    TextComposition m_composition;
    std::string m_text;
    std::vector<std::string> m_droppedFiles;
};

}  // namespace rostrum
