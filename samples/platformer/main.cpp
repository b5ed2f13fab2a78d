// A pixel-art platformer: reach the flag. Arrows run, Space jumps, Down drops through planks, P pauses and R restarts.
// On a touch screen, the left half runs and the right half jumps. Edit assets/level.tmx in Tiled.
#include <rostrum/rostrum.h>

#include <iostream>
using namespace rostrum;

enum Layer { Ground, Things, Actors, Darkness };

struct Assets {
    std::shared_ptr<const TileMap> Map = std::make_shared<TileMap>(ReadTiledMap(FindAssets("platformer/level.tmx")));
    SpriteSheet Hero = ReadSpriteSheet(FindAssets("platformer/hero.json"));
    SpriteSheet Things = ReadSpriteSheet(FindAssets("platformer/things.json"));
};

struct Game {
    explicit Game(const Assets& art);
    void Spawn(const MapObject& object);
    void DrawHud(Canvas& canvas, bool paused) const;

    const Assets& Art;
    Scene World;
    Camera& View = World.Create().Add<Camera>();
    GameObject Hero;
    int Coins = 0, Hearts = 3;
    bool Won = false;
};

struct Pickup : Component {};  // These three only mark what a thing is.
struct Hazard : Component {};
struct Goal : Component {};

class Fox : public Script {
public:
    explicit Fox(Game& game) : m_game(game) {}

    void Update(const Input& input, double seconds) override {
        const double now = GetScene().GetSeconds();
        Vector2D stick = input.GetDirection();
        bool jumps = input.IsHeld(Key::Space) || input.WasPressed(Key::Space) || input.IsHeld(PadButton::A);
        for (const Finger& finger : input.GetFingers()) {
            const double x = m_game.View.GetViewport().ScreenToView(finger.Position).X;
            jumps = jumps || x > 0;
            if (x <= 0) stick.X = x < -80 ? -1 : 1;  // the screen's first quarter runs left, and the second right
        }
        const double run = m_game.Won || m_game.Hearts == 0 ? 0 : stick.X;

        // A jump may be asked for a little before landing, or a little after running off an edge.
        if (!std::exchange(m_jumpHeld, jumps) && jumps && m_game.Hearts > 0) m_askedAt = now;
        if (now - m_askedAt < 0.1 && now - m_stoodAt < 0.1) {
            m_velocity.Y = 270;
            m_askedAt = m_stoodAt = -1;
        }
        const double gravity = jumps || m_velocity.Y < 0 ? 800 : 1600;  // letting go cuts a jump short
        m_velocity.X = Damp(m_velocity.X, 100 * run, 100 * run, 14, seconds);
        m_velocity.Y = std::max(m_velocity.Y - gravity * seconds, -320.0);

        Collider& body = *GetOwner().Find<Collider>();
        const MoveResult move = body.Move(m_velocity * seconds, LayerBit(Ground), {.DropThrough = stick.Y < -0.5});
        if (move.Floor) m_stoodAt = now;
        if (move.Floor || move.Ceiling) m_velocity.Y = 0;
        for (const Contact& contact : body.FindContacts(LayerBit(Things))) Touch(contact.Other, now);

        SpriteAnimator& sprite = *GetOwner().Find<SpriteAnimator>();
        const char* inAir = m_velocity.Y > 0 ? "jump" : "fall";
        sprite.Play(m_game.Art.Hero.GetAnimation(!move.Floor ? inAir : run != 0 ? "run" : "idle"));
        if (run != 0) sprite.SetMirrored(run < 0);
        sprite.Flash = now - m_hurtAt < 1 && std::fmod(now - m_hurtAt, 0.2) < 0.1 ? colors::White : colors::Transparent;
    }

private:
    void Touch(GameObject thing, double now) {
        if (thing.Find<Goal>() != nullptr && m_game.Hearts > 0) m_game.Won = true;
        if (thing.Find<Pickup>() != nullptr) {
            ++m_game.Coins;
            const GameObject spark = GetScene().Create(thing.GetPosition(), Actors);
            auto& sprite = spark.Add<SpriteAnimator>(m_game.Art.Things.GetAnimation("spark").With(Playback::Once));
            spark.OnUpdate([&sprite](GameObject self, const Input&, double) {
                if (sprite.IsFinished()) self.Destroy();
            });
            thing.Destroy();
        } else if (thing.Find<Hazard>() != nullptr && now - m_hurtAt > 1 && m_game.Hearts > 0 && !m_game.Won) {
            --m_game.Hearts;
            m_hurtAt = now;
            m_velocity = {-2 * m_velocity.X, 280};
            m_game.View.Shake.Add();
        }
    }

    Game& m_game;
    Vector2D m_velocity;
    double m_askedAt = -1, m_stoodAt = -1, m_hurtAt = -1;
    bool m_jumpHeld = false;
};

/// The lights add up in a picture of their own, which then multiplies the room.
struct Night : Component {
    explicit Night(const Game& game) : State(game) {}
    [[nodiscard]] Rect GetBounds() const override { return Room; }

    void Draw(Canvas& canvas, const Matrix3x3& /*worldFromLocal*/) const override {
        canvas.Clip(Room);
        canvas.SetBlendMode(BlendMode::Multiply);
        canvas.BeginGroup();
        canvas.FillRect(Room, LinearGradient{Room.Min, Room.Min + Vector2D{48, 0}, {colors::White, {66, 70, 128}}});
        canvas.SetBlendMode(BlendMode::Add);
        const auto shine = [&](Vector2D at, double radius, Color color) {
            canvas.FillCircle(at, radius, RadialGradient{at, radius, {color, colors::Black}});
        };
        const double flicker = 3 * std::sin(9 * GetScene().GetSeconds());
        for (const Rect& torch : Torches) shine(torch.Min, 78 + flicker, {255, 200, 90});
        for (const Rect& glow : Glows) shine(glow.Min, 44, {110, 220, 255});
        shine(State.Hero.GetPosition() + Vector2D{0, 8}, 52, {190, 170, 130});
        canvas.EndGroup();
    }

    const Game& State;
    Rect Room = State.View.Rooms.Boxes.back();  // the level's last room is the dark one
    std::vector<Rect> Torches = State.Art.Map->FindBoxesOfClass("torch");
    std::vector<Rect> Glows = State.Art.Map->FindBoxesOfClass("glow");
};

Game::Game(const Assets& art) : Art(art) {
    World.Create({}, Ground).Add<TileMapRenderer>(art.Map);
    World.Create({}, Ground).Add<TileCollider>(art.Map, TileColliderOptions{.Layers = {"Ground", "Edges"}});
    for (const MapObject& object : art.Map->GetLayer(art.Map->FindLayer("Things").value()).Objects) Spawn(object);

    View.PixelArt = true;
    View.Layout = [](const Viewport& screen) { return IntegerScale(screen, 320, 180); };
    View.Rooms.Boxes = art.Map->FindBoxesOfClass("room");
    View.Follower.Options = {.LookAheadSeconds = 0.4, .LookAheadSecondsY = 0.2, .Offset = {0, 28}};
    View.Follower.Options.RiseOnLanding = true;
    View.Follow(Hero);
    World.Create({}, Darkness).Add<Night>(*this);
}

void Game::Spawn(const MapObject& object) {
    const std::string& kind = object.Class;
    const GameObject thing = World.Create(object.Position, kind == "hero" ? Actors : Things);
    if (kind == "coin" || kind == "beetle" || kind == "torch" || kind == "flag")
        thing.Add<SpriteAnimator>(Art.Things.GetAnimation(kind)).Seek(object.Position.X / 200);  // not all in step
    if (kind == "coin") thing.Add<Pickup>().GetOwner().Add<Collider>(6);
    if (kind == "flag") thing.Add<Goal>().GetOwner().Add<Collider>(Rect{{-2, 0}, {2, 96}});
    if (kind == "spikes") thing.Add<Hazard>().GetOwner().Add<Collider>(Rect{{0, -object.Size.Y}, {object.Size.X, 0}});
    if (kind == "beetle") {
        thing.Add<Hazard>().GetOwner().Add<Collider>(Rect{{-6, 0}, {6, 8}});
        thing.OnUpdate([&object, way = 1](GameObject self, const Input&, double seconds) mutable {
            if (way * (self.GetPosition().X - object.Position.X) > object.Custom.GetNumber("range")) way = -way;
            self.Find<Collider>()->Move(Vector2D{24 * way, -60} * seconds, LayerBit(Ground));
            self.Find<Sprite>()->SetMirrored(way < 0);
        });
    }
    if (kind == "hero") {
        thing.Add<SpriteAnimator>(Art.Hero.GetAnimation("idle"));
        thing.Add<Collider>(Rect{{-4, 0}, {4, 16}});
        Hero = thing.Add<Fox>(*this).GetOwner();
    }
}

void Game::DrawHud(Canvas& canvas, bool paused) const {
    canvas.SetViewport(View.GetViewport());
    canvas.SetViewportSpace();
    canvas.SetPixelArt(true);
    const auto show = [&](const std::string& name, Vector2D at) {
        canvas.DrawImage(Art.Things.GetFrame(name).Picture, at, {.Pivot = Art.Things.GetFrame(name).Pivot});
    };
    for (int i = 0; i < 3; ++i) show(i < Hearts ? "heart" : "no heart", {6 + 10 * i, 6});
    show("coin/0", {295, 10});
    show("digit/" + std::to_string(Coins / 10 % 10), {302, 6});
    show("digit/" + std::to_string(Coins % 10), {307, 6});
    if (paused || Won || Hearts == 0) show(paused ? "paused" : Won ? "won" : "lost", {160, 70});
    if (paused || World.GetSeconds() < 3) show("help", {160, 170});
    if (!paused && (Won || Hearts == 0)) show("again", {160, 94});
}

int main(int argc, char** argv) try {
    Window window("Platformer", argc, argv, {.Width = 960, .Height = 540, .Background = colors::Black});
    window.SetPointerShape(PointerShape::Hidden);
    const Assets art;
    std::optional<Game> game(art);
    FixedStep clock(60);
    for (bool paused = false; auto frame = window.NextFrame();) {
        const Input& input = frame->GetInput();
        if (input.WasPressed('r') || (input.WasDoubleClicked() && (game->Won || game->Hearts == 0))) game.emplace(art);
        if (input.WasPressed('p') || input.WasPressed(PadButton::Start)) paused = !paused;
        const bool rests = paused || !input.HasFocus();
        if (!rests) clock.AddFrame(input, frame->DeltaSeconds);
        game->World.Update(clock);
        game->View.Effects.reset();
        if (rests) game->View.Effects.emplace().Blur = 2.5 * game->View.GetViewport().Scale;
        game->World.Draw(frame->GetCanvas());
        game->DrawHud(frame->GetCanvas(), rests);
        if (rests) window.WaitForInput();
    }
    std::cout << (game->Won ? "Won" : "Not won") << ". Coins: " << game->Coins << ", hearts: " << game->Hearts << '\n';
} catch (const Error& error) {
    std::cerr << "platformer: " << error.what() << '\n';
    return 1;
}
