package store_test

func limitFileSize(bool) {}
