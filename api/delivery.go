package api

// DeliveryRequest takes the results, and perhaps the questions of live tasks, that a conversation has not had yet. Each is
// given out once, however many ask at the same time.
type DeliveryRequest struct {
	Conversation string  `json:"conversation" minLength:"1" maxLength:"256"`
	Wake         bool    `json:"wake,omitempty" doc:"The caller will wake the conversation, so leave out tasks that were started with detach."`
	Announce     bool    `json:"announce,omitempty" doc:"The caller will only say that the tasks have ended. Each is announced once, and stays undelivered."`
	Offer        bool    `json:"offer,omitempty" doc:"The results stay undelivered until /api/tasks/delivered says that they arrived. For 30 s, nobody else is given them."`
	Questions    bool    `json:"questions,omitempty" doc:"Also give live tasks that wait for an answer, once for each question."`
	Limit        int     `json:"limit,omitempty" minimum:"1" maximum:"100" doc:"10 by default."`
	WaitS        float64 `json:"wait_s,omitempty" minimum:"0" maximum:"3600" doc:"With none to give but some pending, wait this long for one. A later wait for the same conversation ends this one."`
}

// DeliveryReply holds the results that were taken, oldest first.
type DeliveryReply struct {
	Tasks []Task `json:"tasks"`
	More  bool   `json:"more" doc:"Asking again may give more: some are still pending, and no later wait has taken over."`
}

// DeliveredRequest says what became of results that were taken with [DeliveryRequest.Offer].
type DeliveredRequest struct {
	Conversation string   `json:"conversation" minLength:"1" maxLength:"256"`
	IDs          []string `json:"ids" minItems:"1" maxItems:"100"`
	Arrived      bool     `json:"arrived" doc:"If false, the results are given to the next who asks."`
}
