package terms

import (
	"slices"
	"testing"
)

func matches(question, text string) bool {
	q, has := NewQuery(question), map[Term]bool{}
	NewScanner().Words([]byte(text), func(word []Term) {
		for _, term := range word {
			has[term] = true
		}
	})
	return slices.ContainsFunc(q.Clues, func(c Clue) bool {
		found := slices.DeleteFunc(slices.Clone(c.Terms), func(place int) bool { return !has[q.Terms[place]] })
		return len(found) >= c.Needed
	})
}

// An index that is stored would no longer be found.
func TestTermsNeverChange(t *testing.T) {
	var sum Term
	NewScanner().Words([]byte("Stopped maxRetries 8443 Straße защиты بالكتاب किताब 端口 กรุงเทพ"), func(word []Term) {
		for _, term := range word {
			sum = sum*31 + term
		}
	})
	if sum != 3340549070 {
		t.Errorf("the terms add up to %d. If that is meant, add a migration that empties the index", sum)
	}
}

func TestWhatMatches(t *testing.T) {
	for _, c := range []struct {
		question, text string
		want           bool
	}{
		{"PORTS", "a port", true},
		{"policy", "two policies", true},
		{"boxes statuses", "box", true},
		{"statuses", "status", true},
		{"cookies", "cookie", true},
		{"retried", "retrying", true},
		{"cancelled", "cancels", true},
		{"stopping", "stop", true},
		{"stored", "stores", true},
		{"using", "use", true},
		{"added", "add", true},
		{"caching", "caches", true},
		{"APIs", "API", true},
		{"the daemon's", "daemon", true},
		{"plane", "plan", false},
		{"note", "not", false},
		{"string", "str", false},
		{"port", "important", false},
		{"max retries", "maxRetries", true},
		{"javascript", "JavaScript", true},
		{"timeout", "read_timeout_s", true},
		{"STRASSE", "Straße", true},
		{"cafe", "CAFE\u0301", true},
		{"café", "cafe", true},
		{"istanbul", "İstanbul", true},
		{"ΟΔΟΣ", "οδός", true},
		{"ЕЛКА", "ёлка", true},
		{"мой", "мои", false},
		{"file", "ﬁle", true},
		{"ＧＰＵ", "gpu", true},
		{"harbour", "har\u00adbour", true},
		{"किताब", "यह किताब है", true},
		{"किताब", "कुतुब", false},
		{"защита", "с помощью защиты", true},
		{"Verteidigung", "die Landesverteidigung", true},
		{"anahtar", "anahtarlarımızı", true},
		{"ILIK", "ılık", true},
		{"συνθήκη", "της συνθήκης", true},
		{"universitate", "universităţii", true},
		{"Đà Nẵng", "da nang", true},
		{"Mỹ ở đâu?", "nước Mỹ", true},
		{"كتاب", "قرأت بالكتابِ", true},
		{"الجامعة", "جامعه", true},
		{"١٩٤٥", "1945", true},
		{"๒๕๖๐", "ปี2560", true},
		{"1945", "1946", false},
		{"ज़मीन", "जमीन", true},
		{"น้ำ", "ดื่มน้ำมาก", true},
		{"กรุงเทพ", "ฉันอยู่เชียงใหม่", false},
		{"默认端口是什么？", "服务监听的端口为8443", true},
		{"默认端口是什么？", "这是什么天气", false},
		{"猫是什么", "小猫喜欢鱼", true},
		{"北京", "南京以北", false},
		{"8443", "端口为8443。", true},
		{"ポートは何ですか", "既定のﾎﾟｰﾄは80です", true},
		{"ポートは何ですか", "これは天気です", false},
		{"さくら", "さくらが咲く", true},
		{"서울은 어디", "서울에서 만나요", true},
		{"책은", "책을 읽다", true},
		{"กรุงเทพ", "ฉันอยู่กรุงเทพมหานคร", true},
		{"What is the fee?", "What is the time", false},
		{"The Who", "a song by the Who", true},
		{"What does the WHO advise?", "WHO", true},
	} {
		if got := matches(c.question, c.text); got != c.want {
			t.Errorf("%q in %q: got %v, want %v", c.question, c.text, got, c.want)
		}
	}
}
