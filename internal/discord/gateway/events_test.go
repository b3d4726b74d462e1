package gateway

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fitchbot/fitch/internal/base/ids"
	"github.com/fitchbot/fitch/internal/discord"
	"github.com/fitchbot/fitch/internal/standin"
	socket "github.com/fitchbot/fitch/internal/standin/gateway"
)

func TestAsksForThreeIntents(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	var asked socket.Intents
	for bit := range 30 {
		if f.socket.Wants(1 << bit) {
			asked |= 1 << bit
		}
	}
	if asked != 9217 {
		t.Errorf("asked for %d", asked)
	}
}

func TestEventsKeepTheirOrderAcrossDrops(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	for batch := range 4 {
		for n := range 250 {
			f.send(batch*250 + n + 1)
			if n == 125 {
				f.socket.Inject(socket.Fault{Action: socket.Drop})
			}
		}
		for n, resumed := 1, false; n <= 250 || !resumed; {
			switch got := f.expect(""); got {
			case "down":
			case "resumed":
				resumed = true
			case fmt.Sprintf("reaction %d 🐇 removed=false burst=false", batch*250+n):
				n++
			default:
				t.Fatalf("got %q, want reaction %d", got, batch*250+n)
			}
		}
	}
}

func TestOnlyUnicodeReactionsArrive(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	id := must(f.ada.Say("Pick a pile"))
	for _, err := range []error{f.ada.React(id, "rabbit:123456789012345678"), f.ada.ReactBurst(id, "1\ufe0f\u20e3"), f.ada.UnreactBurst(id, "1\ufe0f\u20e3")} {
		if err != nil {
			t.Fatal(err)
		}
	}
	f.expect(fmt.Sprintf("reaction %v 1\u20e3 removed=false burst=true", id), fmt.Sprintf("reaction %v 1\u20e3 removed=true burst=true", id))
}

func TestMessageCommandSurvivesUnknownComponents(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	app := ids.App(f.discord.BotID())
	if err := f.rest.RegisterCommands(t.Context(), app, 0, []discord.Command{{Name: "Decode", OnMessage: true}}); err != nil {
		t.Fatal(err)
	}
	other := f.discord.AddBotUser("other")
	f.discord.AddMember(f.guild, other, 0)
	id := must(f.discord.As(other, f.ada.Channel).Say("7S QH", standin.Component{Kind: 17, Components: []standin.Component{{Kind: 99, CustomID: "x"}}}))
	began := time.Now()
	sent := must(f.ada.MessageCommand("Decode", id))

	select {
	case in := <-f.interactions:
		if in.Command != "Decode" || in.App != app || in.User.Name != "ada" || in.Received.Before(began) || !in.BotMay.Has(discord.Invited) ||
			in.Guild != ids.Guild(f.guild) || in.Target == nil || in.Target.Text != "7S QH" || !slices.Equal(in.Target.ControlIDs, []string{"x"}) {
			t.Fatalf("got %+v on %+v", in, in.Target)
		}
		if err := f.rest.Respond(t.Context(), in, discord.Response{Type: discord.DeferredMessage}); err != nil {
			t.Fatal(err)
		}
		must(sent.Wait(t.Context()))
	case <-time.After(hung):
		t.Fatal("the interaction was lost")
	}
}

func TestABadEventCostsOnlyItself(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	for _, name := range []string{"GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE", "INTERACTION_CREATE", "MESSAGE_REACTION_ADD", `NEW "EVENT"`} {
		for _, data := range []string{`null`, `[]`, `7`, `{"id":"x"}`, `{"channels":[null],"members":[null]}`} {
			f.dispatch(name, data)
		}
	}
	f.dispatch("MESSAGE_REACTION_ADD", `{"channel_id":"1","message_id":"1","user_id":"1","emoji":{"name":"💥"}}`)
	f.dispatch("MESSAGE_REACTION_ADD", `{"channel_id":"1","message_id":"1","user_id":"1","emoji":{"name":null}}`)
	f.send(2)
	f.expect("reaction 2")
	if n := len(f.interactions); n != 0 {
		t.Errorf("%d interactions were made of nothing", n)
	}
}

func TestHalfAnEmojiInANameCostsNothing(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	f.dispatch("MESSAGE_REACTION_ADD", `{"channel_id":"1","message_id":"5","user_id":"1","member":{"nick":"ada \ud83d"},"emoji":{"name":"🐇"}}`)
	f.expect("reaction 5")
}

func TestAnUnreadableReadyStartsAgain(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.connect()
	f.dispatch("READY", `{"session_id":"s"}`)
	f.expect("down", fmt.Sprintf("ready 0 [%v]", f.guild))
}

func TestAnOutageIsNotARemoval(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.discord.SetOutage(f.guild, true)
	f.start(onlyShard)
	f.expect(fmt.Sprintf("ready 0 [%v]", f.guild))
	for _, down := range []bool{false, true, false} {
		f.discord.SetOutage(f.guild, down)
	}
	f.socket.Inject(socket.Fault{Action: socket.Reconnect})
	f.expect("down", "resumed")

	f.socket.SetScramble(socket.Scramble{Repeat: 1})
	added := f.discord.AddGuild("School")
	f.discord.RemoveBot(f.guild)
	f.discord.InviteBot(f.guild)
	f.send(1)
	f.expect(fmt.Sprint("joined ", added), fmt.Sprint("left ", f.guild), fmt.Sprint("joined ", f.guild), "reaction 1")
}

func TestAServerWithoutTheBotUserIsToldApart(t *testing.T) {
	f := setUp(t, standin.Options{})
	f.register()
	f.connect()
	want := func(without bool) {
		t.Helper()
		must(f.ada.Slash("deal", nil))
		if f.interaction().NoBotUser != without {
			t.Errorf("NoBotUser is not %t", without)
		}
	}
	want(false)
	f.discord.InstallWithoutBot(f.guild)
	want(true)
	f.discord.InviteBot(f.guild)
	want(false)
	f.ada = f.discord.As(f.ada.User, f.discord.DM(f.ada.User))
	want(false)
}
