package bot

import (
	"github.com/fitchbot/fitch/bot/internal/basics"
	"github.com/fitchbot/fitch/bot/internal/daily"
	"github.com/fitchbot/fitch/bot/internal/face"
	"github.com/fitchbot/fitch/bot/internal/fivecard"
	"github.com/fitchbot/fitch/bot/internal/learn"
	"github.com/fitchbot/fitch/bot/internal/mydata"
	"github.com/fitchbot/fitch/bot/internal/night"
	"github.com/fitchbot/fitch/bot/internal/scores"
	"github.com/fitchbot/fitch/bot/internal/shuffle"
	"github.com/fitchbot/fitch/bot/internal/trick27"
)

// faces lists every feature, in the order in which /help offers them.
func faces() []face.Face {
	features := []face.Face{
		trick27.Face(),
		fivecard.Face(),
		daily.Face(),
		scores.Face(),
		shuffle.Face(),
		learn.Face(),
		night.Face(),
		mydata.Face(),
	}
	return append(features, basics.Face(features))
}
