// Prints what it sees of the user in each frame, and sleeps in between. A test tells it what to ask of its window.
#include <emscripten/em_js.h>
#include <fmt/format.h>
#include <rostrum/rostrum.h>

#include <fstream>

// clang-format off
EM_JS(bool, IsAskedTo, (const char* deed), { return Module.imports.isAskedTo(UTF8ToString(deed)); })
// clang-format on

using namespace rostrum;

namespace {

void ReportKeys(const Input& input) {
    for (const Keystroke& stroke : input.GetKeystrokes()) {
        if (stroke.Place)
            fmt::print("key {} '{}'\n", static_cast<int>(*stroke.Place), stroke.Label != 0 ? stroke.Label : '?');
        else
            fmt::print("text {}\n", stroke.Text);
    }
    if (input.WasReleased(Key::W)) fmt::print("released W\n");
    if (!input.GetComposition().Text.empty()) fmt::print("composing {}\n", input.GetComposition().Text);
}

void ReportPointer(const Input& input) {
    const Vector2D pointer = input.GetPointer();
    if (input.WasClicked()) fmt::print("click {} {}\n", pointer.X, pointer.Y);
    if (input.WasDoubleClicked()) fmt::print("double click\n");
    if (input.WasReleased(MouseButton::Right)) fmt::print("right up {} {}\n", pointer.X, pointer.Y);
    if (input.GetWheel() != 0) fmt::print("wheel {}\n", input.GetWheel());
    if (input.GetPinch().Scale != 1) fmt::print("pinch {:.2f}\n", input.GetPinch().Scale);
}

void ReportPads(const Input& input) {
    for (int pad = 0; pad < 2; ++pad) {
        const Input own = input.OnlyPad(pad);
        const Vector2D stick = own.GetStick(PadSide::Left);
        if (own.WasPressed(PadButton::Start)) fmt::print("pad {} start\n", pad);
        if (stick.Y != 0) fmt::print("pad {} stick {}\n", pad, stick.Y);
        if (own.GetTrigger(PadSide::Right) != 0) fmt::print("pad {} trigger {}\n", pad, own.GetTrigger(PadSide::Right));
    }
}

void ReportDrops(const Input& input) {
    for (const std::string& path : input.GetDroppedFiles()) {
        std::string word;
        std::ifstream(std::filesystem::is_directory(path) ? path + "/deep/note.txt" : path) >> word;
        fmt::print("dropped {} {}\n", std::filesystem::path(path).filename().string(), word);
    }
}

void Obey(Window& window) {
    if (IsAskedTo("type")) window.SetTextInput(true);
    if (IsAskedTo("capture")) window.SetPointerCaptured(true);
    if (IsAskedTo("fill the screen")) window.SetFullScreen(true);
    if (IsAskedTo("hide the cursor")) window.SetPointerShape(PointerShape::Hidden);
    if (IsAskedTo("copy")) window.SetClipboard("ours");
    if (IsAskedTo("paste")) fmt::print("clipboard {}\n", window.GetClipboard());
    if (IsAskedTo("close")) window.Close();
    if (IsAskedTo("throw")) throw Error("level.tmx: <b>no</b> such layer");
    if (IsAskedTo("crash")) __builtin_trap();
}

}  // namespace

int main(int argc, char** argv) {
    Window window("Probe", argc, argv,
                  {.Width = 400,
                   .Height = 200,
                   .Resizable = !IsAskedTo("keep its size"),
                   .FramesPerSecond = IsAskedTo("go slowly") ? 10.0 : 0.0});
    const Font font;
    bool animates = false;
    while (auto frame = window.NextFrame()) {
        const Input& input = frame->GetInput();
        Canvas& canvas = frame->GetCanvas();
        ReportKeys(input);
        ReportPointer(input);
        ReportPads(input);
        ReportDrops(input);
        Obey(window);

        canvas.SetScreenSpace();
        canvas.FillRect({{10, 10}, {20, 20}}, Color{255, 128, 0});
        if (IsAskedTo("write English")) font.Draw(canvas, "Hello, 2 × 3°", {30, 30}, colors::White);
        if (IsAskedTo("write Korean")) font.Draw(canvas, "한글", {30, 30}, colors::White);
        fmt::print("frame {}x{} in {}x{} focus {} captured {} full {} at {:.3f}\n", frame->GetViewport().Width,
                   frame->GetViewport().Height, canvas.GetPixelWidth(), canvas.GetPixelHeight(), input.HasFocus(),
                   input.IsPointerCaptured(), window.IsFullScreen(), frame->Seconds);

        animates = animates || IsAskedTo("animate");
        if (!animates) window.WaitForInput();
    }
}
