// doorFrame1: 'door', frame 1
stop();
