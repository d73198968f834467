package decode

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func saved(t *testing.T, label, text string) string {
	t.Helper()
	e, err := lookUp(label)
	if err != nil {
		t.Fatal(err)
	}
	data, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnEncodingIsDetected(t *testing.T) {
	english := strings.Repeat("1,The pump starts when the water is low\n", 5000)
	for label, text := range map[string]string{
		"windows-1252": "Der Brunnen in Köln fördert 25 Liter.\n",
		"windows-1250": "Pompa włącza się, gdy poziom wody spada poniżej dolnego znaku – i wyłącza się przy górnym.",
		"windows-1251": "Насос включается, когда уровень воды падает ниже нижней отметки.",
		"koi8-r":       "Насос включается, когда уровень воды падает ниже нижней отметки.",
		"windows-1253": "Η αντλία ξεκινά όταν πέφτει η στάθμη του νερού",
		"windows-1254": "Su seviyesi alt işaretin altına düştüğünde pompa çalışmaya başlar.",
		"windows-1255": "המשאבה מתחילה לעבוד כאשר המים יורדים",
		"windows-1256": "تعمل المضخة عندما ينخفض مستوى الماء",
		"shift_jis":    "水位が下がるとポンプが動きます。",
		"gbk":          "水位低于下限时水泵启动，到达上限时停止。",
		"big5":         "水位低於下限時水泵啟動，到達上限時停止。",
		"euc-kr":       "수위가 낮아지면 펌프가 작동합니다. 그리고 멈춥니다",
	} {
		for _, want := range []string{text, english + text + "\n" + english} {
			got, guess, err := Text([]byte(saved(t, label, want)), "")
			if got != want || guess == "" || err != nil {
				t.Errorf("%s in %d bytes: read as %q, %v", label, len(want), guess, err)
			}
		}
	}
}

func TestWhatSettlesTheEncoding(t *testing.T) {
	ascii := strings.Repeat("a", 3*sampleBytes-1)
	for name, tt := range map[string]struct{ data, declared, want string }{
		"nothing":                       {"", "", ""},
		"ASCII":                         {"a\x1b[1mb\x00", "", "a\x1b[1mb\x00"},
		"UTF-8":                         {"é", "", "é"},
		"UTF-8, whatever its label":     {ascii + "café", "latin1", ascii + "café"},
		"UTF-8 that the sample cuts":    {strings.Repeat("潮", sampleBytes), "gbk", strings.Repeat("潮", sampleBytes)},
		"UTF-8 with a damaged byte":     {strings.Repeat("Köln ", 40) + "\xff.", "", strings.Repeat("Köln ", 40) + "\uFFFD."},
		"a mark, which is dropped":      {"\uFEFFid", "", "id"},
		"a mark, whatever the label":    {saved(t, "utf-16be", "\uFEFF潮 tide"), "latin1", "潮 tide"},
		"a label, for a word":           {saved(t, "cp1251", "Да"), " CP1251", "Да"},
		"a label, for UTF-8 by chance":  {saved(t, "gbk", "id,水位"), "gbk", "id,水位"},
		"UTF-8, labelled as Chinese":    {"id,水位", "gbk", "id,水位"},
		"a label, for UTF-16":           {saved(t, "utf-16le", "tide"), "utf-16le", "tide"},
		"a label, for a seven-bit text": {saved(t, "iso-2022-jp", "a 潮"), "iso-2022-jp", "a 潮"},
	} {
		if got, guess, err := Text([]byte(tt.data), tt.declared); got != tt.want || guess != "" || err != nil {
			t.Errorf("%s: got %.40q, a guess of %q, %v", name, got, guess, err)
		}
	}
}

func TestAnUnknownLabelIsRefused(t *testing.T) {
	if _, _, err := Text([]byte("a"), "klingon"); err == nil || !strings.Contains(err.Error(), "windows-1252") {
		t.Errorf("got %v", err)
	}
	if name, err := Name("Latin1"); name != "windows-1252" || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
}

func TestAStream(t *testing.T) {
	want := strings.Repeat("id,", 200) + "Der Brunnen in Köln fördert 25 Liter."
	stream, _ := Reader(iotest.OneByteReader(strings.NewReader(saved(t, "latin1", want))), "")
	if err := iotest.TestReader(stream, []byte(want)); err != nil {
		t.Error(err)
	}
	broken := errors.New("the disk has gone")
	stream, _ = Reader(io.MultiReader(strings.NewReader("id"), iotest.ErrReader(broken)), "")
	if _, err := io.ReadAll(stream); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
