module github.com/motefx/mote

go 1.26

ignore node_modules
