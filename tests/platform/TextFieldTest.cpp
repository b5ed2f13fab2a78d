// A real window on an X server of its own, typed into by xdotool.
#include <SDL.h>
#include <rostrum/platform/Window.h>

#include <cstdlib>

#include "support/Sanitizers.h"
#include "support/XServer.h"

#ifdef ROSTRUM_ADDRESS_SANITIZER
#include <sanitizer/lsan_interface.h>
#endif

namespace rostrum::test {
namespace {

class RealTextField : public testing::Test {
public:
#ifdef ROSTRUM_ADDRESS_SANITIZER
    __lsan::ScopedDisabler X11KeepsItsMemory;  // and SDL unloads it before a leak checker could tell whose that is
#endif
    std::optional<XServer> Server;
    std::optional<Window> Shown;
    Input Seen;  ///< All the frames so far, merged.

    void SetUp() override {
        if (!XServer::IsInstalled()) GTEST_SKIP() << "Xvfb, xdotool or setxkbmap is not installed";
        Server.emplace();
        setenv("DISPLAY", Server->GetDisplay().c_str(), 1);
        setenv("XMODIFIERS", "@im=none", 1);  // the user's own input method stays out of it
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        // However busy the machine is, two clicks in one place are quick enough.
        SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_TIME, "600000");
        Shown.emplace("Field", WindowOptions{.Width = 640, .Height = 480, .FramesPerSecond = 1000});
        Shown->SetTextInput(true);
        Shown->SetTextInputArea({{10, 10}, {11, 1e30}});
        Server->Run("xdotool search --name ^Field windowfocus --sync");
        ASSERT_TRUE(RunUntil([] { return SDL_GetKeyboardFocus() != nullptr; }));
    }

    void TearDown() override {
        Shown.reset();
        SDL_ClearHints();
        unsetenv("DISPLAY");
    }

    bool RunUntil(const std::function<bool()>& condition) {
        return Eventually([&] {
            Seen.Merge(Shown->NextFrame().value().GetInput());
            return condition();
        });
    }

    /// The text, with a < for each Backspace.
    [[nodiscard]] std::string GetTranscript() const {
        std::string transcript;
        for (const Keystroke& stroke : Seen.GetKeystrokes())
            transcript += stroke.Is(Key::Backspace) ? "<" : stroke.Text;
        return transcript;
    }
};

TEST_F(RealTextField, KeysAndTextComeInOrderAndAHeldKeyRepeats) {
    Server->Run("xdotool key a shift+b BackSpace ctrl+1 ctrl+v c keydown BackSpace");
    EXPECT_TRUE(RunUntil([&] { return GetTranscript().ends_with("<<<"); }));
    EXPECT_TRUE(GetTranscript().starts_with("aB<c<<<")) << GetTranscript();
    EXPECT_EQ(Seen.GetPressCount(Key::Backspace), 2);
}

TEST_F(RealTextField, ADoubleClickIsTwoClicksInOnePlace) {
    Server->Run("xdotool mousemove 50 50 click 1 mousemove 60 50 click 1");
    ASSERT_TRUE(RunUntil([&] { return Seen.GetPressCount(MouseButton::Left) == 2 && Seen.IsAtRest(); }));
    EXPECT_FALSE(Seen.WasDoubleClicked());
    Server->Run("xdotool click 1");
    EXPECT_TRUE(RunUntil([&] { return Seen.WasDoubleClicked(); }));
}

TEST_F(RealTextField, TheClipboardIsSharedWithOtherPrograms) {
    if (Process({"xclip", "-version"}).Wait().Status == 127) GTEST_SKIP() << "xclip is not installed";
    const std::vector<std::string> environment{"DISPLAY=" + Server->GetDisplay()};
    EXPECT_EQ(Shown->GetClipboard(), "");
    Shown->SetClipboard("한글\n👋");
    ASSERT_TRUE(Shown->NextFrame());
    Process reader({"xclip", "-selection", "clipboard", "-out"}, environment);
    ASSERT_TRUE(RunUntil([&] { return reader.HasEnded(); }));
    EXPECT_EQ(reader.ReadOut(), "한글\n👋");

    const ScratchFolder folder;
    const Process writer({"xclip", "-selection", "clipboard", "-quiet", folder.Write("text", "مرحبا")}, environment);
    EXPECT_TRUE(RunUntil([&] { return Shown->GetClipboard() == "مرحبا"; }));
}

TEST_F(RealTextField, ThePointerChangesItsShapeAndHides) {
    const SDL_Cursor* before = SDL_GetCursor();
    for (const PointerShape shape : {PointerShape::Text, PointerShape::Hidden, PointerShape::Forbidden}) {
        Shown->SetPointerShape(shape);
        EXPECT_EQ(Shown->GetPointerShape(), shape);
        EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), shape == PointerShape::Hidden ? SDL_DISABLE : SDL_ENABLE);
        EXPECT_EQ(SDL_GetCursor() == before, shape == PointerShape::Hidden);
        before = SDL_GetCursor();
    }
}

}  // namespace
}  // namespace rostrum::test
