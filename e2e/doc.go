// Package e2e tests the built binary as a user would. Each test has its own home, a
// cleared environment and real processes. Only the far end of the network is scripted.
package e2e
